/** Draws on a board, in units of one cell. Shapes are centred on the origin, which `at` moves. */

import { css } from "#art/ink.js";

/** Cells smaller than this, in CSS pixels, are plain squares of colour. */
const DETAILED_FROM = 16;
/** So are cells up to twice that, if there are too many in view to draw in a frame. */
const MOST_DETAILED = 1000;
/** Pieces stay this large however small the cells get. */
const SMALLEST_PIECE = 20;
const SMALLEST_SPECK = 2.5;
/** More than these show well enough as they are. */
const MOST_SPECKS = 6000;
export const TILE = 0.94;

const bitmap = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
let pixels = new ImageData(1, 1);

export class Pen {
  #context;
  /** The rows and columns in view, and a few around for shapes that reach in. */
  #window;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{scale: number, left: number, top: number, width: number, height: number}} view
   * @param {{rows: number, columns: number}} board
   */
  constructor(context, view, { rows, columns }) {
    const { scale, left, top, width, height } = view;
    this.#context = context;
    this.view = view;
    this.rows = rows;
    this.columns = columns;
    const inView = Math.min(rows, height / scale) * Math.min(columns, width / scale);
    this.detailed = scale >= (inView > MOST_DETAILED ? 2 : 1) * DETAILED_FROM;
    this.#window = {
      top: Math.max(0, Math.floor(-top / scale) - 1),
      left: Math.max(0, Math.floor(-left / scale) - 1),
      bottom: Math.min(rows, Math.ceil((height - top) / scale) + 1),
      right: Math.min(columns, Math.ceil((width - left) / scale) + 1),
    };
    context.transform(scale, 0, 0, scale, left, top);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {() => void} draw
   */
  at(x, y, draw, size = 1) {
    this.#context.save();
    this.#context.transform(size, 0, 0, size, x, y);
    draw();
    this.#context.restore();
  }

  /**
   * Like {@link at}, for something that must be seen at any zoom.
   * @param {[x: number, y: number]} point
   * @param {() => void} draw
   */
  piece([x, y], draw) {
    this.at(x, y, draw, this.detailed ? 1 : Math.max(1, SMALLEST_PIECE / this.view.scale));
  }

  /**
   * Draws around the middle of each cell in view, if cells are large enough for detail.
   * @param {(place: number) => void} draw
   */
  details(draw) {
    if (!this.detailed) return;
    const { top, left, bottom, right } = this.#window;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        this.at(column + 0.5, row + 0.5, () => draw(row * this.columns + column));
      }
    }
  }

  /**
   * Colours the cells in view: as tiles if they are large, and else as one bitmap.
   * @param {(place: number) => Colour} colourOf
   */
  cells(colourOf) {
    if (this.detailed) return this.details((place) => this.tile(colourOf(place)));
    const { top, left, bottom, right } = this.#window;
    const [width, height] = [right - left, bottom - top];
    if (width <= 0 || height <= 0) return;
    if (pixels.width !== width || pixels.height !== height) {
      pixels = new ImageData(width, height);
      Object.assign(bitmap.canvas, { width, height });
    }
    const colours = new Int32Array(pixels.data.buffer);
    for (let row = 0; row < height; row++) {
      const first = (top + row) * this.columns + left;
      for (let i = 0; i < width; i++) colours[row * width + i] = colourOf(first + i);
    }
    bitmap.putImageData(pixels, 0, 0);
    this.#context.imageSmoothingEnabled = this.view.scale * devicePixelRatio < 2;
    this.#context.drawImage(bitmap.canvas, left, top);
  }

  /**
   * Keeps a thin line of cells in sight where each is only a pixel or so.
   * @param {number[]} places
   * @param {Colour} colour
   */
  specks(places, colour) {
    const size = SMALLEST_SPECK / this.view.scale;
    if (size <= 1 || places.length > MOST_SPECKS) return;
    const inset = (1 - size) / 2;
    this.#context.fillStyle = css(colour);
    for (const place of places) {
      const [x, y] = [place % this.columns, Math.floor(place / this.columns)];
      this.#context.fillRect(x + inset, y + inset, size, size);
    }
  }

  /** @param {Colour} fill */
  tile(fill) {
    if (fill) this.box(TILE, TILE, { fill });
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {Style} style
   */
  box(width, height, style, x = 0, y = 0) {
    this.#context.beginPath();
    this.#context.roundRect(x - width / 2, y - height / 2, width, height, 0.08);
    this.#paint(style);
  }

  /**
   * @param {number} radius
   * @param {Style} style
   */
  disc(radius, style, x = 0, y = 0) {
    this.#context.beginPath();
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#paint(style);
  }

  /**
   * @param {number[][]} points
   * @param {Style} style
   */
  line(points, style) {
    this.#context.beginPath();
    for (const [x, y] of points) this.#context.lineTo(x, y);
    if (style.fill) this.#context.closePath();
    this.#paint(style);
  }

  /**
   * @param {string} path in the notation of SVG
   * @param {Style} style
   */
  shape(path, style) {
    this.#paint(style, new Path2D(path));
  }

  /**
   * Text that shrinks to fit a width, and is left out if that makes it too small to read.
   * @param {string | number} text
   * @param {Colour} colour
   */
  label(text, colour, width = 0.8, x = 0, y = 0) {
    const size = Math.min(0.52 * width, (1.6 * width) / `${text}`.length);
    if (size * this.view.scale < 6.5) return;
    // Browsers set very small fonts badly, so a large one is scaled down.
    const draw = () => {
      this.#context.font = '600 20px system-ui, "Liberation Sans", sans-serif';
      this.#context.fillStyle = css(colour);
      this.#context.fillText(`${text}`, 0, 7);
    };
    this.at(x, y, draw, size / 20);
  }

  /**
   * @param {Style} style
   * @param {Path2D} [path]
   */
  #paint({ fill, stroke, width = 0.06, dash, opacity = 1 }, path) {
    const context = this.#context;
    context.globalAlpha = opacity;
    if (fill) {
      context.fillStyle = css(fill);
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      context.strokeStyle = css(stroke);
      context.lineWidth = width;
      context.setLineDash(dash ? [dash, dash + width] : []);
      if (path) context.stroke(path);
      else context.stroke();
    }
    context.globalAlpha = 1;
  }
}
