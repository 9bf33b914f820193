/** The three passes over an island: what can be selected in each, and what can be put there. */

import { describePlace } from "../board/places.js";
import { titleCase } from "../shared/forms.js";

/**
 * @typedef {object} Stamp
 * @property {string} label
 * @property {string} keys What to type for it.
 * @property {string} [resource] For its picture.
 * @property {number} [count] How many the island has.
 * @property {(place: string) => void} put
 *
 * @typedef {object} Layer
 * @property {string} title
 * @property {string} advice
 * @property {string[]} places All that can be selected, in order.
 * @property {string[]} stops Those that the selection moves on to by itself.
 * @property {(place: string) => string} describe
 * @property {Stamp[]} stamps
 */

const RESOURCE_KEYS = { wood: "w", brick: "b", sheep: "s", wheat: "h", ore: "o" };
const NUMBERS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/**
 * @param {import("./draft.js").Draft} draft
 * @param {boolean} hasLake
 * @returns {Layer[]}
 */
export function layersOf(draft, hasLake) {
  const land = draft.land.map((hex) => hex.id);
  const numbered = draft.numbered.map((hex) => hex.id);
  /** @param {string} place */
  const describe = (place) => describePlace(draft.view.board, place);
  const terrains = { ...RESOURCE_KEYS, desert: "d", ...(hasLake && { lake: "l" }) };
  return [
    {
      title: "Terrain",
      advice: "Pick the terrain of the marked hex. The mark then moves on by itself.",
      places: land,
      stops: land,
      describe,
      stamps: Object.entries(terrains).map(([terrain, keys]) => ({
        label: titleCase(terrain),
        keys,
        resource: terrain,
        count: draft.land.filter((hex) => hex.terrain === terrain).length,
        put: (place) => draft.setTerrain(place, terrain),
      })),
    },
    {
      title: "Numbers",
      advice: "Pick the number of the marked hex. Deserts are skipped.",
      places: numbered,
      stops: numbered,
      describe,
      stamps: NUMBERS.map((number) => ({
        label: String(number),
        keys: String(number),
        count: draft.land.filter((hex) => hex.chip === number).length,
        put: (place) => draft.setNumber(place, number),
      })),
    },
    {
      title: "Harbours",
      advice:
        "Pick what the marked harbour trades. To add or move one, choose a stretch of coast first.",
      places: draft.coast,
      stops: draft.coast.filter((edge) => draft.harbourAt(edge)),
      describe: (edge) => `${describe(edge)}, harbour: ${draft.harbourAt(edge) ?? "none"}`,
      stamps: [
        ...Object.entries({ ...RESOURCE_KEYS, any: "a" }).map(([trades, keys]) => ({
          label: trades === "any" ? "3:1" : titleCase(trades),
          keys,
          resource: trades === "any" ? "trade" : trades,
          count: draft.harbours.filter((harbour) => harbour.trades === trades).length,
          put: (/** @type {string} */ edge) => draft.setHarbour(edge, trades),
        })),
        { label: "None", keys: "x", put: (edge) => draft.setHarbour(edge, null) },
      ],
    },
  ];
}
