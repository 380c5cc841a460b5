/** Any puzzle on a grid that has no artwork of its own. */

import { Costs } from "#art/costs.js";
import { ink, legibleOn } from "#art/ink.js";
import { frontierKey, stateStyle } from "#art/marks.js";
import { printing } from "#art/table.js";
import { Terrain } from "#art/terrain.js";
import { NEVER } from "#art/trace.js";
import { Walk } from "#art/walk.js";
import { numeral } from "#art/words.js";
import { startViewer } from "#player/viewer.js";

/** @typedef {import("#art/trace.js").Trace} Trace */

const MOST_RETURNS_TOLD = 3;

/**
 * @param {Board<GridScenery>} board
 * @param {Trace} trace
 * @returns {Scene}
 */
function grid(board, trace) {
  const terrain = new Terrain(board);
  const costs = new Costs(board);
  return {
    idea: costs.idea,
    bar: costs.bar,
    search: spreading(board, trace, terrain, costs),
    route: (track) =>
      board.scenery.table ? table(board, track, terrain) : new Walk(track, terrain, costs),
    describe: (place) => [
      terrain.describe(place),
      ...(terrain.isWall(place) && trace.earliest[place] === NEVER
        ? []
        : arrivals(board, trace, costs, place)),
    ],
  };
}

/**
 * When the search was at a place.
 * @param {Board<GridScenery>} board
 * @param {Trace} trace
 * @param {Costs} costs
 * @param {number} place
 */
function arrivals({ status, search, scenery }, trace, costs, place) {
  if (trace.earliest[place] === NEVER) {
    const exhausted =
      !search.cut && search.order === "cost" && (status === "impossible" || scenery.table);
    return [exhausted ? "cannot be reached" : "the search ended before it got here"];
  }
  const returns = trace.returnsTo(place);
  const untold = returns.length - MOST_RETURNS_TOLD;
  return [
    `reached ${costs.when(trace.earliest[place])}`,
    ...returns.slice(0, MOST_RETURNS_TOLD).map((frame) => `again ${costs.when(frame)}`),
    untold > 0 ? `and ${numeral(untold)} more` : "",
  ];
}

/**
 * @param {Board<GridScenery>} board
 * @param {Trace} trace
 * @param {Terrain} terrain
 * @param {Costs} costs
 * @returns {Show}
 */
function spreading({ search, scenery }, trace, terrain, costs) {
  const { earliest } = trace;
  const returning =
    search.returns.length > 0 && !search.backward ? ": it may cross old ground in a new state" : "";
  const success = scenery.goals.length > 0 ? "A goal is reached." : "These are the farthest.";
  return {
    last: trace.last,
    layOut: terrain.layOut,
    legend: [frontierKey(`the frontier${returning}`), ...costs.shadeKeys(), ...terrain.legend()],
    caption: (frame) => costs.frameCaption(frame, success),
    draw(pen, frame) {
      const colourOf = trace.colours(frame, (settled) => costs.shade(settled));
      const frontier = trace.frontier(frame);
      terrain.drawGround(pen, colourOf);
      trace.stressFrontier(pen, frame);
      pen.details((place) => {
        if (earliest[place] > frame) return;
        if (frontier[place]) pen.box(0.9, 0.9, { ...stateStyle(ink.frontier), fill: 0 });
        const cost = search.costs[frontier[place] ? frame : earliest[place]];
        if (!terrain.hasBadge(place)) pen.label(cost, legibleOn(colourOf(place)));
      });
      terrain.drawBadges(pen);
    },
  };
}

/**
 * @param {Board<GridScenery>} board
 * @param {Track} track
 * @param {Terrain} terrain
 * @returns {Show}
 */
function table(board, track, terrain) {
  const show = printing(board, track, {
    values: board.solution?.values ?? [],
    source: "a start",
    blank: (place) => (terrain.isWall(place) ? ink.wall : 0),
  });
  return {
    ...show,
    layOut: terrain.layOut,
    draw(pen, time) {
      show.draw(pen, time);
      terrain.drawTitles(pen);
    },
  };
}

await startViewer(grid);
