/** Counts of things, as pictures with numbers. */

import { icon } from "../board/art.js";
import { el } from "./dom.js";
import { cardsInWords, held } from "./words.js";

/**
 * @import { Cards } from "../types.js"
 * @import { Child } from "./dom.js"
 */

/**
 * A picture with a number, which `label` puts into words.
 * @param {string} picture
 * @param {Child} value
 * @param {string} label
 * @param {string} [className]
 */
export function stat(picture, value, label, className = "") {
  const attributes = { class: `stat ${className}`, role: "img", "aria-label": label, title: label };
  return el("span", attributes, icon(picture), value);
}

/**
 * Some cards as a row of pictures with their counts.
 * @param {Cards} cards
 */
export function amounts(cards) {
  const stats = held(cards).map(([kind, count]) =>
    stat(kind, count, cardsInWords({ [kind]: count })),
  );
  return el("span", { class: "amounts" }, stats);
}
