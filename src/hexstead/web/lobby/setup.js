/** The game that is being set up. The server says what each choice of rules means, and whether it works. */

import { api } from "../shared/api.js";
import { reasonOf } from "../shared/dialog.js";
import { COLOURS } from "../shared/players.js";
import { recall, remember } from "../shared/storage.js";

/**
 * @typedef {import("../types.js").Rules} Rules
 * @typedef {import("./island.js").Island} Island
 * @typedef {boolean | number | string} OptionValue
 * @typedef {{rules: string, players: number, options: Record<string, OptionValue>,
 *   board: Island | null}} Choice
 * @typedef {{name: string, title: string, summary: string, credit: string,
 *   players: {min: number, max: number, default: number}}} Preset
 */

export class Setup {
  /** The rules with nothing changed, from which the form is built. @type {Rules | null} */
  usual = null;
  /** The rules as chosen, or null while the server refuses them. @type {Rules | null} */
  rules = null;
  /** Why the server refuses them. */
  problem = "";
  /** Whether a random island in place of the hand-made one would end the problem. */
  misfit = false;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Preset[]} presets */
  constructor(presets) {
    this.presets = presets;
    /** @type {Choice} */
    const fresh = {
      rules: presets[0].name,
      players: presets[0].players.default,
      options: {},
      board: null,
    };
    /** @type {Choice} */
    this.choice = recall("choice", fresh);
    // The last game may have used a plug-in that this server has not loaded.
    if (this.chosen.length < this.names.length) this.choice = fresh;
    /** Every seat that a game could have, so that fewer players forget nobody's name. */
    this.allSeats = recall(
      "seats",
      COLOURS.map((colour, seat) => ({ kind: seat ? "normal" : "human", name: "", colour })),
    );
  }

  get names() {
    return this.choice.rules.split("+");
  }

  /** The chosen preset, then those combined with it. */
  get chosen() {
    return this.names.flatMap((name) => this.presets.find((preset) => preset.name === name) ?? []);
  }

  get seats() {
    return this.allSeats.slice(0, this.choice.players);
  }

  get changedOptions() {
    return Object.keys(this.choice.options).length;
  }

  /** @param {() => void} listener Called whenever the server has answered a change. */
  onchange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Choose presets, and a number of players that they all allow.
   * @param {Preset[]} presets
   * @param {Choice["options"]} options
   */
  choose(presets, options) {
    const customary = this.choice.players === seated(this.chosen);
    const players = seated(presets, customary ? undefined : this.choice.players);
    const rules = presets.map((preset) => preset.name).join("+");
    return this.change({ rules, options, players });
  }

  /** @param {Partial<Choice>} changes */
  async change(changes) {
    const choice = { ...this.choice, ...changes };
    this.choice = choice;
    this.#separateColours();
    const verdict = await judge(choice);
    if (this.choice !== choice) return;
    Object.assign(this, verdict);
    remember("choice", choice);
    for (const listener of this.#listeners) listener();
  }

  saveSeats() {
    remember("seats", this.allSeats);
  }

  /** A seat that was out of play may have lost its colour to another meanwhile. */
  #separateColours() {
    const free = new Set(COLOURS);
    for (const seat of this.allSeats) {
      if (!free.has(seat.colour)) [seat.colour] = free;
      free.delete(seat.colour);
    }
  }
}

/**
 * Ask the server about a choice, and keep only those of its options that change something.
 * @param {Choice} choice
 */
async function judge(choice) {
  let usual = null;
  let misfit = false;
  try {
    usual = await describe({ rules: choice.rules, players: choice.players });
    const declared = usual.options.map((option) => option.name);
    const kept = Object.entries(choice.options).filter(([name]) => declared.includes(name));
    choice.options = Object.fromEntries(kept);
    const rules = kept.length ? await describe({ ...choice, board: null }) : usual;
    // An option at its default is left out, so that it follows when another moves that default.
    const changed = rules.options.filter((option) => option.value !== option.default);
    choice.options = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
    misfit = choice.board !== null;
    if (choice.board) await describe(choice);
    return { usual, rules, problem: "", misfit: false };
  } catch (error) {
    const reason = reasonOf(error);
    const problem = misfit ? `Your own island does not suit this game (${reason}).` : reason;
    return { usual, rules: null, problem, misfit };
  }
}

/** @param {Preset[]} presets */
export function playerRange(presets) {
  return {
    min: Math.max(...presets.map((preset) => preset.players.min)),
    max: Math.min(...presets.map((preset) => preset.players.max)),
  };
}

/**
 * The number of players nearest to the wanted one that all these presets allow.
 * @param {Preset[]} presets
 * @param {number} wanted
 */
function seated(presets, wanted = presets[0].players.default) {
  const { min, max } = playerRange(presets);
  return Math.max(min, Math.min(max, wanted));
}

/** @type {(choice: Partial<Choice>) => Promise<Rules>} */
const describe = (choice) => api("/api/rules/describe", { body: choice });
