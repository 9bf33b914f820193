/** After the game: who won, the score timeline and the luck chart. */

import { card, laterCards } from "../../replay/cards.js";
import { pointsCard } from "../../replay/statistics.js";
import { api } from "../../shared/api.js";
import { recordLink } from "../../shared/controls/record-link.js";
import { diceReport } from "../../shared/dice-report.js";
import { el } from "../../shared/dom.js";
import { taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { goToRematch } from "../../shared/seating.js";
import { standings, verdict } from "../../shared/standings.js";
import { addressOf } from "../../shared/storage.js";

/** @param {import("../companion.js").Companion} companion */
export function endingSheet(companion) {
  const { link, view, players, state, panel } = companion;
  const { title, detail } = verdict(companion);
  const address = `/api/tables/${link.id}`;
  async function playAgain() {
    const request = { body: { type: "rematch" }, token: link.connection.token };
    goToRematch(link.id, (await api(`${address}/commands`, request)).rematch);
  }
  async function timeline() {
    const figures = await api(`${address}/statistics`);
    return pointsCard(players, figures.timeline, view.points_to_win);
  }
  const download = `hexstead-${companion.rules.name}-${link.id.slice(0, 6)}.json`;
  return [
    card(
      title,
      el("p", {}, detail),
      !panel.numbers_only && standings(view, players),
      el(
        "div",
        { class: "row" },
        state.seat !== null && taskButton(t("Play again"), playAgain, { class: "primary" }),
        el("a", { class: "button", href: addressOf("replay", link.id) }, t("Replay")),
        recordLink(link.id, download, t("Download")),
      ),
    ),
    ...(panel.numbers_only ? [] : [laterCards(t("Points over time"), t("Adding up…"), timeline)]),
    card(t("Luck"), diceReport(state.fairness)),
  ];
}
