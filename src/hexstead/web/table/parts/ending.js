/** The end of a game: who won and how, a rematch, and the way to the replay. */

import { icon } from "../../board/art.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { goToRematch } from "../../shared/seating.js";
import { standings, verdict } from "../../shared/standings.js";
import { addressOf } from "../../shared/storage.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function ownVerdict(table) {
  const winners = table.view.result?.winners ?? [];
  const own = winners.includes(table.state.seat ?? -1) && !table.screen.shared;
  const team = table.view.teams.some((seats) => String(seats) === String(winners));
  const title = winners.length === 1 ? t("You win!") : team && t("Your team wins!");
  return { ...verdict(table), ...(own && title && { title }) };
}

/** @param {Table} table */
export function endingButtons(table) {
  const { id, rematch } = table.state;
  const seated = table.screen.seats.length > 0;
  const follow = seated ? t("Join the rematch") : t("Watch the rematch");
  const label = rematch ? follow : t("Rematch");
  const attributes = { class: "primary", "data-key": "rematch", onclick: () => playAgain(table) };
  return [
    el("a", { class: "button", href: addressOf("replay", id) }, t("Statistics and replay")),
    (seated || rematch) && el("button", attributes, label),
  ];
}

/** @param {Table} table */
async function playAgain(table) {
  const seat = table.state.seat ?? table.screen.seats[0];
  if (!table.state.rematch && !(await table.send({ type: "rematch" }, seat))) return;
  const next = table.state.rematch ?? table.screen.connectionOf(seat).state?.rematch;
  if (next) goToRematch(table.state.id, next);
}

/** @param {Table} table */
export function showEnding(table) {
  table.openDialog(t("Game over"), () => {
    const { title, detail } = ownVerdict(table);
    return [
      el(
        "div",
        { class: "verdict" },
        Boolean(table.view.result?.winners.length) && icon("victory_point"),
        el("h3", {}, title),
        el("p", {}, detail),
      ),
      standings(table.view, table.players),
      el("div", { class: "deal" }, endingButtons(table)),
    ];
  });
}
