/** A recorded search: the frame in which each place of each plane was first settled. */

import { ink, shadeAt } from "#art/ink.js";

export const NEVER = 2 ** 30 - 1;

export class Trace {
  /** @type {Int32Array[]} */
  planes = [];
  /** @type {Map<number, number[]>} The slots that each frame comes back to. */
  #returns = new Map();
  #frontier;
  #frontierFrame = -1;

  /** @param {RecordedSearch} recorded */
  constructor({ places, first, returns, sizes }) {
    this.sizes = sizes;
    this.last = sizes.length - 1;
    this.peak = sizes.reduce((most, size) => Math.max(most, size));
    /** For each place, its first frame in any plane. */
    this.earliest = new Int32Array(places).fill(NEVER);
    this.#frontier = new Uint8Array(places);

    let frame = 0;
    for (let start = 0; start < first.length; start += places) {
      const plane = new Int32Array(places).fill(NEVER);
      for (let place = 0; place < places; place++) {
        const code = first[start + place];
        if (code === 0) continue;
        frame += code & 1 ? code >> 1 : -(code >> 1);
        plane[place] = frame;
        this.earliest[place] = Math.min(this.earliest[place], frame);
      }
      this.planes.push(plane);
    }
    for (let i = 0; i < returns.length; i += 2) {
      if (!this.#returns.has(returns[i])) this.#returns.set(returns[i], []);
      this.#returns.get(returns[i])?.push(returns[i + 1]);
    }
  }

  /**
   * For each place, a bit for each plane in which this frame has a state there.
   * @param {number} frame
   */
  frontier(frame) {
    const marks = this.#frontier;
    if (frame === this.#frontierFrame) return marks;
    this.#frontierFrame = frame;
    marks.fill(0);
    this.planes.forEach((_, plane) => {
      for (const place of this.settledIn(frame, plane)) marks[place] |= 1 << plane;
    });
    for (const slot of this.#returns.get(frame) ?? []) {
      marks[slot % marks.length] |= 1 << Math.floor(slot / marks.length);
    }
    return marks;
  }

  /**
   * The places of a plane that a frame is the first to settle.
   * @param {number} frame
   * @param {number} plane
   */
  settledIn(frame, plane) {
    return placesOf(frame, this.planes[plane]);
  }

  /**
   * The later frames that come back to a slot.
   * @param {number} slot
   */
  returnsTo(slot) {
    return [...this.#returns].filter(([, slots]) => slots.includes(slot)).map(([frame]) => frame);
  }

  /**
   * Thickens the frontier, if cells are tiny.
   * @param {Pen} pen
   * @param {number} frame
   */
  stressFrontier(pen, frame) {
    if (!pen.detailed) pen.specks(placesOf(frame, this.earliest), ink.frontier);
  }

  /** @param {number} frame */
  shade(frame) {
    return shadeAt(frame / Math.max(1, this.last));
  }

  /**
   * The colour of each place at a frame: frontier, shaded by distance, or 0 if not yet settled.
   * @param {number} frame
   * @param {(frame: number) => Colour} shade
   * @returns {(place: number) => Colour}
   */
  colours(frame, shade = (settled) => this.shade(settled)) {
    const { earliest } = this;
    const marks = this.frontier(frame);
    return (place) =>
      marks[place] ? ink.frontier : earliest[place] < frame ? shade(earliest[place]) : 0;
  }

  /**
   * The same for one plane of one place.
   * @param {number} frame
   * @param {number} plane
   * @param {number} place
   */
  colour(frame, plane, place) {
    if (this.frontier(frame)[place] & (1 << plane)) return ink.frontier;
    return this.planes[plane][place] < frame ? this.shade(this.planes[plane][place]) : 0;
  }
}

/**
 * @param {number} frame
 * @param {Int32Array} frames
 */
function placesOf(frame, frames) {
  const places = [];
  for (let at = frames.indexOf(frame); at >= 0; at = frames.indexOf(frame, at + 1)) places.push(at);
  return places;
}
