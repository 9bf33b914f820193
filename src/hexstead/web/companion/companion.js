/**
 * What the page knows, and the entry that the group is in the middle of. Every part of the page is a
 * function of this one object.
 */

import { isPlace } from "../board/places.js";
import { clearToasts, toast } from "../shared/dialog.js";
import { titleCase } from "../shared/forms.js";
import { spoken, t } from "../shared/language.js";
import { openLiveDialog } from "../table/controls/live-dialog.js";
import { NO_DRAFT, optionsAfter, parseAction, verbsOf } from "../table/input/choice.js";
import { keepInTab, recallInTab } from "../table/tab-memory.js";
import { companionVariants } from "../variants/companion.js";
import { correctionsOf } from "./parts/corrections.js";

/**
 * @import { Child } from "../shared/dom.js"
 * @import { Action, Draft } from "../table/input/choice.js"
 * @import { Table } from "../table/table.js"
 * @import { VerbStyle } from "../variants/companion.js"
 * @import { Link } from "./link.js"
 * @import { Choice, CompanionRules, CompanionState, Outcome } from "./types.js"
 *
 * @typedef {object} Picks An entry that is not sent yet.
 * @property {number | null} focus Which of the choices it answers, if that was picked by hand.
 * @property {string | null} group The group of verbs that is open.
 * @property {Draft} draft
 * @property {string | null} pending A whole action, which waits for its dice or cards.
 */

/** @type {Picks} */
const NO_PICKS = { focus: null, group: null, draft: NO_DRAFT, pending: null };

/** A turn can have hundreds of actions, and each drawing asks for them often. */
const PARSED = /** @type {WeakMap<Choice, {actions: Action[], verbs: string[]}>} */ (new WeakMap());

/** @param {Choice | undefined} choice */
function parsed(choice) {
  if (choice && !PARSED.has(choice)) {
    const actions = choice.legal.map(parseAction);
    const verbs = verbsOf(actions).filter((verb) => verb !== "end_turn" && verb !== "pass");
    PARSED.set(choice, { actions, verbs });
  }
  return (choice && PARSED.get(choice)) ?? { actions: [], verbs: [] };
}

export class Companion {
  picks = NO_PICKS;
  /** The version of the game that the picks were made for. */
  #version = -1;
  /** @type {{node: HTMLDialogElement, draw: () => void} | null} */
  #dialog = null;
  #drawPage;

  /**
   * @param {CompanionRules} rules
   * @param {Link} link
   * @param {() => void} drawPage
   */
  constructor(rules, link, drawPage) {
    this.rules = rules;
    this.link = link;
    this.#drawPage = drawPage;
    this.variants = companionVariants(this.view);
    /** @type {Record<string, VerbStyle | undefined>} */
    this.verbs = Object.assign({}, ...this.variants.map(({ verbs }) => verbs));
  }

  get state() {
    return /** @type {CompanionState} */ (this.link.connection.state);
  }

  get view() {
    return this.state.view;
  }

  get players() {
    return this.state.seats;
  }

  get events() {
    return this.link.connection.events;
  }

  get busy() {
    return this.link.connection.moving;
  }

  get mayEnter() {
    return this.state.seat !== null && this.state.status === "playing";
  }

  /** The companion's own part of the view. */
  get panel() {
    return /** @type {{numbers_only: boolean} & Record<string, unknown>} */ (
      this.view.panels.companion
    );
  }

  get choices() {
    return this.state.companion.choices;
  }

  /** The decision that the controls answer. @returns {Choice | undefined} */
  get choice() {
    return this.choices.at(this.picks.focus ?? -1);
  }

  /** An option of the active seat's own, such as a push, which is offered without being asked for. */
  get aside() {
    const [first] = this.choices;
    const open = first?.optional && !first.simultaneous && first.seat === first.active;
    return open && first !== this.choices.at(-1) && !this.isPicking ? first : null;
  }

  /** Whose turn the page shows. In the opening, that is whoever places. */
  get active() {
    const last = this.choices.at(-1);
    return last ? (this.view.turn ? last.active : last.seat) : this.view.active;
  }

