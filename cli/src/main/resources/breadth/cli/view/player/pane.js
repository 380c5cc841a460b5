/** One show on the page: its caption, its board and the letters of its route. */

import { ink } from "#art/ink.js";
import { Pen } from "#art/pen.js";
import { element, find, freshContext, setText } from "#player/dom.js";
import { watchGestures } from "#player/gestures.js";

const LETTER_WIDTH = 18;

export class Pane {
  /** @type {{row: number, column: number} | undefined} */
  #pointed;
  #camera;
  #scene;

  /**
   * @param {string} title
   * @param {Show} show
   * @param {Scene} scene
   * @param {import("#player/camera.js").Camera} camera
   * @param {() => void} redraw
   */
  constructor(title, show, scene, camera, redraw) {
    const parts = document.importNode(find("#pane", HTMLTemplateElement).content, true);
    this.show = show;
    this.#scene = scene;
    this.#camera = camera;
    this.root = find(".pane", HTMLElement, parts);
    this.canvas = find("canvas", HTMLCanvasElement, parts);
    this.caption = find(".caption", HTMLElement, parts);
    this.letters = find(".letters", HTMLElement, parts);
    this.tip = find(".tip", HTMLElement, parts);
    find("b", HTMLElement, parts).textContent = title;
    /** How far a place lies from the top left of its cell. */
    this.middle = scene.onCorners ? 0 : 0.5;
    /** How many more places than cells there are, across and down. */
    this.extra = scene.onCorners ? 1 : 0;
    watchGestures(this.canvas, camera, (point) => {
      this.#pointAt(point);
      redraw();
    });
  }

  /**
   * @param {number} step
   * @param {number} time
   */
  draw(step, time) {
    const { show, canvas } = this;
    const shown = Math.min(step, show.last);
    canvas.ariaLabel = show.caption(shown);
    setText(this.caption, canvas.ariaLabel);
    this.#spell(shown);
    canvas.classList.toggle("zoomed", this.#camera.zoom > 1);
    const pen = new Pen(freshContext(canvas), this.#camera.view(canvas), this.#camera);
    show.draw(pen, show.track ? Math.min(time, show.last) : shown);
    this.#describe(pen);
  }

  /**
   * Moves the keyboard's pointer, which starts in the middle of the view.
   * @param {number} down
   * @param {number} right
   */
  pointBy(down, right) {
    const camera = this.#camera;
    const from = this.#pointed;
    const row = from ? from.row + down : Math.min(camera.rows - 1, Math.floor(camera.y));
    const column = from ? from.column + right : Math.min(camera.columns - 1, Math.floor(camera.x));
    this.#pointed = this.#onBoard(row, column) ?? from;
    if (camera.zoom > 1) camera.lookAt(column + this.middle, row + this.middle);
  }

  stopPointing() {
    this.#pointed = undefined;
  }

  /** @param {{x: number, y: number}} [point] */
  #pointAt(point) {
    const { scale, left, top } = this.#camera.view(this.canvas);
    const nearest = (/** @type {number} */ pixels) =>
      Math.floor(pixels / scale - this.middle + 0.5);
    this.#pointed = point && this.#onBoard(nearest(point.y - top), nearest(point.x - left));
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #onBoard(row, column) {
    const { rows, columns } = this.#camera;
    const inside =
      row >= 0 && column >= 0 && row < rows + this.extra && column < columns + this.extra;
    return inside ? { row, column } : undefined;
  }

  /** @param {Pen} pen */
  #describe(pen) {
    const { tip } = this;
    tip.hidden = !this.#pointed;
    if (!this.#pointed) return;
    const { row, column } = this.#pointed;
    const place = row * (this.#camera.columns + this.extra) + column;
    const name = `${this.#scene.onCorners ? "Corner" : "Cell"} [${row + 1}, ${column + 1}]`;
    const lines = [name, ...this.#scene.describe(place), this.show.remark?.(place) ?? ""];
    setText(tip, lines.filter(Boolean).join("\n"));

    const [x, y] = [column + this.middle, row + this.middle];
    pen.at(x, y, () => pen.box(1, 1, { stroke: ink.text, width: 0.05 }));
    const { scale, left, top, width, height } = pen.view;
    const gap = scale / 2 + 12;
    const middle = left + x * scale;
    const tipLeft =
      middle + gap + tip.offsetWidth < width ? middle + gap : middle - gap - tip.offsetWidth;
    const tipTop = Math.min(top + y * scale - tip.offsetHeight / 2, height - tip.offsetHeight);
    tip.style.left = `${Math.max(4, tipLeft)}px`;
    tip.style.top = `${Math.max(0, tipTop)}px`;
  }

  /**
   * Shows as much of the route as fits around this step.
   * @param {number} step
   */
  #spell(step) {
    const { letters = "", faults = [] } = this.show.track ?? {};
    const room = Math.floor(this.root.clientWidth / LETTER_WIDTH) - 2;
    const from = Math.max(0, Math.min(step - (room >> 1), letters.length - room));
    const spans = [...letters.slice(from, from + room)].map((letter, i) => {
      const number = from + i + 1;
      const span = element("span", letter, faults.find((fault) => fault.step === number)?.kind);
      if (number <= step) span.classList.add(number === step ? "now" : "done");
      return span;
    });
    this.letters.replaceChildren(...spans);
  }
}
