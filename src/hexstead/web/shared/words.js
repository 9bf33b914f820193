/** The game's data in plain words. */

import { labelOf } from "../board/paint.js";
import { describePlace, isPlace } from "../board/places.js";
import { titleCase } from "./forms.js";
import { locale, spoken, t, tn } from "./language.js";
import { playerAt } from "./players.js";

/**
 * @import { Cards, Player, Rules, View } from "../types.js"
 * @typedef {{rules: Rules, view: View, players: Player[]}} Game
 */

/** In an offer, a card whose kind is left open. */
export const ANY = "any";
export const LIST = new Intl.ListFormat(locale);
const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {string[]} items */
export function listOf(items) {
  return LIST.format(items);
}

/** @param {number} chance */
export function percent(chance) {
  return PERCENT.format(chance);
}

/**
 * The kinds of which there are any, with how many.
 * @param {Cards | null | undefined} cards
 */
export function held(cards) {
  return Object.entries(cards ?? {}).filter(([, count]) => count > 0);
}

/**
 * A side of an offer without its cards of any kind.
 * @param {Cards} cards
 */
export function namedCards(cards) {
  return Object.fromEntries(held(cards).filter(([kind]) => kind !== ANY));
}

/**
 * Such as "2 wood and 1 ore".
 * @param {Cards} cards
 */
export function cardsInWords(cards) {
  return listOf(held(cards).map(([kind, count]) => amountInWords(kind, count)));
}

/**
 * The cards that a word such as "sheep_ore" stands for, or null if it means something else.
 * @param {string} word
 * @param {string[]} resources
 * @returns {Cards | null}
 */
export function cardsNamed(word, resources) {
  const kinds = word.split(/[_ ]/);
  if (!kinds.every((kind) => resources.includes(kind))) return null;
  return Object.fromEntries(
    kinds.map((kind) => [kind, kinds.filter((one) => one === kind).length]),
  );
}

/**
 * @param {string} kind
 * @param {number} count
 */
function amountInWords(kind, count) {
  if (kind === ANY)
    return count === 1 ? t("any card") : tn("any {count} card", "any {count} cards", count);
  return `${count} ${labelOf(kind, count)}`;
}

/**
 * Such as "Build a road: edge of wood 6 and ore 9".
 * @param {string} action
 * @param {Game} game
 */
export function actionInWords(action, { rules, view, players }) {
  const [verb, ...words] = action.split(" ");
  const { label = titleCase(spoken(verb)), params = [] } = rules.verbs[verb] ?? {};
  const details = words.map((word, index) => {
    if (isPlace(word)) return describePlace(view.board, word);
    if (params[index] === "seat") return playerAt(players, +word).name;
    return rules.cards[word]?.title ?? labelOf(word);
  });
  return label + (words.length ? `: ${details.join(" → ")}` : "");
}
