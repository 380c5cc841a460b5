/** Any puzzle whose states are only text: samples of each layer, and a route step by step. */

import { Cards } from "#art/cards.js";
import { Costs } from "#art/costs.js";
import { ink } from "#art/ink.js";
import { bestAcross, clamp } from "#art/layout.js";
import { Lines, TYPE } from "#art/lines.js";
import { widthOf } from "#art/pen.js";
import { between, drawFaults, faultKeys } from "#art/route.js";
import { Tiles } from "#art/tiles.js";
import { numeral } from "#art/words.js";
import { startViewer } from "#player/viewer.js";

/** A list of steps is as long as fits with cells of this size, in CSS pixels. */
const ROOMY_CELL = 80;
const LONGEST_NAME = 14;
const LONGEST_TIP = 400;

/**
 * @param {Board<TextScenery>} board
 * @returns {Scene}
 */
function text(board) {
  const costs = new Costs(board);
  const { samples = [], order } = board.search;
  const { start } = board.scenery;
  const routes = [board.solution?.texts ?? [], board.theirs?.track?.texts ?? []];
  const states = [...new Set([start, ...samples.flat(), ...routes.flat()])];
  const neighbours = order === "cost" ? (samples[1] ?? []) : [];
  /** @type {[string, string][]} */
  const moves = [
    ...routes.flatMap((texts) => texts.slice(1).map((next, i) => pair(texts[i], next))),
    ...neighbours.map((next) => pair(start, next)),
  ];
  const face = Tiles.of(states, moves) ?? new Lines(states);
  return {
    idea: costs.idea,
    bar: costs.bar,
    margin: 0,
    search: sampling(board, face, costs),
    route: (track) => stepping(track, face, costs),
    describe: () => [],
  };
}

/** @type {(before: string, after: string) => [string, string]} */
const pair = (before, after) => [before, after];

/**
 * @param {Board<TextScenery>} board
 * @param {Tiles | Lines} face
 * @param {Costs} costs
 * @returns {Show}
 */
function sampling(board, face, costs) {
  const { solution } = board;
  const { sizes } = board.search;
  const samples = samplesOf(board);
  const { span, gap } = face;
  const slots = samples.reduce((most, { length }) => Math.max(most, length), 1);
  const best = new Map(solution?.texts?.map((state, step) => [state, step]));
  /** @type {Key[]} */
  const bestKeys = solution
    ? [
        [
          "a state of the solution",
          (pen) => pen.box(0.76, 0.76, { stroke: ink.accent, width: 0.12 }),
        ],
      ]
    : [];
  return {
    last: sizes.length - 1,
    legend: [
      ["a state on the frontier", (pen) => pen.box(0.76, 0.76, { stroke: ink.frontier })],
      ...bestKeys,
      ...costs.shadeKeys("in the chart: "),
    ],
    layOut: (room, frame) =>
      new Cards({
        span,
        gap,
        slots,
        across: bestAcross(slots, [span[0] + gap, span[1] + gap], room),
        count: samples[frame].length,
        nameOf: (place) => `State ${place + 1} of ${numeral(sizes[frame])}`,
      }),
    caption(frame) {
      const { length } = samples[frame];
      const sampled = length < sizes[frame] ? ` Shown: ${length}.` : "";
      return costs.frameCaption(frame, "The solution ends here.") + sampled;
    },
    remark(place, frame) {
      const step = best.get(samples[frame][place]);
      const role =
        step === undefined ? "" : step ? `\nstep ${step} of the solution` : "\nthe start";
      return `settled ${costs.when(frame)}${role}${spelt(face, samples[frame][place])}`;
    },
    draw(pen, frame) {
      samples[frame].forEach((state, place) =>
        pen.at(...pen.layout.middleOf(place), () => {
          face.draw(pen, state);
          if (best.has(state)) outline(pen, span, ink.accent, 3.5);
          else outline(pen, span, ink.frontier, 1.5);
        }),
      );
    },
  };
}

/**
 * Each frame's samples. Where a frame is known to hold a state of the solution, that is one of them.
 * @param {Board} board
 */
