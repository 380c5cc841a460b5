/** Bloxorz: a mark for each posture in which the block has rested on a cell. */

import { drawToken } from "#art/block.js";
import { ink, legibleOn } from "#art/ink.js";
import { Island, bridgeIn } from "#art/island.js";
import { ending, frontierKey, shadesKey, stateStyle } from "#art/marks.js";
import { Rolling } from "#art/rolling.js";
import { between, middleOf } from "#art/route.js";
import { NEVER } from "#art/trace.js";
import { count } from "#art/words.js";
import { startViewer } from "#player/viewer.js";

/** @typedef {Board<import("#art/island.js").Level>} BloxorzBoard */
/** @typedef {import("#art/trace.js").Trace} BloxorzTrace */

const [STANDING, IN_A_ROW, IN_A_COLUMN, HALF] = [0, 1, 2, 3];

/**
 * @param {BloxorzBoard} board
 * @param {BloxorzTrace} trace
 * @returns {Scene}
 */
function bloxorz(board, trace) {
  const island = new Island(board);
  return {
    idea:
      "A state is a place and a posture: standing, lying in a row or lying in a column. " +
      (board.scenery.declarations.length > 0
        ? "Here it also holds the bridges, so after a switch the frontier can cross old ground."
        : "Each layer holds the states one roll further on, so the first to stand on the goal took the fewest."),
    // A standing block leans over the row above.
    margin: /^#*$/.test(board.symbols.slice(0, board.columns)) ? 0 : 0.9,
    search: postureSearch(board, trace, island),
    route: (track) => new Rolling(track, island, board.columns),
    describe: (place) => [...island.declarations(place), ...postureCosts(board, trace, place)],
  };
}

/**
 * @param {BloxorzBoard} board
 * @param {BloxorzTrace} trace
 * @param {number} place
 */
function postureCosts({ columns, symbols }, { planes }, place) {
  if (symbols[place] === "#") return ["hole"];
  /** @type {[string, number | undefined][]} */
  const costs = [
    ["standing", planes[STANDING][place]],
    ["lying to the left", planes[IN_A_ROW][place - 1]],
    ["lying to the right", planes[IN_A_ROW][place]],
    ["lying upwards", planes[IN_A_COLUMN][place - columns]],
    ["lying downwards", planes[IN_A_COLUMN][place]],
    ["one half", planes[HALF]?.[place]],
  ];
  const lines = costs.flatMap(([name, moves = NEVER]) =>
    moves < NEVER ? `${name}: ${count(moves, "move")}` : [],
  );
  return lines.length > 0 ? lines : ["not reached"];
}

/**
 * @param {BloxorzBoard} board
 * @param {BloxorzTrace} trace
 * @param {Island} island
 * @returns {Show}
 */
function postureSearch(board, trace, island) {
  const [first, second, bridges] = board.scenery.start;
  const start = between(middleOf(first, board.columns), middleOf(second, board.columns), 0.5);
  /** @type {Key[]} */
  const legend = [
    ["standing, and its moves", (pen) => pen.box(0.6, 0.6, { fill: ink.middle })],
    ["lying across two cells", (pen) => pen.box(0.8, 0.3, { fill: ink.middle })],
    frontierKey("the frontier"),
    shadesKey("settled, near to far"),
  ];
  if (trace.planes[HALF]?.some((frame) => frame < NEVER)) {
    legend.splice(2, 0, [
      "one half of a split block",
      (pen) => pen.disc(0.18, { fill: ink.middle }),
    ]);
  }
  return {
    last: trace.last,
    legend: [...legend, ...island.legend()],
    caption: (frame) =>
      `After ${count(frame, "move")}: ${count(trace.sizes[frame], "state")} on the frontier.` +
      ending(board, frame, "One stands on the goal."),
    draw(pen, frame) {
      island.draw(
        pen,
        (symbol) => bridgeIn(bridges, symbol),
        pen.detailed ? undefined : trace.colours(frame),
      );
      trace.stressFrontier(pen, frame);
      pen.details((place) => drawPostures(pen, trace, frame, place));
      if (!pen.detailed) pen.piece(start, () => drawToken(pen, ink.block));
    },
  };
}

/**
 * @param {Pen} pen
 * @param {BloxorzTrace} trace
 * @param {number} frame
 * @param {number} place
 */
function drawPostures(pen, trace, frame, place) {
  const [standing, inRow, inColumn, half] = trace.planes.map((_, plane) =>
    trace.colour(frame, plane, place),
  );
  if (inRow) pen.box(0.42, 0.2, stateStyle(inRow), 0.5, 0);
  if (inColumn) pen.box(0.2, 0.42, stateStyle(inColumn), 0, 0.5);
  if (half) pen.disc(0.11, stateStyle(half), 0.32, 0.32);
  if (standing) {
    pen.box(0.5, 0.5, stateStyle(standing));
    const moves = standing === ink.frontier ? frame : trace.planes[STANDING][place];
    pen.label(moves, legibleOn(standing), 0.52);
  }
}

await startViewer(bloxorz);
