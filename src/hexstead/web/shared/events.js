/**
 * Events in words. An event names a template in `rules.messages`, such as "{who} discards {cards}.",
 * and brings the values for it.
 */

import { spoken, t, tn } from "./language.js";
import { playerAt } from "./players.js";
import { cardsInWords, held, LIST } from "./words.js";

/**
 * @import { Cards, EventValue, GameEvent, Player, Rules } from "../types.js"
 * @import { Game } from "./words.js"
 *
 * @typedef {string | {seat: number} | {kind: string, count: number}} Part Plain words, a player,
 *   or some cards of one kind.
 */

const PLACEHOLDER = /(\{\{|\}\}|\{\w+\})/;

/**
 * @param {Pick<GameEvent, "message" | "values">} event
 * @param {Pick<Rules, "messages">} rules
 * @returns {Part[]}
 */
export function eventParts({ message, values }, { messages }) {
  return (messages[message] ?? "").split(PLACEHOLDER).flatMap((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece === "{{" || piece === "}}") return piece[0];
    return valueParts(values[piece.slice(1, -1)] ?? piece);
  });
}

/**
 * @param {EventValue} value
 * @returns {Part[]}
 */
export function valueParts(value) {
  if (typeof value !== "object") return [spoken(String(value))];
  const { seat, seats, cards, count, text } = value;
  if (text !== undefined) return [text];
  if (cards)
    return listed(
      held(cards).map(([kind, count]) => ({ kind, count })),
      t("nothing"),
    );
  if (count !== undefined) return [tn("a card", "{count} cards", count)];
  return listed(
    (seats ?? [seat]).flatMap((one) => (one == null ? [] : { seat: one })),
    t("Nobody"),
  );
}

/**
 * Some parts, with the commas and the "and" between them.
 * @param {Part[]} items
 * @param {string} none
 */
function listed(items, none) {
  if (!items.length) return [none];
  const pieces = LIST.formatToParts(items.map((_, index) => String(index)));
  return pieces.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/**
 * @param {Pick<GameEvent, "message" | "values">} event
 * @param {Pick<Game, "rules" | "players">} game
 */
export function eventText(event, { rules, players }) {
  const words = eventParts(event, rules).map((part) => {
    if (typeof part === "string") return part;
    return "seat" in part ? nameOf(part.seat, players) : cardsInWords({ [part.kind]: part.count });
  });
  return words.join("");
}

/**
 * @param {number} seat
 * @param {Player[]} players
 */
export function nameOf(seat, players) {
  return playerAt(players, seat).name;
}

/**
 * The events that have something to say. Cards that a player moves one action at a time become
 * one line.
 * @param {GameEvent[]} events
 */
export function logLines(events) {
  /** @type {GameEvent[]} */
  const lines = [];
  for (const event of events.filter(({ text }) => text)) {
    const last = lines.at(-1);
    const cards = last && cardsOfBoth(last, event);
    if (cards) lines[lines.length - 1] = { ...event, values: { ...event.values, cards } };
    else lines.push(event);
  }
  return lines;
}

/**
 * The cards of two actions added up, if that is all in which they differ.
 * @param {GameEvent} first
 * @param {GameEvent} second
 * @returns {EventValue | null}
 */
function cardsOfBoth(first, second) {
  const [a, b] = [first.values.cards, second.values.cards];
  if (second.kind !== "action" || typeof a !== "object" || typeof b !== "object") return null;
  /** @param {GameEvent} event */
  const rest = ({ message, seat, values }) =>
    JSON.stringify([message, seat, { ...values, cards: 0 }]);
  if (rest(first) !== rest(second)) return null;
  if (a.count && b.count) return { count: a.count + b.count };
  if (!a.cards || !b.cards) return null;
  /** @type {Cards} */
  const cards = { ...a.cards };
  for (const [kind, count] of held(b.cards)) cards[kind] = (cards[kind] ?? 0) + count;
  return { cards };
}
