/** Nightmare: two frontiers that must touch before the ghosts overrun them. */

import { BLACK, WHITE, ink, legibleOn, mix } from "#art/ink.js";
import { ending } from "#art/marks.js";
import { along, drawTrail, middleOf } from "#art/route.js";
import { NEVER } from "#art/trace.js";
import { count } from "#art/words.js";
import { startViewer } from "#player/viewer.js";

const GHOST_PACE = 2;
/** How much of a held cell's colour is the ghosts'. */
const HAUNTING = 0.45;

/** In the order of the trace's planes. */
const PEOPLE = [
  { name: "boy", symbol: "M", pace: 3, colour: () => ink.middle },
  { name: "girl", symbol: "G", pace: 1, colour: () => ink.frontier },
];

/** @type {Key[]} */
const CAST_KEYS = [
  ["the boy: 3 steps a second", (pen) => drawPerson(pen, 0)],
  ["the girl: 1 step a second", (pen) => drawPerson(pen, 1)],
  ["a ghost: 2 a second, through walls", drawGhost],
  [
    "held by the ghosts",
    (pen) => {
      pen.tile(mix(ink.floor, ink.ghost, HAUNTING));
      drawHatching(pen);
    },
  ],
  ["where they meet", drawStar],
];

/**
 * An odd frame holds the boy's steps of a second, and the next one the girl's.
 * @param {number} frame
 */
function secondAt(frame) {
  return (frame + 1) >> 1;
}

/** The maze, and the ghosts spreading through it. */
class Haunt {
  /** @param {Board} board */
  constructor({ symbols, columns }) {
    this.symbols = symbols;
    this.ghosts = [symbols.indexOf("Z"), symbols.lastIndexOf("Z")].map((place) =>
      middleOf(place, columns),
    );
    const [[ax, ay], [bx, by]] = this.ghosts;
    /** For each cell, how far the nearer ghost starts. */
    this.distances = new Int32Array(symbols.length).map((_, place) => {
      const [x, y] = middleOf(place, columns);
      return Math.min(Math.abs(x - ax) + Math.abs(y - ay), Math.abs(x - bx) + Math.abs(y - by));
    });
  }

  /**
   * @param {Pen} pen
   * @param {number} seconds
   * @param {(place: number) => Colour} tint
   */
  draw(pen, seconds, tint = () => 0) {
    const { symbols, distances } = this;
    const reach = GHOST_PACE * seconds;
    pen.cells((place) => {
      if (symbols[place] === "X") return ink.wall;
      const colour = tint(place) || ink.floor;
      return distances[place] <= reach ? mix(colour, ink.ghost, HAUNTING) : colour;
    });
    pen.details((place) => distances[place] <= reach && drawHatching(pen));
    for (const ghost of this.ghosts) pen.piece(ghost, () => drawGhost(pen));
  }
}

/**
 * @param {Board} board
 * @param {import("#art/trace.js").Trace} trace
 * @returns {Scene}
 */
function nightmare(board, trace) {
  const haunt = new Haunt(board);
  return {
    idea:
      "Two searches run against one clock: each second the boy's grows by three layers and the girl's by one. " +
      "The ghosts go first and cut both off, and the answer is the second in which the two touch.",
    search: closingIn(board, trace, haunt),
    route: (track) => walking(board, track, haunt),
    bar: (frame) => PEOPLE[1 - (frame % 2)].colour(),
    describe: (place) => [
      ...(board.symbols[place] === "X"
        ? ["wall"]
        : PEOPLE.map(({ name }, plane) => {
            const frame = trace.planes[plane][place];
            return `${name}: ${frame < NEVER ? count(secondAt(frame), "second") : "not reached"}`;
          })),
      `ghosts: ${count(Math.ceil(haunt.distances[place] / GHOST_PACE), "second")}`,
    ],
  };
}

/**
 * @param {Board} board
 * @param {import("#art/trace.js").Trace} trace
 * @param {Haunt} haunt
 * @returns {Show}
 */
