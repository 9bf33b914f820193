/** What never moves: sea, beach, landscapes and harbours. And the number chips. */

import { fill, svg } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { percent } from "../shared/words.js";
import { DRAWN_TERRAINS, SHORELESS_TERRAINS } from "../variants/board.js";
import { art, hasArt, iconArt } from "./art.js";
import { heading, pathThrough, SIDE, towards, translate } from "./layout.js";
import { labelOf, lookOf, paintOf } from "./paint.js";

/**
 * @import { Axial, Hex, Island } from "../types.js"
 * @import { Layout } from "./layout.js"
 */

const SHIP_OFFSHORE = 58;
/** Harbours that lie in one sea hex shrink by this, to keep clear of each other. */
const SHARING = 0.78;
const WAVE = "q6 6 12 0 6 6 12 0 6 6 12 0";
const PIPS_IN_ROW = 6;
/** The ways in 36 that two dice give each sum. */
const DICE_PIPS = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

/**
 * Bring the ground up to date. Landscapes are costly, so those that have not changed are kept.
 * @param {SVGElement} ground
 * @param {Island} island
 * @param {Layout} layout
 */
export function drawIsland(ground, island, layout) {
  if (!ground.firstChild) ground.append(svg("g"), svg("g"));
  const [water, land] = ground.children;
  /** @param {Hex[]} hexes */
  const outlines = (hexes, radius = SIDE) =>
    hexes.map(({ id }) => layout.outline(layout.at(id), radius)).join("");
  const dry = layout.land.filter(({ terrain }) => !SHORELESS_TERRAINS.includes(terrain));
  const coast = outlines(dry, SIDE + 1);
  const afloat = [...layout.openSea, ...layout.land.filter((hex) => !dry.includes(hex))];
  // Beside open sea, a gap in the map must not pass for more of it.
  const holes = layout.holes().map((at) => layout.outline(layout.centre(at), SIDE));
  fill(
    water,
    afloat.length > 0 && svg("path", { class: "open-sea", d: outlines(afloat) }),
    ["deep", "shallow", "surf"].map((band) => svg("path", { class: `shore ${band}`, d: coast })),
    afloat.length > 0 && [
      svg("path", { class: "hole", d: holes.join("") }),
      svg("path", { class: "sea-lanes", d: outlines(afloat) }),
    ],
    drawWaves(layout),
    drawHarbours(island, layout),
    svg("path", { class: "shore beach", d: coast }),
  );
  const stale = new Map([...land.children].map((node) => [node.getAttribute("data-look"), node]));
  for (const hex of layout.land) {
    const look = `${layout.north} ${hex.at} ${hex.terrain} ${Object.values(lookOf(hex.terrain))}`;
    if (stale.delete(look)) continue;
    land.appendChild(drawLandscape(hex, layout)).setAttribute("data-look", look);
  }
  for (const node of stale.values()) node.remove();
}

/** @param {Layout} layout */
function drawWaves(layout) {
  const points = layout.openSea.length
    ? layout.openSea.map(({ id }, index) => towards(layout.at(id), 137 * index, 38))
    : layout.outerSea.flatMap(({ id }, index) => {
        const [centre, outwards] = [layout.at(id), layout.seaward(id)];
        return [
          towards(centre, outwards + 50, 45),
          towards(centre, outwards - 20, 130 + 70 * (index % 3)),
        ];
      });
  const d = points.map(({ x, y }) => `M${(x - 18).toFixed(1)} ${y.toFixed(1)}${WAVE}`).join("");
  return svg("path", { class: "wave", d });
}

/**
 * @param {Hex} hex
 * @param {Layout} layout
 */
function drawLandscape(hex, layout) {
  // Mirroring every other hex keeps two of a kind from looking stamped.
  const mirrored = (hex.at[0] + hex.at[1]) % 2 !== 0;
  return svg(
    "g",
    { transform: translate(layout.at(hex.id)), "data-terrain": hex.terrain },
    svg(
      "g",
      { "clip-path": `url(#clip-${layout.north})` },
      hasArt(`terrain-${hex.terrain}`) &&
        (!lookOf(hex.terrain).colour || DRAWN_TERRAINS.includes(hex.terrain))
        ? art(`terrain-${hex.terrain}`, { transform: mirrored && "scale(-1 1)" })
        : plainLandscape(hex.terrain),
    ),
    svg("path", { class: "hex-rim", d: layout.outline({ x: 0, y: 0 }, 95) }),
  );
}

/**
 * For a terrain that has no drawing: hills in a colour of its own, its symbol and its name.
 * @param {string} terrain
 */
