/** The clock of whatever is being watched. */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Steps a second, when moving by a single step. */
const STEPPING_PACE = 5;

export class Timeline {
  last = 0;
  /** Lies between two steps while a piece is on its way. */
  time = 0;
  playing = false;
  speed = 1;
  #pace = 1;
  /** The step that time is moving to. */
  #target = 0;

  /**
   * @param {number} last
   * @param {number} pace steps a second at speed 1
   */
  load(last, pace) {
    this.last = last;
    this.#pace = pace;
    this.seek(0);
  }

  /** The step being taken, or last taken. */
  get step() {
    return this.playing ? Math.ceil(this.time) : this.#target;
  }

  get moving() {
    return this.time !== this.#target;
  }

  /** @param {number} step */
  seek(step) {
    this.playing = false;
    this.time = this.#target = Math.max(0, Math.min(this.last, step));
  }

  /** @param {1 | -1} change */
  stepBy(change) {
    const from = this.step;
    this.seek(from + change);
    if (!reducedMotion.matches) this.time = from;
  }

  toggle() {
    if (this.playing) {
      this.seek(this.step);
    } else if (this.last > 0) {
      if (this.step === this.last) this.time = 0;
      this.#target = this.last;
      this.playing = true;
    }
  }

  /** @param {number} seconds */
  advance(seconds) {
    const stride = seconds * (this.playing ? this.#pace * this.speed : STEPPING_PACE);
    const gap = this.#target - this.time;
    if (Math.abs(gap) <= stride) this.seek(this.#target);
    else this.time += Math.sign(gap) * stride;
  }
}
