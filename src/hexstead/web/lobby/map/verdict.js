/** Putting the server's verdict on a draft into words, and finding the places that it blames. */

import { titleCase } from "../../shared/forms.js";
import { t, tn } from "../../shared/language.js";
import { dealtFrom } from "./edits.js";

/** What the editor's form calls each setting. @type {Record<string, string>} */
const LABELS = {
  title: t("Title"),
  players: t("Players"),
  target: t("Points to win"),
  bank: t("Cards of each resource"),
  supply: t("Each player's pieces"),
  cards: t("Development cards"),
  new_islands: t("Points for new islands"),
  notes: t("Notes"),
};

/** @param {import("./drafts.js").Verdict} verdict */
export function verdictInWords({ fault, playable }) {
  if (playable) {
    const { min, max } = playable.players;
    return min === max
      ? tn("Ready for {count} player.", "Ready for {count} players.", max)
      : t("Ready for {min} to {max} players.", { min, max });
  }
  const [key = "", pool] = fault.key ?? [];
  const where = fault.hex
    ? t("At the marked hex")
    : pool && key === "pools"
      ? t("Pool {name}", { name: pool })
      : LABELS[key];
  // Some reasons end as a sentence does.
  const reason = fault.reason.replace(/\.$/, "");
  return `${where ? `${where}: ${reason}` : titleCase(reason[0]) + reason.slice(1)}.`;
}

/**
 * The hexes to mark, and the tab in which the fault is mended if that is not on the map itself.
 * @param {import("./drafts.js").Fault | undefined} fault
 * @param {import("./edits.js").Drawing} map
 * @returns {{hexes: import("../../types.js").Axial[], tab?: string, pool?: string}}
 */
export function placeOf(fault, map) {
  if (fault?.hex) return { hexes: [fault.hex] };
  const [key = "", pool] = fault?.key ?? [];
  if (key !== "pools") return { hexes: [], tab: key in LABELS ? "settings" : undefined };
  const word = dealtFrom(pool);
  const cells = map.hexes.filter(({ terrain, number }) => terrain === word || number === word);
  return { hexes: cells.map(({ at }) => at), tab: "pools", pool };
}
