/** The state that a plug-in declares, shown with no code of its own. */

import { el } from "../shared/dom.js";
import { cardsInWords } from "./words.js";

/**
 * @import { Cards } from "../types.js"
 * @import { Table } from "./table.js"
 */

/** @param {unknown} value */
function inWords(value) {
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value === "object") return cardsInWords(/** @type {Cards} */ (value)) || "none";
  return String(value);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function seatFields(table, seat) {
  return table.view.fields
    .filter(({ per_seat }) => per_seat)
    .map(({ label, value, sizes }) => {
      const own = Array.isArray(value) ? value[seat] : null;
      const words = own === null ? String(sizes?.[seat] ?? "hidden") : inWords(own);
      const attributes = { class: "stat worded", title: `${label}: ${words}` };
      return el("span", attributes, `${label}: `, el("b", {}, words));
    });
}

/** @param {Table} table */
export function fieldsPanel(table) {
  const shown = table.view.fields.filter(({ per_seat, value }) => !per_seat && value !== null);
  if (!shown.length) return null;
  const rows = shown.map(({ label, value }) => [el("dt", {}, label), el("dd", {}, inWords(value))]);
  return el(
    "section",
    { class: "panel" },
    el("h2", {}, table.rules.title),
    el("dl", { class: "facts" }, rows),
  );
}
