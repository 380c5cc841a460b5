/** Ties the buttons and the keys to a viewer. */

import { byId, find } from "#player/dom.js";

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {import("#player/viewer.js").Viewer} viewer */
export function bindControls(viewer) {
  const { timeline } = viewer;
  const scrub = find("#scrub", HTMLInputElement);
  const speed = find("#speed", HTMLSelectElement);
  const boards = find("#boards", HTMLSelectElement);
  const pane = () => viewer.panes[0];
  const tenth = () => Math.ceil(timeline.last / 10);

  /** @type {[button: string, keys: string[], action: () => void][]} */
  const actions = [
    ["play", [" "], () => timeline.toggle()],
    ["back", ["ArrowLeft"], () => timeline.stepBy(-1)],
    ["forward", ["ArrowRight"], () => timeline.stepBy(1)],
    ["", ["PageUp"], () => timeline.seek(timeline.step - tenth())],
    ["", ["PageDown"], () => timeline.seek(timeline.step + tenth())],
    ["", ["Home"], () => timeline.seek(0)],
    ["", ["End"], () => timeline.seek(timeline.last)],
    ["", ["["], () => shift(speed, -1)],
    ["", ["]"], () => shift(speed, 1)],
    ["zoom-in", ["+", "="], () => viewer.camera.zoomBy(pane(), ZOOM_STEP)],
    ["zoom-out", ["-"], () => viewer.camera.zoomBy(pane(), 1 / ZOOM_STEP)],
    ["fit", ["0"], () => viewer.camera.fit()],
    ["", ["w"], () => viewer.camera.pan(pane(), 0, -PAN_STEP)],
    ["", ["s"], () => viewer.camera.pan(pane(), 0, PAN_STEP)],
    ["", ["a"], () => viewer.camera.pan(pane(), -PAN_STEP, 0)],
    ["", ["d"], () => viewer.camera.pan(pane(), PAN_STEP, 0)],
    ["search", ["1"], () => viewer.watch("search")],
    ["solution", ["2"], () => viewer.watch("solution")],
    ["compare", ["3"], () => viewer.watch("compare")],
    ["", ["f"], () => viewer.seekFault()],
    ["", ["n"], () => shift(boards, 1)],
    ["", ["p"], () => shift(boards, -1)],
    ["theme", ["t"], () => viewer.switchTheme()],
    ["", ["Escape"], () => viewer.stopPointing()],
  ];

  for (const [button, , action] of actions) {
    if (button) byId(button).onclick = action;
  }
  scrub.oninput = () => timeline.seek(scrub.valueAsNumber);
  speed.onchange = () => (timeline.speed = Number(speed.value));
  boards.onchange = () => viewer.open(boards.selectedIndex);
  onkeydown = (event) => {
    if (belongsToBrowser(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action =
      event.shiftKey && key in ARROWS
        ? () => viewer.panes.at(-1)?.pointBy(...ARROWS[key])
        : actions.find(([, keys]) => keys.includes(key))?.[2];
    if (action) {
      event.preventDefault();
      // Firefox would open the list as well.
      if (key === " " && event.target instanceof HTMLSelectElement) event.target.blur();
      action();
    }
  };
  // A button that the mouse left with the focus would take Space away from playing.
  onclick = ({ detail: clicks, target }) => {
    if (clicks === 0 || !(target instanceof Element)) return;
    /** @type {HTMLElement | null} */ (target.closest("button, summary"))?.blur();
  };
  onpointerdown = () => viewer.stopPointing();
  for (const type of ["click", "input", "keydown", "pointerdown"]) {
    addEventListener(type, () => viewer.redraw());
  }
}

/**
 * Shortcuts are the browser's, and Space presses a focused button, unless it is the open tab.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser({ ctrlKey, altKey, metaKey, key, target }) {
  // Some layouts type brackets with Alt or AltGr.
  if (metaKey || ((ctrlKey || altKey) && !"[]".includes(key))) return true;
  const pressable = 'button:not([aria-pressed="true"]), summary';
  return key === " " && target instanceof Element && target.matches(pressable);
}

/**
 * @param {HTMLSelectElement} select
 * @param {number} change
 */
function shift(select, change) {
  if (!select.options[select.selectedIndex + change]) return;
  select.selectedIndex += change;
  select.dispatchEvent(new Event("change"));
}
