/** The game's data in plain words. */

import { icon } from "../board/art.js";
import { describePlace, isPlace } from "../board/places.js";
import { el } from "../shared/dom.js";
import { eventWords } from "../shared/events.js";

/**
 * @import { Cards, GameEvent } from "../types.js"
 * @import { Action } from "./choice.js"
 * @import { Table } from "./table.js"
 */

/** @param {string[]} items */
export function listOf(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}

/**
 * The kinds of which there are any, with how many.
 * @param {Cards | null | undefined} cards
 */
export function held(cards) {
  return Object.entries(cards ?? {}).filter(([, count]) => count > 0);
}

/**
 * Such as "2 wood and 1 ore".
 * @param {Cards} cards
 */
export function cardsInWords(cards) {
  return listOf(held(cards).map(([kind, count]) => `${count} ${kind.replaceAll("_", " ")}`));
}

/**
 * Such as "Build a road: edge of wood 6 and ore 9".
 * @param {Table} table
 * @param {Action} action
 */
export function actionInWords(table, { verb, words }) {
  const params = table.rules.verbs[verb]?.params ?? [];
  const details = words.map((word, index) => {
    if (isPlace(word)) return describePlace(table.view.board, word);
    return params[index] === "seat" ? table.state.seats[+word].name : word.replaceAll("_", " ");
  });
  return table.labelOf(verb) + (words.length ? `: ${details.join(" → ")}` : "");
}

/**
 * An event's text, with the players' emblems and pictures of the resources.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function illustrate(table, event) {
  const amounts = new RegExp(`\\b(\\d+ (?:${table.resources.join("|")}))\\b`);
  /** @type {(part: string, index: number) => string | Node} */
  const pictured = (part, index) =>
    index % 2 ? el("span", { class: "amount" }, part, icon(part.split(" ")[1])) : part;
  return eventWords(event, table.state.seats).flatMap((words) =>
    typeof words === "string" ? words.split(amounts).map(pictured) : words,
  );
}
