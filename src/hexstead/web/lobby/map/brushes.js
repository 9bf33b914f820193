/** What can be painted on a map, in four sets. The terrains, numbers and harbours are the rules' own. */

import { titleCase } from "../../shared/forms.js";
import { spoken, t, tc } from "../../shared/language.js";
import { harbourFace, keysFor, NONE, numberFace } from "../stamps.js";
import * as edits from "./edits.js";
import { cellAt, dealtFrom, isFog, MAIN, poolNames, SEA } from "./edits.js";
import { namesOfSide, SIDES, turnsTowards } from "./grid.js";

/**
 * @import { Drawing } from "./edits.js"
 * @import { Spot } from "./grid.js"
 * @typedef {Pick<import("../../types.js").Rules, "terrains" | "harbours">} Components
 *
 * @typedef {object} Paint
 * @property {(map: Drawing, spot: Spot, on: boolean) => Drawing} put
 * @property {(map: Drawing, spot: Spot) => boolean} [isOn] A stroke that starts on it takes it off.
 * @property {"side" | "corner"} [part] Of the hex, if it does not go on the whole of it.
 * @property {string} [advice]
 * @typedef {import("../stamps.js").Face & Paint} Brush
 */

/**
 * Each mark's label, and what it does.
 * @type {Record<string, [label: string, advice: string]>}
 */
export const MARKS = {
  home: [t("Home"), t("Everyone opens on an island that has this mark.")],
  opening: [t("Opening"), t("Everyone opens at a hex that has this mark, or on a home island.")],
  closed: [t("Closed"), t("Nobody opens at this hex.")],
  robber: [t("Robber"), t("The robber starts here.")],
  pirate: [t("Pirate"), t("The pirate starts here.")],
  start: [t("Start"), t("The Rally's cars start here.")],
  finish: [t("Finish"), t("The Rally ends here.")],
  checkpoint: [t("Checkpoint"), t("The Rally's cars must call here.")],
};

/**
 * A game's terrains, with the numbers that a map may give them. A map is read before any variant
 * changes the numbers, so they are the base game's.
 * @param {Pick<Components, "terrains">} game
 * @param {Pick<Components, "terrains">} base
 */
export function terrainsOnAMap(game, base) {
  const allowed = base.terrains.flatMap(({ resource, numbers }) => (resource ? numbers : []));
  return game.terrains.map((terrain) => ({
    ...terrain,
    numbers: terrain.numbers.filter((number) => allowed.includes(number)),
  }));
}

/**
 * The terrains that a hex or a pool can have. Any map may bring gold and sea.
 * @param {Components} components
 */
export function terrainNames({ terrains }) {
  const names = terrains.map(({ name }) => name).filter((name) => name !== "fog");
  return [...new Set([...names, "gold", SEA])];
}

/**
 * @param {(Omit<Brush, "keys"> & {keys?: string})[]} brushes
 * @param {string[]} [first] Labels that get their keys before the others do.
 * @returns {Brush[]}
 */
function withKeys(brushes, first = []) {
  const labels = brushes.filter(({ keys }) => keys === undefined).map(({ label }) => label);
  const order = [...new Set([...first.filter((label) => labels.includes(label)), ...labels])];
  const keys = keysFor(order.map((label) => (label === "3:1" ? "any" : label.toLowerCase())));
  return brushes.map((brush) => ({ keys: keys[order.indexOf(brush.label)], ...brush }));
}

/** @param {string} pool */
const poolLabel = (pool) => (pool === MAIN ? t("Random") : t("Pool {name}", { name: pool }));

/** @type {(map: Drawing, components: Components) => Brush[]} */
function landBrushes(map, components) {
  /** @param {string} terrain */
  const count = (terrain) => map.hexes.filter((cell) => cell.terrain === terrain).length;
  /** @type {(terrain: string, label: string, resource: string) => Omit<Brush, "keys">} */
  const brush = (terrain, label, resource) => {
    const known = components.terrains.find(({ name }) => name === terrain);
    const bare = terrain === SEA || isFog(map, terrain) || known?.numbers.some(Boolean) === false;
    const put = /** @type {Paint["put"]} */ (on, { at }) =>
      edits.setTerrain(on, at, terrain, !bare);
    return { label, resource, count: count(terrain), put };
  };
  const firstFog = poolNames(map).find((name) => map.pools?.[name]?.fog);
  const [main, ...pools] = poolNames(map)
    .filter((name) => name !== firstFog || name === MAIN)
    .map((name) => brush(dealtFrom(name), poolLabel(name), poolPaint(map, name)));
  const named = terrainNames(components).filter((name) => name !== SEA);
  return withKeys(
    [
      { ...main, advice: t("Land that is dealt anew for each game.") },
      { ...brush(SEA, t("Sea"), SEA), advice: t("Ships can sail here.") },
      {
        label: t("Hole"),
        keys: NONE,
        resource: "hole",
        advice: t("Rubs out a hex and all that is on it. Ships cannot sail on a hole."),
        put: (on, { at }) => edits.erase(on, at),
      },
      {
        label: t("Fog"),
        resource: "fog",
        count: firstFog ? count(dealtFrom(firstFog)) : 0,
        advice: t("Hidden until a road or ship reaches it. Its pool says what it may hide."),
        put: (on, { at }) => edits.setFog(on, at),
      },
      ...pools,
      ...named.map((name) => brush(name, titleCase(spoken(name)), name)),
    ],
    named.map((name) => titleCase(spoken(name))),
  );
}

