/** The game that is being set up. It keeps what was asked for, even while the chosen game cannot use it. */

import { onSite } from "../shared/addresses.js";
import { untilAnswered } from "../shared/api.js";
import { t } from "../shared/language.js";
import { COLOURS } from "../shared/players.js";
import { recall, remember } from "../shared/storage.js";
import { anySeed } from "./island/islands.js";
import { changesIn, checkChoice, describe, recommendedTogether } from "./rules-check.js";

/**
 * @typedef {import("./island/islands.js").Island} Island
 * @typedef {boolean | number | string} OptionValue
 * @typedef {Record<string, OptionValue>} Options
 * @typedef {{rules: string, players: number, options: Options, board: Island | null}} Choice
 * @typedef {{name: string, title: string, summary: string, credit: string, group: string,
 *   recommended: {difference: string, options: Options} | null,
 *   players: {min: number, max: number, default: number}}} Preset
 * @typedef {{options: Options, players: number | null, recommended?: boolean}} Wishes
 */

const MOST_EARLIER_ISLANDS = 20;

export class Setup {
  /** What the server says of the choice. @type {import("./rules-check.js").Verdict} */
  verdict = { usual: null, rules: null, options: {}, unused: [], deal: null, problem: "" };
  /** The options that the chosen games' recommended rules set, if wanted. @type {Options} */
  recommended = {};
  /** Settles when the server has answered the latest change. */
  checked = Promise.resolve();
  /** The hand-made islands that were in use before, the latest first. @type {Island[]} */
  earlierIslands = recall("earlier-islands", []);
  /** @type {(() => void)[]} */
  #listeners = [];
  // The site has its answers for this seed ready before Python has started.
  #seed = onSite ? 0 : anySeed();

  /**
   * @param {Preset[]} presets
   * @param {string[]} bots
   */
  constructor(presets, bots) {
    this.presets = presets;
    const fresh = { rules: presets[0].name, players: presets[0].players.default };
    /** @type {Choice} */
    this.choice = recall("choice", { ...fresh, options: {}, board: null });
    // The last game may have used a plug-in that this server has not loaded.
    if (this.chosen.length < this.names.length) this.choice = { ...this.choice, ...fresh };
    const { options, players } = this.choice;
    /** Set by hand, for whichever game is chosen. @type {Wishes} */
    this.wishes = recall("wishes", {
      options,
      players: players === seated(this.chosen) ? null : players,
      // A game that was set up before there was this choice stays as it was.
      recommended: recall("choice", null) === null,
    });
    /** @type {import("../shared/seating.js").Seat[]} */
    const known = recall("seats", []);
    /** Every seat that a game could have, so that fewer players forget nobody's name. */
    this.allSeats = COLOURS.map((colour, n) => {
      const seat = known[n] ?? { kind: n ? "normal" : "human", name: "", colour };
      return ["human", "open", ...bots].includes(seat.kind) ? seat : { ...seat, kind: "normal" };
    });
  }

  get names() {
    return this.choice.rules.split("+");
  }

  /** The chosen preset, then those combined with it. */
  get chosen() {
    return this.names.flatMap((name) => this.presets.find((preset) => preset.name === name) ?? []);
  }

  /** The small variants, which are added to a game. */
  get shelf() {
    return this.presets.filter(({ group }) => group === "shelf");
  }

  get games() {
    return this.presets.filter((preset) => preset.group !== "shelf" && !hasMap(preset));
  }

  /** The courses and the games with ships, which are folded away. */
  get scenarios() {
    return this.presets.filter(hasMap);
  }

  /** The game or scenario that was chosen first. */
  get game() {
    return this.chosen.find(({ group }) => group !== "shelf") ?? this.presets[0];
  }

  /** The name of the game with ships that is played on any other map. */
  get withShips() {
    return this.presets.find(({ group }) => group === "sea")?.name ?? this.presets[0].name;
  }

  /** What was chosen from the shelf. */
  get added() {
    return this.chosen.filter(({ group }) => group === "shelf");
  }

  get seats() {
    return this.allSeats.slice(0, this.choice.players);
  }

  /** @param {string} rules Names, joined by "+". */
  titleOf(rules) {
    const title = (/** @type {string} */ name) =>
      this.presets.find((preset) => preset.name === name)?.title ?? name;
    return rules.split("+").map(title).join(" + ");
  }

  /** @param {() => void} listener Called whenever the server has answered a change, or failed to. */
  onchange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {Preset[]} presets
   * @param {Partial<Wishes>} [wishes]
   */
  choose(presets, wishes) {
    const rules = presets.map((preset) => preset.name).join("+");
    // A scenario is chosen for its map. Any other game is played on the map that is in use.
    const { map, ...options } = this.wishes.options;
    const scenario = presets.some(
      (one) => this.scenarios.includes(one) && !this.chosen.includes(one),
    );
    const seating = presets.filter((one) => !this.scenarios.includes(one));
    if (map && !scenario)
      return this.change({ rules, players: seated(seating, this.choice.players) }, wishes);
    const players = seated(presets, this.wishes.players ?? undefined);
    return this.change({ rules, players }, { options, ...wishes });
  }

