/** A draft is a map with the game that it is for. The browser keeps it, and the server judges it. */

import { ApiError, api, isOutage, PATIENCE_SECONDS } from "../../shared/api.js";
import { reasonOf } from "../../shared/dialog.js";
import { t } from "../../shared/language.js";
import { recall, remember } from "../../shared/storage.js";
import { changesIn, describe } from "../rules-check.js";
import { compact, roundIsland } from "./edits.js";

/**
 * @import { Axial, Rules } from "../../types.js"
 * @import { Choice, Options } from "../setup.js"
 *
 * @typedef {object} Draft
 * @property {string} rules
 * @property {Options} options Those of the file that it came from.
 * @property {import("./edits.js").Drawing} map
 * @property {boolean} [edited] Whether it holds somebody's work, and not just what was opened.
 *
 * @typedef {{reason: string, hex?: Axial, key?: string[]}} Fault
 * @typedef {{text: string, players: {min: number, max: number, default: number}}} Playable
 * @typedef {{fault: Fault, playable?: undefined} | {playable: Playable, fault?: undefined}} Verdict
 *
 * @typedef {object} Kept
 * @property {Draft} [draft]
 * @property {Draft[]} [earlier] Those that were put aside for another map, the latest first.
 * @property {string} [inUse] The text of the lobby's map that `draft` grew from.
 * @property {boolean} [unused] Whether `draft` has changed since.
 */

const MOST_EARLIER = 8;

/** @returns {Kept} */
export function kept() {
  const stored = recall("map-drafts", /** @type {Kept} */ ({}));
  return Array.isArray(stored.draft?.map?.hexes) ? stored : {};
}

/** @param {Kept} changes */
export function keep(changes) {
  remember("map-drafts", { ...kept(), ...changes });
}

/**
 * Keep a draft that makes way for another, if any work went into it.
 * @param {Draft | undefined} draft
 */
export function putAside(draft) {
  if (!draft?.edited) return;
  const text = JSON.stringify(draft);
  const others = (kept().earlier ?? []).filter((other) => JSON.stringify(other) !== text);
  keep({ earlier: [draft, ...others].slice(0, MOST_EARLIER) });
}

/**
 * A map's target is only a default, so an option that sets the target has to give way.
 * @param {Options} options
 */
export function withoutTarget({ points_to_win: _dropped, ...options }) {
  return options;
}

/**
 * The text of the map that these rules are played on, if any.
 * @param {Rules | null} rules
 */
function mapTextOf(rules) {
  return String(rules?.options.find(({ type }) => type === "map")?.value ?? "");
}

/**
 * The draft of a scenario, or of what a rule file holds.
 * @param {Partial<Choice> & {rules: string}} choice
 * @param {Pick<import("../setup.js").Setup, "scenarios" | "withShips">} setup
 * @returns {Promise<Draft>}
 */
export async function draftOf(choice, { scenarios, withShips }) {
  const rules = await describe(choice);
  if (!rules.map) throw new Error(t("That file holds no map. Import it in the workshop instead."));
  const { map: _text, ...options } = changesIn(rules);
  const map = await readMap(mapTextOf(rules));
  if (!scenarios.some(({ name }) => name === choice.rules))
    return { rules: choice.rules, options, map };
  // Most scenarios at sea differ only in their map, and a changed map should not keep their name.
  const plain = await describe({ rules: withShips });
  const same = String(Object.keys(plain.modules)) === String(Object.keys(rules.modules));
  return { rules: same ? plain.name : choice.rules, options, map };
}

/**
 * Throws only when the server does not answer.
 * @param {Draft} draft
 * @returns {Promise<Verdict>}
 */
export async function judge({ rules, options, map }) {
  if (!map.hexes.some((cell) => cell.terrain)) return { fault: { reason: t("draw some land") } };
  try {
    const body = { rules, options, map: compact(map) };
    return { playable: await api("/api/maps/check", { body, seconds: PATIENCE_SECONDS }) };
  } catch (error) {
    if (isOutage(error)) throw error;
    return { fault: (error instanceof ApiError && error.facts.map) || { reason: reasonOf(error) } };
  }
}

/**
 * The draft that the editor opens with: the kept one, unless the lobby has gone on to another map.
 * @param {import("../setup.js").Setup} setup
 * @returns {Promise<Draft>}
 */
export async function firstDraft(setup) {
  const { draft, inUse } = kept();
  const own = setup.wishes.options.map;
  const text = String(own ?? mapTextOf(setup.verdict.rules));
  const { rules } = setup.choice;
  if (!text) return draft ?? { rules, options: {}, map: roundIsland(2) };
  if (draft && text === inUse) return kept().unused ? draft : { ...draft, ...(own && { rules }) };
  // The lobby's game may be one that refuses its map, which is then opened in order to be mended.
  const opened = own
    ? { rules, options: {}, map: await readMap(text) }
    : await draftOf({ rules }, setup);
  putAside(draft);
  keep({ draft: opened, inUse: text, unused: false });
  return opened;
}

/**
 * @param {string} text
 * @returns {Promise<Draft["map"]>}
 */
async function readMap(text) {
  return (await api("/api/maps/read", { body: { text }, seconds: PATIENCE_SECONDS })).map;
}