  get isPicking() {
    const { focus, group, draft, pending } = this.picks;
    return focus !== null || Boolean(group || pending || draft.verb || draft.words.length > 0);
  }

  get isCorrecting() {
    return Object.hasOwn(this.rules.companion.corrections, this.picks.draft.verb ?? "");
  }

  /** The action whose dice or cards are wanted now. */
  get chance() {
    const { choice, picks } = this;
    if (picks.pending || picks.group || picks.draft.verb || choice?.legal.includes("end_turn"))
      return picks.pending;
    const tools = this.#tools(choice);
    return parsed(choice).verbs.find((verb) => choice?.odds[verb] && !tools.includes(verb)) ?? null;
  }

  /** The verbs that have a button, or share one. The others' words are asked for at once. */
  get tools() {
    const verbs = parsed(this.choice).verbs.filter((verb) => verb !== this.chance);
    if (this.chance) return verbs;
    const open = this.#tools(this.choice);
    if (!this.choice?.legal.includes("end_turn")) return open;
    // These keep their places, and a tap on the island brings the reason why they cannot be.
    const stays = (/** @type {string} */ verb) => this.verbs[verb]?.stays?.(this);
    return Object.keys(this.rules.verbs).filter((verb) => open.includes(verb) || stays(verb));
  }

  /** The ways to go on from the draft. */
  get options() {
    const { draft, group, pending } = this.picks;
    if (!this.mayEnter || group || pending) return [];
    if (this.isCorrecting) return optionsAfter(correctionsOf(this, draft.verb ?? ""), draft);
    const choice = this.aside ?? this.choice;
    const tools = choice === this.choice ? [...this.tools, this.chance] : [];
    const elsewhere = new Set(["end_turn", "pass", ...tools]);
    const offered = parsed(choice).actions.filter(({ verb }) => draft.verb || !elsewhere.has(verb));
    return optionsAfter(offered, draft);
  }