function closingIn(board, trace, haunt) {
  const { planes, earliest } = trace;
  const meeting = board.solution?.walks?.[0].at(-1);
  const starts = PEOPLE.map(({ symbol }) => middleOf(board.symbols.indexOf(symbol), board.columns));
  const ownerOf = (/** @type {number} */ place) => (planes[0][place] === earliest[place] ? 0 : 1);
  /** @type {(plane: number, share: number) => Colour} */
  const settled = (plane, share) => mix(ink.floor, PEOPLE[plane].colour(), 0.2 + 0.4 * share);
  return {
    last: trace.last,
    legend: [
      [
        "his frontier and hers, with their seconds",
        (pen) =>
          PEOPLE.forEach(({ colour }, i) =>
            pen.box(0.42, 0.8, { fill: colour(), stroke: BLACK, width: 0.04 }, 0.48 * i - 0.24),
          ),
      ],
      [
        "settled earlier",
        (pen) =>
          PEOPLE.forEach((_, i) => pen.box(0.42, 0.8, { fill: settled(i, 0.5) }, 0.48 * i - 0.24)),
      ],
      ...CAST_KEYS,
    ],
    caption(frame) {
      if (frame === 0) return "Both searches start.";
      const { name } = PEOPLE[1 - (frame % 2)];
      const text = `Second ${secondAt(frame)}: the ${name} reaches ${count(trace.sizes[frame], "new cell")}.`;
      return text + ending(board, frame, "The two searches touch.", `The ${name} is cut off.`);
    },
    draw(pen, frame) {
      // Each one's frontier is their latest frame, and they take frames in turn.
      const isFrontier = (/** @type {number} */ place) => earliest[place] >= frame - 1;
      const colourOf = (/** @type {number} */ place) => {
        if (earliest[place] > frame) return 0;
        const owner = ownerOf(place);
        return isFrontier(place)
          ? PEOPLE[owner].colour()
          : settled(owner, earliest[place] / trace.last);
      };
      haunt.draw(pen, secondAt(frame), colourOf);
      PEOPLE.forEach(({ colour }, plane) => {
        const latest = frame % 2 === plane ? frame - 1 : frame;
        pen.specks(trace.settledIn(latest, plane), colour());
      });
      pen.details((place) => {
        if (earliest[place] > frame) return;
        if (isFrontier(place)) pen.box(0.9, 0.9, { stroke: BLACK, width: 0.05 });
        pen.label(secondAt(earliest[place]), legibleOn(colourOf(place)));
      });
      starts.forEach((start, plane) => pen.piece(start, () => drawPerson(pen, plane)));
      if (meeting !== undefined && frame === trace.last && !board.search.cut) {
        pen.piece(middleOf(meeting, board.columns), () => drawStar(pen));
      }
    },
  };
}

/**
 * @param {Board} board
 * @param {Track} track
 * @param {Haunt} haunt
 * @returns {Show}
 */
function walking({ columns }, track, haunt) {
  const walks = (track.walks ?? []).map((walk) => walk.map((place) => middleOf(place, columns)));
  return {
    last: track.steps,
    legend: CAST_KEYS,
    caption: (second) =>
      second === 0
        ? "The start."
        : `After ${count(second, "second")}.${second === track.steps ? " They meet." : ""}`,
    draw(pen, time) {
      haunt.draw(pen, time);
      PEOPLE.forEach(({ pace, colour }, i) =>
        drawTrail(pen, walks[i], time * pace, colour(), 0.22),
      );
      const points = PEOPLE.map(({ pace }, i) => along(walks[i], time * pace));
      if (time === track.steps) pen.piece(points[0], () => pen.at(0, 0, () => drawStar(pen), 1.5));
      else points.forEach((point, i) => pen.piece(point, () => drawPerson(pen, i)));
    },
  };
}

/**
 * @param {Pen} pen
 * @param {number} index
 */
function drawPerson(pen, index) {
  pen.disc(0.42, { fill: PEOPLE[index].colour(), stroke: BLACK });
  pen.disc(0.1, { fill: BLACK }, 0, -0.19);
  pen.shape(index === 0 ? "M-.13-.05h.26v.34h-.26z" : "M-.05-.06h.1L.21.27h-.42z", { fill: BLACK });
}

/** @param {Pen} pen */
function drawGhost(pen) {
  pen.shape("M-.34.4V-.06a.34.34 0 0 1 .68 0V.4L.17.26L0 .4L-.17.26z", {
    fill: WHITE,
    stroke: BLACK,
    width: 0.05,
  });
  for (const x of [-0.13, 0.13]) pen.disc(0.06, { fill: BLACK }, x, -0.06);
}

/** @param {Pen} pen */
function drawHatching(pen) {
  pen.shape("M-.44 0L0-.44M-.44.44L.44-.44M0 .44L.44 0", {
    stroke: ink.ghost,
    width: 0.04,
    opacity: 0.6,
  });
}

/** @param {Pen} pen */
function drawStar(pen) {
  const points = Array.from({ length: 10 }, (_, i) => {
    const radius = i % 2 === 0 ? 0.48 : 0.22;
    return [radius * Math.sin((i * Math.PI) / 5), -radius * Math.cos((i * Math.PI) / 5)];
  });
  pen.line(points, { fill: WHITE, stroke: BLACK });
}

await startViewer(nightmare);
