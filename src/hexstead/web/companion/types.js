/**
 * What the server sends a companion, beyond what it sends any table (docs/http.md).
 *
 * @import { GameEvent, Rules, TableState } from "../types.js"
 *
 * @typedef {number[] | string | number} Outcome
 *
 * @typedef {object} Choice A decision that can be entered now.
 * @property {string} name Its step's.
 * @property {number} seat
 * @property {number} active Whose turn it is by then.
 * @property {string} prompt
 * @property {string} task The prompt without its offer to pass.
 * @property {string | null} place
 * @property {boolean} optional Entering a later choice passes it.
 * @property {boolean} simultaneous
 * @property {string[]} before What to send ahead of one of its actions.
 * @property {string[]} legal
 * @property {Record<string, [Outcome, number][] | undefined>} odds By action.
 *
 * @typedef {object} Entries
 * @property {Choice[]} choices
 * @property {number | null} entry The first move of the latest entry.
 * @property {(GameEvent & {for: number})[]} secrets
 *
 * @typedef {TableState & {companion: Entries}} CompanionState
 *
 * @typedef {object} Description
 * @property {Record<string, string[][]>} corrections The words that each takes.
 * @property {string[]} by_card The verbs whose two cards cannot be entered as a sum.
 * @property {string[]} caveats
 * @property {{name: string, count: number, source: "box" | "kit"}[]} parts
 * @property {{heading: string, text: string}[]} set_up
 *
 * @typedef {Rules & {companion: Description}} CompanionRules
 */

export {};
