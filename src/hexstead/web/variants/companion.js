/**
 * How each rule module dresses the companion. Everything here is optional: a module that the client
 * does not know is followed from its description, with plain buttons.
 */

import { base } from "./base/companion.js";
import { rally } from "./rally/companion.js";
import { terraformers } from "./terraformers/companion.js";

/**
 * @import { Scene } from "../board/board.js"
 * @import { Companion } from "../companion/companion.js"
 * @import { Child, Leaf } from "../shared/dom.js"
 * @import { View } from "../types.js"
 *
 * @typedef {object} VerbStyle
 * @property {string} [short] The label of its own button.
 * @property {string} [group] The button that it shares with other verbs instead: "cards" or "deck".
 * @property {string} [picture] By default, the icon of its name.
 * @property {string[]} [asks] The question for each of its words.
 * @property {(companion: Companion) => boolean} [stays] It has its button even when it cannot be done.
 * @property {(companion: Companion, action: string) => string} [sequel] What to do on the real board.
 * @property {string} [bySwipe] A swipe down its hex enters it, as this says. A tap is for another verb.
 * @property {boolean} [goesOn] It is often entered several times in a row.
 * @property {(value: number) => Node} [faces] It decides production, by two of these.
 * @property {(companion: Companion, word: string) => Child} [option] The face of a word's button.
 *   With this, a place gets a button too.
 * @property {(companion: Companion, action: string) => string} [throwing] What the dice are for.
 *
 * @typedef {object} Variant
 * @property {Record<string, VerbStyle>} verbs
 * @property {{title: string, short: string, draw: (companion: Companion) => Child}} [panel]
 * @property {(companion: Companion) => Leaf} [glance] Before the turn's roll or draw.
 * @property {(companion: Companion) => Scene} [scene]
 * @property {(companion: Companion, seat: number) => [string, Child][]} [facts] About a player.
 * @property {(companion: Companion) => string | null} [warning]
 */

/** By the name of their panel. @type {Record<string, Variant>} */
const VARIANTS = { rally, terraformers };

/** @param {View} view */
export function companionVariants(view) {
  return [base, ...Object.keys(view.panels).flatMap((name) => VARIANTS[name] ?? [])];
}
