/** The Bloxorz block as a solid, seen from above and a little to the south-east. */

import { BLACK, WHITE, ink, mix } from "#art/ink.js";

/** How far a point moves on the page for each cell of height. */
const LEAN = [-0.14, -0.42];

/** Corners, by a bit for each axis, clockwise as seen from outside. */
const FACES = [
  [4, 5, 7, 6],
  [0, 2, 3, 1],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];

/** @typedef {{x: number, y: number, width: number, depth: number, height: number}} Solid */

/**
 * The solid that rests on one cell, or on two side by side.
 * @param {number[]} one the middle of a cell
 * @param {number[]} other
 * @param {number} volume 2 for the block, 1 for a half
 * @returns {Solid}
 */
export function solidOn([x, y], [otherX, otherY], volume) {
  const [width, depth] = [1 + Math.abs(x - otherX), 1 + Math.abs(y - otherY)];
  return { x: (x + otherX) / 2, y: (y + otherY) / 2, width, depth, height: volume / width / depth };
}

/**
 * The corners of a solid that has tipped some way over one of its bottom edges.
 * @param {Solid} solid
 * @param {number[]} heading
 * @param {number} share of a quarter turn
 */
export function tipped({ x, y, width, depth, height }, [east, south] = [0, 0], share = 0) {
  const [sin, cos] = [Math.sin((share * Math.PI) / 2), Math.cos((share * Math.PI) / 2)];
  const edge = (Math.abs(east) * width + Math.abs(south) * depth) / 2;
  return Array.from({ length: 8 }, (_, corner) => {
    const dx = corner & 1 ? width / 2 : -width / 2;
    const dy = corner & 2 ? depth / 2 : -depth / 2;
    const z = corner & 4 ? height : 0;
    const ahead = dx * east + dy * south - edge;
    const moved = ahead * cos + z * sin - ahead;
    return [x + dx + moved * east, y + dy + moved * south, z * cos - ahead * sin];
  });
}

/**
 * @param {Pen} pen
 * @param {number[][]} corners
 * @param {Colour} colour
 */
export function drawSolid(pen, corners, colour) {
  for (const face of FACES) {
    const points = face.map((corner) => corners[corner]);
    const [east, south, up] = normal(points);
    if (up - LEAN[0] * east - LEAN[1] * south <= 0) continue;
    const light = 0.22 * up - 0.3 * east - 0.1 * south;
    const fill = mix(colour, light > 0 ? WHITE : BLACK, Math.abs(light));
    const flat = points.map(([x, y, z]) => [x + LEAN[0] * z, y + LEAN[1] * z]);
    pen.line(flat, { fill, stroke: mix(colour, BLACK, 0.6), width: 0.03 });
  }
}

/**
 * Stands in for the block where cells are too small to show it.
 * @param {Pen} pen
 * @param {Colour} colour
 */
export function drawToken(pen, colour) {
  pen.box(0.6, 0.6, { fill: colour, stroke: ink.text, width: 0.09 });
}

/** @param {number[][]} face */
function normal([a, b, c]) {
  const [u, v] = [b, c].map((point) => point.map((value, axis) => value - a[axis]));
  const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  return cross.map((value) => value / Math.hypot(...cross));
}
