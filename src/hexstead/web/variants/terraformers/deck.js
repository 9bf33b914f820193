/** Terraformers' Production Deck: what is in it, and buying and removing its cards. */

import { el } from "../../shared/dom.js";
import { t, tn } from "../../shared/language.js";
import { parseAction } from "../../table/input/choice.js";
import { cardRow, dealRow } from "../../table/parts/trade.js";
import { deckChart, incomeChanges, production } from "./odds.js";

/** @import { Table } from "../../table/table.js" */

const VALUES = [1, 2, 3, 4, 5, 6];

/** @param {number} value */
export function numberCard(value) {
  return el("span", { class: "number-card", "data-value": value }, value);
}

/** @param {Table} table */
export function deckTable(table) {
  const { deck, discard, supply } = production(table);
  /** @type {(title: string, counts: number[]) => HTMLElement} */
  const row = (title, counts) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, title),
      counts.map((count) => el("td", {}, count || "·")),
    );
  const heads = VALUES.map((value) => el("th", { scope: "col" }, numberCard(value)));
  return el(
    "table",
    { class: "deck", "aria-label": t("Production cards") },
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el(
      "tbody",
      {},
      row(t("To draw"), deck),
      row(t("Discarded"), discard),
      row(t("Supply"), supply),
    ),
  );
}

/** @param {Table} table */
function removalPrice(table) {
  const cost = production(table).removal_cost;
  return cost
    ? tn("Pay any {count} resource.", "Pay any {count} resources.", cost)
    : t("Pay one of each resource.");
}

/** @param {Table} table */
function reward(table) {
  const cost = production(table).deck_point_cost;
  if (!cost) return null;
  return el(
    "p",
    {},
    tn(
      "You earn a point for every {count} resource spent here.",
      "You earn a point for every {count} resources spent here.",
      cost,
    ),
  );
}

/**
 * @param {Table} table
 * @param {{action: string}} picks
 */
export function deckForm(table, picks) {
  if (!table.can("add_card") && !table.can("remove_card")) return null;
  const chosen = table.state.legal.includes(picks.action) ? picks.action : "";
  /** @param {string} verb */
  const cards = (verb) =>
    VALUES.map((value) => {
      const action = `${verb} ${value}`;
      const attributes = {
        class: "deck-choice",
        disabled: !table.can(verb, String(value)),
        "aria-label":
          verb === "add_card" ? t("Add a {value}", { value }) : t("Remove a {value}", { value }),
        "aria-pressed": action === chosen,
        "data-key": action,
        onclick() {
          picks.action = action;
          table.draw();
        },
      };
      return el("button", attributes, numberCard(value));
    });
  function confirm() {
    table.closeDialog();
    table.act(picks.action);
  }
  const preview = production(table).previews[chosen];
  const { verb, words } = parseAction(chosen);
  const label =
    verb === "add_card"
      ? tn("Add for {count} card", "Add for {count} cards", +words[0])
      : t("Remove");
  return [
    deckChart(table, chosen),
    reward(table),
    cardRow(t("Add a card"), cards("add_card"), t("Pay as many resources as it shows.")),
    cardRow(t("Remove a discarded card"), cards("remove_card"), removalPrice(table)),
    dealRow(
      preview ? incomeChanges(table, preview) : t("Pick a card to see what it would change."),
      chosen ? label : t("Confirm"),
      Boolean(chosen) && !table.busy,
      confirm,
    ),
  ];
}
