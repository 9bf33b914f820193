/** The wooden pieces, and where each stands when several share a place. */

import { svg } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { playerAt, SHAPES } from "../shared/players.js";
import { BLANK_CHIPS, VARIANT_PIECES } from "../variants/board.js";
import { art, hasArt, iconArt } from "./art.js";
import { drawChip } from "./island.js";
import { labelOf, lookOf } from "./paint.js";

/**
 * @import { Piece, View } from "../types.js"
 * @import { PieceStyle } from "../variants/board.js"
 * @import { Layout, Point } from "./layout.js"
 *
 * @typedef {Pick<Piece, "kind"> & Partial<Piece> & {building?: boolean}} Look
 *
 * @typedef {object} Sprite
 * @property {string} key The same thing keeps its key, so that it glides when it moves.
 * @property {string} look It is drawn anew only when this changes.
 * @property {string} place
 * @property {Point} point
 * @property {() => SVGElement} draw
 */

/** @type {Record<string, PieceStyle | undefined>} */
const STYLES = {
  road: { emblemAt: "scale(.62)" },
  settlement: { emblemAt: "translate(-5.5 5) scale(.95)" },
  city: { emblemAt: "translate(-13 9) scale(1.05)" },
  robber: { side: "left" },
  ...VARIANT_PIECES,
};
/** Where pieces stand on a hex, seen from its chip. */
const SIDES = {
  left: { x: -52, y: -2 },
  right: { x: 55, y: -4 },
  above: { x: 0, y: -54 },
  below: { x: 0, y: 50 },
  middle: { x: 0, y: 0 },
};
const USUAL_WIDTH = 44;
/** @type {Record<string, {art: string, y: number, initialled?: boolean} | undefined>} */
const BODIES = {
  tower: { art: "art-tower", y: 15, initialled: true },
  pawn: { art: "art-pawn", y: 18 },
  bar: { art: "piece-road", y: 9 },
};
/** The room that one chip takes, and that all those of a hex may. */
const [CHIP_WIDTH, CHIPS_WIDTH] = [64, 92];

/** @param {Piece} piece */
export const isChip = ({ kind, place, symbol }) =>
  kind === "chip" && place.startsWith("h") && /^\d+$/.test(symbol);

/**
 * One piece, centred on the origin.
 * @param {Look} piece
 * @param {string | undefined} colour Its owner's.
 * @param {number} [angle] How its edge lies.
 */
export function drawPiece(piece, colour, angle = 0) {
  const { kind, label } = piece;
  const shape = colour && svg("path", { class: "owner", d: SHAPES[colour] });
  const look = lookOf(kind);
  const drawn = hasArt(`piece-${kind}`) && !look.symbol;
  const lies = kind === "road" || look.shape === "bar";
  const body = drawn ? art(`piece-${kind}`) : plainPiece(piece);
  const emblemAt = drawn ? STYLES[kind]?.emblemAt : "translate(16 -16) scale(.9)";
  const along = drawn && STYLES[kind]?.along;
  return svg(
    "g",
    {
      class: drawn ? "piece" : "piece plain",
      "data-kind": kind,
      "data-colour": colour,
      transform: lies && `rotate(${((angle + 450) % 180) - 90})`,
      style: !colour && look.colour ? { "--player": look.colour } : null,
    },
    label && svg("title", {}, label),
    along && art(along, { transform: `rotate(${angle})` }),
    body,
    emblemAt && shape && svg("g", { transform: emblemAt }, shape),
  );
}

/**
 * For a kind that has no drawing: the shape of its look, with its symbol or initial.
 * @param {Look} piece
 */
function plainPiece({ kind, label, symbol, resource, building }) {
  const look = lookOf(kind);
  const mark = symbol || look.symbol;
  const [initial] = (label || labelOf(kind)).toUpperCase();
  const body = BODIES[building && look.shape === "counter" ? "tower" : look.shape];
  if (body) {
    const text = mark || (body.initialled && initial);
    return [art(body.art), svg("text", { class: "initial", y: body.y }, text)];
  }
  return [
    svg("circle", { class: "counter", r: 21 }),
    resource
      ? iconArt(resource, { class: "face" })
      : svg("text", { class: "symbol", y: 8 }, mark || initial),
  ];
}

/**
 * Everything that stands on the island, from the bottom up.
 * @param {View} view
 * @param {Layout} layout
 * @param {string[]} colours By seat.
 * @param {number[]} [odds]
 * @returns {Sprite[]}
 */
export function spritesOf(view, layout, colours, odds) {
  const pieces = allPieces(view);
  const chips = view.board.hexes.flatMap((hex) => chipsOn(hex, view, layout, odds));
  const chipped = new Set(chips.map(({ place }) => place));
  const players = colours.map((colour) => ({ colour }));
  const standing = pieces.map((piece) => {
    const colour = piece.seat === null ? undefined : playerAt(players, piece.seat).colour;
    const { kind, seat, place } = piece;
    const unique =
      pieces.filter((other) => other.kind === kind && other.seat === seat).length === 1;
    const glides = unique && place.startsWith("h");
    const twins = pieces.filter((other) => other.kind === kind && other.place === place);
    return {
      key: `${kind} ${seat} ${glides ? "" : `${place} ${twins.indexOf(piece)}`}`,
      look: `${colour} ${piece.label} ${piece.symbol} ${piece.resource} ${Object.values(lookOf(kind))}`,
      place,
      point: standingPoint(piece, pieces, layout, chipped.has(place)),
      draw() {
        const drawing = drawPiece(piece, colour, layout.at(place).angle);
        // Where there are several platforms, each carries few pieces.
        drawing.classList.toggle("narrow", Boolean(STYLES[kind]?.platform) && !unique);
        return drawing;
      },
    };
  });
  return [...chips, ...standing];
}

