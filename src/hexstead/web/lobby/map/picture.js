/** A map's hexes in flat colours, with their numbers, harbours and marks. */

import { art, hasArt, hasPicture, iconArt } from "../../board/art.js";
import { drawChip } from "../../board/island.js";
import { pathThrough, SIDE, towards, translate } from "../../board/layout.js";
import { paintOf } from "../../board/paint.js";
import { svg } from "../../shared/dom.js";
import { spoken, t, tc } from "../../shared/language.js";
import { listOf } from "../../shared/words.js";
import { MARKS, poolPaint } from "./brushes.js";
import { cellAt, isFog, MAIN, poolOf, SEA } from "./edits.js";
import { CORNERS, layout, SIDES } from "./grid.js";

/** @import { Cell, Drawing } from "./edits.js" */

const MIDDLE = { x: 0, y: 0 };
const TO_A_SIDE = (SIDE * Math.sqrt(3)) / 2;
const FIGURES = ["robber", "pirate", "finish", "checkpoint"];
/** @type {Record<string, string>} */
const COMPASS = {
  n: t("north"),
  ne: t("north-east"),
  e: t("east"),
  se: t("south-east"),
  s: t("south"),
  sw: t("south-west"),
  w: t("west"),
  nw: t("north-west"),
};
/** Short enough for a label on a hex. @type {Record<string, string>} */
const MARK_LABELS = {
  home: tc("label on a hex", "home"),
  opening: tc("label on a hex", "open"),
  closed: tc("label on a hex", "closed"),
  start: tc("label on a hex", "start"),
};

/** Only the hexes that have changed are drawn again, so a stroke is as quick on a large map. */
export class Picture {
  #ground = svg("g");
  #things = svg("g");
  node = svg("g", { "aria-hidden": true }, this.#ground, this.#things);
  /** @type {Map<Cell, SVGElement[]>} */
  #drawn = new Map();
  /** @type {Drawing["pools"]} */
  #pools;

  /** @param {Drawing} map */
  draw(map) {
    const staying = new Set(map.pools === this.#pools ? map.hexes : []);
    this.#pools = map.pools;
    for (const [cell, nodes] of this.#drawn) {
      if (staying.has(cell)) continue;
      for (const node of nodes) node.remove();
      this.#drawn.delete(cell);
    }
    for (const cell of map.hexes.filter((one) => !this.#drawn.has(one))) {
      const place = { transform: translate(layout.centre(cell.at)), "data-at": String(cell.at) };
      this.#drawn.set(cell, [
        this.#ground.appendChild(svg("g", place, drawGround(map, cell))),
        this.#things.appendChild(svg("g", place, drawHarbours(cell), drawMarks(cell))),
      ]);
    }
  }
}

/**
 * @param {Drawing} map
 * @param {Cell} cell
 */
function drawGround(map, { terrain, number, marks }) {
  if (!terrain) return [];
  const pool = poolOf(terrain);
  const d = layout.outline(MIDDLE, SIDE);
  const style = { fill: paintOf(pool ? poolPaint(map, pool) : terrain) };
  const name = pool === MAIN || terrain === SEA ? "" : (pool ?? spoken(terrain));
  return [
    svg("path", { class: "map-hex", d, style }),
    !pool && hasPicture(terrain)
      ? iconArt(terrain, { transform: "translate(0 -58) scale(1.15)" })
      : svg("text", { class: "map-name", y: -44 }, name),
    typeof number === "number"
      ? drawChip({ chip: number, number }, undefined)
      : (number || pool) &&
        svg("text", { class: number ? "map-name" : "map-dealt", y: 18 }, number ?? "?"),
    ...["opening", "closed"].map(
      (mark) =>
        marks.includes(mark) &&
        svg("path", { class: `map-ring ${mark}`, d: layout.outline(MIDDLE, 0.88 * SIDE) }),
    ),
  ];
}

/** @param {Cell} cell */
function drawHarbours({ harbours }) {
  return Object.entries(harbours).map(([side, trades]) => {
    const turn = SIDES.indexOf(side);
    const word = trades === "any" ? "3:1" : poolOf(trades) && trades.slice(0, 4);
    return svg(
      "g",
      { class: "map-harbour" },
      svg("path", { d: sidePath(MIDDLE, turn) }),
      svg(
        "g",
        { transform: translate(towards(MIDDLE, 60 * turn, TO_A_SIDE)) },
        svg("circle", { r: 29 }),
        word ? svg("text", { y: 9 }, word) : iconArt(trades),
      ),
    );
  });
}

/**
 * @param {import("../../board/layout.js").Point} centre
 * @param {number} turn
 * @param {number} [share] Of the way from the hex's middle.
 */
export function sidePath(centre, turn, share = 1) {
  return pathThrough([-30, 30].map((off) => towards(centre, 60 * turn + off, share * SIDE)));
}

/** @type {(centre: import("../../board/layout.js").Point, turn: number) => {x: number, y: number}} */
export const cornerPoint = (centre, turn) => towards(centre, 60 * turn + 30, SIDE);

/** @param {Cell} cell */
function drawMarks({ marks }) {
  const row = marks.filter((mark) => !mark.includes("="));
  const step = Math.min(70, 130 / row.length);
  const corners = marks.flatMap((mark) => mark.split("=").slice(1));
  return [
    ...row.map((mark, n) =>
      svg(
        "g",
        {
          class: `map-mark ${mark}`,
          transform: translate({ x: (n - (row.length - 1) / 2) * step, y: 56 }),
        },
        FIGURES.includes(mark) && hasArt(`piece-${mark}`)
          ? art(`piece-${mark}`, { transform: "scale(.9)" })
          : [
              svg("rect", { x: -42, y: -18, width: 84, height: 34, rx: 12 }),
              svg("text", { y: 7 }, MARK_LABELS[mark] ?? mark),
            ],
      ),
    ),
    ...corners.map((corner) =>
      svg(
        "g",
        { class: "map-barred", transform: translate(cornerPoint(MIDDLE, CORNERS.indexOf(corner))) },
        svg("circle", { r: 19 }),
        svg("path", { d: "M-11 0h22" }),
      ),
    ),
  ];
}

/** "nw" as "north-west". @param {string} letters */
export const direction = (letters) => COMPASS[letters];

/**
 * A hex for those who cannot see it.
 * @param {Drawing} map
 * @param {import("../../types.js").Axial} at
 */
export function hexInWords(map, at) {
  const { terrain, number, marks, harbours } = cellAt(map, at);
  /** @param {string | number} word */
  const said = (word) => {
    const pool = poolOf(word);
    return pool ? t("from the pool {pool}", { pool }) : spoken(String(word));
  };
  const pool = poolOf(terrain) ?? "";
  const dealt = isFog(map, terrain)
    ? t("fog from the pool {pool}", { pool })
    : t("land from the pool {pool}", { pool });
  return listOf([
    pool ? dealt : terrain ? spoken(terrain) : t("hole"),
    ...(number === null ? [] : [t("number {number}", { number: said(number) })]),
    ...Object.entries(harbours).map(([side, is]) =>
      t("{direction} harbour {trades}", { direction: direction(side), trades: said(is) }),
    ),
    ...marks.map((mark) =>
      mark in MARKS
        ? t("the mark {mark}", { mark: MARKS[mark][0] })
        : t("{direction} corner closed", { direction: direction(mark.split("=")[1]) }),
    ),
  ]);
}
