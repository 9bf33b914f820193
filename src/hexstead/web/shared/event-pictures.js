/** Events with the players' emblems and pictures of the cards. */

import { icon } from "../board/art.js";
import { lookOf } from "../board/paint.js";
import { describePlace } from "../board/places.js";
import { el } from "./dom.js";
import { eventParts } from "./events.js";
import { nameTag } from "./forms.js";
import { t } from "./language.js";
import { playerAt } from "./players.js";
import { cardsInWords, cardsNamed } from "./words.js";

/**
 * @import { EventValue, GameEvent, Player } from "../types.js"
 * @import { Part } from "./events.js"
 * @import { Game } from "./words.js"
 */

/**
 * @param {Pick<GameEvent, "message" | "values">} event
 * @param {Game} game
 */
export function illustrate({ message, values }, { rules, view, players }) {
  const named = Object.entries(values).map(([blank, value]) => [
    blank,
    inPlayersWords(value, view),
  ]);
  return illustrateParts(
    eventParts({ message, values: Object.fromEntries(named) }, rules),
    players,
  );
}

/**
 * Players see no ids of corners and edges, and know a word by the label of its look.
 * @param {EventValue} value
 * @param {Game["view"]} view
 */
function inPlayersWords(value, { board, bank }) {
  if (typeof value === "string") {
    const cards = value.includes(" ") && cardsNamed(value, Object.keys(bank));
    return cards ? { cards } : lookOf(value.replaceAll(" ", "_")).label || value;
  }
  const isBareId = typeof value === "object" && value.place && value.text === value.place;
  return isBareId ? t("the {place}", { place: describePlace(board, String(value.place)) }) : value;
}

/**
 * @param {Part[]} parts
 * @param {Player[]} players
 */
export function illustrateParts(parts, players) {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    if ("seat" in part) return nameTag(playerAt(players, part.seat));
    const words = cardsInWords({ [part.kind]: part.count });
    return el("span", { class: "amount" }, words, icon(part.kind));
  });
}
