/** Which part of the board is in view. Panes side by side share one camera. */

const LARGEST_FITTED_CELL = 104;
const LARGEST_CELL = 240;

export class Camera {
  /** 1 fits the whole board. */
  zoom = 1;
  /** The point in the middle of the view, in cells. */
  x = 0;
  y = 0;

  /** @param {{rows: number, columns: number}} board */
  constructor({ rows, columns }, margin = 0.1) {
    this.margin = margin;
    this.rows = rows;
    this.columns = columns;
    this.fit();
  }

  fit() {
    this.zoom = 1;
    this.lookAt(this.columns / 2, this.rows / 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  lookAt(x, y) {
    this.x = Math.max(0, Math.min(this.columns, x));
    this.y = Math.max(0, Math.min(this.rows, y));
  }

  /**
   * The size of a cell and the position of the board's top left corner, in CSS pixels.
   * @param {HTMLElement} canvas
   */
  view({ clientWidth: width, clientHeight: height }) {
    const across = (width - 24) / (this.columns + 2 * this.margin);
    const down = (height - 24) / (this.rows + 2 * this.margin);
    const scale = this.zoom * Math.max(1e-4, Math.min(LARGEST_FITTED_CELL, across, down));
    return {
      scale,
      left: width / 2 - this.x * scale,
      top: height / 2 - this.y * scale,
      width,
      height,
    };
  }

  /**
   * @param {HTMLElement} canvas
   * @param {number} right in CSS pixels
   * @param {number} down
   */
  pan(canvas, right, down) {
    const { scale } = this.view(canvas);
    this.lookAt(this.x + right / scale, this.y + down / scale);
  }

  /**
   * Zooms, keeping one point of the canvas still.
   * @param {HTMLElement} canvas
   * @param {number} factor
   */
  zoomBy(canvas, factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
    const { scale, width, height } = this.view(canvas);
    this.pan(canvas, x - width / 2, y - height / 2);
    this.zoom *= Math.min(factor, LARGEST_CELL / scale);
    this.pan(canvas, width / 2 - x, height / 2 - y);
    if (this.zoom <= 1.001) this.fit();
  }
}
