/** The legend, drawn by the same code as the board. */

import { Cells } from "#art/layout.js";
import { Pen } from "#art/pen.js";
import { byId, element, freshContext } from "#player/dom.js";

/** @param {Show[]} shows */
export function drawLegend(shows) {
  const list = byId("legend");
  list.replaceChildren();
  for (const [label, draw] of new Map(shows.flatMap((show) => show.legend))) {
    const canvas = element("canvas");
    list.appendChild(element("li")).append(canvas, label);
    const size = canvas.clientWidth;
    const view = { scale: size, left: size / 2, top: size / 2, width: size, height: size };
    draw(new Pen(freshContext(canvas), view, new Cells({ rows: 1, columns: 1 })));
  }
}
