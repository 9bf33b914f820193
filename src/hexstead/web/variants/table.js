/**
 * How each rule module dresses the table. Everything here is optional: a module that the client
 * does not know is played from its description, with plain buttons.
 */

import { base } from "./base/table.js";
import { rally } from "./rally/table.js";
import { seafaring } from "./seafaring/table.js";
import { terraformers } from "./terraformers/table.js";

/**
 * @import { Scene } from "../board/board.js"
 * @import { Child, Leaf } from "../shared/dom.js"
 * @import { Action } from "../table/input/choice.js"
 * @import { Table } from "../table/table.js"
 * @import { Tool } from "../table/parts/turn-buttons.js"
 * @import { Rules, View } from "../types.js"
 *
 * @typedef {object} VerbStyle
 * @property {"main" | "board" | "hand" | "own"} [control] The big button; places that are lit
 *   without being asked for; cards picked from the hand; or a card, tool or dialog of its own.
 * @property {boolean} [joins] It completes the action before it, and is undone together with that.
 * @property {boolean} [atOnce] A finger's pick needs no confirming.
 * @property {string[]} [asks] The question for each of its words.
 * @property {string} [ghost] The piece to show on a target.
 * @property {boolean} [produces] Its outcome is two numbers that decide production.
 * @property {{heading: string, draw: (value: number) => Node}} [faces] Those numbers, unless dice.
 * @property {(table: Table, word: string) => Child} [option] The face of the button for a word.
 * @property {(table: Table, action: Action) => Child} [explain] What an action would do.
 *
 * @typedef {object} CardStyle
 * @property {string} [picture] By default, the card's own.
 * @property {string[]} [plays] The first words of the actions that play it; by default its name.
 *
 * @typedef {object} Form A dialog in which picks are made; see `Table.openForm`.
 * @property {(table: Table, picks: any) => string} title
 * @property {(table: Table, picks: any) => Child} content Null once it no longer applies.
 *
 * @typedef {object} Variant
 * @property {(view: View, rules: Rules) => boolean} applies
 * @property {string[]} [menus] Its steps at which a player picks freely among verbs.
 * @property {Record<string, VerbStyle>} [verbs]
 * @property {Record<string, CardStyle>} [cards]
 * @property {Record<string, Form>} [forms]
 * @property {(view: View) => string} [goal] How the game is won, in a few words.
 * @property {(table: Table) => Leaf} [panel] Give it and `glance` the module's name as `data-panel`.
 * @property {(table: Table) => Leaf} [glance] What a phone keeps in sight of that panel.
 * @property {(table: Table) => Tool[]} [tools]
 * @property {(table: Table) => Scene} [scene]
 * @property {(table: Table, seat: number) => HTMLElement[]} [badges] On a player's card.
 * @property {(table: Table) => Leaf} [aside] Beside the prompt's buttons.
 * @property {(table: Table) => Leaf} [settings]
 * @property {(table: Table) => Leaf} [warning] Over the board.
 */

/**
 * Later ones override earlier ones' verbs and cards.
 * @param {View} view
 * @param {Rules} rules
 */
export function variantsOf(view, rules) {
  return [base, rally, seafaring, terraformers].filter((variant) => variant.applies(view, rules));
}
