/** Mouse and touch on a board: point or tap, drag to pan, and wheel or pinch to zoom. */

/** A finger that moves less than this, in CSS pixels, has tapped. */
const TAP_SLOP = 10;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {import("#player/pane.js").Pane} pane
 * @param {import("#player/camera.js").Camera} camera
 * @param {(point?: Point) => void} onChange is told what is pointed at, if anything
 */
export function watchGestures(pane, camera, onChange) {
  const { canvas } = pane;
  /** @type {Map<number, Point>} */
  const held = new Map();
  /** @type {Point | undefined} Where a finger came down, for as long as it may open a tip. */
  let tap;
  /** @param {MouseEvent} event */
  const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });
  /** @param {PointerEvent} event */
  const hovers = (event) => event.pointerType === "mouse";

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    tap = held.size === 0 && pane.tip.hidden ? pointOf(event) : undefined;
    held.set(event.pointerId, pointOf(event));
  };
  canvas.onpointermove = (event) => {
    const now = pointOf(event);
    const before = held.get(event.pointerId);
    const other = [...held.values()].find((point) => point !== before);
    if (before && other) {
      const factor = distance(now, other) / Math.max(1, distance(before, other));
      camera.zoomBy(pane, factor, other.x, other.y);
    } else if (before && camera.zoom > 1) {
      camera.pan(pane, before.x - now.x, before.y - now.y);
    }
    if (before) held.set(event.pointerId, now);
    if (tap && distance(tap, now) > TAP_SLOP) tap = undefined;
    onChange(hovers(event) && !before ? now : undefined);
  };
  canvas.onpointerup = (event) => {
    held.delete(event.pointerId);
    onChange(hovers(event) ? pointOf(event) : tap);
  };
  canvas.onpointercancel = (event) => held.delete(event.pointerId);
  canvas.onpointerleave = (event) => {
    // A finger leaves as it lifts, which is just when its owner wants to read.
    if (hovers(event)) onChange();
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoomBy(pane, 2 ** (-event.deltaY / 300), event.offsetX, event.offsetY);
    onChange(pointOf(event));
  };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
