/** Any puzzle that has no artwork of its own. */

import { listing } from "#art/list.js";
import { grid } from "#puzzles/grid.js";
import { text } from "#puzzles/text.js";
import { startViewer } from "#player/viewer.js";

/** @type {import("#player/viewer.js").MakeScene} */
function plain(board, trace) {
  const { rows, solution } = board;
  const scene = (rows > 0 ? grid : text)(board, trace);
  return solution?.words ? { ...scene, route: (track) => listing(solution, track) } : scene;
}

await startViewer(plain);
