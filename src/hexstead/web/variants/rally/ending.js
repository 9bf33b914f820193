/** The race at the end of a game. */

import { t, tn } from "../../shared/language.js";

/** @param {import("./types.js").Placing} placing */
function distance({ finished, hexes_left: hexes, cards_left: cards }) {
  if (finished) return t("Finished");
  if (hexes === null || cards === null) return t("No route");
  return t("{hexes}, {cards} to go", {
    hexes: tn("{count} hex", "{count} hexes", hexes),
    cards: tn("{count} card", "{count} cards", cards),
  });
}

/**
 * @param {import("../../types.js").View} view
 * @returns {import("../ending.js").Contest}
 */
export function rally(view) {
  const { standings } = /** @type {import("./types.js").RallyPanel} */ (view.panels.rally);
  return {
    decisive: standings.some(({ finished }) => finished),
    reason: t("That wins, however many points the others have."),
    ranking: standings.map((placing) => ({ seat: placing.seat, score: distance(placing) })),
  };
}
