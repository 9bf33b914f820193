/** Places in words, for people who cannot see the board and for text about it. */

import { locale, t } from "../shared/language.js";
import { labelOf } from "./paint.js";

/**
 * @import { Axial, Hex, Island } from "../types.js"
 * @typedef {{hexes: Map<string, Hex>, joints: Map<string, {hexes: Axial[], corners?: string[]}>}} Index
 */

const LIST = new Intl.ListFormat(locale);

/** @param {Hex} hex */
function describeHex({ terrain, number }) {
  return number ? `${labelOf(terrain)} ${number}` : labelOf(terrain);
}

/** Each island's places by id, and its hexes by position. @type {WeakMap<Hex[], Index>} */
const indexes = new WeakMap();

/** @param {Island} island */
function indexOf({ hexes, corners, edges }) {
  /** @type {Index} */
  const index = indexes.get(hexes) ?? {
    hexes: new Map(
      hexes.flatMap((hex) => [
        [hex.id, hex],
        [`${hex.at}`, hex],
      ]),
    ),
    joints: new Map([...corners, ...edges].map((joint) => [joint.id, joint])),
  };
  indexes.set(hexes, index);
  return index;
}

/**
 * Such as "wood 6", "corner of wood 6, ore 9 and sea, 3:1 harbour" or "edge of wood 6 and ore 9".
 * @param {Island} island
 * @param {string} place
 */
export function describePlace(island, place) {
  const { hexes, joints } = indexOf(island);
  const hex = hexes.get(place);
  if (hex) return describeHex(hex);
  const names = (joints.get(place)?.hexes ?? []).map((at) => {
    const beside = hexes.get(`${at}`);
    return beside ? describeHex(beside) : labelOf("sea");
  });
  const harbour = island.harbours.find(({ edge }) => joints.get(edge)?.corners?.includes(place));
  const list = { hexes: LIST.format(names) };
  const spot = place.startsWith("c") ? t("corner of {hexes}", list) : t("edge of {hexes}", list);
  if (!harbour) return spot;
  return harbour.trades === "any"
    ? t("{place}, 3:1 harbour", { place: spot })
    : t("{place}, 2:1 {resource} harbour", { place: spot, resource: labelOf(harbour.trades) });
}

/** @param {string} word */
export function isPlace(word) {
  return /^[hce]\d+$/.test(word);
}
