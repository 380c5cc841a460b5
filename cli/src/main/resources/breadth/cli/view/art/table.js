/** An answer that is every cell's distance, printed a row at a time. */

import { BLACK, WHITE, ink, legibleOn, shadeAt } from "#art/ink.js";
import { shadesKey } from "#art/marks.js";
import { drawFaults, faultKeys } from "#art/route.js";
import { count } from "#art/words.js";

/**
 * @typedef {object} Table
 * @property {ArrayLike<number>} values the right number of each place, negative if out of reach
 * @property {string} source the legend's words for a cell at distance 0
 * @property {(place: number) => Colour} [blank] the colour of a place that has no number to show
 */

/**
 * @param {Board} board
 * @param {Track} track
 * @param {Table} table
 * @returns {Show}
 */
export function printing({ rows, columns }, track, { values, source, blank = () => 0 }) {
  const { words } = track;
  const printed = (/** @type {number} */ place) =>
    words ? (words[place] ?? "none") : `${values[place]}`;
  const wrong = Uint8Array.from(values, (value, place) =>
    Number(words !== undefined && words[place] !== `${value}`),
  );
  const farthest = Array.from(values).reduce((most, value) => Math.max(most, value), 1);
  const colourOf = (/** @type {number} */ place) =>
    wrong[place]
      ? ink.fault
      : blank(place) || (values[place] >= 0 ? shadeAt(values[place] / farthest) : ink.wire);
  /** @type {Key[]} */
  const wrongKeys = wrong.includes(1) ? [["a wrong number", drawWrong]] : [];
  return {
    last: rows,
    legend: [[source, drawSource], shadesKey("near to far"), ...wrongKeys, ...faultKeys(track)],
    caption(step) {
      const errors = wrong.subarray(0, step * columns).reduce((sum, one) => sum + one, 0);
      return `${step} of ${count(rows, "row")} printed.${errors ? ` ${count(errors, "number")} wrong.` : ""}`;
    },
    remark: (place) => (wrong[place] ? `theirs: ${printed(place).slice(0, 40)}` : ""),
    draw(pen, time) {
      const shown = Math.round(time * columns);
      pen.cells((place) => (place < shown ? colourOf(place) : blank(place) || ink.floor));
      pen.details((place) => {
        if (place >= shown || (blank(place) && !wrong[place])) return;
        if (wrong[place]) drawWrong(pen);
        if (values[place] === 0 && !wrong[place]) drawSource(pen);
        else pen.label(printed(place), legibleOn(colourOf(place)));
      });
      drawFaults(pen, track, time, () => {
        const [x, y] = pen.layout.middleOf(wrong.indexOf(1));
        // However small the cell, the mark leaves its number clear.
        const aside = Math.max(0.45, 0.25 + 7 / pen.view.scale);
        return [x + aside, y - aside];
      });
    },
  };
}

/** @param {Pen} pen */
export function drawSource(pen) {
  pen.disc(0.34, { fill: BLACK, stroke: WHITE, width: 0.04 });
  pen.label(0, WHITE, 0.7);
}

/** @param {Pen} pen */
function drawWrong(pen) {
  pen.tile(ink.fault);
  pen.box(0.78, 0.78, { stroke: legibleOn(ink.fault), width: 0.04, dash: 0.08 });
}
