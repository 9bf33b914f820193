/** The colour, symbol and name of a resource, a terrain or anything else that the rules name. */

import { spoken, t, useWordsOf } from "../shared/language.js";

/** @import { Look, Rules } from "../types.js" */

/** @type {Look} */
const PLAIN = { symbol: "", colour: "", label: "", shape: "counter" };
/** @type {Map<string, Look>} */
let looks = new Map();

/** @param {string} name */
export const identifier = (name) => name.replace(/\W/g, "-");

/**
 * Let things look as this rule set says, from now on.
 * @param {Pick<Rules, "terrains"> & Partial<Pick<Rules, "looks" | "words">>} rules
 */
export function usePaintsOf({ terrains, looks: given = {}, words }) {
  looks = new Map(Object.entries(given));
  useWordsOf({ words });
  for (const { name, resource, colour } of terrains)
    for (const painted of [name, resource ?? name])
      document.documentElement.style.setProperty(`--given-${identifier(painted)}`, colour);
}

/** @param {string} name */
export function lookOf(name) {
  return looks.get(name) ?? PLAIN;
}

/**
 * What to call it, or several of it, within a sentence.
 * @param {string} name
 */
export function labelOf(name, count = 1) {
  return lookOf(name).label || spoken(name, count);
}

/** What these rules call the award for the longest road. */
export const roadAward = () => lookOf("longest_road").label || t("Longest Road");

/**
 * A CSS colour: its look's, the style sheets' own for that name, its terrain's, or one that follows
 * from the name.
 * @param {string} name
 */
export function paintOf(name) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const id = identifier(name);
  return lookOf(name).colour || `var(--${id}, var(--given-${id}, hsl(${hue} 45% 68%)))`;
}