function plainLandscape(terrain) {
  const { symbol } = lookOf(terrain);
  return [
    svg("path", { d: "M-100-100h200v200h-200z", style: { fill: paintOf(terrain) } }),
    svg("path", { d: "M-100-100h200v70q-50-30-100-5t-100-5z", fill: "#fff4" }),
    svg("path", { d: "M-100 45q60-25 110 0t90-5v60h-200z", fill: "#0002" }),
    symbol && svg("circle", { cy: -60, r: 29, fill: "#fffb" }),
    symbol && svg("text", { class: "terrain-symbol", y: -46 }, symbol),
    svg("text", { class: "terrain-name", y: symbol ? 66 : -44 }, labelOf(terrain)),
  ];
}

/**
 * @param {Island} island
 * @param {Layout} layout
 */
function drawHarbours(island, layout) {
  const dry = layout.land.filter(({ terrain }) => !SHORELESS_TERRAINS.includes(terrain));
  const ashore = new Set(dry.map(({ at }) => `${at}`));
  const berths = island.harbours.map(({ edge, trades }) => {
    const { hexes = [], corners = [] } = island.edges.find(({ id }) => id === edge) ?? {};
    return { edge, trades, corners, water: hexes.find((at) => !ashore.has(`${at}`)) ?? hexes[0] };
  });
  return berths.map((berth) => {
    const shared = berths.filter(({ water }) => `${water}` === `${berth.water}`).length > 1;
    return drawHarbour(berth, shared ? SHARING : 1, layout);
  });
}

/**
 * @param {{edge: string, trades: string, corners: string[], water: Axial}} harbour
 * @param {number} size
 * @param {Layout} layout
 */
function drawHarbour({ edge, trades, corners, water }, size, layout) {
  const coast = layout.at(edge);
  const ship = towards(coast, heading(coast, layout.centre(water)), SHIP_OFFSHORE * size);
  const piers = corners.map((id) => {
    const corner = layout.at(id);
    return pathThrough([corner, towards(corner, heading(corner, ship), 46)]);
  });
  const general = trades === "any";
  return svg(
    "g",
    { class: "harbour" },
    svg(
      "title",
      {},
      general
        ? t("Harbour: any 3 alike for 1")
        : t("Harbour: 2 {resource} for 1", { resource: labelOf(trades, 2) }),
    ),
    svg("path", { class: "pier", d: piers.join("") }),
    svg("path", { class: "pier planks", d: piers.join("") }),
    svg(
      "g",
      { transform: `${translate(ship)} scale(${1.08 * size})` },
      art("art-ship"),
      !general && iconArt(trades, { transform: "translate(0 -18) scale(.72)" }),
      svg("text", { class: general && "general", y: general ? 2 : 16 }, general ? "3:1" : "2:1"),
    ),
  );
}

/**
 * A hex's number chip, with the number as it counts now.
 * @param {Pick<Hex, "chip" | "number">} hex
 * @param {number[] | undefined} odds Of each sum, where they are not those of two dice.
 */
export function drawChip({ chip, number }, odds) {
  const chance = odds?.[number] ?? 0;
  const ways = odds ? chance && Math.max(1, Math.round(36 * chance)) : (DICE_PIPS[number] ?? 0);
  const moods = { blank: !number, likely: ways >= 5, hot: ways >= 9, lowered: number !== chip };
  const classes = Object.entries(moods).flatMap(([mood, on]) => (on ? mood : []));
  return svg(
    "g",
    { class: ["chip", ...classes].join(" ") },
    svg("circle", { class: "chip-shadow", r: 32, cx: 1, cy: 3 }),
    svg("circle", { class: "chip-face", r: 31 }),
    svg("text", { y: ways > PIPS_IN_ROW ? 5 : ways ? 9 : 13 }, number),
    ways > 2 * PIPS_IN_ROW
      ? svg("text", { class: "chance", y: 23 }, percent(chance))
      : svg("path", { class: "pips", d: pipsPath(ways) }),
    number !== chip &&
      svg(
        "g",
        { class: "chip-was", transform: "translate(29 -24)" },
        svg("circle", { r: 15 }),
        svg("text", { y: 7 }, chip),
        svg("path", { d: "M-10 8 10-8" }),
      ),
  );
}

/** @param {number} pips One for each chance in 36, in one row or two. */
function pipsPath(pips) {
  /** @type {(count: number, y: number) => string} */
  const row = (count, y) =>
    Array.from({ length: count }, (_, n) => `M${(n - (count - 1) / 2) * 7} ${y}h.1`).join("");
  return pips > PIPS_IN_ROW ? row(PIPS_IN_ROW, 13) + row(pips - PIPS_IN_ROW, 20) : row(pips, 18);
}
