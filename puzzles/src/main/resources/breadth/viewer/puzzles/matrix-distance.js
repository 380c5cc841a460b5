/** Matrix distance: waves from every source, and the answer printed a row at a time. */

import { ink, legibleOn } from "#art/ink.js";
import { ending, frontierKey, shadesKey, stateStyle, unreached } from "#art/marks.js";
import { drawSource, printing } from "#art/table.js";
import { NEVER } from "#art/trace.js";
import { count } from "#art/words.js";
import { startViewer } from "#player/viewer.js";

const SOURCE = "a source: a 1 in the matrix";

/**
 * @param {Board<GridScenery>} board
 * @param {import("#art/trace.js").Trace} trace
 * @returns {Scene}
 */
function matrixDistance(board, trace) {
  const [distances] = trace.planes;
  return {
    idea:
      "Every 1 is put in the first layer, so one search sends waves from all of them at once. " +
      "The first wave to reach a cell comes from its nearest source, and no cell is visited twice.",
    search: waves(board, trace),
    route: (track) => printing(board, track, { trace, source: SOURCE }),
    describe: (place) => [
      distances[place] < NEVER ? `distance ${distances[place]}` : unreached(board, true),
    ],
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
    legend: [
      [SOURCE, drawSource],
      frontierKey("the frontier: this wave"),
      shadesKey("settled, near to far"),
    ],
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

await startViewer(matrixDistance);
