/** Mouse and touch on a board: point, drag to pan, and wheel or pinch to zoom. */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("#player/camera.js").Camera} camera
 * @param {(point?: {x: number, y: number}) => void} onChange is told what is pointed at, if anything
 */
export function watchGestures(canvas, camera, onChange) {
  /** @type {Map<number, {x: number, y: number}>} */
  const held = new Map();
  /** @param {MouseEvent} event */
  const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    onChange(pointOf(event));
  };
  canvas.onpointermove = (event) => {
    const now = pointOf(event);
    const before = held.get(event.pointerId);
    const other = [...held.values()].find((point) => point !== before);
    if (before && other) {
      const spread = Math.hypot(now.x - other.x, now.y - other.y);
      const spreadBefore = Math.hypot(before.x - other.x, before.y - other.y);
      camera.zoomBy(canvas, spread / Math.max(1, spreadBefore), other.x, other.y);
    } else if (before && camera.zoom > 1) {
      camera.pan(canvas, before.x - now.x, before.y - now.y);
    }
    if (before) held.set(event.pointerId, now);
    onChange(now);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => held.delete(event.pointerId);
  canvas.onpointerleave = (event) => {
    // A finger leaves as it lifts, which is just when its owner wants to read.
    if (event.pointerType === "mouse") onChange();
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoomBy(canvas, 2 ** (-event.deltaY / 300), event.offsetX, event.offsetY);
    onChange(pointOf(event));
  };
}
