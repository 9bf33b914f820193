/** Events in words. The engine writes {0} to {5} where the players' names go. */

import { nameTag } from "./forms.js";

/** @import { GameEvent, Player } from "../types.js" */

const SEAT = /\{(\d)\}/g;

/**
 * @param {Pick<GameEvent, "text">} event
 * @param {Player[]} players
 */
export function eventWords({ text }, players) {
  return text.split(SEAT).map((part, index) => {
    const player = index % 2 ? players[Number(part)] : null;
    return player ? nameTag(player) : part;
  });
}

/**
 * @param {Pick<GameEvent, "text">} event
 * @param {Player[]} players
 */
export function eventText({ text }, players) {
  return text.replace(SEAT, (_, seat) => players[seat]?.name ?? seat);
}
