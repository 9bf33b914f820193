/** The bar at the top, and the dialogs that it opens. */

import { diceReport } from "../../shared/dice-report.js";
import { el } from "../../shared/dom.js";
import { t, tc, tn } from "../../shared/language.js";
import { showRules } from "../../shared/rules-dialog.js";
import { openSettings } from "./settings.js";

/** @import { Table } from "../table.js" */

/** @param {import("../../types.js").View} view */
function pointsGoal({ seat, seats, teams }) {
  const targets = seats.map(({ target }) => target);
  const [least, own] = [Math.min(...targets), targets[seat ?? -1]];
  if (teams.length)
    return tn("{count} point wins for a team", "{count} points win for a team", own ?? least);
  return own > least
    ? tn("You need {count} point", "You need {count} points", own)
    : tn("{count} point wins", "{count} points win", least);
}

/** @param {Table} table */
export function drawHeading({ rules, view, state, screen, variants }) {
  const watching = state.spectators;
  const facts = [
    variants.findLast(({ goal }) => goal)?.goal?.(view) ?? pointsGoal(view),
    screen.seats.length
      ? watching > 0 && tn("{count} watching", "{count} watching", watching)
      : t("You are watching"),
  ];
  return [
    el("h1", {}, rules.title),
    el(
      "p",
      { class: "round" },
      view.turn ? t("Round {number}", { number: view.round }) : t("Opening"),
    ),
    el("p", { class: "goal" }, facts.filter(Boolean).join(" · ")),
  ];
}

/** @param {Table} table */
export function drawMenu(table) {
  /** @type {[string, () => void][]} */
  const items = [
    [t("Rules"), () => showRules(table.rules)],
    [
      t("Luck"),
      () => table.openDialog(t("Is the luck fair?"), () => diceReport(table.state.fairness)),
    ],
    [tc("button in the top bar", "Settings"), () => openSettings(table)],
  ];
  return items.map(([label, onclick]) => el("button", { class: "quiet", onclick }, label));
}

/** @param {Table} table */
export function drawWarnings(table) {
  const warnings = [
    !table.screen.online && t("Connection lost. Reconnecting…"),
    table.state.trouble,
    ...table.variants.map((variant) => variant.warning?.(table)),
  ];
  return warnings.filter(Boolean).map((warning) => el("p", {}, warning));
}
