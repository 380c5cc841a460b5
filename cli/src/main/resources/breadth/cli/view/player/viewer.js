/** Holds what is being watched, and keeps the page in step with it. */

import { loadInk } from "#art/ink.js";
import { Trace } from "#art/trace.js";
import { capital, numeral } from "#art/words.js";
import { Camera } from "#player/camera.js";
import { drawChart } from "#player/chart.js";
import { bindControls } from "#player/controls.js";
import { byId, find } from "#player/dom.js";
import { drawLegend } from "#player/legend.js";
import { Pane } from "#player/pane.js";
import { unpackBoard, unpackContents } from "#player/parcels.js";
import { boardLabel, showOutcome, showVerdict } from "#player/summary.js";
import { Timeline, reducedMotion } from "#player/timeline.js";

/** @typedef {"search" | "solution" | "compare"} Mode */
/** @typedef {(board: Board<any>, trace: Trace) => Scene} MakeScene */

const SLOWEST_PACE = 2.5;
/** The longest that a search, and a route, take to play at speed 1. */
const SEARCH_SECONDS = 15;
const ROUTE_SECONDS = 45;

/** About the height of a pane's caption and letters, in CSS pixels. */
const PANE_TEXT = 90;

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/**
 * A puzzle's script ends by calling this.
 * @param {MakeScene} makeScene
 */
export async function startViewer(makeScene) {
  const contents = await unpackContents();
  const viewer = new Viewer(contents, makeScene);
  await viewer.open(
    Math.max(
      0,
      contents.boards.findIndex((board) => board.verdict === "wrong"),
    ),
  );
  bindControls(viewer);
  darkSystem.onchange = () => viewer.recolour();
  new ResizeObserver(() => viewer.arrange()).observe(byId("panes"));
}

export class Viewer {
  timeline = new Timeline();
  camera = new Camera({ rows: 1, columns: 1 });
  /** @type {Pane[]} */
  panes = [];
  /** @type {Mode} */
  #mode;
  /** @type {{board: Board, trace: Trace, scene: Scene} | undefined} */
  #open;
  #contents;
  #makeScene;
  #boards = find("#boards", HTMLSelectElement);
  #drawPending = false;

  /**
   * @param {Contents} contents
   * @param {MakeScene} makeScene
   */
  constructor(contents, makeScene) {
    this.#contents = contents;
    this.#makeScene = makeScene;
    const { puzzle, file, compared, boards } = contents;
    this.#mode = compared ? "compare" : "search";
    document.title = `${file} · ${puzzle} · Breadth`;
    byId("puzzle").textContent = capital(puzzle.replaceAll("-", " "));
    byId("file").textContent = compared ? `${file} against ${compared}` : file;
    byId("compare").hidden = !compared;
    this.#boards.append(...boards.map((heading) => new Option(boardLabel(heading))));
    loadInk();
  }

