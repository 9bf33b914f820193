/** Asking the server what a choice of rules means, and whether it works. */

import { api, isOutage, PATIENCE_SECONDS } from "../shared/api.js";
import { reasonOf } from "../shared/dialog.js";
import { t, tn } from "../shared/language.js";
import { deal, faultInWords, sameShape } from "./island/islands.js";

/**
 * @import { Rules } from "../types.js"
 * @import { Choice, Options } from "./setup.js"
 *
 * @typedef {object} Verdict
 * @property {Rules | null} usual The rules with nothing changed, from which the form is built.
 * @property {Rules | null} rules The rules as chosen, or null while they are refused.
 * @property {Options} options The wanted options that these rules have, and that change something.
 * @property {string[]} unused The labels of the wanted house rules that these rules have no use for.
 * @property {import("./island/islands.js").Deal | null} deal The hand-made island, or else an example.
 * @property {string} problem Why the game cannot start.
 * @property {boolean} [misfit] Whether the problem is the hand-made island.
 */

/** @type {(choice: Partial<Choice>) => Promise<Rules>} */
export const describe = (choice) =>
  api("/api/rules/describe", { body: choice, seconds: PATIENCE_SECONDS });

/**
 * The options that differ from their defaults.
 * @param {Rules} rules
 * @returns {Options}
 */
export function changesIn({ options }) {
  const changed = options.filter((option) => option.value !== option.default);
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}

/**
 * The recommended options of a combination, in which one variant may move another's target,
 * or of a game on a map, which may have a target of its own.
 * @param {Choice} choice
 * @param {Options} apart What each of its games recommends by itself.
 * @param {Options[string]} [map]
 * @returns {Promise<Options>}
 */
export async function recommendedTogether({ rules, players }, apart, map) {
  if (!(map || rules.includes("+")) || !Object.keys(apart).length) return apart;
  try {
    const { options } = await describe({
      rules: `${rules}+recommended`,
      players,
      options: map ? { map } : {},
    });
    const moved = options.filter(({ name }) => name in apart);
    return { ...apart, ...Object.fromEntries(moved.map(({ name, value }) => [name, value])) };
  } catch (error) {
    if (isOutage(error)) throw error;
    return apart; // `checkChoice` says why they are refused
  }
}

/**
 * Throws only when the server does not answer.
 * @param {Choice} wanted Its options may include those of other games.
 * @param {string} base The preset whose options every game is expected to have.
 * @param {number} seed For the example of an island.
 * @returns {Promise<Partial<Verdict>>}
 */
export async function checkChoice({ options, board, ...game }, base, seed) {
  /** @type {Partial<Verdict>} */
  const found = { rules: null, unused: [], deal: null, problem: "", misfit: false };
  try {
    // Any game can have a map, though it declares that option only once it has one.
    found.usual = await describe({ ...game, options: options.map ? { map: options.map } : {} });
    const declared = found.usual.options.map((option) => option.name);
    const [kept, others] = [true, false].map((known) =>
      Object.keys(options).filter((name) => declared.includes(name) === known),
    );
    found.options = Object.fromEntries(kept.map((name) => [name, options[name]]));
    if (others.length) {
      const common = (await describe({ rules: base })).options;
      found.unused = common.filter(({ name }) => others.includes(name)).map(({ label }) => label);
    }
    const rules = kept.length ? await describe({ ...game, options: found.options }) : found.usual;
    found.options = changesIn(rules);
    found.deal = await deal({ ...game, options: found.options }, seed);
    return {
      ...found,
      rules,
      ...(board &&
        (await checkIsland({ ...game, options: found.options, board }, found.deal.board))),
    };
  } catch (error) {
    if (isOutage(error)) throw error;
    return { ...found, problem: reasonOf(error) };
  }
}

/**
 * @param {Choice & {board: import("./island/islands.js").Island}} choice
 * @param {import("./island/islands.js").Island} example
 * @returns {Promise<Partial<Verdict>>}
 */
async function checkIsland(choice, example) {
  /** @param {string} why */
  const refused = (why) => ({
    misfit: true,
    problem: t("Your own island does not suit this game. {reason}", { reason: why }),
  });
  const [has, needs] = [choice.board, example].map(({ hexes }) => hexes.length);
  if (!sameShape(choice.board, example))
    return refused(
      has === needs
        ? t("It has another shape.")
        : tn("It has {count} hex, not {needs}.", "It has {count} hexes, not {needs}.", has, {
            needs,
          }),
    );
  try {
    return { deal: await deal(choice, 0) };
  } catch (error) {
    if (isOutage(error)) throw error;
    return refused(faultInWords(error, choice.board));
  }
}
