/** The drawings in art/, loaded into the page once so that any SVG can `<use>` them. */

import { svg } from "../shared/dom.js";

const SHEETS = ["terrain", "pieces", "icons"];

/** @param {string} name */
async function loadSheet(name) {
  const response = await fetch(new URL(`art/${name}.svg`, import.meta.url));
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  return sheet.querySelector("defs");
}

// Clip paths stop working under `display: none`, so the sheets are merely given no room.
const sheets = svg(
  "svg",
  { class: "visually-hidden", "aria-hidden": true },
  await Promise.all(SHEETS.map(loadSheet)),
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
 * A small picture that goes with text: a resource, a piece or a kind of development card.
 * @param {string} name
 */
export function icon(name) {
  return svg(
    "svg",
    { class: "picture", viewBox: "-24 -24 48 48", "aria-hidden": true },
    art(hasArt(`icon-${name}`) ? `icon-${name}` : "icon-card"),
  );
}
