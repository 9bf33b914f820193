/** The final statistics. */

import { icon } from "../board/art.js";
import { Board } from "../board/board.js";
import { labelOf } from "../board/paint.js";
import { api } from "../shared/api.js";
import { legend, lineChart, share, swatch, wholeAxis } from "../shared/charts.js";
import { diceReport } from "../shared/dice-report.js";
import { el } from "../shared/dom.js";
import { nameTag } from "../shared/forms.js";
import { t, tn } from "../shared/language.js";
import { variantsIn } from "../variants/replay.js";
import { card, laterCards } from "./cards.js";
import { afterEachTurn, causesIn, sum } from "./figures.js";

/**
 * @import { Cards, Player } from "../types.js"
 * @import { Causes, Moment, Statistics } from "./figures.js"
 * @import { Replay } from "./replay.js"
 */

/** @param {Replay} replay */
export function statisticsCards(replay) {
  return laterCards(t("Statistics"), t("Counting the cards…"), async () => {
    /** @type {[Statistics, {table?: {fairness?: {hash: string, secret: string}}}]} */
    const [figures, record] = await Promise.all([
      api(`${replay.address}/statistics`),
      api(`${replay.address}/record`),
    ]);
    const { players, verified } = replay;
    const { hash = null, secret = null } = record.table?.fairness ?? {};
    const variants = variantsIn(replay.last);
    const causes = Object.assign({}, ...variants.map((variant) => variant.causes));
    return [
      pointsCard(players, figures.timeline, replay.last.points_to_win),
      card(
        t("Production"),
        el("p", { class: "muted" }, t("The cards that each player's hexes paid.")),
        productionTable(replay, figures.produced),
      ),
      card(t("Cards gained"), flowChart(players, figures.income, causes)),
      card(t("Cards spent and lost"), flowChart(players, figures.spending, causes)),
      figures.routes.length > 0 && routesCard(replay, figures.routes),
      variants.flatMap((variant) => variant.statistics?.(figures) ?? []),
      figures.robberies.flat().some(Boolean) && robberiesCard(players, figures.robberies),
      card(
        t("Luck"),
        diceReport({ ...figures, hash, secret }),
        verified === null
          ? el("p", { class: "muted" }, t("This record carries no proof of its dice."))
          : el(
              "p",
              { class: "verified" },
              `✓ ${tn("All {count} chance event matches the secret.", "All {count} chance events match the secret.", verified)}`,
            ),
      ),
    ];
  });
}

/** @type {(players: Player[], timeline: Moment[], goal: number) => HTMLElement} */
export function pointsCard(players, timeline, goal) {
  const lines = players.map(({ name, colour }, seat) => ({
    name,
    colour,
    points: afterEachTurn(timeline, ({ points }) => points[seat]),
  }));
  const most = Math.max(goal, ...timeline.flatMap(({ points }) => points));
  return card(
    t("Points over time"),
    lineChart(t("Each player's points after each turn, hidden ones included"), lines, {
      x: wholeAxis(Math.max(1, timeline[timeline.length - 1].turn)),
      y: wholeAxis(most),
      across: t("Turn"),
    }),
  );
}

/**
 * A bar for each player, split by cause.
 * @type {(players: Player[], flows: Cards[], named: Causes) => HTMLElement[]}
 */
function flowChart(players, flows, named) {
  const totals = flows.map((flow) => sum(Object.values(flow)));
  const causes = causesIn(flows, named);
  const rows = players.map((player, seat) => {
    const parts = causes
      .map((cause) => ({ ...cause, count: flows[seat][cause.why] }))
      .filter(({ count }) => count);
    const words = parts.map(({ name, count }) => `${name}: ${count}`);
    return el(
      "li",
      {},
      nameTag(player),
      el("strong", {}, totals[seat]),
      el(
        "div",
        { class: "flow", role: "img", "aria-label": words.join(", ") || t("None") },
        parts.map(({ paint, count }, index) =>
          el(
            "span",
            {
              title: words[index],
              style: { background: paint, width: share(count / Math.max(...totals)) },
            },
            el("span", {}, count),
          ),
        ),
      ),
    );
  });
  return [
    el("ul", { class: "plain-list flows" }, rows),
    legend(causes.map(({ name, paint }) => [swatch(paint), name])),
  ];
}

/** @type {(replay: Replay, produced: Cards[]) => HTMLElement} */
function productionTable({ players, last }, produced) {
  const resources = Object.keys(last.bank);
  const heads = resources.map((resource) =>
    el(
      "span",
      { role: "img", "aria-label": labelOf(resource), title: labelOf(resource) },
      icon(resource),
    ),
  );
  return shadedTable(
    players,
    heads,
    produced.map((cards) => resources.map((resource) => cards[resource] ?? 0)),
  );
}

/** @type {(players: Player[], robberies: number[][]) => HTMLElement} */
function robberiesCard(players, robberies) {
  const heads = players.map((player) =>
    el("span", { class: "victim", title: player.name }, nameTag(player)),
  );
  const rows = robberies.map((row, taker) =>
    row.map((count, victim) => (taker === victim ? null : count)),
  );
  return card(
    t("Robberies"),
    el("p", { class: "muted" }, t("The cards that each row's player stole from each column's.")),
    shadedTable(players, heads, rows),
  );
}

/**
 * A row of counts for each player, darker where they are higher, with its total.
 * @type {(players: Player[], heads: Node[], rows: (number | null)[][]) => HTMLElement}
 */
function shadedTable(players, heads, rows) {
  const most = Math.max(1, ...rows.flat().map(Number));
  return el(
    "table",
    { class: "shaded" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("td"),
        [...heads, t("All")].map((head) => el("th", { scope: "col" }, head)),
      ),
    ),
    el(
      "tbody",
      {},
      rows.map((row, seat) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, nameTag(players[seat])),
          row.map((count) =>
            el("td", { style: { "--share": share(Number(count) / most) } }, count ?? "–"),
          ),
          el("td", {}, el("strong", {}, sum(row.map(Number)))),
        ),
      ),
    ),
  );
}

/** @type {(replay: Replay, routes: Statistics["routes"]) => HTMLElement} */
function routesCard({ players, colours, last }, routes) {
  const picture = el("div", { class: "routes-board", inert: true });
  const board = new Board(picture);
  // Routes often share their way, so they are shown one at a time.
  const buttons = routes.map(({ seat, places }, index) =>
    el(
      "button",
      { class: "small", onclick: () => show(index) },
      nameTag(players[seat]),
      el("span", { class: "muted" }, tn("{count} move", "{count} moves", places.length - 1)),
    ),
  );
  /** @param {number} chosen */
  function show(chosen) {
    const { seat, places } = routes[chosen];
    for (const [index, button] of buttons.entries()) button.ariaPressed = String(index === chosen);
    const roads = last.roads.filter((road) => road.seat === seat);
    const pieces = last.pieces.filter((piece) => (piece.seat ?? seat) === seat);
    board.draw(
      { ...last, roads, pieces, buildings: [], robber: null },
      { colours, routes: [{ places, colour: colours[seat] }] },
    );
  }
  const lengths = routes.map(({ seat, places }) =>
    last.result?.winners.includes(seat) ? Infinity : places.length,
  );
  show(lengths.indexOf(Math.max(...lengths)));
  return card(
    t("Routes"),
    el("p", { class: "muted" }, t("The way that each player travelled, with their own roads.")),
    el("div", { class: "segments", role: "group", "aria-label": t("Whose route") }, buttons),
    picture,
  );
}
