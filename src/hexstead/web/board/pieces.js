/** The wooden pieces, and where each stands when several share a place. */

import { svg } from "../shared/dom.js";
import { SHAPES } from "../shared/players.js";
import { art, hasArt } from "./art.js";
import { drawChip } from "./island.js";

/**
 * @import { Piece, View } from "../types.js"
 * @import { Layout, Point } from "./layout.js"
 *
 * @typedef {object} Sprite
 * @property {string} key The same thing keeps its key, so that it glides when it moves.
 * @property {string} look It is drawn anew only when this changes.
 * @property {string} place
 * @property {Point} point
 * @property {() => SVGElement} draw
 */

/** Where the owner's emblem goes on each kind of piece. @type {Record<string, string>} */
const EMBLEM_AT = {
  road: "scale(.62)",
  settlement: "translate(-5.5 5) scale(.95)",
  city: "translate(-13 9) scale(1.05)",
  car: "translate(0 1) scale(.72)",
};

const LEFT_OF_CHIP = { x: -52, y: -2 };
const RIGHT_OF_CHIP = { x: 55, y: -4 };
/** The side of the chip that each kind keeps to; the rest stand below it. @type {Record<string, Point>} */
const BERTHS = {
  robber: LEFT_OF_CHIP,
  thief: LEFT_OF_CHIP,
  finish: RIGHT_OF_CHIP,
  checkpoint: RIGHT_OF_CHIP,
  token: { x: 0, y: -54 },
};
const BELOW_CHIP = { x: 0, y: 50 };

/**
 * One piece, centred on the origin.
 * @param {Pick<Piece, "kind"> & Partial<Piece>} piece
 * @param {string | undefined} colour Its owner's.
 * @param {number} [angle] How its edge lies.
 */
export function drawPiece({ kind, label, symbol, resource }, colour, angle = 0) {
  const shape = colour && svg("path", { class: "owner", d: SHAPES[colour] });
  const face = resource && hasArt(`icon-${resource}`) && art(`icon-${resource}`, { class: "face" });
  const drawn = hasArt(`piece-${kind}`);
  const body = drawn
    ? art(`piece-${kind}`)
    : [
        svg("circle", { class: "counter", r: 21 }),
        face || svg("text", { class: "symbol", y: 8 }, symbol || (label ?? kind)[0]),
      ];
  const emblemAt = drawn ? EMBLEM_AT[kind] : "translate(16 -16) scale(.9)";
  return svg(
    "g",
    {
      class: drawn ? "piece" : "piece plain",
      "data-kind": kind,
      "data-colour": colour,
      transform: kind === "road" && `rotate(${((angle + 450) % 180) - 90})`,
    },
    label && svg("title", {}, label),
    body,
    emblemAt && shape && svg("g", { transform: emblemAt }, shape),
  );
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
  const chips = layout.land
    .filter((hex) => hex.chip > 0)
    .map((hex) => ({
      key: `chip ${hex.id}`,
      look: `${hex.chip} ${hex.number} ${odds?.[hex.number]}`,
      place: hex.id,
      point: layout.at(hex.id),
      draw: () => drawChip(hex, odds),
    }));
  const pieces = allPieces(view);
  const standing = pieces.map((piece) => {
    const colour = piece.seat === null ? undefined : colours[piece.seat];
    const { kind, seat, place } = piece;
    const unique =
      pieces.filter((other) => other.kind === kind && other.seat === seat).length === 1;
    const glides = unique && place.startsWith("h");
    const twins = pieces.filter((other) => other.kind === kind && other.place === place);
    return {
      key: `${kind} ${seat} ${glides ? "" : `${place} ${twins.indexOf(piece)}`}`,
      look: `${colour} ${piece.label} ${piece.symbol} ${piece.resource}`,
      place,
      point: standingPoint(piece, pieces, layout),
      draw() {
        const drawing = drawPiece(piece, colour, layout.at(place).angle);
        // Where there are several starts, each ferry carries one car.
        drawing.classList.toggle("narrow", kind === "start" && !unique);
        return drawing;
      },
    };
  });
  return [...chips, ...standing];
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
    ...buildings.map(({ kind, corner, seat }) => piece(kind, corner, seat)),
    ...pieces.filter(({ seat }) => seat === null),
    ...pieces.filter(({ seat }) => seat !== null),
    ...(robber ? [piece("robber", robber, null, "Robber")] : []),
  ];
}

/**
 * @param {Piece} piece
 * @param {Piece[]} pieces
 * @param {Layout} layout
 */
function standingPoint(piece, pieces, layout) {
  const { x, y } = layout.at(piece.place);
  const here = pieces.filter((other) => other.place === piece.place);
  if (!piece.place.startsWith("h")) {
    const above = here.indexOf(piece);
    return { x: x + 22 * above, y: y - 22 * above };
  }
  const atSea = layout.isSea(piece.place);
  const berthOf = (/** @type {Piece} */ { kind }) => (atSea ? null : (BERTHS[kind] ?? BELOW_CHIP));
  const berth = berthOf(piece);
  const middle = berth ? { x: x + berth.x, y: y + berth.y } : layout.mooring(piece.place);
  // The others stand on the start's ferry.
  if (piece.kind === "start") return middle;
  const row = here.filter((other) => other.kind !== "start" && berthOf(other) === berth);
  const room = atSea ? 150 : berth?.x ? 48 : 124;
  const spacing = Math.min(piece.kind === "car" ? 58 : 44, room / row.length);
  return { x: middle.x + (row.indexOf(piece) - (row.length - 1) / 2) * spacing, y: middle.y };
}

/**
 * Bring a layer up to date, keeping the nodes of whatever has not changed.
 * @param {SVGElement} layer
 * @param {Sprite[]} sprites
 */
export function placeSprites(layer, sprites) {
  const stale = new Map(
    [...layer.querySelectorAll("g")]
      .filter((node) => node.parentNode === layer)
      .map((node) => [node.dataset.sprite, node]),
  );
  const arriving = stale.size > 0;
  const wanted = new Set(sprites.map(({ key }) => key));
  for (const [key, node] of stale) if (!wanted.has(key ?? "")) node.remove();
  for (const [index, { key, look, place, point, draw }] of sprites.entries()) {
    const node = stale.get(key) ?? svg("g", { class: "sprite", "data-sprite": key });
    if (node.dataset.look !== look) {
      node.dataset.look = look;
      const dropped = arriving && !(stale.has(key) && key.startsWith("chip"));
      node.replaceChildren(svg("g", { class: dropped && "arriving" }, draw()));
    }
    node.dataset.at = place;
    node.style.translate = `${point.x.toFixed(1)}px ${point.y.toFixed(1)}px`;
    if (layer.children[index] !== node) layer.insertBefore(node, layer.children[index] ?? null);
  }
}
