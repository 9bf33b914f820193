/** The Paris-Catan Rally's verbs, tools and reserve. */

import { labelOf } from "../../board/paint.js";
import { amounts, stat } from "../../shared/amounts.js";
import { el } from "../../shared/dom.js";
import { nameTag } from "../../shared/forms.js";
import { t, tc, tn, tParts } from "../../shared/language.js";
import { cardsInWords, held } from "../../shared/words.js";
import { resourceCard } from "../../table/controls/cards.js";
import { cardRow, dealRow } from "../../table/parts/trade.js";
import { explainDrive, explainStart, raceScene } from "./fares.js";
import { myCar, owesCheckpoint, race, raceGlance, racePanel } from "./race.js";

/**
 * @import { Table } from "../../table/table.js"
 * @import { Cards } from "../../types.js"
 */

/** @type {import("../table.js").Variant} */
export const rally = {
  applies: (view) => "rally" in view.panels,
  goal: (view) =>
    tn("Win by car or on {count} point", "Win by car or on {count} points", view.points_to_win),
  verbs: {
    start: {
      ghost: "car",
      asks: [t("Pick one of the lit starts.")],
      explain: explainStart,
    },
    draw_start: { control: "main" },
    drive: {
      control: "board",
      asks: [t("Pick the hex to drive to")],
      explain: explainDrive,
    },
    reserve: { control: "own" },
    push: { asks: [t("Pick the car."), t("Pick the hex to push it into")] },
    steal_reserve: {
      asks: [t("You take one card at random.")],
      option: (table, seat) => [
        nameTag({
          ...table.players[+seat],
          name: t("{name}'s reserve", { name: table.players[+seat].name }),
        }),
        reserveStat(table, +seat),
      ],
    },
  },
  forms: { reserve: { title: () => t("Fill your reserve"), content: reserveForm } },
  tools: (table) => [
    { label: t("Drive"), verb: "drive", picture: "car", whyNot: whyNotDrive(table) },
    {
      label: t("Reserve"),
      verb: "reserve",
      picture: "reserve",
      whyNot: t("You can put cards in your reserve on your turn, after production."),
      use: () => table.openForm("reserve", {}),
    },
  ],
  badges(table, seat) {
    const cards = race(table).cars[seat].cards_to_finish;
    if (cards === null) return [reserveStat(table, seat)];
    const detour = owesCheckpoint(table, seat);
    const label = detour
      ? tn(
          "{count} card from the finish, by the checkpoint",
          "{count} cards from the finish, by the checkpoint",
          cards,
        )
      : tn("{count} card from the finish", "{count} cards from the finish", cards);
    return [reserveStat(table, seat), stat(detour ? "checkpoint" : "finish", cards, label)];
  },
  scene: raceScene,
  panel: racePanel,
  glance: raceGlance,
};

/**
 * @param {Table} table
 * @param {number} seat
 */
function reserveStat(table, seat) {
  const cards = race(table).cars[seat].reserve_size;
  return stat("reserve", cards, tn("{count} card in reserve", "{count} cards in reserve", cards));
}

/** @param {Table} table */
function whyNotDrive(table) {
  if (!table.can("end_turn")) return t("You can drive on your turn, after production.");
  if (race(table).stalled) return t("Your car cannot move again this turn.");
  return t("Your hand and reserve cannot pay the fare of any hex beside your car.");
}

/**
 * @param {Table} table
 * @param {Cards} moving The cards picked to go from the hand to the reserve.
 */
function reserveForm(table, moving) {
  if (!table.can("reserve")) return null;
  const hand = table.mine?.hand ?? {};
  // A trade may have taken some of them meanwhile.
  for (const [kind, count] of held(moving)) moving[kind] = Math.min(count, hand[kind]);
  /** @type {(resource: string, count: number, step: number) => HTMLElement} */
  const card = (resource, count, step) =>
    resourceCard(resource, count, {
      "aria-label":
        step > 0
          ? t("Reserve {resource}", { resource: labelOf(resource) })
          : t("Keep {resource}", { resource: labelOf(resource) }),
      "aria-description": tn("{count} card", "{count} cards", count),
      "aria-disabled": step > 0 ? !count : !moving[resource],
      "data-key": `reserve ${resource} ${step}`,
      "data-repeats": true,
      onclick() {
        const wanted = (moving[resource] ?? 0) + step;
        moving[resource] = Math.max(0, Math.min(wanted, table.mine?.hand?.[resource] ?? 0));
        table.draw();
      },
    });
  function reserve() {
    table.closeDialog();
    table.act(...held(moving).flatMap(([kind, count]) => Array(count).fill(`reserve ${kind}`)));
  }
  const route = race(table).quickest;
  /** @type {(cards: Cards | null | undefined, step: number) => HTMLElement[]} */
  const row = (cards, step) =>
    table.resources.map((kind) =>
      card(kind, (cards?.[kind] ?? 0) - step * (moving[kind] ?? 0), step),
    );
  const words = cardsInWords(moving);
  return [
    el("p", {}, table.rules.verbs.reserve.help),
    cardRow(t("Your hand"), row(hand, 1)),
    cardRow(t("Your reserve"), row(myCar(table)?.reserve, -1)),
    el(
      "p",
      {},
      route && tParts("Your quickest route costs {cards}", { cards: amounts(route.cards) }),
    ),
    dealRow(
      words || t("Press cards in your hand to move them."),
      tc("verb", "Reserve"),
      Boolean(words) && !table.busy,
      reserve,
    ),
  ];
}
