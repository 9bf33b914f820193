/** Pictures of the island that a choice of rules deals. */

import { Layout, SIDE, translate } from "../board/layout.js";
import { drawPiece } from "../board/pieces.js";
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
 * The island in plain colours, with its pieces enlarged: enough to tell presets apart.
 * @param {View} view
 */
export function miniature({ board, pieces }) {
  const layout = new Layout(board);
  const reach = 4.7 * SIDE;
  const { x, y } = layout.middle;
  // A piece at sea would fall out of the picture, so it is drawn nearer the shore.
  const inView = (/** @type {string} */ place) => {
    const at = layout.at(place);
    return { x: at.x, y: Math.max(at.y, y - reach + 0.8 * SIDE) };
  };
  return svg(
    "svg",
    { viewBox: `${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`, "aria-hidden": true },
    layout.land.map(({ id, terrain }) =>
      svg("path", {
        class: "plot",
        d: layout.outline(layout.at(id), SIDE),
        style: { fill: `var(--${terrain})` },
      }),
    ),
    pieces
      .filter(({ seat }) => !seat)
      .map((piece) =>
        svg(
          "g",
          {
            transform: `${translate(inView(piece.place))} scale(${piece.kind === "start" ? 1.3 : 3.4})`,
          },
          drawPiece(piece, piece.seat === 0 ? "red" : undefined),
        ),
      ),
  );
}
