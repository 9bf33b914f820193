/** The game's data in plain words. */

import { icon } from "../board/art.js";
import { describePlace, isPlace } from "../board/places.js";
import { el } from "./dom.js";
import { eventWords } from "./events.js";
import { titleCase } from "./forms.js";

/**
 * @import { Cards, GameEvent, Player, Rules, View } from "../types.js"
 * @typedef {{rules: Rules, view: View, players: Player[]}} Game
 */

const LIST = new Intl.ListFormat("en-GB");

/** @param {string[]} items */
export function listOf(items) {
  return LIST.format(items);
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
 * @param {string} action
 * @param {Game} game
 */
export function actionInWords(action, { rules, view, players }) {
  const [verb, ...words] = action.split(" ");
  const { label = titleCase(verb), params = [] } = rules.verbs[verb] ?? {};
  const details = words.map((word, index) => {
    if (isPlace(word)) return describePlace(view.board, word);
    return params[index] === "seat" ? players[+word].name : word.replaceAll("_", " ");
  });
  return label + (words.length ? `: ${details.join(" → ")}` : "");
}

/**
 * An event's text, with the players' emblems and pictures of the resources.
 * @param {Pick<GameEvent, "text">} event
 * @param {Pick<Game, "view" | "players">} game
 */
export function illustrate(event, { view, players }) {
  const amounts = new RegExp(`\\b(\\d+ (?:${Object.keys(view.bank).join("|")}))\\b`);
  /** @type {(part: string, index: number) => string | Node} */
  const pictured = (part, index) =>
    index % 2 ? el("span", { class: "amount" }, part, icon(part.split(" ")[1])) : part;
  return eventWords(event, players).flatMap((words) =>
    typeof words === "string" ? words.split(amounts).map(pictured) : words,
  );
}

/** Such as "{0} discards 1 ore." */
const ONE_CARD = /^(\{\d\} \w+) (?:1 (\w+)|a (card))\.$/;

/**
 * The events that have something to say. Cards that are discarded, paid or reserved one action at
 * a time become one line.
 * @param {GameEvent[]} events
 */
export function logLines(events) {
  /** @type {GameEvent[]} */
  const lines = [];
  /** @type {{start?: string, cards: Cards}} */
  let run = { cards: {} };
  for (const event of events.filter(({ text }) => text)) {
    const [, start, resource, unseen] =
      (event.kind === "action" && ONE_CARD.exec(event.text)) || [];
    if (start && start === run.start) lines.pop();
    else run = { start, cards: {} };
    const kind = resource ?? unseen;
    if (start) run.cards[kind] = (run.cards[kind] ?? 0) + 1;
    const cards = unseen ? counted(run.cards.card, "card") : start && cardsInWords(run.cards);
    lines.push(start ? { ...event, text: `${start} ${cards}.` } : event);
  }
  return lines;
}
