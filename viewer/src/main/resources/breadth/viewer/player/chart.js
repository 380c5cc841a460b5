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
  const { layers, sizes, peak } = trace;
  // Where there are more layers than pixels, a bar stands for the largest of several.
  const layersPerBar = Math.ceil(layers.length / Math.max(1, width));
  const pitch = Math.min(56, width / Math.ceil(layers.length / layersPerBar));
  const barWidth = pitch > 4 ? pitch - 1.5 : Math.ceil(pitch);
  for (let i = 0; i < layers.length; i += layersPerBar) {
    const several = layers.slice(i, i + layersPerBar);
    const { first, last, size } = several.reduce((a, b) => (b.size > a.size ? b : a));
    const isNow = several[0].first <= now && now <= several[several.length - 1].last;
    // A layer that is shown in several frames has a part for each.
    for (let frame = first, top = height; frame <= last && size > 0; frame++) {
      const tall = (Math.max(2, (height * size) / peak) * sizes[frame]) / size;
      const colour = scene.bar?.(frame, isNow) ?? (isNow ? ink.frontier : trace.shade(frame));
      context.fillStyle = css(frame > now ? ink.rule : colour);
      top -= tall;
      context.fillRect((i / layersPerBar) * pitch, top, barWidth, tall);
    }
  }
}
