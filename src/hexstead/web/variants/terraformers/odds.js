/** Terraformers' chart: the exact odds of each sum, over the hexes that bear that number. */

import { el, svg } from "../../shared/dom.js";
import { locale, t, tParts } from "../../shared/language.js";
import { emblem } from "../../shared/players.js";
import { percent } from "../../shared/words.js";
import { faceOf } from "../../table/controls/cards.js";

/**
 * @import { Table } from "../../table/table.js"
 * @import { Hex } from "../../types.js"
 * @import { Preview, TerraformersPanel } from "./types.js"
 * @typedef {{name: string, title?: string, odds: number[]}} Series The bars' title names the chart.
 */

/** The chart's measures. The low one is for a phone, and has one row of hexes and no key. */
const FULL = { width: 300, top: 14, floor: 66, hexesInRow: 2 };
const LOW = { width: 350, top: 13, floor: 32, hexesInRow: Infinity };
/** The chart starts this wide, and grows to 12 as the numbers rise. */
const FEWEST_SUMS = 8;
const HEX_ROW = 14;
const HEX = "M0-6.5 5.6-3.2V3.2L0 6.5-5.6 3.2V-3.2Z";

/** @param {Table} table */
export function production(table) {
  return /** @type {TerraformersPanel} */ (table.view.panels.terraformers);
}

/**
 * The odds of the next draw.
 * @param {Table} table
 * @param {string | null} action A change to the numbers, shown as if it had been made.
 * @param {boolean} [low]
 */
export function nextDrawChart(table, action, low) {
  const { odds, cycle_odds, previews } = production(table);
  return chart(
    table,
    { name: t("next draw"), title: t("Odds of the next draw."), odds },
    { name: t("reshuffled"), odds: cycle_odds },
    previews[action ?? ""]?.numbers,
    low,
  );
}

/**
 * The odds of the reshuffled deck, after a card is added or removed and before.
 * @param {Table} table
 * @param {string} action
 */
export function deckChart(table, action) {
  const { cycle_odds, previews } = production(table);
  const after = previews[action]?.cycle_odds ?? cycle_odds;
  return chart(
    table,
    { name: t("reshuffled deck"), title: t("Odds of the reshuffled deck."), odds: after },
    { name: t("as it is"), odds: cycle_odds },
  );
}

/**
 * @param {Table} table
 * @param {Series} bars
 * @param {Series} dashes
 * @param {Record<string, number>} [changes] New numbers, by hex.
 * @param {boolean} [low]
 */
function chart(table, bars, dashes, changes = {}, low = false) {
  const { width: fullWidth, top, floor, hexesInRow } = low ? LOW : FULL;
  const actual = table.view.board.hexes;
  const hexes = actual.map((hex) => ({ ...hex, number: changes[hex.id] ?? hex.number }));
  /** @type {(among: Hex[], sum: number) => Hex[]} */
  const bearing = (among, sum) => among.filter(({ number }) => number === sum);
  const highest = Math.max(
    FEWEST_SUMS,
    ...[bars, dashes].map(({ odds }) => odds.findLastIndex(Boolean)),
    ...[...hexes, ...actual].map(({ number }) => number),
  );
  const sums = Array.from({ length: highest }, (_, index) => index + 1);
  const width = fullWidth / highest;
  const scale = (floor - top) / Math.max(...bars.odds, ...dashes.odds);
  const settled = settledHexes(table);
  const columns = sums.map((sum) => {
    const [bar, dash] = [bars, dashes].map(({ odds }) => scale * odds[sum]);
    const here = bearing(hexes, sum);
    const inRow = Math.min(here.length, hexesInRow);
    return svg(
      "g",
      { transform: `translate(${(sum - 0.5) * width} 0)` },
      sum % 2 === 0 && svg("rect", { class: "stripe", x: -width / 2, width, height: "100%" }),
      svg("rect", {
        class: here.length ? "hit" : "miss",
        x: -8,
        y: floor - bar,
        width: 16,
        height: bar,
      }),
      dash > 0 && svg("path", { class: "level", d: `M-11 ${floor - dash}h22` }),
      bar > 0 &&
        svg(
          "text",
          { class: "chance", y: floor - Math.max(bar, dash) - 4 },
          percent(bars.odds[sum]),
        ),
      svg("text", { class: "sum", y: floor + 14 }, sum),
      here.map((hex, n) => {
        const x = ((n % inRow) - (inRow - 1) / 2) * Math.min(12, (width - 16) / (inRow - 1));
        const y = floor + 24 + HEX_ROW * Math.floor(n / inRow);
        return drawHex(hex, { x, y }, settled.has(`${hex.at}`), hex.id in changes);
      }),
    );
  });
  // There is room for one more hex, so that a preview does not move the page.
  const most = 1 + Math.max(...sums.map((sum) => bearing(actual, sum).length));
  const rows = Math.max(1, Math.ceil(most / hexesInRow));
  const label = sums
    .filter((sum) => bars.odds[sum] > 0)
    .map((sum) =>
      t("{sum}: {chance}, hexes with it: {hexes}", {
        sum,
        chance: percent(bars.odds[sum]),
        hexes: bearing(hexes, sum).length,
      }),
    )
    .join("; ");
  return el(
    "figure",
    { class: "odds" },
    svg(
      "svg",
      {
        viewBox: `0 0 ${fullWidth} ${floor + 18 + HEX_ROW * rows}`,
        role: "img",
        "aria-label": `${bars.title} ${label}`,
      },
      svg("path", { class: "floor", d: `M0 ${floor}H${fullWidth}` }),
      columns,
    ),
    !low &&
      el(
        "figcaption",
        {},
        el("span", { class: "key hit" }, bars.name),
        el("span", { class: "key miss" }, t("no hex")),
        el("span", { class: "key level" }, dashes.name),
        table.mine && el("span", { class: "key own" }, t("yours")),
      ),
  );
}

/**
 * Where the hexes lie that touch the shown seat's buildings.
 * @param {Table} table
 */
function settledHexes({ view, state }) {
  const corners = view.buildings.filter(({ seat }) => seat === state.seat).map((b) => b.corner);
  const around = view.board.corners.filter(({ id }) => corners.includes(id));
  return new Set(around.flatMap(({ hexes }) => hexes.map(String)));
}

/**
 * @param {Hex} hex
 * @param {import("../../board/layout.js").Point} point
 * @param {boolean} own
 * @param {boolean} changed
 */
function drawHex({ terrain }, { x, y }, own, changed) {
  return svg(
    "g",
    {
      class: changed ? "hex changed" : "hex",
      ...faceOf(terrain),
      transform: `translate(${x} ${y})`,
    },
    svg("path", { d: HEX }),
    own && svg("circle", { r: 2.4 }),
  );
}

/**
 * Who would gain or lose by an action, in cards for every ten draws of the reshuffled deck.
 * @param {Table} table
 * @param {Preview} preview
 */
export function incomeChanges(table, { cycle_income }) {
  const before = production(table).cycle_income;
  const changes = (cycle_income ?? before).flatMap((income, seat) => {
    const change = Math.round(100 * (income - before[seat])) / 10;
    if (!change) return [];
    const { name, colour } = table.players[seat];
    return el(
      "b",
      { class: change > 0 ? "gain" : "loss" },
      emblem(colour),
      el("span", { class: "visually-hidden" }, name),
      `${change > 0 ? "+" : "−"}${Math.abs(change).toLocaleString(locale, { minimumFractionDigits: 1 })} `,
    );
  });
  return changes.length
    ? tParts("{changes}cards in ten draws", { changes }).flat()
    : [t("Nobody's income changes.")];
}
