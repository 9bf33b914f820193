/** Pictures of the island that a choice of rules deals. */

import { Layout, SIDE } from "../board/layout.js";
import { api } from "../shared/api.js";
import { svg } from "../shared/dom.js";

/**
 * @import { Axial, View } from "../types.js"
 *
 * @typedef {object} Island As rule files and records store it.
 * @property {{at: Axial, terrain: string, number: number | null}[]} hexes
 * @property {{edge: Axial[], trades: string}[]} harbours
 *
 * @typedef {{board: Island, view: View, coast: string[]}} Deal
 */

/**
 * Deal an island, or have the choice's hand-made one checked.
 * @param {Partial<import("./setup.js").Choice>} choice
 * @param {number} seed
 * @returns {Promise<Deal>}
 */
export function deal(choice, seed) {
  return api("/api/rules/board", { body: { ...choice, seed } });
}

export function anySeed() {
  return Math.floor(Math.random() * 1e9);
}

/**
 * The island in plain colours, with a dot for each piece: enough to tell presets apart.
 * @param {View} view
 */
export function miniature({ board, pieces }) {
  const layout = new Layout(board);
  const { x, y } = layout.middle;
  const reach = 5.3 * SIDE;
  return svg(
    "svg",
    { viewBox: `${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`, "aria-hidden": true },
    layout.land.map(({ id, terrain }) =>
      svg("path", { d: layout.outline(layout.at(id), SIDE), style: { fill: `var(--${terrain})` } }),
    ),
    pieces.map(({ place }) =>
      svg("circle", { cx: layout.at(place).x, cy: layout.at(place).y, r: 44 }),
    ),
  );
}
