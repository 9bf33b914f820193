/** Islands in the lobby: dealing them, checking them, and keeping the unfinished ones. */

import { ApiError, api, PATIENCE_SECONDS } from "../../shared/api.js";
import { reasonOf } from "../../shared/dialog.js";
import { titleCase } from "../../shared/forms.js";
import { spoken, t } from "../../shared/language.js";
import { recall, remember } from "../../shared/storage.js";

/**
 * @import { Axial, View } from "../../types.js"
 *
 * @typedef {object} Island As rule files and records store it.
 * @property {{at: Axial, terrain: string, number: number | null}[]} hexes
 * @property {{edge: Axial[], trades: string}[]} harbours
 *
 * @typedef {{board: Island, view: View, coast: string[], looks: import("../../types.js").Rules["looks"]}} Deal
 *
 * @typedef {object} Fault What the server finds wrong with an island.
 * @property {string} reason
 * @property {"terrain" | "number" | "trades"} [part]
 * @property {Axial} [hex]
 * @property {Axial[]} [edge] The two hexes beside a harbour.
 */

/**
 * Deal an island, or have the choice's hand-made one checked.
 * @param {Partial<import("../setup.js").Choice>} choice
 * @param {number} seed
 * @returns {Promise<Deal>}
 */
export function deal(choice, seed) {
  return api("/api/rules/board", { body: { ...choice, seed }, seconds: PATIENCE_SECONDS });
}

export function anySeed() {
  return Math.floor(Math.random() * 1e9);
}

/** @param {Island} island */
const shapeOf = ({ hexes }) =>
  hexes
    .map(({ at }) => String(at))
    .sort()
    .join(" ");

/** @type {(one: Island, other: Island) => boolean} */
export const sameShape = (one, other) => shapeOf(one) === shapeOf(other);

/** @type {() => Island[]} */
const unfinishedIslands = () => recall("unfinished-islands", []);

/**
 * What was typed into the editor and not yet used. Each shape of island has its own.
 * @param {Island} like
 */
export function unfinishedIsland(like) {
  return unfinishedIslands().find((island) => sameShape(island, like));
}

/**
 * @param {Island} island
 * @param {boolean} unfinished
 */
export function markUnfinished(island, unfinished) {
  const others = unfinishedIslands().filter((other) => !sameShape(other, island));
  remember("unfinished-islands", unfinished ? [island, ...others] : others);
}

/**
 * @param {unknown} error From `deal`.
 * @returns {Fault | undefined}
 */
export function faultOf(error) {
  return error instanceof ApiError ? error.facts.island : undefined;
}

/**
 * @param {unknown} error From `deal`.
 * @param {Island} island
 */
export function faultInWords(error, island) {
  const fault = faultOf(error);
  if (!fault) return reasonOf(error);
  const hex = island.hexes.find(({ at }) => String(at) === String(fault.hex));
  if (!hex) return `${titleCase(fault.reason)}.`;
  const terrain = spoken(hex.terrain);
  if (fault.part === "terrain")
    return t("These rules have no place there for the {terrain}.", { terrain });
  return hex.number
    ? t("One {terrain} hex cannot have the number {number}.", { terrain, number: hex.number })
    : t("One {terrain} hex needs a number.", { terrain });
}