  /** How many may play: a map of one's own has the last word on that. */
  get playerRange() {
    const [min, max] = (this.wishes.options.map && this.verdict.rules?.player_range) || [];
    return min && max ? { min, max } : playerRange(this.chosen);
  }

  /**
   * Play a game on a map. An island that was in use can be brought back.
   * @param {string} rules
   * @param {Options} options All that are wanted, with the map's text.
   * @param {{min: number, max: number}} range Of its players.
   */
  useMap(rules, options, { min, max }) {
    const players = Math.max(min, Math.min(max, this.choice.players));
    this.choice = { ...this.choice, rules, players };
    this.wishes = { ...this.wishes, options };
    return this.setIsland(null);
  }

  /** Go back to the chosen game's own island or map. */
  dropMap() {
    const { map: _dropped, ...options } = this.wishes.options;
    const players = seated(this.chosen, this.wishes.players ?? undefined);
    this.choice = { ...this.choice, players };
    this.wishes = { ...this.wishes, options };
    return this.setIsland(null);
  }

  /** @param {number} players */
  setPlayers(players) {
    return this.change({ players }, { players });
  }

  /**
   * An option at its default is left out, so that it follows when something moves that default.
   * @param {string} name
   * @param {OptionValue} value
   */
  setOption(name, value) {
    const options = { ...this.wishes.options, [name]: value };
    const { rules, usual } = this.verdict;
    const declared = (rules ?? usual)?.options.find((option) => option.name === name);
    if ((this.recommended[name] ?? declared?.default) === value) delete options[name];
    return this.change({}, { options });
  }

  /**
   * Play on this island, or on a random one. The island that was in use can be brought back.
   * @param {Island | null} board
   */
  setIsland(board) {
    const others = this.earlierIslands.filter(
      (one) => JSON.stringify(one) !== JSON.stringify(board),
    );
    const kept = [this.choice.board ?? [], others].flat();
    this.earlierIslands = kept.slice(0, MOST_EARLIER_ISLANDS);
    remember("earlier-islands", this.earlierIslands);
    return this.change({ board });
  }

  /**
   * Set everything up as a rule file has it.
   * @param {Choice} choice With every option.
   * @returns {Promise<() => Promise<void>>} Goes back to how things were.
   */
  async load(choice) {
    const options = changesIn(await describe(choice));
    const before = { choice: this.choice, wishes: this.wishes };
    /** @param {typeof before} state */
    const become = ({ choice, wishes }) => {
      this.choice = { ...choice, board: this.choice.board };
      this.wishes = wishes;
      return this.setIsland(choice.board);
    };
    await become({ choice, wishes: { options, players: choice.players } });
    return () => become(before);
  }

  /**
   * @param {Partial<Omit<Choice, "options">>} changes
   * @param {Partial<Wishes>} [wishes]
   */
  change(changes, wishes = {}) {
    this.choice = { ...this.choice, ...changes };
    this.wishes = { ...this.wishes, ...wishes };
    remember("choice", this.choice);
    remember("wishes", this.wishes);
    this.#separateColours();
    this.checked = this.#check(this.choice);
    return this.checked;
  }

  saveSeats() {
    remember("seats", this.allSeats);
  }

  /** @param {Choice} choice */
  async #check(choice) {
    /** @param {Partial<Setup["verdict"]> | null} verdict */
    const announce = (verdict) => {
      if (this.choice !== choice) return;
      this.verdict = { ...this.verdict, ...verdict };
      this.verdict.problem = this.#withTitles(this.verdict.problem);
      choice.options = this.verdict.options;
      for (const listener of this.#listeners) listener();
    };
    const presets = this.wishes.recommended ? this.chosen : [];
    const apart = Object.assign({}, ...presets.map((preset) => preset.recommended?.options));
    const ask = async () => {
      const recommended =
        this.choice === choice &&
        (await recommendedTogether(choice, apart, this.wishes.options.map));
      if (!recommended || this.choice !== choice) return null;
      this.recommended = recommended;
      const wanted = { ...choice, options: { ...recommended, ...this.wishes.options } };
      return checkChoice(wanted, this.presets[0].name, this.#seed);
    };
    announce(
      await untilAnswered(ask, ({ message }) =>
        announce({ rules: null, misfit: false, problem: `${message} ${t("Trying again…")}` }),
      ),
    );
  }

  /**
   * The server calls rules by their names, and the lobby by their titles.
   * @param {string} problem
   */
  #withTitles(problem) {
    const titleOf = (/** @type {string} */ word) =>
      this.presets.find(({ name }) => name === word)?.title;
    // Such a refusal begins "rally:" or, in any language, like "rally and teams".
    return problem.replace(
      /^([\w-]+)(?:(?=:)|( \S+ )([\w-]+))/,
      (all, first, between = "", second = "") =>
        titleOf(first) ? titleOf(first) + between + (titleOf(second) ?? second) : all,
    );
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

/** @param {Preset} preset */
function hasMap({ group }) {
  return group === "sea" || group === "courses";
}

/** @param {Preset[]} presets */
function playerRange(presets) {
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
