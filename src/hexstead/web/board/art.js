/** The drawings in art/ and the variants' folders, loaded once so that any SVG can `<use>` them. */

import { svg } from "../shared/dom.js";
import { titleCase } from "../shared/forms.js";
import { spoken } from "../shared/language.js";
import { VARIANT_ART } from "../variants/board.js";
import { identifier, lookOf, paintOf } from "./paint.js";

const EMOJI = /\p{Extended_Pictographic}/u;
const OWN_ART = ["terrain", "pieces", "icons"].map(
  (name) => new URL(`art/${name}.svg`, import.meta.url),
);

/** @param {URL} address */
async function loadSheet(address) {
  const response = await fetch(address);
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  return sheet.querySelector("defs");
}

// Clip paths stop working under `display: none`, so the sheets are merely given no room.
const sheets = svg(
  "svg",
  { class: "visually-hidden", "aria-hidden": true },
  await Promise.all([...OWN_ART, ...VARIANT_ART].map(loadSheet)),
);
document.body.append(sheets);

/** @param {string} id */
export function hasArt(id) {
  return sheets.getElementById(id) !== null;
}

/**
 * A drawing, for use inside an SVG.
 * @param {string} id
 * @param {import("../shared/dom.js").Attributes} [attributes]
 */
export function art(id, attributes = {}) {
  return svg("use", { href: `#${id}`, ...attributes });
}

/**
 * Whether its icon is more than its first letters.
 * @param {string} name
 */
export function hasPicture(name) {
  return lookOf(name).symbol !== "" || hasArt(`icon-${name}`);
}

/**
 * An icon for use inside an SVG: its look's symbol, its drawing, or a disc with its first letters.
 * @param {string} name
 * @param {import("../shared/dom.js").Attributes} [attributes]
 */
export function iconArt(name, attributes = {}) {
  const { symbol, colour } = lookOf(name);
  if (!symbol && hasArt(`icon-${name}`)) return art(`icon-${name}`, attributes);
  // The letters go in a drawing too, where they are no part of the text beside the icon.
  const id = identifier(
    ["lettered", name, colour, ...[...symbol].map((c) => c.codePointAt(0))].join(),
  );
  if (!hasArt(id)) {
    const face = EMOJI.test(symbol)
      ? svg("text", { class: "emoji", y: 13 }, symbol)
      : [
          svg("circle", { r: 20, style: { fill: paintOf(name) } }),
          svg("text", { y: 7 }, symbol || titleCase([...spoken(name)].slice(0, 2).join(""))),
        ];
    sheets.firstChild?.appendChild(svg("g", { id, class: "lettered" }, face));
  }
  return art(id, attributes);
}

/**
 * A small picture that goes with text: a resource, a piece or a kind of development card.
 * @param {string} name
 */
export function icon(name) {
  return svg(
    "svg",
    { class: "picture", viewBox: "-24 -24 48 48", "aria-hidden": true },
    iconArt(name),
  );
}
