/** Any puzzle that has no artwork of its own. */

import { grid } from "#puzzles/grid.js";
import { text } from "#puzzles/text.js";
import { startViewer } from "#player/viewer.js";

await startViewer((board, trace) => (board.rows > 0 ? grid : text)(board, trace));
