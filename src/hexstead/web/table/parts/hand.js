/** The shown seat's resource cards and development cards. */

import { hasPicture, icon } from "../../board/art.js";
import { labelOf, lookOf, paintOf } from "../../board/paint.js";
import { isPlace } from "../../board/places.js";
import { toast } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { nameTag } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { held } from "../../shared/words.js";
import { resourceCard } from "../controls/cards.js";
import { parseAction } from "../input/choice.js";
import { openBank, openTrade } from "./trade.js";

/** @import { Table } from "../table.js" */

/**
 * The verb that is asked for now, if it takes cards out of the hand, as a discard does.
 * @param {Table} table
 */
export function basketVerb(table) {
  return table.legal.find(({ verb }) => table.verbs[verb]?.control === "hand")?.verb;
}

/** @param {Table} table */
export function drawHand(table) {
  const { mine, screen } = table;
  if (!mine) return screen.shared && hiddenHands(table);
  const hide = { class: "small", "data-key": "hide", onclick: () => screen.hide() };
  return [
    el(
      "div",
      { class: basketVerb(table) ? "fan wanted" : "fan" },
      table.resources.map((resource) => handCard(table, resource)),
    ),
    el(
      "div",
      { class: "fan developments" },
      cardsByTitle(table).map((cards) => developmentCard(table, cards)),
      secretTokens(table),
    ),
    screen.shared && el("button", hide, t("Hide hand")),
  ];
}

/**
 * What the seat holds of a variant's own, of which others see only how many.
 * @param {Table} table
 */
function secretTokens({ view, state }) {
  return view.fields.flatMap(({ name, label, per_seat, value, sizes }) => {
    const own = per_seat && sizes && Array.isArray(value) && value[state.seat ?? -1];
    if (!own || typeof own !== "object") return [];
    return held(own)
      .filter(([kind, count]) => typeof count === "number" && !isPlace(kind))
      .map(([kind, count]) => {
        const words = `${count} × ${labelOf(kind)}`;
        const attributes = {
          class: "tile token",
          style: { "--face": paintOf(lookOf(kind).colour ? kind : name) },
          title: `${label}: ${words}`,
          "aria-label": words,
          "data-key": `token ${name} ${kind}`,
          "data-count": count > 1 && count,
          onclick: () =>
            toast(
              t("{label}: {tokens}. Others see only how many you hold.", { label, tokens: words }),
            ),
        };
        const picture = icon([kind, name].find(hasPicture) ?? kind);
        return el("button", attributes, picture, el("span", { class: "caption" }, labelOf(kind)));
      });
  });
}

/** @param {Table} table */
function hiddenHands(table) {
  return el(
    "div",
    { class: "row" },
    t("Hands are hidden. Show:"),
    table.screen.seats.map((seat) => showHandButton(table, seat)),
  );
}

/**
 * @param {Table} table
 * @param {number} seat One of those who share the screen.
 */
function showHandButton(table, seat) {
  const player = table.players[seat];
  const attributes = {
    "aria-label": t("Show {name}'s hand", { name: player.name }),
    "data-key": `show ${seat}`,
    onclick: () => table.screen.show(seat),
  };
  return el("button", attributes, nameTag(player));
}

/**
 * How many of a resource are in the hand, less those on their way out of it.
 * @param {Table} table
 * @param {string} resource
 */
function inHand(table, resource) {
  const queued = table.state.queued.map((text) => parseAction(text).words[0]);
  const leaving = [...queued, ...table.basket].filter((word) => word === resource);
  return (table.mine?.hand?.[resource] ?? 0) - leaving.length;
}

/**
 * @param {Table} table
 * @param {string} resource
 */
function handCard(table, resource) {
  const count = inHand(table, resource);
  function press() {
    if (basketVerb(table)) {
      const room = table.basket.length < Math.max(table.state.step?.left ?? 1, 1);
      if (room && !table.busy) table.change({ basket: [...table.basket, resource] });
    } else if (table.view.can_trade) openTrade(table, { give: { [resource]: 1 } });
    else if (table.can("bank", resource)) openBank(table, resource);
  }
  return resourceCard(resource, count, {
    "aria-label": `${count} ${labelOf(resource, count)}`,
    "aria-disabled": count === 0,
    "data-key": `hand ${resource}`,
    "data-repeats": Boolean(basketVerb(table)),
    onclick: () => inHand(table, resource) > 0 && press(),
  });
}

/**
 * The kinds of development card in the hand. Those that the rules call the same are one pile.
 * @param {Table} table
 */
function cardsByTitle({ mine, rules }) {
  const kinds = held(mine?.cards).map(([card]) => card);
  const titles = new Set(kinds.map((card) => rules.cards[card].title));
  return [...titles].map((title) => kinds.filter((card) => rules.cards[card].title === title));
}

/**
 * @param {Table} table
 * @param {string[]} kinds
 */
function developmentCard(table, kinds) {
  /** @type {(cards: import("../../types.js").Cards | null | undefined, kind: string) => number} */
  const among = (cards, kind) => cards?.[kind] ?? 0;
  const { cards, new_cards } = table.mine ?? {};
  const older = kinds.find((kind) => among(cards, kind) > among(new_cards, kind));
  const card = older ?? kinds[0];
  const count = kinds.reduce((sum, kind) => sum + among(cards, kind), 0);
  const { title, help } = table.rules.cards[card];
  const { verbs } = table.rules;
  const players = Object.keys(verbs).filter(
    (one) => one === card || verbs[one].plays.includes(card),
  );
  const played = players.find((one) => table.can(one)) ?? players[0];
  const { picture = hasPicture(card) ? card : "card", plays = played ? [played] : [] } =
    table.cards[card] ?? {};
  const [verb, ...words] = plays;
  const playable = plays.length > 0 && table.can(verb, ...words);
  const why = older ? t("You cannot play it now.") : t("You can play it from your next turn.");
  const explanation = `${title}: ${help} ${playable || !verb ? "" : why}`.trim();
  return el(
    "button",
    {
      class: playable ? "tile development playable" : "tile development",
      title: explanation,
      "aria-label": `${count} ${title}`,
      "aria-pressed": playable && table.isBegun(verb, ...words),
      "data-key": `card ${card}`,
      "data-count": count > 1 && count,
      "data-begins": playable && plays.join(" "),
      onclick: () => (playable ? table.begin(verb, ...words) : toast(explanation)),
    },
    icon(picture),
    el("span", { class: "caption" }, title),
  );
}
