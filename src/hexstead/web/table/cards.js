/** Cards and counts, as they are shown all over the table. */

import { icon } from "../board/art.js";
import { el } from "../shared/dom.js";
import { cardsInWords, held } from "./words.js";

/**
 * @import { Attributes, Child } from "../shared/dom.js"
 * @import { Cards } from "../types.js"
 */

/**
 * A resource card that can be pressed.
 * @param {string} resource
 * @param {number | null} count Shown in its corner. At 0 the card is drawn as an empty place.
 * @param {Attributes} attributes
 * @param {string} [caption]
 */
export function resourceCard(resource, count, attributes, caption = resource) {
  return el(
    "button",
    { class: count === 0 ? "tile none" : "tile", "data-resource": resource, ...attributes },
    icon(resource),
    el("span", { class: "caption" }, caption),
    count ? el("span", { class: "count" }, count) : null,
  );
}

/**
 * One small card for each card of a price. Those missing from `hand` are pale.
 * @param {Cards} price
 * @param {Cards | null} [hand]
 */
export function priceTag(price, hand) {
  const cards = held(price).flatMap(([resource, count]) =>
    Array.from({ length: count }, (_, n) => {
      const missing = hand && hand[resource] <= n;
      const attributes = { class: missing ? "mini missing" : "mini", "data-resource": resource };
      return el("span", attributes, icon(resource));
    }),
  );
  return el("span", { class: "price", role: "img", "aria-label": cardsInWords(price) }, cards);
}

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
  const stats = held(cards).map(([kind, count]) => stat(kind, count, `${count} ${kind}`));
  return el("span", { class: "amounts" }, stats);
}

/**
 * What `hand` lacks of `price`, in words; empty when it can pay.
 * @param {Cards} price
 * @param {Cards | null | undefined} hand
 */
export function shortfall(price, hand) {
  const lacking = held(price).map(([kind, count]) => [kind, count - (hand?.[kind] ?? 0)]);
  return cardsInWords(Object.fromEntries(lacking));
}
