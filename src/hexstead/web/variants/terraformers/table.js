/** Terraformers of Catan: the Production Deck, previews of each change, and its own cards. */

import { labelOf } from "../../board/paint.js";
import { describePlace } from "../../board/places.js";
import { stat } from "../../shared/amounts.js";
import { el } from "../../shared/dom.js";
import { nameTag, titleCase } from "../../shared/forms.js";
import { t, tn } from "../../shared/language.js";
import { priceTag } from "../../table/controls/cards.js";
import { profileSwitch } from "../../table/controls/switches.js";
import { deckForm, deckTable, numberCard } from "./deck.js";
import { moveTool, plannedMove, stopAsking } from "./moving.js";
import { incomeChanges, nextDrawChart, production } from "./odds.js";

/**
 * @import { Table } from "../../table/table.js"
 * @import { Action } from "../../table/input/choice.js"
 */

/**
 * @param {Table} table
 * @param {Action} action
 */
function explainTerraforming(table, { text, words: [hex] }) {
  const preview = production(table).previews[text];
  if (!preview) return null;
  const change = t("{hex} becomes {number}.", {
    hex: titleCase(describePlace(table.view.board, hex)),
    number: preview.number ?? 0,
  });
  return [`${change} `, incomeChanges(table, preview)];
}

const terraforming = {
  asks: [t("Pick a hex to see what would change.")],
  explain: explainTerraforming,
};

/** @type {(card: string) => import("../table.js").CardStyle} */
const tokenCard = (card) => ({ picture: "token", plays: ["token", card] });

/** @type {import("../table.js").Variant} */
export const terraformers = {
  applies: (view) => "terraformers" in view.panels,
  menus: ["draw"],
  verbs: {
    draw: { control: "main", produces: true, faces: { heading: t("Last draw"), draw: numberCard } },
    raise: terraforming,
    lower: terraforming,
    harvest: { asks: [t("Pick what the ringed hex gives you.")] },
    move: {
      ghost: "settlement",
      asks: [t("Pick the settlement to move."), t("Pick the corner that it moves to")],
      explain: ({ view }, { words }) =>
        t("Move it to the {place}.", { place: describePlace(view.board, words[1]) }),
    },
    add_card: { control: "own" },
    remove_card: { control: "own" },
    pay: { control: "hand", joins: true },
    thief: {
      control: "own",
      asks: [t("Pick the hex for the thief")],
      explain: explainTerraforming,
    },
    reprice: {
      control: "own",
      asks: [
        t("Which of your prices changes?"),
        t("Which card leaves it?"),
        t("Which takes its place?"),
      ],
      option(table, word) {
        const price = table.mine?.prices[word];
        return price && [titleCase(labelOf(word)), priceTag(price)];
      },
    },
    token: {
      control: "own",
      asks: [t("Which card?"), t("Which resource is the token?"), t("Pick the hex for the token")],
      explain: ({ view }, { words: [, resource, hex] }) =>
        t("Put a token for {resource} on {place}.", {
          resource: labelOf(resource),
          place: describePlace(view.board, hex),
        }),
    },
  },
  cards: {
    soldier: { picture: "thief", plays: ["thief"] },
    victory_point: { picture: "price", plays: ["reprice"] },
    road_building: tokenCard("road_building"),
    year_of_plenty: tokenCard("year_of_plenty"),
    monopoly: tokenCard("monopoly"),
  },
  forms: { deck: { title: () => t("Shape the Production Deck"), content: deckForm } },
  tools: (table) => [
    {
      label: t("Deck"),
      verb: "add_card",
      also: "remove_card",
      picture: "deck",
      ready: table.can("add_card") || table.can("remove_card"),
      whyNot: t("On your turn, after the draw, you can pay to add or remove a production card."),
      use: () => table.openForm("deck", { action: "" }),
    },
    ...moveTool(table),
  ],
  badges(table, seat) {
    const { deck_point_cost: cost, deck_spent } = production(table);
    const label = tn(
      "{part} of {count} resource spent on the deck towards a point",
      "{part} of {count} resources spent on the deck towards a point",
      cost,
      { part: deck_spent[seat] },
    );
    return cost ? [stat("deck", `${deck_spent[seat]}/${cost}`, label)] : [];
  },
  scene(table) {
    const { odds, previews } = production(table);
    const numbers = Object.entries(previews[table.previewed ?? ""]?.numbers ?? {});
    const changes = numbers.map(([place, n]) => ({ place, text: `→ ${n}`, strong: true }));
    const plan = plannedMove(table);
    return {
      odds,
      routes: plan.routes,
      notes: [...plan.notes, ...changes],
    };
  },
  aside: stopAsking,
  settings: (table) => profileSwitch(table, "auto_pass", t("Don't ask me to move settlements")),
  warning(table) {
    const { dry_draws, barren_draws } = production(table);
    if (!barren_draws || dry_draws < barren_draws / 3 || table.view.result) return null;
    const left = barren_draws - dry_draws;
    if (left <= 0) return t("The island is barren. The game ends with this turn.");
    return tn(
      "Nearly barren: {count} more empty draw and the game ends.",
      "Nearly barren: {count} more empty draws and the game ends.",
      left,
    );
  },
  glance: (table) =>
    el("div", { "data-panel": "terraformers" }, nextDrawChart(table, table.previewed, true)),
  panel(table) {
    const onclick = () => table.openDialog(t("Everyone's prices"), () => priceList(table));
    return el(
      "section",
      { class: "panel production", "data-panel": "terraformers" },
      el("h2", {}, t("Production Deck"), el("button", { class: "small", onclick }, t("Prices"))),
      nextDrawChart(table, table.previewed),
      deckTable(table),
    );
  },
};

/** @param {Table} table */
export function priceList({ view, state }) {
  const items = Object.keys(view.seats[0].prices);
  const rows = view.seats.map(({ prices }, seat) => [
    el(
      "tr",
      {},
      el("th", { colspan: items.length, scope: "colgroup" }, nameTag(state.seats[seat])),
    ),
    el(
      "tr",
      {},
      items.map((item) =>
        el("td", {}, el("small", {}, titleCase(labelOf(item))), priceTag(prices[item])),
      ),
    ),
  ]);
  return el("table", { class: "price-list" }, el("tbody", {}, rows));
}
