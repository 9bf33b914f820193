/** What a start or a drive would cost and risk, on the island and in words. */

import { describePlace } from "../../board/places.js";
import { t } from "../../shared/language.js";
import { recall } from "../../shared/storage.js";
import { cardsInWords, listOf, percent } from "../../shared/words.js";
import { parseAction } from "../../table/input/choice.js";
import { myCar, race } from "./race.js";

/**
 * @import { Scene } from "../../board/board.js"
 * @import { Action } from "../../table/input/choice.js"
 * @import { Table } from "../../table/table.js"
 * @import { Fare } from "./types.js"
 */

/** The prompt names this many ways out of a desert. The island shows them all. */
const EXITS_NAMED = 2;

/** @param {Fare} fare */
export function fareInWords({ resource, fare, full_fare, road, odds }) {
  const price = resource && fare ? cardsInWords({ [resource]: fare }) : t("free");
  const paid =
    road && fare < full_fare
      ? t("{fare}, down from {full} by your road", { fare: price, full: full_fare })
      : price;
  if (odds === null) return paid;
  return t("{fare}, if the dice let you out ({chance})", { fare: paid, chance: percent(odds) });
}

/**
 * @param {Table} table
 * @param {Action} action
 */
export function explainDrive(table, { words: [hex] }) {
  const { fares, deserts } = race(table);
  const fare = fares.find((one) => one.hex === hex);
  const name = (/** @type {string} */ place) => describePlace(table.view.board, place);
  const exits = (deserts[hex] ?? [])
    .slice(0, EXITS_NAMED)
    .map((exit) => t("{chance} to {place}", { chance: percent(exit.odds), place: name(exit.hex) }));
  if (!fare) return undefined;
  const drive = t("Drive to {place}: {fare}.", { place: name(hex), fare: fareInWords(fare) });
  const risk = t("Your chance of leaving it: {exits}.", { exits: listOf(exits) });
  return exits.length ? `${drive} ${risk}` : drive;
}

/**
 * @param {Table} table
 * @param {Action} action
 */
export function explainStart(table, { words: [hex] }) {
  const start = race(table).starts?.find((one) => one.hex === hex);
  return (
    start &&
    t("From here the cheapest route costs {cards}.", {
      cards: cardsInWords(start.cards) || t("nothing"),
    })
  );
}

/**
 * @param {Table} table
 * @returns {Scene}
 */
export function raceScene(table) {
  const { seat, seats } = table.state;
  if (seat === null || table.view.result) return {};
  const { colour } = seats[seat];
  const { verb, words } = parseAction(table.previewed ?? "");
  if (table.can("start")) return startsScene(table, words[0], colour);
  const here = myCar(table)?.hex;
  if (!here || !(recall("rally-route", true) || table.can("drive"))) return {};
  const { quickest, deserts } = race(table);
  const routes = quickest ? [{ places: [here, ...quickest.hexes], colour }] : [];
  const exits = verb === "drive" && deserts[words[0]];
  if (exits)
    return { routes, notes: exits.map(({ hex, odds }) => ({ place: hex, text: percent(odds) })) };
  // Fares would get in the way of picking a hex for something else.
  const elsewhere = table.options.some(
    ({ word, actions }) => word?.startsWith("h") && actions[0].verb !== "drive",
  );
  return { routes, notes: elsewhere ? [] : fareNotes(table) };
}

/**
 * @param {Table} table
 * @param {string | undefined} previewed
 * @param {string} colour
 */
function startsScene(table, previewed, colour) {
  const starts = race(table).starts ?? [];
  return {
    notes: starts.map(({ hex, total }) => ({ place: hex, text: String(total), icon: "hand" })),
    routes: starts
      .filter(({ hex }) => hex === previewed)
      .map(({ hex, hexes }) => ({ places: [hex, ...hexes], colour })),
  };
}

/** @param {Table} table */
function fareNotes(table) {
  const { fares, deserts } = race(table);
  return fares.map(({ hex, resource, fare, full_fare, odds }) => {
    const [bestExit] = deserts[hex] ?? [];
    const details = [
      fare < full_fare && t("½ road"),
      odds === null
        ? bestExit && t("{chance} out", { chance: percent(bestExit.odds) })
        : percent(odds),
    ];
    return {
      place: hex,
      text: resource && fare ? String(fare) : t("Free"),
      icon: (fare && resource) || undefined,
      detail: details.filter(Boolean).join(" · "),
      strong: table.can("drive", hex),
    };
  });
}
