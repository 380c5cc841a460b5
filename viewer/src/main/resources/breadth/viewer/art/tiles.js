/** States whose text is a rectangle of short symbols, drawn as boards of tiles. */

import { ink, legibleOn, mix, shadeAt } from "#art/ink.js";
import { stateStyle } from "#art/marks.js";
import { between } from "#art/route.js";

const LONGEST_SYMBOL = 3;
const LONGEST_SIDE = 24;
/** The rim of a board, in cells. */
const RIM = 0.12;

/** @typedef {{symbol: string, x: number, y: number, width: number, height: number}} Piece */

export class Tiles {
  #rows;
  #columns;
  #split;
  /** @type {Set<string>} */
  #blanks;
  /** @type {Set<string>} */
  #walls;
  /** The symbols whose cells always fill one rectangle, such as a car's. */
  #solid;
  /** The symbols of pieces, in the order of their colours. */
  #order;

  /**
   * Nothing, unless all the states are rectangles of one size.
   * @param {string[]} states
   * @param {[string, string][]} moves pairs of states that are one move apart
   */
  static of(states, moves) {
    const split = [intoWords, intoCharacters].find((split) => {
      const [rows, columns] = [split(states[0]).length, split(states[0])[0].length];
      if (columns < 2 || rows * columns < 3 || Math.max(rows, columns) > LONGEST_SIDE) return false;
      const fits = (/** @type {string[]} */ row) =>
        row.length === columns && row.every((symbol) => symbol.length <= LONGEST_SYMBOL);
      // One line with spaces or punctuation is a record or a list, and no board.
      const isProse = (/** @type {string} */ state) => rows === 1 && /[\s=,:[(]/.test(state);
      return states.every(
        (state) => !isProse(state) && split(state).length === rows && split(state).every(fits),
      );
    });
    return split && new Tiles(split, states, moves);
  }

  /**
   * @param {(state: string) => string[][]} split
   * @param {string[]} states
   * @param {[string, string][]} moves
   */
  constructor(split, states, moves) {
    this.#split = split;
    this.#rows = split(states[0]).length;
    this.#columns = split(states[0])[0].length;
    /** @type {[number, number]} */
    this.span = [this.#columns + 2 * RIM, this.#rows + 2 * RIM];
    this.gap = 0.14 * Math.max(...this.span);

    const boards = states.map((state) => split(state).flat());
    const symbols = [...new Set(boards.flat())];
    const changes = moves.flatMap((move) => {
      const [before, after] = move.map((state) => split(state).flat());
      return before.map((symbol, i) => [symbol, after[i]]).filter(([a, b]) => a !== b);
    });
    // Pieces slide into empty cells, so the blank is the one symbol that is in every change.
    const always = symbols.filter((symbol) => changes.every((change) => change.includes(symbol)));
    this.#blanks = new Set(always.length === 1 ? always : [" ", ".", "_"]);
    const isFixed = (/** @type {string} */ symbol) =>
      boards.every((cells) =>
        cells.every((at, i) => (at === symbol) === (boards[0][i] === symbol)),
      );
    this.#walls = new Set(["#", "x"].filter(isFixed));
    this.#order = symbols
      .filter((symbol) => !this.#blanks.has(symbol) && !this.#walls.has(symbol))
      .sort(new Intl.Collator("en", { numeric: true }).compare);
    this.#solid = new Set(this.#order.filter((symbol) => this.#isSolid(symbol, boards)));
  }

  /**
   * Draws a state around the origin. If the one before it is given, what changed is picked out.
   * @param {Pen} pen
   * @param {string} state
   * @param {number} share how far pieces have come from where they were before
   */
  draw(pen, state, before = state, share = 1) {
    const [pieces, earlier] = [this.#piecesOf(state), this.#piecesOf(before)];
    const [arrived, left] = [without(pieces, earlier), without(earlier, pieces)];
    pen.box(...this.span, { fill: ink.page });
    pen.at(-this.#columns / 2, -this.#rows / 2, () => {
      for (let y = 0.5; y < this.#rows; y++) {
        for (let x = 0.5; x < this.#columns; x++) pen.box(0.9, 0.9, { fill: ink.floor }, x, y);
      }
      for (const { x, y, width, height } of left) {
        pen.box(width - 0.16, height - 0.16, { stroke: ink.block, width: 0.04, dash: 0.08 }, x, y);
      }
      for (const piece of without(pieces, arrived)) drawPiece(pen, piece, this.#colourOf(piece));
      for (const piece of arrived) {
        const [from = piece, rival] = left.filter(({ symbol }) => symbol === piece.symbol);
        const [x, y] = between([from.x, from.y], [piece.x, piece.y], rival ? 1 : share);
        drawPiece(pen, { ...piece, x, y }, ink.frontier);
      }
    });
  }

  /** @returns {Key[]} */
  changeKeys() {
    return [
      ["what this step changed", (pen) => pen.box(0.8, 0.8, stateStyle(ink.frontier))],
      ["where it was", (pen) => pen.box(0.8, 0.8, { stroke: ink.block, width: 0.06, dash: 0.1 })],
    ];
  }

  /** @param {Piece} piece */
  #colourOf({ symbol }) {
    if (this.#walls.has(symbol)) return ink.wall;
    const share = this.#order.indexOf(symbol) / Math.max(1, this.#order.length - 1);
    return mix(shadeAt(share), ink.floor, 0.1);
  }

  /** @param {string} state */
  #piecesOf(state) {
    const cells = this.#split(state).flat();
    return cells.flatMap((symbol, i) => {
      if (this.#blanks.has(symbol)) return [];
      if (!this.#solid.has(symbol)) return this.#cover(symbol, i, i);
      return cells.indexOf(symbol) === i ? this.#cover(symbol, i, cells.lastIndexOf(symbol)) : [];
    });
  }

  /**
   * The piece that reaches from one cell to another.
   * @param {string} symbol
   * @param {number} first
   * @param {number} last
   * @returns {Piece}
   */
  #cover(symbol, first, last) {
    const [left, top] = [first % this.#columns, Math.floor(first / this.#columns)];
    const width = (last % this.#columns) - left + 1;
    const height = Math.floor(last / this.#columns) - top + 1;
    return { symbol, x: left + width / 2, y: top + height / 2, width, height };
  }

  /**
   * @param {string} symbol
   * @param {string[][]} boards
   */
  #isSolid(symbol, boards) {
    const sizes = boards.map((cells) => {
      const own = cells.flatMap((at, i) => (at === symbol ? i : []));
      const { width, height } = this.#cover(symbol, own[0], own[own.length - 1]);
      const expected = (/** @type {number} */ n) =>
        own[0] + Math.floor(n / width) * this.#columns + (n % width);
      const isFilled = own.length === width * height && own.every((i, n) => i === expected(n));
      return isFilled ? own.length : 0;
    });
    return sizes.every((size) => size > 0 && size === sizes[0]);
  }
}

/** @param {string} state */
function intoWords(state) {
  return state.split("\n").map((line) => line.trim().split(/\s+/));
}

/** @param {string} state */
function intoCharacters(state) {
  return state.split("\n").map((line) => [...line]);
}

/**
 * @param {Piece[]} pieces
 * @param {Piece[]} others
 */
function without(pieces, others) {
  const key = (/** @type {Piece} */ { symbol, x, y }) => `${x} ${y} ${symbol}`;
  const known = new Set(others.map(key));
  return pieces.filter((piece) => !known.has(key(piece)));
}

/**
 * @param {Pen} pen
 * @param {Piece} piece
 * @param {Colour} colour
 */
function drawPiece(pen, { symbol, x, y, width, height }, colour) {
  pen.box(width - 0.1, height - 0.1, stateStyle(colour), x, y);
  pen.label(symbol, colour === ink.wall ? ink.wire : legibleOn(colour), 0.85, x, y);
}
