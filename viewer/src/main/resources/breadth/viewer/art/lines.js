/** States drawn as the lines of text that they are. */

import { BLACK, ink } from "#art/ink.js";
import { widthOf } from "#art/pen.js";

/** The size of the type, the height of a line, and the margin of a card, in cells. */
export const TYPE = 0.2;
const LINE = 0.3;
const MARGIN = 0.12;
/** A state is wrapped to this many characters, and cut after this many lines. */
const WIDEST = 48;
const MOST_LINES = 12;

export class Lines {
  gap = 0.12;

  /** @param {string[]} states */
  constructor(states) {
    const wrapped = states.map(wrap);
    const width = wrapped.flat().reduce((most, line) => Math.max(most, widthOf(line)), 1);
    const lines = wrapped.reduce((most, { length }) => Math.max(most, length), 1);
    /** @type {[number, number]} */
    this.span = [width * TYPE + 3 * MARGIN, lines * LINE + 2 * MARGIN];
  }

  /**
   * Draws a state around the origin. If the one before it is given, what changed is picked out.
   * @param {Pen} pen
   * @param {string} state
   */
  draw(pen, state, before = state) {
    const [width, height] = this.span;
    const earlier = wrap(before);
    pen.box(width, height, { fill: ink.page });
    wrap(state).forEach((line, row) => {
      const y = MARGIN + (row + 0.5) * LINE - height / 2;
      let x = 1.5 * MARGIN - width / 2;
      for (const { text, changed } of compare(line, earlier[row] ?? "")) {
        const wide = widthOf(text) * TYPE;
        if (changed) pen.box(wide + 0.02, LINE - 0.02, { fill: ink.frontier }, x + wide / 2, y);
        pen.text(text, changed ? BLACK : ink.text, TYPE, x, y);
        x += wide;
      }
    });
  }

  /** @returns {Key[]} */
  changeKeys() {
    return [["what a step changed", (pen) => pen.box(0.8, 0.6, { fill: ink.frontier })]];
  }
}

/** @param {string} state */
function wrap(state) {
  const piece = new RegExp(`.{1,${WIDEST}}(?: |$)|.{${WIDEST}}`, "gu");
  const lines = state.split("\n").flatMap((line) => line.match(piece) ?? "");
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

/**
 * Splits a line into stretches that the line before also has, and stretches that are new.
 * @param {string} line
 * @param {string} before
 */
function compare(line, before) {
  const [words, old] = [line, before].map((text) => [...(text.match(/[\p{L}\p{N}]+|./gu) ?? [])]);
  const kept =
    words.length === old.length ? words.map((word, i) => word === old[i]) : common(words, old);
  /** @type {{text: string, changed: boolean}[]} */
  const stretches = [];
  words.forEach((text, i) => {
    if (kept[i] === kept[i - 1]) stretches[stretches.length - 1].text += text;
    else stretches.push({ text, changed: !kept[i] });
  });
  return stretches;
}

/**
 * Whether each word is in a longest common subsequence with the old words.
 * @param {string[]} words
 * @param {string[]} old
 */
function common(words, old) {
  const longest = Array.from({ length: words.length + 1 }, () => new Uint8Array(old.length + 1));
  for (let i = words.length - 1; i >= 0; i--) {
    for (let j = old.length - 1; j >= 0; j--) {
      const without = Math.max(longest[i + 1][j], longest[i][j + 1]);
      longest[i][j] = words[i] === old[j] ? longest[i + 1][j + 1] + 1 : without;
    }
  }
  let j = 0;
  return words.map((word, i) => {
    while (j < old.length && word !== old[j] && longest[i][j + 1] > longest[i + 1][j]) j++;
    if (word !== old[j]) return false;
    j++;
    return true;
  });
}
