/** The three passes over an island: what can be selected in each, and what can be put there. */

import { labelOf } from "../../board/paint.js";
import { describePlace } from "../../board/places.js";
import { titleCase } from "../../shared/forms.js";
import { spoken, t, tc } from "../../shared/language.js";
import { harbourFace, keysFor, NONE, numberFace } from "../stamps.js";

/**
 * @typedef {import("../stamps.js").Face & {only?: string[], put: (place: string) => void}} Stamp
 *   `only` has the places where it can go, if not everywhere.
 *
 * @typedef {object} Layer
 * @property {string} id
 * @property {string} title
 * @property {string} advice
 * @property {string[]} places All that can be selected, in order.
 * @property {string[]} stops Those that the selection moves on to by itself.
 * @property {(place: string) => string} describe
 * @property {Stamp[]} stamps
 */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {string} selected A place, whose terrain decides which numbers are on offer.
 * @returns {Layer[]}
 */
export function layersOf(draft, selected) {
  const { terrains, harbours } = draft.rules;
  const land = draft.land.map((hex) => hex.id);
  const numbered = land.filter(
    (place) => draft.hex(place).chip || draft.terrainOf(place)?.numbers.some(Boolean),
  );
  const numbers = land.includes(selected) ? (draft.terrainOf(selected)?.numbers ?? [0]) : [];
  const [terrainKeys, harbourKeys] = [terrains.map(({ name }) => name), harbours].map((names) =>
    keysFor(names.map((name) => spoken(name).toLowerCase())),
  );
  /** @param {string} place */
  const describe = (place) => describePlace(draft.view.board, place);
  return [
    {
      id: "terrain",
      title: t("Terrain"),
      advice: t("Pick the terrain of the marked hex. The mark then moves on by itself."),
      places: land,
      stops: land,
      describe,
      stamps: terrains.map(({ name, at }, n) => ({
        label: titleCase(labelOf(name)),
        keys: terrainKeys[n],
        resource: name,
        count: draft.land.filter((hex) => hex.terrain === name).length,
        only: at?.map((hex) => draft.placeAt([hex])),
        put: (place) => draft.setTerrain(place, name),
      })),
    },
    {
      id: "numbers",
      title: t("Numbers"),
      advice: t("Pick the number of the marked hex. Hexes that yield nothing are skipped."),
      places: numbered,
      stops: numbered.filter((place) => {
        const terrain = draft.terrainOf(place);
        return terrain?.resource || !terrain?.numbers.includes(0);
      }),
      describe,
      stamps: numbers.map((number) => ({
        ...numberFace(number),
        count: draft.land.filter((hex) => hex.chip === number).length,
        put: (place) => draft.setNumber(place, number),
      })),
    },
    {
      id: "harbours",
      title: t("Harbours"),
      advice: t(
        "Pick what the marked harbour trades. To add or move one, choose a stretch of coast first.",
      ),
      places: draft.coast,
      stops: draft.coast.filter((edge) => draft.harbourAt(edge)),
      describe: (edge) => {
        const trades = draft.harbourAt(edge);
        const place = describe(edge);
        return trades
          ? t("{place}, harbour: {trades}", { place, trades: labelOf(trades) })
          : t("{place}, harbour: none", { place });
      },
      stamps: [
        ...harbours.map((trades, n) => ({
          ...harbourFace(trades),
          keys: harbourKeys[n],
          count: draft.harbours.filter((harbour) => harbour.trades === trades).length,
          put: (/** @type {string} */ edge) => draft.setHarbour(edge, trades),
        })),
        { label: tc("harbour", "None"), keys: NONE, put: (edge) => draft.setHarbour(edge, null) },
      ],
    },
  ];
}
