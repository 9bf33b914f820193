/** The state that a plug-in declares, shown with no code of its own. */

import { el } from "./dom.js";
import { cardsInWords } from "./words.js";

/** @import { Cards, View } from "../types.js" */

/** @param {unknown} value */
function inWords(value) {
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value === "object") return cardsInWords(/** @type {Cards} */ (value)) || "none";
  return String(value);
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function seatFields(view, seat) {
  return view.fields
    .filter(({ per_seat }) => per_seat)
    .map(({ label, value, sizes }) => {
      const own = Array.isArray(value) ? value[seat] : null;
      const words = own === null ? String(sizes?.[seat] ?? "?") : inWords(own);
      const attributes = { class: "stat worded", title: `${label}: ${words}` };
      return el("span", attributes, `${label}: `, el("b", {}, words));
    });
}

/**
 * Those that belong to no seat, or null when there is nothing to show.
 * @param {View} view
 */
export function commonFields(view) {
  const rows = view.fields.flatMap(({ per_seat, label, value, sizes }) => {
    const shown = value ?? sizes?.[0] ?? null;
    return per_seat || shown === null ? [] : [el("dt", {}, label), el("dd", {}, inWords(shown))];
  });
  return rows.length ? el("dl", { class: "facts" }, rows) : null;
}