/**
 * The name of the colour that a pool's hexes have.
 * @param {Drawing} map
 * @param {string} name
 */
export function poolPaint(map, name) {
  return map.pools?.[name]?.fog ? "fog" : `pool-${poolNames(map).indexOf(name) % 6}`;
}

/** @type {(map: Drawing, components: Components) => Brush[]} */
function numberBrushes(map, { terrains }) {
  /** @type {(number: import("./edits.js").Cell["number"]) => Paint["put"]} */
  const put =
    (number) =>
    (on, { at }) =>
      number === null || isLand(on, at) ? edits.setNumber(on, at, number) : on;
  const yielding = terrains.filter(({ resource }) => resource);
  const numbers = [...new Set(yielding.flatMap((one) => one.numbers))].sort((a, b) => a - b);
  const pools = poolNames(map);
  return withKeys([
    ...numbers.map((number) => ({
      ...numberFace(number),
      ...(number === 0 && { keys: "00" }),
      count: map.hexes.filter((cell) => cell.number === number).length,
      put: put(number),
    })),
    {
      label: t("Dealt"),
      keys: NONE,
      advice: t("The hex's own pool deals its number."),
      put: put(null),
    },
    ...(pools.length > 1 ? pools : []).map((name) => ({
      label: t("From {name}", { name }),
      advice: t("The pool {name} deals this hex's number.", { name }),
      put: put(dealtFrom(name)),
    })),
  ]);
}

/** @type {(map: Drawing, components: Components) => Brush[]} */
function harbourBrushes(map, { harbours }) {
  const all = map.hexes.flatMap((cell) => Object.values(cell.harbours));
  /** @param {string | null} trades */
  const paint = (trades) => ({
    part: /** @type {const} */ ("side"),
    count: trades ? all.filter((other) => other === trades).length : undefined,
    put: /** @type {Paint["put"]} */ (on, spot) => edits.setHarbour(on, spot, trades),
  });
  const fixed = harbours.map((trades) => ({ ...harbourFace(trades), ...paint(trades) }));
  return withKeys(
    [
      ...poolNames(map).map((name) => ({
        label: poolLabel(name),
        resource: poolPaint(map, name),
        ...paint(dealtFrom(name)),
      })),
      ...fixed,
      { label: tc("harbour", "None"), keys: NONE, ...paint(null) },
    ],
    fixed.map(({ label }) => label),
  );
}

/** @param {Drawing} map */
function markBrushes(map) {
  const all = map.hexes.flatMap((cell) => cell.marks);
  /** @type {Omit<Brush, "keys">[]} */
  const marks = Object.entries(MARKS).map(([mark, [label, advice]]) => ({
    label,
    advice: `${advice} ${t("Tap it again to take it off.")}`,
    count: all.filter((other) => other === mark).length,
    isOn: (on, { at }) => cellAt(on, at).marks.includes(mark),
    put: (on, { at }, wanted) => edits.setMark(on, at, mark, wanted),
  }));
  return withKeys([
    ...marks.toSpliced(3, 0, {
      label: t("Closed corner"),
      part: "corner",
      advice: t("Nobody opens at this corner. Tap it again to open it."),
      count: all.filter((mark) => mark.startsWith("closed=")).length,
      isOn: edits.isClosed,
      put: edits.setClosed,
    }),
    { label: t("None"), keys: NONE, put: (on, { at }) => edits.clearMarks(on, at) },
  ]);
}

/**
 * Whether a hex is drawn as land, or as something that is dealt face up.
 * @param {Drawing} map
 * @param {import("../../types.js").Axial} at
 */
export function isLand(map, at) {
  const { terrain } = cellAt(map, at);
  return terrain !== null && terrain !== SEA && !isFog(map, terrain);
}

/**
 * Where a brush goes when it is put down at a point of a hex. Fingers are blunt, so a harbour goes
 * to the nearest side that is a coast or has one.
 * @param {Drawing} map
 * @param {Pick<Brush, "part">} brush
 * @param {import("../../types.js").Axial} at
 * @param {import("../../board/layout.js").Point} point
 * @returns {Spot}
 */
export function aim(map, { part = "side" }, at, point) {
  const spots = turnsTowards(at, point, part).map((turn) => ({ at, turn }));
  /** @param {Spot} spot */
  const suits = (spot) => {
    const [one, other] = namesOfSide(spot);
    const taken = [one, other].some((name) => SIDES[name.turn] in cellAt(map, name.at).harbours);
    return taken || isLand(map, one.at) !== isLand(map, other.at);
  };
  return (part === "side" && spots.find(suits)) || spots[0];
}

/** @type {Record<string, {title: string, advice: string, brushes: (map: Drawing, components: Components) => Brush[]}>} */
export const BRUSH_SETS = {
  land: { title: t("Land"), advice: t("Tap or drag to paint."), brushes: landBrushes },
  numbers: {
    title: t("Numbers"),
    advice: t("Tap land to fix its number. The others are dealt."),
    brushes: numberBrushes,
  },
  harbours: {
    title: t("Harbours"),
    advice: t("Tap a stretch of coast. A map with none drawn gets the usual ones, spread evenly."),
    brushes: harbourBrushes,
  },
  marks: { title: t("Marks"), advice: t("Takes every mark off a hex."), brushes: markBrushes },
};
