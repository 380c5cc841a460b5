/** Unpacks the recordings: a line for the table of contents, then one for each board. */

import { byId } from "#player/dom.js";

const lines = (byId("recordings").textContent ?? "").trim().split("\n");

/** @returns {Promise<Contents>} */
export function unpackContents() {
  return unpack(lines[0]);
}

/**
 * @param {number} index
 * @returns {Promise<Board<any>>}
 */
export function unpackBoard(index) {
  return unpack(lines[index + 1]);
}

/** @param {string} line */
function unpack(line) {
  const binary = atob(line);
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json();
}
