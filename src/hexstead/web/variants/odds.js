/** Terraformers' chart: the exact odds of each sum, over the hexes that bear that number. */

import { el, svg } from "../shared/dom.js";
import { emblem } from "../shared/players.js";
import { percent } from "../shared/words.js";
import { parseAction } from "../table/choice.js";

/**
 * @import { Table } from "../table/table.js"
 * @import { Hex, Preview, TerraformersPanel } from "../types.js"
 */

const WIDTH = 300;
/** The chart starts this wide, and grows to 12 as the numbers rise. */
const FEWEST_SUMS = 8;
const [TOP, FLOOR] = [14, 76];
const HEX_ROW = 14;
const HEX = "M0-6.5 5.6-3.2V3.2L0 6.5-5.6 3.2V-3.2Z";

/** @param {Table} table */
export function production(table) {
  return /** @type {TerraformersPanel} */ (table.view.panels.terraformers);
}

/**
 * @param {Table} table
 * @param {string | null} action Shown as if it had been taken.
 */
export function oddsChart(table, action) {
  const now = production(table);
  const preview = now.previews[action ?? ""] ?? {};
  const { odds, cycle_odds } = { ...now, ...preview };
  const changed = preview.number === undefined ? null : parseAction(action ?? "").words[0];
  const hexes = table.view.board.hexes.map((hex) =>
    hex.id === changed ? { ...hex, number: preview.number ?? hex.number } : hex,
  );
  const bearing = (/** @type {number} */ sum) => hexes.filter(({ number }) => number === sum);
  const scale = (FLOOR - TOP) / Math.max(...odds, ...cycle_odds, ...now.cycle_odds, 0.01);
  const settled = settledHexes(table);
  const highest = Math.max(
    FEWEST_SUMS,
    cycle_odds.findLastIndex(Boolean),
    ...[...hexes, ...table.view.board.hexes].map(({ number }) => number),
  );
  const sums = Array.from({ length: highest }, (_, index) => index + 1);
  const column = WIDTH / highest;
  const columns = sums.map((sum) => {
    const height = scale * odds[sum];
    const level = (/** @type {number[]} */ chances) => `M-11 ${FLOOR - scale * chances[sum]}h22`;
    const top = FLOOR - scale * Math.max(odds[sum], cycle_odds[sum]);
    const shifted = Math.abs(cycle_odds[sum] - now.cycle_odds[sum]) > 1e-4;
    return svg(
      "g",
      { transform: `translate(${(sum - 0.5) * column} 0)` },
      sum % 2 === 0 &&
        svg("rect", { class: "stripe", x: -column / 2, width: column, height: "100%" }),
      svg("rect", {
        class: bearing(sum).length ? "hit" : "miss",
        ...{ x: -8, y: FLOOR - height, width: 16, height, rx: 2 },
      }),
      shifted && svg("path", { class: "level before", d: level(now.cycle_odds) }),
      cycle_odds[sum] > 0 && svg("path", { class: "level", d: level(cycle_odds) }),
      odds[sum] > 0 && svg("text", { class: "chance", y: top - 4 }, percent(odds[sum])),
      svg("text", { class: "sum", y: FLOOR + 14 }, sum),
      bearing(sum).map((hex, n) => drawHex(hex, n, settled.has(`${hex.at}`), hex.id === changed)),
    );
  });
  // Two hexes to a row, and a row to spare, so that a preview does not move the page.
  const fullest = Math.max(
    ...sums.map((sum) => table.view.board.hexes.filter(({ number }) => number === sum).length),
  );
  const viewBox = `0 0 ${WIDTH} ${FLOOR + 20 + HEX_ROW * Math.ceil((fullest + 1) / 2)}`;
  const label = sums
    .filter((sum) => odds[sum] > 0)
    .map((sum) => `${sum}: ${percent(odds[sum])}, hexes with it: ${bearing(sum).length}`)
    .join("; ");
  return el(
    "figure",
    { class: "odds", "data-preview": action && action in now.previews ? action : null },
    svg(
      "svg",
      { viewBox, role: "img", "aria-label": `Odds of the next draw. ${label}` },
      svg("path", { class: "floor", d: `M0 ${FLOOR}H${WIDTH}` }),
      columns,
    ),
    el(
      "figcaption",
      {},
      el("span", { class: "key hit" }, "next draw"),
      el("span", { class: "key miss" }, "no hex"),
      el("span", { class: "key level" }, "reshuffled"),
      table.mine && el("span", { class: "key own" }, "yours"),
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
 * @param {number} index Among those with its number.
 * @param {boolean} own
 * @param {boolean} changed
 */
function drawHex({ terrain }, index, own, changed) {
  const [x, y] = [index % 2 ? 6 : -6, FLOOR + 26 + HEX_ROW * Math.floor(index / 2)];
  return svg(
    "g",
    {
      class: changed ? "hex changed" : "hex",
      "data-resource": terrain,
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
      `${change > 0 ? "+" : "−"}${Math.abs(change).toFixed(1)} `,
    );
  });
  return changes.length ? [...changes, "cards in ten draws"] : ["Nobody's income changes."];
}
