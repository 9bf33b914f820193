/** How the race stands: each car's way to the finish, and the shown seat's reserve and route. */

import { icon } from "../../board/art.js";
import { amounts } from "../../shared/amounts.js";
import { el } from "../../shared/dom.js";
import { t, tn } from "../../shared/language.js";
import { recall, remember } from "../../shared/storage.js";
import { shortfall } from "../../table/controls/cards.js";
import { toggle } from "../../table/controls/switches.js";

/**
 * @import { Table } from "../../table/table.js"
 * @import { Cards } from "../../types.js"
 * @import { RallyPanel } from "./types.js"
 */

/** A lane is as long as a usual route from the start, or the dearest one. */
const LANE_CARDS = 25;

/** @param {Table} table */
export const race = (table) => /** @type {RallyPanel} */ (table.view.panels.rally);
/** @param {Table} table */
export const myCar = (table) =>
  table.state.seat === null ? null : race(table).cars[table.state.seat];

/**
 * @param {Table} table
 * @param {number | null} seat Null for any car at its start.
 */
export function owesCheckpoint(table, seat) {
  const { checkpoint, cars } = race(table);
  return checkpoint && (seat === null || !cars[seat].checkpoint);
}

/**
 * The hand and the reserve together, which is what pays a fare.
 * @param {Table} table
 * @returns {Cards}
 */
function fuel(table) {
  const [hand, reserve] = [table.mine?.hand, myCar(table)?.reserve];
  const count = (/** @type {string} */ kind) => (hand?.[kind] ?? 0) + (reserve?.[kind] ?? 0);
  return Object.fromEntries(table.resources.map((kind) => [kind, count(kind)]));
}

/** @param {Table} table */
export function racePanel(table) {
  const route = race(table).quickest;
  const detour = owesCheckpoint(table, table.state.seat);
  const car = myCar(table);
  const goal = detour
    ? t("To win, reach a checkpoint and then a chequered flag.")
    : t("To win, reach a chequered flag.");
  /** @param {boolean} on */
  function showRoute(on) {
    remember("rally-route", on);
    table.draw();
  }
  const lacking = route && shortfall(route.cards, fuel(table));
  return el(
    "section",
    { class: "panel rally", "data-panel": "rally" },
    el("h2", {}, t("The race")),
    standings(table),
    (!route || detour || !table.view.turn) && el("p", { class: "muted" }, goal),
    car && el("dl", { class: "facts" }, ownFacts(table).flat()),
    route &&
      el(
        "p",
        { class: "muted" },
        lacking
          ? t("You still need {cards}.", { cards: lacking })
          : t("You can pay for all of it."),
        route.turns !== null && ` ${expectation(route.turns)}`,
      ),
    car && toggle(t("Show my route and fares"), recall("rally-route", true), showRoute),
  );
}

/** @param {Table} table */
export function raceGlance(table) {
  if (!myCar(table)?.hex) return null;
  const facts = ownFacts(table).map((fact) => el("div", {}, fact));
  return el("dl", { class: "race-glance", "data-panel": "rally" }, facts);
}

/** @param {number} turns */
function expectation(turns) {
  return tn(
    "Expect about {count} turn.",
    "Expect about {count} turns.",
    Math.max(1, Math.round(turns)),
  );
}

/** @param {Table} table */
function ownFacts(table) {
  const [car, route] = [myCar(table), race(table).quickest];
  const facts = [
    [t("Your reserve"), car?.reserve_size ? amounts(car.reserve ?? {}) : t("Empty")],
    ...(route ? [[t("Quickest route"), route.total ? amounts(route.cards) : t("Free")]] : []),
  ];
  return facts.map(([term, value]) => [el("dt", {}, term), el("dd", {}, value)]);
}

/**
 * A lane for each car, which stands the nearer to the flag the fewer cards it needs.
 * @param {Table} table
 */
function standings(table) {
  const { cars } = race(table);
  const furthest = Math.max(LANE_CARDS, ...cars.map((car) => car.cards_to_finish ?? 0));
  const lanes = cars.map(({ cards_to_finish: cards }, seat) => {
    const { name, colour } = table.players[seat];
    const label =
      cards === null
        ? t("{name}: no route", { name })
        : tn("{name}: {count} card to the finish", "{name}: {count} cards to the finish", cards, {
            name,
          });
    return el(
      "div",
      { class: "lane", role: "img", "aria-label": label, title: label, "data-colour": colour },
      el("span", { style: { "--ahead": 1 - (cards ?? furthest) / furthest } }, icon("car")),
      el("small", {}, cards === null ? "–" : t("{left} to go", { left: cards })),
    );
  });
  return el("div", { class: "lanes" }, lanes);
}
