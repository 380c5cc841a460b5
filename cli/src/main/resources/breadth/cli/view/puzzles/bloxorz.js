/** Bloxorz: a mark for each posture, and the block rolling. */

import { drawSolid, solidOn, tipped } from "../art/block.js";
import { ink, legibleOn, mix } from "../art/ink.js";
import { Island, bridgeIn } from "../art/island.js";
import { ending, frontierKey, shadesKey, stateStyle } from "../art/marks.js";
import {
  between,
  drawFaults,
  drawTrail,
  faultKeys,
  faultRemark,
  headingOf,
  middleOf,
  posesOf,
} from "../art/route.js";
import { NEVER } from "../art/trace.js";
import { count } from "../art/words.js";
import { startViewer } from "../player/viewer.js";

/** @typedef {Board<import("../art/island.js").Level>} BloxorzBoard */
/** @typedef {import("../art/trace.js").Trace} BloxorzTrace */

const [STANDING, IN_A_ROW, IN_A_COLUMN, HALF] = [0, 1, 2, 3];
const SWAP = "S";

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
    route: (track) => rolling(board, track, island),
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

/**
 * Stands in for the block where cells are too small to show it.
 * @param {Pen} pen
 * @param {Colour} colour
 */
function drawToken(pen, colour) {
  pen.box(0.6, 0.6, { fill: colour, stroke: ink.text, width: 0.09 });
}

/**
 * @param {BloxorzBoard} board
 * @param {Track} track
 * @param {Island} island
 * @returns {Show}
 */
function rolling({ columns }, track, island) {
  const letters = track.letters ?? "";
  const poses = posesOf(track);
  const solids = (/** @type {number} */ step) => solidsOf(poses[step], columns);
  const centres = poses.map((_, step) => solids(step)[0]).map(({ x, y }) => [x, y]);
  let rolls = 0;
  const moves = [0, ...[...letters].map((letter) => (letter === SWAP ? rolls : ++rolls))];
  const headingAt = (/** @type {number} */ step) => {
    const [east, south] = letters[step - 1] === SWAP ? [0, 0] : headingOf(letters[step - 1]);
    return [east, south];
  };
  const isSplit = poses.some((_, step) => solids(step).length > 1);
  return {
    last: track.steps,
    legend: [
      [
        "the block",
        (pen) =>
          pen.at(
            0.05,
            0.1,
            () => drawSolid(pen, tipped(solidOn([0, 0], [0, 0], 1)), ink.block),
            0.65,
          ),
      ],
      ...island.legend(),
      ...faultKeys(track),
    ],
    caption(step) {
      if (step === 0) return "The start.";
      const letter = letters[step - 1];
      const action =
        letter === SWAP
          ? "Swap halves, for free."
          : `Move ${moves[step]}: roll ${headingOf(letter)[2]}.`;
      return action + faultRemark(track, step);
    },
    draw(pen, time) {
      // An illegal step has no pose to land in: the block stays as it tipped.
      const from = Math.min(Math.floor(time), poses.length - 1);
      const share = time - from;
      const [before, after] = [poses[from][2], (poses[from + 1] ?? poses[from])[2]];
      const opened = Math.max(0, 2 * share - 1);
      island.draw(
        pen,
        (symbol) => bridgeIn(before, symbol) * (1 - opened) + bridgeIn(after, symbol) * opened,
      );
      // Two halves have no one way to draw.
      if (!isSplit) drawTrail(pen, centres, time, ink.accent, 0.08);
      const colour = share === 1 ? mix(ink.block, ink.fault, 0.7) : ink.block;
      const [active, resting] = solids(from);
      /** @type {[number[][], Colour][]} */
      const parts = [
        [
          share > 0
            ? tipped(active, headingAt(from + 1), letters[from] === SWAP ? 0 : share)
            : tipped(active),
          colour,
        ],
      ];
      if (resting) parts.push([tipped(resting), mix(ink.block, ink.floor, 0.55)]);
      parts.sort(([a], [b]) => a[0][0] + a[0][1] - b[0][0] - b[0][1]);
      for (const [corners, fill] of parts) {
        if (pen.detailed) drawSolid(pen, corners, fill);
        else pen.piece(between(corners[0], corners[7], 0.5), () => drawToken(pen, fill));
      }
      drawFaults(pen, track, time, ({ step }) => {
        const corners = tipped(
          solids(step - 1)[0],
          headingAt(step),
          letters[step - 1] === SWAP ? 0 : 1,
        );
        return between(corners[0], corners[7], 0.5);
      });
    },
  };
}

/**
 * The block, or its two halves with the active one first.
 * @param {number[]} pose
 * @param {number} columns
 */
function solidsOf([active, other], columns) {
  const [a, b] = [middleOf(active, columns), middleOf(other, columns)];
  const isWhole = Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) <= 1;
  return isWhole ? [solidOn(a, b, 2)] : [solidOn(a, a, 1), solidOn(b, b, 1)];
}

await startViewer(bloxorz);