function samplesOf({ search: { samples = [], costs, order }, solution }) {
  const { texts = [], totals = [] } = solution ?? {};
  const known = new Map(order === "cost" ? totals.map((total, step) => [total, texts[step]]) : []);
  return samples.map((states, frame) => {
    const cost = costs[frame];
    const state = cost !== costs[frame - 1] && cost !== costs[frame + 1] && known.get(cost);
    return !state || states.includes(state) ? states : [state, ...states].slice(0, states.length);
  });
}

/**
 * A board stays where it is while its pieces move. Lines of text are listed, each by its move.
 * @param {Track} track
 * @param {Tiles | Lines} face
 * @param {Costs} costs
 * @returns {Show}
 */
function stepping(track, face, costs) {
  const { texts = [], names = [] } = track;
  const { gap } = face;
  const isList = face instanceof Lines;
  const titles = ["start", ...names.map((name, i) => `${i + 1}. ${shortened(name)}`)];
  const titleWidth = isList
    ? TYPE * titles.reduce((most, title) => Math.max(most, widthOf(title) + 1.5), 0)
    : 0;
  const [width, height] = face.span;
  /** How many steps are on show, and the first of them. */
  let [count, first] = [1, 0];
  return {
    last: track.steps,
    legend: [...face.changeKeys(), ...faultKeys(track)],
    layOut(room, step) {
      const scale = Math.min(ROOMY_CELL, room.width / (titleWidth + width + gap));
      const fitting = isList ? Math.floor(room.height / scale / (height + gap)) : 1;
      count = clamp(fitting, 1, texts.length);
      first = clamp(step - (count >> 1), 0, texts.length - count);
      return new Cards({
        span: [titleWidth + width, height],
        gap,
        across: 1,
        slots: count,
        count,
        nameOf: (place) => costs.stepCaption(track, first + place),
      });
    },
    caption: (step) => costs.stepCaption(track, step),
    remark: (place) => spelt(face, texts[first + place]).slice(1),
    draw(pen, time) {
      // An illegal step leads to no state, so the one that it was tried from stays.
      const now = Math.min(Math.ceil(time), texts.length - 1);
      const shown = isList ? Array.from({ length: count }, (_, place) => first + place) : [now];
      const pointOf = (/** @type {number} */ step) => pen.layout.middleOf(step - shown[0]);
      for (const step of shown) {
        const [x, y] = pointOf(step);
        const left = x - (titleWidth + width - TYPE) / 2;
        if (isList) pen.text(titles[step], step === now ? ink.text : ink.quiet, TYPE, left, y);
        pen.at(x + titleWidth / 2, y, () => {
          const share = step === now ? Math.min(1, 1 - (now - time)) : 1;
          const before = step <= now && (isList || time <= now) ? texts[step - 1] : undefined;
          face.draw(pen, texts[step], before, share);
          if (step > now) pen.box(width, height, { fill: ink.paper, opacity: 0.6 });
          if (isList && step === now) outline(pen, face.span, ink.accent, 2.5);
        });
      }
      const stepOf = (/** @type {Fault} */ { step }) => Math.min(step, texts.length - 1);
      const faults = track.faults.filter((fault) => shown.includes(stepOf(fault)));
      /** @param {Fault} fault */
      const cornerOf = (fault) => {
        const [x, y] = pointOf(stepOf(fault));
        const side = fault.kind === "illegal" ? 1 : -1;
        return between([x, y], [x + (titleWidth + width) / 2, y + (side * height) / 2], 0.96);
      };
      drawFaults(pen, { ...track, faults }, time, cornerOf, Math.min(1, height));
    },
  };
}

/**
 * @param {Pen} pen
 * @param {[number, number]} span
 * @param {Colour} stroke
 * @param {number} pixels
 */
function outline(pen, span, stroke, pixels) {
  pen.box(...span, { stroke, width: pixels / pen.view.scale });
}

/**
 * A new line of a tip, with the text of a state that may be too small or too long to read.
 * @param {Tiles | Lines} face
 * @param {string} state
 */
function spelt(face, state) {
  return face instanceof Lines ? `\n${shortened(state, LONGEST_TIP)}` : "";
}

/** @param {string} words */
function shortened(words, longest = LONGEST_NAME) {
  return words.length > longest ? `${words.slice(0, longest - 1)}…` : words;
}

await startViewer(text);
