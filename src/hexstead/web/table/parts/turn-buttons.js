/** The buttons of a turn: building with its prices, trading, and whatever the rules add. */

import { icon } from "../../board/art.js";
import { labelOf } from "../../board/paint.js";
import { toast } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { titleCase } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { priceTag, shortfall } from "../controls/cards.js";
import { variantTools } from "../controls/variant-actions.js";
import { openBank, openTrade } from "./trade.js";

/**
 * @import { Cards } from "../../types.js"
 * @import { Table } from "../table.js"
 *
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} verb The verb that it leads to.
 * @property {string} [also] Other names by which a lesson may point at it.
 * @property {string} picture
 * @property {Cards} [price]
 * @property {boolean} [ready] Whether it can be used now; by default, when its verb is legal.
 * @property {boolean} [named] Its name matters more than its price, where only one fits.
 * @property {string} whyNot What to say when it is pressed in vain. If nothing, it always works.
 * @property {() => void} [use] By default, it begins its verb.
 */

/** @param {Table} table */
export function drawTools(table) {
  if (!table.mine) return null;
  const tools = [
    ...Object.entries(table.mine.prices)
      .map(([item, price]) => buildTool(table, item, price))
      .filter(({ verb }) => verb in table.rules.verbs),
    ...tradeTools(table),
    ...table.variants.flatMap((variant) => variant.tools?.(table) ?? []),
    ...variantTools(table),
  ];
  return tools.map((tool) => drawTool(table, tool));
}

/**
 * @param {Table} table
 * @param {Tool} tool
 */
function drawTool(table, tool) {
  const { label, verb, also, picture, price, ready = table.can(verb), whyNot, use } = tool;
  const press = use ?? (() => table.begin(verb));
  return el(
    "button",
    {
      class: `tool${price ? " priced" : ""}${tool.named ? " named" : ""}${ready ? " ready" : ""}`,
      title: ready ? table.rules.verbs[verb]?.help : whyNot,
      "aria-pressed": use ? null : table.isBegun(verb),
      "data-key": `tool ${verb}`,
      "data-begins": ready && verb,
      "data-also": also,
      "data-colour": price && table.players[table.state.seat ?? 0].colour,
      onclick: () => (ready || !whyNot ? press() : toast(whyNot)),
    },
    icon(picture),
    el("span", { class: "tool-name" }, label),
    price && priceTag(price, table.mine?.hand),
  );
}

/**
 * @param {Table} table
 * @param {string} item
 * @param {Cards} price
 * @returns {Tool}
 */
function buildTool(table, item, price) {
  const tool = {
    label: titleCase(labelOf(item)),
    picture: item,
    price,
    whyNot: whyNotBuild(table, item),
  };
  if (item !== "card") return { ...tool, verb: item };
  return { ...tool, verb: "buy_card", use: () => table.act("buy_card") };
}

/**
 * @param {Table} table
 * @param {string} item
 */
function whyNotBuild({ mine, view, state }, item) {
  const values = { item: labelOf(item) };
  if ((item === "card" ? view.pile : mine?.supply[item]) === 0)
    return t("No {item} is left.", values);
  const lacking = shortfall(mine?.prices[item] ?? {}, mine?.hand);
  if (lacking) return t("For a {item} you still need {cards}.", { ...values, cards: lacking });
  if (state.legal.includes("end_turn")) return t("There is no place for a {item} now.", values);
  return t("You can build on your turn, after production.");
}

/**
 * @param {Table} table
 * @returns {Tool[]}
 */
function tradeTools(table) {
  const bank = {
    label: t("Bank"),
    verb: "bank",
    picture: "bank",
    whyNot: table.can("end_turn")
      ? t("You have too few of any one resource to trade with the bank.")
      : t("You can trade with the bank on your turn, after production."),
    use: () => openBank(table),
  };
  const players = {
    label: t("Trade"),
    verb: "trade",
    also: "offer",
    picture: "trade",
    ready: table.view.can_trade && Boolean(table.mine?.hand_size),
    whyNot: table.view.can_trade
      ? t("You have no cards to offer.")
      : t("Players can trade with whoever's turn it is, after production."),
    use: () => openTrade(table),
  };
  const barred = table.rules.options.some(({ name, value }) => name === "player_trades" && !value);
  return barred ? [bank] : [bank, players];
}