/**
 * A hex's own chip, and those that a variant adds. Several shrink, to lie in a square.
 * @param {import("../types.js").Hex} hex
 * @param {View} view
 * @param {Layout} layout
 * @param {number[]} [odds]
 * @returns {Sprite[]}
 */
function chipsOn(hex, view, layout, odds) {
  const atSea = hex.terrain === "sea";
  const own = !atSea && (hex.chip > 0 || BLANK_CHIPS.some((bears) => bears(view, hex)));
  const added = view.pieces.filter((piece) => piece.place === hex.id && isChip(piece));
  const chips = [
    own ? hex : [],
    added.map(({ symbol }) => ({ chip: +symbol, number: +symbol })),
  ].flat();
  const columns = Math.ceil(Math.sqrt(chips.length));
  const rows = Math.ceil(chips.length / columns);
  const width = Math.min(CHIP_WIDTH, CHIPS_WIDTH / columns);
  return chips.map((chip, n) => {
    const { x, y } = atSea ? layout.inshore(hex.id) : layout.at(hex.id);
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, chips.length - row * columns);
    const scale = width < CHIP_WIDTH && `scale(${(0.92 * width) / CHIP_WIDTH})`;
    return {
      key: `chip ${hex.id}${n ? ` ${n}` : ""}`,
      look: `${chip.chip} ${chip.number} ${odds?.[chip.number]} ${width}`,
      place: hex.id,
      point: {
        x: x + ((n % columns) - (inRow - 1) / 2) * width,
        y: y + (row - (rows - 1) / 2) * width,
      },
      draw: () =>
        scale ? svg("g", { transform: scale }, drawChip(chip, odds)) : drawChip(chip, odds),
    };
  });
}

/**
 * @param {View} view
 * @returns {Piece[]}
 */
function allPieces({ roads, buildings, robber, pieces }) {
  /** @type {(kind: string, place: string, seat: number | null, label?: string) => Piece} */
  const piece = (kind, place, seat, label = "") => ({ kind, place, seat, label, symbol: "" });
  return [
    ...roads.map(({ edge, seat }) => piece("road", edge, seat)),
    ...pieces.filter(({ kind }) => STYLES[kind]?.along),
    ...buildings.map(({ kind, corner, seat }) => ({
      ...piece(kind, corner, seat),
      building: true,
    })),
    ...pieces.filter((one) => one.seat === null && !isChip(one) && !STYLES[one.kind]?.along),
    ...pieces.filter(({ seat, kind }) => seat !== null && !STYLES[kind]?.along),
    ...(robber ? [piece("robber", robber, null, t("Robber"))] : []),
  ];
}

/**
 * @param {Piece} piece
 * @param {Piece[]} pieces
 * @param {Layout} layout
 * @param {boolean} chipped Whether its place has a chip.
 */
function standingPoint(piece, pieces, layout, chipped) {
  const { x, y } = layout.at(piece.place);
  const here = pieces.filter((other) => other.place === piece.place);
  if (!piece.place.startsWith("h")) {
    const above = here.indexOf(piece);
    // A mark on a road lies on its middle. Anything else steps aside.
    const step =
      piece.place.startsWith("e") && here[0].kind === "road" ? Math.max(0, above - 1) : above;
    return { x: x + 22 * step, y: y - 22 * step };
  }
  const atSea = layout.isSea(piece.place);
  const sideOf = (/** @type {Piece} */ { kind }) =>
    atSea ? null : SIDES[STYLES[kind]?.side ?? "below"];
  const side = sideOf(piece);
  const afloat = atSea && chipped ? layout.offshore(piece.place) : layout.mooring(piece.place);
  const middle = side ? { x: x + side.x, y: y + side.y } : afloat;
  const { platform, width = USUAL_WIDTH } = STYLES[piece.kind] ?? {};
  if (platform) return middle;
  const row = here.filter((other) => !STYLES[other.kind]?.platform && sideOf(other) === side);
  const room = atSea ? 150 : side?.x ? 48 : 124;
  const spacing = Math.min(width, room / row.length);
  return { x: middle.x + (row.indexOf(piece) - (row.length - 1) / 2) * spacing, y: middle.y };
}

/**
 * Bring a layer up to date, keeping the nodes of whatever has not changed.
 * @param {SVGElement} layer
 * @param {Sprite[]} sprites
 * @returns {string[]} The places where something has appeared, changed or arrived.
 */
export function placeSprites(layer, sprites) {
  const stale = new Map(
    [.../** @type {HTMLCollectionOf<SVGElement>} */ (layer.children)].map((node) => [
      node.dataset.sprite,
      node,
    ]),
  );
  const arriving = stale.size > 0;
  const changed = [];
  const wanted = new Set(sprites.map(({ key }) => key));
  for (const [key, node] of stale) if (!wanted.has(key ?? "")) node.remove();
  for (const [index, { key, look, place, point, draw }] of sprites.entries()) {
    const node = stale.get(key) ?? svg("g", { class: "sprite", "data-sprite": key });
    // A chip's look also changes with the odds, which is no event at its place.
    const restyled = node.dataset.look !== look && !key.startsWith("chip");
    if (arriving && (restyled || node.dataset.at !== place)) changed.push(place);
    if (node.dataset.look !== look) {
      node.dataset.look = look;
      const dropped = arriving && !(stale.has(key) && key.startsWith("chip"));
      node.replaceChildren(svg("g", { class: dropped && "arriving" }, draw()));
    }
    if (node.dataset.at !== place) node.dataset.at = place;
    node.style.translate = `${point.x.toFixed(1)}px ${point.y.toFixed(1)}px`;
    if (layer.children[index] !== node) layer.insertBefore(node, layer.children[index] ?? null);
  }
  return changed;
}
