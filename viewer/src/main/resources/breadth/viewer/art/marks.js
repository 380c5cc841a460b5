/** Marks and words that the searches of several puzzles share. */

import { BLACK, ink, shadeAt } from "#art/ink.js";

/**
 * A state of this colour. The frontier has an outline, so as not to rest on colour alone.
 * @param {Colour} fill
 * @returns {Style}
 */
export function stateStyle(fill) {
  return fill === ink.frontier ? { fill, stroke: BLACK, width: 0.035 } : { fill };
}

/**
 * @param {string} label
 * @returns {Key}
 */
export function shadesKey(label, shade = shadeAt) {
  return [
    label,
    (pen) => [0, 1, 2].forEach((i) => pen.box(0.3, 0.8, { fill: shade(i / 2) }, (i - 1) * 0.32)),
  ];
}

/**
 * @param {string} label
 * @returns {Key}
 */
export function frontierKey(label) {
  return [label, (pen) => pen.box(0.8, 0.8, stateStyle(ink.frontier))];
}

/**
 * What the caption of a search adds at its last frame.
 * @param {Board} board
 * @param {number} frame
 * @param {string} success
 */
export function ending({ search, status, why = "Nothing new lies beyond." }, frame, success) {
  if (frame < search.sizes.length - 1) return "";
  if (search.cut) return " The recording stops here.";
  return status === "solved" ? ` ${success}` : status === "impossible" ? ` ${why}` : "";
}

/**
 * What a tip says of a place that the search did not settle.
 * @param {Board} board
 * @param {boolean} isExhaustive whether the search, unless it was cut short, went everywhere
 */
export function unreached({ search, status }, isExhaustive = status === "impossible") {
  if (search.cut) return "the recording ends before the search gets here";
  return isExhaustive ? "cannot be reached" : "the search ends before it gets here";
}
