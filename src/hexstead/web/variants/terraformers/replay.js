/** Terraformers on the replay page: how the deck and the island's numbers drifted. */

import { card } from "../../replay/cards.js";
import { afterEachTurn } from "../../replay/figures.js";
import { columnChart, lineChart, wholeAxis } from "../../shared/charts.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import {
  averageDraw,
  averageNumber,
  cardsInPlay,
  hexNumbers,
  highestDraw,
  panelOf,
} from "./statistics.js";

/** @import { Moment } from "../../replay/figures.js" */

const ENDS = { value: t("At the end"), mark: t("At the start") };

/** @type {import("../replay.js").Variant} */
export const terraformers = {
  causes: { deck: [t("Shaping the deck"), "#7fd1c0"] },
  odds: (view) => panelOf(view).odds,
  statistics: ({ timeline }) => [
    driftCard(timeline),
    endsCard(timeline[0], timeline[timeline.length - 1]),
  ],
};

/** @param {Moment[]} timeline */
function driftCard(timeline) {
  /** @type {(name: string, colour: string, measure: (moment: Moment) => number) => import("../../shared/charts.js").Line} */
  const line = (name, colour, measure) => ({
    name,
    colour,
    points: afterEachTurn(timeline, measure),
  });
  const lines = [
    line(t("Highest possible draw"), "purple", highestDraw),
    line(t("Average draw"), "blue", averageDraw),
    line(t("Average numbered hex"), "green", averageNumber),
  ];
  return card(
    t("How the deck and the numbers drifted"),
    el(
      "p",
      { class: "muted" },
      t("A hex whose number climbs above the highest draw pays nothing."),
    ),
    lineChart(t("The deck's sums and the hexes' numbers, turn by turn"), lines, {
      x: wholeAxis(Math.max(1, timeline[timeline.length - 1].turn)),
      y: wholeAxis(12),
      across: t("Turn"),
    }),
  );
}

/** @type {(start: Moment, end: Moment) => HTMLElement} */
function endsCard(start, end) {
  /** @type {(highest: number, list: (moment: Moment) => number[]) => HTMLElement} */
  const tally = (highest, list) =>
    columnChart(
      Array.from({ length: highest }, (_, index) => {
        const [mark, value] = [start, end].map(
          (moment) => list(moment).filter((one) => one === index + 1).length,
        );
        return { label: String(index + 1), value, mark };
      }),
      ENDS,
    );
  return card(
    t("Deck and numbers, first and last"),
    el(
      "div",
      { class: "tallies" },
      el("h3", {}, t("Cards of each value")),
      tally(6, cardsInPlay),
      el("h3", {}, t("Hexes of each number")),
      tally(12, hexNumbers),
    ),
  );
}
