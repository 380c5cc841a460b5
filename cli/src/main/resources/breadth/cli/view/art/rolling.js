/** A Bloxorz route: the block rolls, splits and joins, and bridges open and close. */

import { drawSolid, drawToken, solidOn, tipped } from "#art/block.js";
import { ink, mix } from "#art/ink.js";
import { bridgeIn } from "#art/island.js";
import {
  between,
  drawFaults,
  drawTrail,
  faultKeys,
  faultRemark,
  headingOf,
  middleOf,
  posesOf,
} from "#art/route.js";
import { numeral } from "#art/words.js";

/** Alone it is a free step. Before a direction, as in "SU", the other half rolls. */
const SWAP = "S";

/** @implements {Show} */
export class Rolling {
  #island;
  #columns;
  #names;
  /** The active half, the other half, and the bridges that are on. */
  #poses;
  /** The moves made by each step. A lone swap is a step, but no move. */
  #moves = [0];
  /** Empty if the block splits, since two halves have no one way. */
  #trail;

  /**
   * @param {Track} track
   * @param {import("#art/island.js").Island} island
   * @param {number} columns
   */
  constructor(track, island, columns) {
    this.track = track;
    this.last = track.steps;
    /** @type {Key[]} */
    this.legend = [["the block", drawSmallBlock], ...island.legend(), ...faultKeys(track)];
    this.#island = island;
    this.#columns = columns;
    this.#names = track.names ?? [];
    this.#poses = posesOf(track);
    this.#names.forEach((name, i) => this.#moves.push(this.#moves[i] + (name === SWAP ? 0 : 1)));
    const solids = this.#poses.map((_, step) => this.#solidsAfter(step));
    this.#trail = solids.some((parts) => parts.length > 1)
      ? []
      : solids.map(([{ x, y }]) => [x, y]);
  }

  /** @param {number} step */
  caption(step) {
    if (step === 0) return "The start.";
    const name = this.#names[step - 1];
    const verb = name.startsWith(SWAP) ? "swap halves and roll" : "roll";
    const action =
      name === SWAP
        ? "Swap halves, for free."
        : `Move ${numeral(this.#moves[step])}: ${verb} ${headingOf(name)[2]}.`;
    return action + faultRemark(this.track, step);
  }

  /**
   * @param {Pen} pen
   * @param {number} time
   */
  draw(pen, time) {
    // An illegal step has no pose to land in, so it is shown as a roll that is wholly done.
    const from = Math.min(Math.floor(time), this.#poses.length - 1);
    const share = time - from;
    this.#drawIsland(pen, from, Math.max(0, 2 * share - 1));
    if (this.#trail.length > 0) drawTrail(pen, this.#trail, time, ink.accent, 0.08);
    this.#drawBlock(pen, from, share);
    drawFaults(pen, this.track, time, ({ step }) => centreOf(this.#rolled(step - 1, 1)));
  }

  /**
   * @param {Pen} pen
   * @param {number} from
   * @param {number} share how far the bridges are on their way to the next pose
   */
  #drawIsland(pen, from, share) {
    const [, , before] = this.#poses[from];
    const [, , after] = this.#poses[from + 1] ?? this.#poses[from];
    this.#island.draw(
      pen,
      (bridge) => bridgeIn(before, bridge) * (1 - share) + bridgeIn(after, bridge) * share,
    );
  }

  /**
   * @param {Pen} pen
   * @param {number} from
   * @param {number} share
   */
  #drawBlock(pen, from, share) {
    const [, resting] = this.#solidsDuring(from, share);
    const colour = share === 1 ? mix(ink.block, ink.fault, 0.7) : ink.block;
    const parts = [{ corners: this.#rolled(from, share), colour }];
    if (resting) parts.push({ corners: tipped(resting), colour: mix(ink.block, ink.floor, 0.55) });
    const nearness = (/** @type {number[][]} */ corners) =>
      centreOf(corners).reduce((x, y) => x + y);
    for (const part of parts.sort((a, b) => nearness(a.corners) - nearness(b.corners))) {
      if (pen.detailed) drawSolid(pen, part.corners, part.colour);
      else pen.piece(centreOf(part.corners), () => drawToken(pen, part.colour));
    }
  }

  /**
   * The corners of whatever moves, some way into the step after this one.
   * @param {number} step
   * @param {number} share
   */
  #rolled(step, share) {
    const [solid] = this.#solidsDuring(step, share);
    if (share === 0 || this.#names[step] === SWAP) return tipped(solid);
    const [east, south] = headingOf(this.#names[step]);
    return tipped(solid, [east, south], share);
  }

  /**
   * What moves in the step after this one, and then what rests.
   * @param {number} step
   * @param {number} share
   */
  #solidsDuring(step, share) {
    const solids = this.#solidsAfter(step);
    return share > 0 && this.#names[step].startsWith(SWAP) ? solids.reverse() : solids;
  }

  /**
   * The block, or its two halves with the active one first.
   * @param {number} step
   */
  #solidsAfter(step) {
    const [a, b] = this.#poses[step].slice(0, 2).map((half) => middleOf(half, this.#columns));
    const isWhole = Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) <= 1;
    return isWhole ? [solidOn(a, b, 2)] : [solidOn(a, a, 1), solidOn(b, b, 1)];
  }
}

/** @param {number[][]} corners */
function centreOf(corners) {
  return between(corners[0], corners[7], 0.5);
}

/** @param {Pen} pen */
function drawSmallBlock(pen) {
  pen.at(0.05, 0.13, () => drawSolid(pen, tipped(solidOn([0, 0], [0, 0], 1)), ink.block), 0.62);
}
