/** The strip under a board, which names the moves of its route. */

import { element } from "#player/dom.js";

/** No name is narrower than this, in CSS pixels. */
const NARROWEST_NAME = 14;

export class MoveStrip {
  #root;
  #names;
  #faults;
  #drawn = "";

  /**
   * @param {HTMLElement} root
   * @param {Track} [track]
   */
  constructor(root, track) {
    this.#root = root;
    this.#names = track?.names ?? [];
    this.#faults = track?.faults ?? [];
    root.classList.toggle(
      "words",
      this.#names.some((name) => name.length > 1),
    );
    this.draw(0);
  }

  /**
   * Shows as much of the route as fits around this step.
   * @param {number} step
   */
  draw(step) {
    const root = this.#root;
    const width = root.clientWidth;
    if (this.#drawn === `${step} ${width}`) return;
    this.#drawn = `${step} ${width}`;
    const reach = 1 + Math.ceil(width / NARROWEST_NAME);
    const from = Math.max(0, step - reach);
    const spans = this.#names.slice(from, step + reach).map((name, i) => {
      const number = from + i + 1;
      const span = element("span", name, this.#faults.find((fault) => fault.step === number)?.kind);
      if (number <= step) span.classList.add(number === step ? "now" : "done");
      return span;
    });
    root.replaceChildren(...spans);
    const now = spans[step - 1 - from];
    root.scrollLeft = now ? now.offsetLeft + (now.offsetWidth - width) / 2 : 0;
  }
}