  /** @param {number} index */
  async open(index) {
    this.#boards.selectedIndex = index;
    const board = await unpackBoard(index);
    // Another may have been chosen meanwhile.
    if (this.#boards.selectedIndex !== index) return;
    const heading = this.#contents.boards[index];
    const trace = new Trace(board.search);
    const scene = this.#makeScene(board, trace);
    this.#open = { board, trace, scene };
    this.camera = new Camera(board, scene.margin);
    byId("idea").textContent = scene.idea;
    byId("peak").textContent = `at most ${numeral(trace.peak)}`;
    byId("panes").style.setProperty("--aspect", `${(board.columns + 1) / (board.rows + 1)}`);
    find("#solution", HTMLButtonElement).disabled = !board.solution;
    showOutcome(this.#contents, heading, board);
    showVerdict(heading, board, (step) => this.timeline.seek(step));
    this.watch(this.#mode === "solution" && !board.solution ? "search" : this.#mode);
  }

  /** @param {Mode} mode */
  watch(mode) {
    const shows = this.#showsFor(mode);
    if (!this.#open || shows.length === 0) return;
    const { scene } = this.#open;
    this.#mode = mode;
    for (const button of document.querySelectorAll("nav button")) {
      button.ariaPressed = String(button.id === mode);
    }
    byId("verdict").hidden = mode !== "compare";
    this.panes = shows.map(
      ([title, show]) => new Pane(title, show, scene, this.camera, () => this.redraw()),
    );
    byId("panes").replaceChildren(...this.panes.map((pane) => pane.root));
    const last = Math.max(...this.panes.map((pane) => pane.show.last));
    const seconds = mode === "search" ? SEARCH_SECONDS : ROUTE_SECONDS;
    this.timeline.load(last, Math.max(SLOWEST_PACE, last / seconds));
    if (!reducedMotion.matches) this.timeline.toggle();
    this.arrange();
    this.recolour();
  }

  /** Puts two panes side by side or one above the other, whichever gives larger cells. */
  arrange() {
    const { clientWidth: width, clientHeight: height, classList } = byId("panes");
    const { rows, columns } = this.camera;
    const beside = Math.min(width / 2 / columns, (height - PANE_TEXT) / rows);
    const stacked = Math.min(width / columns, (height / 2 - PANE_TEXT) / rows);
    classList.toggle("stacked", stacked > beside);
    this.redraw();
  }

  /**
   * @param {Mode} mode
   * @returns {[title: string, show: Show][]}
   */
  #showsFor(mode) {
    if (!this.#open) return [];
    const { board, scene } = this.#open;
    const route = (/** @type {Track} */ track) => Object.assign(scene.route(track), { track });
    if (mode === "search") return [["", scene.search]];
    if (mode === "solution") return board.solution ? [["", route(board.solution)]] : [];
    if (!board.theirs) return [];
    /** @type {[string, Show]} */
    const ours = board.solution ? ["Best", route(board.solution)] : ["Search", scene.search];
    return board.theirs.track ? [ours, ["Theirs", route(board.theirs.track)]] : [ours];
  }

  seekFault() {
    const fault = this.#open?.board.theirs?.track?.faults[0];
    if (!fault) return;
    this.watch("compare");
    this.timeline.seek(fault.step);
  }

  switchTheme() {
    const { dataset } = document.documentElement;
    const isDark = dataset.theme ? dataset.theme === "dark" : darkSystem.matches;
    dataset.theme = isDark ? "light" : "dark";
    this.recolour();
  }

  recolour() {
    loadInk();
    drawLegend(this.panes.map((pane) => pane.show));
    this.redraw();
  }

  /** Draws at the next chance, and goes on for as long as the timeline moves. */
  redraw() {
    if (this.#drawPending) return;
    this.#drawPending = true;
    const asked = performance.now();
    requestAnimationFrame(() => this.#animate(asked));
  }

  /** @param {number} before */
  #animate(before) {
    const now = performance.now();
    // After a spell in a hidden tab, carry on from where it was.
    this.timeline.advance(Math.min(0.25, (now - before) / 1000));
    this.#draw();
    this.#drawPending = this.timeline.moving;
    if (this.#drawPending) requestAnimationFrame(() => this.#animate(now));
  }

  #draw() {
    if (!this.#open) return;
    const { trace, scene } = this.#open;
    const { step, time, last, playing } = this.timeline;
    Object.assign(byId("scrub"), { max: last, value: step });
    byId("position").textContent = `${step} / ${last}`;
    byId("play").ariaLabel = playing ? "Pause" : "Play";
    for (const pane of this.panes) {
      pane.caption.ariaLive = playing ? "off" : "polite";
      pane.draw(step, reducedMotion.matches ? step : time);
    }
    const frame = this.panes[0].show === scene.search ? step : Infinity;
    drawChart(find("#chart", HTMLCanvasElement), trace, scene, frame);
  }
}
