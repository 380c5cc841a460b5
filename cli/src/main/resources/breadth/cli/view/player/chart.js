/** The sizes of the layers, as bars. */

import { css, ink } from "#art/ink.js";
import { freshContext } from "#player/dom.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("#art/trace.js").Trace} trace
 * @param {Scene} scene
 * @param {number} now the frame on show
 */
export function drawChart(canvas, trace, scene, now) {
  const context = freshContext(canvas);
  const { clientWidth: width, clientHeight: height } = canvas;
  // Where there are more frames than pixels, a bar stands for the largest of several.
  const framesPerBar = Math.ceil(trace.sizes.length / Math.max(1, width));
  const pitch = Math.min(56, width / Math.ceil(trace.sizes.length / framesPerBar));
  for (let frame = 0; frame <= trace.last; frame += framesPerBar) {
    const sizes = trace.sizes.slice(frame, frame + framesPerBar);
    const size = Math.max(...sizes);
    const tall = size === 0 ? 0 : Math.max(2, (height * size) / trace.peak);
    const isNow = frame <= now && now < frame + framesPerBar;
    const colour =
      scene.bar?.(frame + sizes.indexOf(size), isNow) ??
      (isNow ? ink.frontier : trace.shade(frame));
    context.fillStyle = css(frame > now ? ink.rule : colour);
    const barWidth = pitch > 4 ? pitch - 1.5 : Math.ceil(pitch);
    context.fillRect((frame / framesPerBar) * pitch, height - tall, barWidth, tall);
  }
}
