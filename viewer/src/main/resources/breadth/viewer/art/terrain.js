/** The cells of a grid that has no artwork: ground, walls, marked cells, starts and goals. */

import { BLACK, WHITE, ink, mix } from "#art/ink.js";
import { Layers } from "#art/layers.js";
import { Cells } from "#art/layout.js";
import { sums } from "#art/sums.js";

/** Ground that is not plain is "rough". A mark is any other symbol: a key, a door, a monster. */
const [PLAIN, ROUGH, WALL, MARK] = [0, 1, 2, 3];

/** Where cells are tiny, up to this many badges of a kind are enlarged. More would hide the board. */
const MOST_ENLARGED = 24;
/** Marks that cover more of the board than this, such as heights, are drawn as rough ground. */
const DENSEST_MARKS = 0.4;

export class Terrain {
  #board;
  #kinds;
  #cells;
  #starts;
  #goals;
  #goalName;
  /** @type {number[]} */
  #marks = [];

  /** @param {Board<GridScenery>} board */
  constructor(board) {
    const { symbols, scenery } = board;
    const { floor, walls, layers, layerColumns } = scenery;
    this.#board = board;
    this.#cells = new Cells(board);
    this.#starts = new Set(sums(scenery.starts));
    this.#goals = new Set(scenery.goals.filter((goal) => !this.#starts.has(goal)));
    const farthest = board.status === "solved" ? "the farthest" : "a target that is not reached";
    this.#goalName = scenery.asks === "goal" ? "a goal" : farthest;
    const isGap = (/** @type {number} */ place) =>
      layers > 1 && (place % board.columns) % (layerColumns + 1) === layerColumns;
    const kinds = new Uint8Array(symbols.length).map((_, place) => {
      const symbol = symbols[place];
      if (walls.includes(symbol)) return WALL;
      if (symbol === floor[0] || isGap(place) || this.#isEnd(place)) return PLAIN;
      return floor.includes(symbol) ? ROUGH : MARK;
    });
    kinds.forEach((kind, place) => kind === MARK && this.#marks.push(place));
    if (this.#marks.length > DENSEST_MARKS * symbols.length) {
      for (const place of this.#marks.splice(0)) kinds[place] = ROUGH;
    }
    this.#kinds = kinds;
  }

  /** @param {Room} room */
  layOut = (room) => (this.#board.scenery.layers > 1 ? new Layers(this.#board, room) : this.#cells);

  /** @param {number} place */
  isWall(place) {
    return this.#kinds[place] === WALL;
  }

  /**
   * Whether a badge takes up the middle of a place.
   * @param {number} place
   */
  hasBadge(place) {
    return this.#kinds[place] === MARK || this.#isEnd(place);
  }

  /**
   * What a place is, if it is more than plain ground.
   * @param {number} place
   */
  describe(place) {
    if (this.isWall(place)) return "wall";
    const role = this.#starts.has(place) ? "a start" : this.#goals.has(place) ? this.#goalName : "";
    const letter = this.letterAt(place);
    return [role, letter && `marked ${letter}`].filter(Boolean).join(", ");
  }

  /** @param {number} place */
  letterAt(place) {
    const { symbols, scenery } = this.#board;
    return symbols[place] === scenery.floor[0] ? "" : symbols[place];
  }

  /**
   * @param {Pen} pen
   * @param {(place: number) => Colour} tint what to show in place of the ground's colour, if anything
   */
  drawGround(pen, tint = () => 0) {
    const kinds = this.#kinds;
    const colours = [ink.floor, ink.fragile, ink.wall, pen.detailed ? ink.floor : ink.wood];
    pen.cells((place) => tint(place) || colours[kinds[place]]);
    pen.details((place) => kinds[place] === ROUGH && drawTag(pen, this.letterAt(place)));
    this.drawTitles(pen);
  }

  /** @param {Pen} pen */
  drawTitles(pen) {
    if (pen.layout instanceof Layers) pen.layout.drawTitles(pen);
  }

  /**
   * @param {Pen} pen
   * @param {number[]} [lifted] marks that are pieces on the move, and so are drawn elsewhere
   */
  drawBadges(pen, lifted = []) {
    /** @type {[number[], typeof drawMark, Colour][]} */
    const kinds = [
      [this.#marks.filter((place) => !lifted.includes(place)), drawMark, ink.wood],
      [[...this.#goals], drawGoal, ink.text],
      [[...this.#starts], drawStart, ink.accent],
    ];
    for (const [places, draw, colour] of kinds) {
      if (!pen.detailed && places.length > MOST_ENLARGED) pen.specks(places, colour);
      else pen.pieces(places, (place) => draw(pen, this.letterAt(place)));
    }
  }

  legend() {
    const { symbols } = this.#board;
    const [[start], [goal], [mark]] = [this.#starts, this.#goals, this.#marks];
    const [rough, wall] = [ROUGH, WALL].map((kind) => this.#kinds.indexOf(kind));
    /** @type {[place: number | undefined, ...Key][]} */
    const keys = [
      [
        start,
        this.#starts.size > 1 ? "a start" : "the start",
        (pen) => drawStart(pen, this.letterAt(start)),
      ],
      [goal, this.#goalName, (pen) => drawGoal(pen, this.letterAt(goal))],
      [mark, "a piece or a marked cell", (pen) => drawMark(pen, symbols[mark])],
      [
        rough,
        "other ground, and its symbol",
        (pen) => {
          pen.tile(ink.fragile);
          drawTag(pen, symbols[rough]);
        },
      ],
      [wall, "a wall", (pen) => pen.box(0.9, 0.9, { fill: ink.wall, stroke: ink.rule })],
    ];
    return keys.filter(([place = -1]) => place >= 0).map(([, ...key]) => key);
  }

  /** @param {number} place */
  #isEnd(place) {
    return this.#starts.has(place) || this.#goals.has(place);
  }
}

/**
 * Small letters are round and the rest square, which tells a key from its door.
 * @param {Pen} pen
 * @param {string} letter
 */
export function drawMark(pen, letter) {
  const style = { fill: mix(ink.wood, WHITE, 0.45), stroke: ink.bark, width: 0.05 };
  if (letter === letter.toUpperCase()) pen.box(0.68, 0.68, style);
  else pen.disc(0.35, style);
  pen.label(letter, BLACK, 0.76);
}

/** @type {typeof drawMark} */
function drawStart(pen, letter) {
  pen.disc(0.35, { fill: ink.paper, stroke: ink.accent, width: 0.09 });
  if (letter) pen.label(letter, ink.accent, 0.72);
  else pen.disc(0.13, { fill: ink.accent });
}

/** @type {typeof drawMark} */
function drawGoal(pen, letter) {
  pen.disc(0.38, { fill: BLACK, stroke: WHITE, width: 0.05 });
  if (letter) pen.label(letter, WHITE, 0.76);
  else pen.shape("M-.11.21V-.21L.19-.09L-.11.03", { fill: WHITE, stroke: WHITE, width: 0.05 });
}

/**
 * A symbol in a corner, which leaves the middle free for a cost.
 * @type {typeof drawMark}
 */
function drawTag(pen, letter) {
  pen.box(0.32, 0.32, { fill: ink.fragile }, -0.31, -0.31);
  pen.label(letter, ink.text, 0.42, -0.31, -0.31);
}
