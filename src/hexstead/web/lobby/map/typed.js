/** Reading what is typed into the editor's forms, and a word that they share. */

import { tn } from "../../shared/language.js";

/**
 * A list such as "4, 5 9", or nothing if the text is empty. A word that is no number is passed on
 * as it is, so that the server names it.
 * @param {string} text
 * @returns {any[] | undefined}
 */
export function numbersIn(text) {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  return words.length ? words.map((word) => (/^-?\d{1,9}$/.test(word) ? +word : word)) : undefined;
}

/**
 * A pool's name as a map's text spells it.
 * @param {string} text
 */
export function poolNameIn(text) {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join("_") ?? "";
}

/** @param {number} count */
export const hexCount = (count) => tn("{count} hex", "{count} hexes", count);
