/** Matrix distance: waves from every source, and the answer printed a row at a time. */

import { BLACK, WHITE, ink, legibleOn } from "#art/ink.js";
import { ending, frontierKey, shadesKey, stateStyle } from "#art/marks.js";
import { drawFaults, faultKeys, middleOf } from "#art/route.js";
import { NEVER } from "#art/trace.js";
import { count } from "#art/words.js";
import { startViewer } from "#player/viewer.js";

/** @type {Key} */
const SOURCE_KEY = ["a source: a 1 in the matrix", drawSource];

/**
 * @param {Board} board
 * @param {import("#art/trace.js").Trace} trace
 * @returns {Scene}
 */
function matrixDistance(board, trace) {
  const [distances] = trace.planes;
  const unreached = board.search.cut ? "not reached" : "distance -1: there is no source";
  return {
    idea:
      "Every 1 is put in the first layer, so one search sends waves from all of them at once. " +
      "The first wave to reach a cell comes from its nearest source, and no cell is visited twice.",
    search: waves(board, trace),
    route: (track) => printing(board, trace, track),
    describe: (place) => [distances[place] < NEVER ? `distance ${distances[place]}` : unreached],
  };
}

/**
 * @param {Board} board
 * @param {import("#art/trace.js").Trace} trace
 * @returns {Show}
 */
function waves(board, trace) {
  const [distances] = trace.planes;
  const sources = trace.settledIn(0, 0);
  return {
    last: trace.last,
    legend: [SOURCE_KEY, frontierKey("the frontier: this wave"), shadesKey("settled, near to far")],
    caption: (frame) =>
      `At distance ${frame}: ${count(trace.sizes[frame], "cell")}.` +
      ending(board, frame, trace.peak > 0 ? "Every cell is settled." : "There is no source."),
    draw(pen, frame) {
      const colourOf = trace.colours(frame);
      pen.cells((place) =>
        distances[place] === 0 && !pen.detailed ? ink.text : colourOf(place) || ink.floor,
      );
      trace.stressFrontier(pen, frame);
      pen.specks(sources, ink.text);
      pen.details((place) => {
        const colour = colourOf(place);
        if (distances[place] === frame) pen.box(0.9, 0.9, stateStyle(colour));
        if (distances[place] === 0) drawSource(pen);
        else if (colour) pen.label(distances[place], legibleOn(colour));
      });
    },
  };
}

/**
 * @param {Board} board
 * @param {import("#art/trace.js").Trace} trace
 * @param {Track} track
 * @returns {Show}
 */
function printing({ rows, columns }, trace, track) {
  const [distances] = trace.planes;
  const { words } = track;
  const right = (/** @type {number} */ place) =>
    `${distances[place] < NEVER ? distances[place] : -1}`;
  const wrong = new Uint8Array(distances.length).map((_, place) =>
    words && words[place] !== right(place) ? 1 : 0,
  );
  const printed = (/** @type {number} */ place) =>
    words ? (words[place] ?? "none") : right(place);
  const colourOf = (/** @type {number} */ place) =>
    wrong[place] ? ink.fault : distances[place] < NEVER ? trace.shade(distances[place]) : ink.wire;
  /** @type {Key[]} */
  const wrongKeys = wrong.includes(1) ? [["a wrong number", (pen) => drawWrong(pen)]] : [];
  return {
    last: rows,
    legend: [SOURCE_KEY, shadesKey("near to far"), ...wrongKeys, ...faultKeys(track)],
    caption(step) {
      const errors = wrong.subarray(0, step * columns).reduce((sum, one) => sum + one, 0);
      return `${step} of ${count(rows, "row")} printed.${errors ? ` ${count(errors, "number")} wrong.` : ""}`;
    },
    remark: (place) => (wrong[place] ? `theirs: ${printed(place).slice(0, 40)}` : ""),
    draw(pen, time) {
      const shown = Math.round(time * columns);
      pen.cells((place) => (place < shown ? colourOf(place) : ink.floor));
      pen.details((place) => {
        if (place >= shown) return;
        if (wrong[place]) drawWrong(pen);
        if (distances[place] === 0 && !wrong[place]) drawSource(pen);
        else pen.label(printed(place), legibleOn(colourOf(place)));
      });
      drawFaults(pen, track, time, () => {
        const [x, y] = middleOf(wrong.indexOf(1), columns);
        return [x + 0.45, y - 0.45];
      });
    },
  };
}

/** @param {Pen} pen */
function drawSource(pen) {
  pen.disc(0.34, { fill: BLACK, stroke: WHITE, width: 0.04 });
  pen.label(0, WHITE);
}

/** @param {Pen} pen */
function drawWrong(pen) {
  pen.tile(ink.fault);
  pen.box(0.78, 0.78, { stroke: legibleOn(ink.fault), width: 0.04, dash: 0.08 });
}

await startViewer(matrixDistance);
