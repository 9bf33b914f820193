/** The server's statistics, and what the charts work out from them. */

import { titleCase } from "../shared/forms.js";
import { spoken } from "../shared/language.js";

/**
 * @import { Cards, View } from "../types.js"
 *
 * @typedef {object} Moment The start of a turn, or the end of the record.
 * @property {number} turn
 * @property {number[]} points
 * @property {Record<string, number>} numbers
 * @property {View["panels"]} panels
 *
 * @typedef {object} Statistics
 * @property {Moment[]} timeline
 * @property {Cards[]} income
 * @property {Cards[]} spending
 * @property {Cards[]} produced
 * @property {number[][]} robberies
 * @property {{seat: number, label: string, places: string[]}[]} routes
 * @property {number[]} rolled
 * @property {number[]} expected
 *
 * @typedef {Record<string, [name: string, paint: string]>} Causes Of a card's moving, by `why`.
 */

/** For the causes that no variant has named. */
const SPARE_PAINTS = ["#7fd1c0", "#f2b6d8", "#a9b4f0", "#c9d1a0"];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);

/**
 * A figure after each turn. A moment at the start of a turn shows what the turn before has left.
 * @template {{turn: number}} Some
 * @param {Some[]} timeline
 * @param {(moment: Some) => number} measure
 * @returns {[number, number][]}
 */
export function afterEachTurn(timeline, measure) {
  return timeline.map((moment, index) => [
    index < timeline.length - 1 ? Math.max(0, moment.turn - 1) : moment.turn,
    measure(moment),
  ]);
}

/**
 * The causes that occur in these flows of cards, the named ones first.
 * @param {Cards[]} flows
 * @param {Causes} named
 */
export function causesIn(flows, named) {
  const occurring = new Set(flows.flatMap(Object.keys));
  const unnamed = [...occurring].filter((why) => !Object.hasOwn(named, why));
  return [
    ...Object.entries(named)
      .filter(([why]) => occurring.has(why))
      .map(([why, [name, paint]]) => ({ why, name, paint })),
    ...unnamed.map((why, index) => ({
      why,
      name: titleCase(spoken(why)),
      paint: SPARE_PAINTS[index % SPARE_PAINTS.length],
    })),
  ];
}