  /** @param {Choice | undefined} choice */
  #tools(choice) {
    const isMenu = choice?.legal.includes("end_turn") || choice?.name === "special_build";
    return parsed(choice).verbs.filter(
      (verb) => isMenu || this.groupOf(verb) || this.verbs[verb]?.bySwipe,
    );
  }

  /** @param {string} verb */
  groupOf(verb) {
    return this.verbs[verb]?.group ?? (this.rules.verbs[verb]?.plays?.length ? "cards" : null);
  }

  /** @param {string} verb */
  labelOf(verb) {
    return this.rules.verbs[verb]?.label ?? titleCase(spoken(verb));
  }

  /**
   * The same game for a part of the usual table's page, as one seat or a spectator would see it.
   * @param {number | null} seat
   * @param {Record<string, unknown>} [panels] In place of the view's.
   */
  asTable(seat, panels = {}) {
    const { state, view, players, rules, options } = this;
    /** @type {Table["can"]} */
    const can = (...words) =>
      options.some(({ actions }) =>
        actions.some(({ text }) => `${text} `.startsWith(`${words.join(" ")} `)),
      );
    const seen = { ...view, panels: { ...view.panels, ...panels } };
    const table = { rules, players, options, can, view: seen, mine: null, previewed: null };
    return /** @type {Table} */ (/** @type {unknown} */ ({ ...table, state: { ...state, seat } }));
  }

  /** @param {Partial<Picks>} changes */
  change(changes) {
    this.picks = { ...this.picks, ...changes };
    this.draw();
  }

  cancel() {
    clearToasts();
    this.change(NO_PICKS);
  }

  /**
   * Start on an action or a correction. One that takes no words is entered at once.
   * @param {string} verb
   */
  begin(verb) {
    this.picks = { ...this.picks, group: null, draft: { verb, words: [] } };
    const [{ word, action } = { word: "", action: null }] = this.options;
    if (word === undefined && action) this.#complete(action);
    else this.draw();
  }

  /**
   * @param {string | undefined} word
   * @param {string} [verb]
   */
  pick(word, verb) {
    const option = this.options.find(
      (one) => one.word === word && (!verb || one.actions[0].verb === verb),
    );
    if (!option || this.busy) return;
    if (this.aside) this.picks = { ...this.picks, focus: 0 };
    if (option.action) return this.#complete(option.action);
    const verbs = verbsOf(option.actions);
    const words = [...this.picks.draft.words, word ?? ""];
    this.change({ draft: { verb: verbs.length === 1 ? verbs[0] : null, words } });
  }

  /** The verb that a swipe down a hex stands for now, if any. */
  get swipeVerb() {
    return this.isPicking || !this.mayEnter
      ? undefined
      : this.tools.find((verb) => this.verbs[verb]?.bySwipe);
  }

  /** The verb that a tap on the island is for, if that is clear. */
  get verbInHand() {
    const verbs = verbsOf(this.options.flatMap(({ actions }) => actions));
    return this.picks.draft.verb ?? (verbs.length === 1 ? verbs[0] : null);
  }

  /** The kinds of place that a tap on the island can mean now, by the letters of their ids. */
  get placeKinds() {
    const { draft, pending } = this.picks;
    const kind = !pending && this.rules.verbs[draft.verb ?? ""]?.params[draft.words.length];
    const wanted = kind && /^(hex|corner|edge)$/.test(kind) ? [kind] : [];
    return new Set([...this.places, ...wanted].map((word) => word[0]));
  }

  /**
   * A tap on a place that is not lit. The server knows why it cannot be, so it is asked.
   * @param {string} place
   */
  tryPlace(place) {
    const words = [...this.picks.draft.words, place];
    const verb = this.verbInHand ?? "";
    const isWhole = this.rules.verbs[verb]?.params.length === words.length;
    if (!isWhole || this.aside) return toast(t("Tap one of the places that are lit."));
    const action = [verb, ...words].join(" ");
    return this.isCorrecting ? this.enter([action]) : this.answer(action);
  }

  /** @param {string} action */
  #complete(action) {
    if (this.isCorrecting) this.enter([action]);
    else if (this.choice?.odds[action]) this.change({ pending: action });
    else this.answer(action);
  }

  /**
   * @param {string} action One of `choice`'s.
   * @param {Outcome} [outcome] Without one, the companion rolls or draws.
   */
  async answer(action, outcome) {
    const { verb } = parseAction(action);
    const { seat, before = [] } = this.choice ?? {};
    if (!(await this.enter([...before, action], outcome)) || !this.verbs[verb]?.goesOn) return;
    // A car often drives on, unless there is something else to decide first.
    const next = this.choices[0];
    if (next?.seat === seat && !next.optional && parsed(next).verbs.includes(verb))
      this.begin(verb);
  }

  /**
   * Make one entry, which one undo takes back.
   * @param {string[]} actions
   * @param {Outcome} [outcome]
   */
  enter(actions, outcome) {
    return this.#move({ type: "actions", actions, outcome });
  }

  /** @param {number} [to] A move of the earliest entry to take back; by default the latest. */
  undo(to) {
    return this.#move({ type: "undo", to });
  }

  /**
   * Open a dialog that keeps up with the game.
   * @param {string} title
   * @param {() => Child} content
   */
  openDialog(title, content) {
    this.closeDialog();
    this.#dialog = openLiveDialog(title, content, () => {});
    return this.#dialog.node;
  }

  closeDialog() {
    this.#dialog?.node.close();
  }

  draw() {
    const { version } = this.state;
    if (version !== this.#version) {
      const kept = recallInTab("entry");
      this.picks = kept?.version === version ? kept.picks : NO_PICKS;
      this.#version = version;
    }
    keepInTab("entry", this.isPicking && !this.busy ? { version, picks: this.picks } : null);
    this.#drawPage();
    if (this.#dialog?.node.open) this.#dialog.draw();
  }

  /** The places that can be tapped now. */
  get places() {
    return this.options.flatMap(({ word }) => (word && isPlace(word) ? word : []));
  }

  /** @param {object} command */
  async #move(command) {
    if (this.busy) return false;
    clearToasts();
    const done = this.link.connection.send({ ...command, version: this.state.version });
    this.draw();
    return done;
  }
}
