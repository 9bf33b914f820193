/** Stamps are what the island editor and the map editor put on a place. Each has a label and keys. */

import { titleCase } from "../shared/forms.js";
import { spoken } from "../shared/language.js";

/**
 * @typedef {object} Face
 * @property {string} label
 * @property {string} keys What to type for it.
 * @property {string} [resource] For its picture.
 * @property {number} [count] How many there are on the board.
 */

/** The key that empties a place. */
export const NONE = "x";

/**
 * For each name, the first of its letters that no earlier name has.
 * @param {string[]} names
 */
export function keysFor(names) {
  const taken = [NONE];
  for (const name of names)
    taken.push([...name].find((key) => /[a-z]/.test(key) && !taken.includes(key)) ?? "");
  return taken.slice(1);
}

/** @param {number} number */
export function numberFace(number) {
  // A 1 alone is the beginning of 10, 11 or 12.
  return { label: String(number), keys: [NONE, "01"][number] ?? String(number) };
}

/** @param {string} trades */
export function harbourFace(trades) {
  return trades === "any"
    ? { label: "3:1", resource: "trade" }
    : { label: titleCase(spoken(trades)), resource: trades };
}

/** Gives a function that is handed each key in turn, and returns the stamp that it completes. */
export function stampTyper() {
  let typed = "";
  /**
   * @template {Face} Stamp
   * @param {string} key
   * @param {Stamp[]} stamps
   */
  return (key, stamps) => {
    const keys = typed + key.toLowerCase();
    const stamp = stamps.find((one) => one.keys === keys);
    typed = !stamp && stamps.some((one) => one.keys.startsWith(keys)) ? keys : "";
    return stamp;
  };
}
