/**
 * What the page knows and what the player is in the middle of. Every part of the page is a function
 * of this one object, and is drawn again whenever it changes.
 */

import { clearToasts } from "../shared/dialog.js";
import { titleCase } from "../shared/forms.js";
import { spoken } from "../shared/language.js";
import { variantsOf } from "../variants/table.js";
import { openLiveDialog } from "./controls/live-dialog.js";
import { continues, NO_DRAFT, optionsAfter, parseAction, verbsOf } from "./input/choice.js";
import { keepInTab, recallInTab } from "./tab-memory.js";

/**
 * @import { Child } from "../shared/dom.js"
 * @import { Rules, TableState } from "../types.js"
 * @import { CardStyle, Form, VerbStyle } from "../variants/table.js"
 * @import { Draft } from "./input/choice.js"
 * @import { Screen } from "./network/shared-screen.js"
 */

/** Drawing the wait for an answer that comes sooner would only delay it. */
const PROMPT_ANSWER_MS = 100;

export class Table {
  draft = NO_DRAFT;
  /** An action that waits to be confirmed. @type {string | null} */
  selected = null;
  /** The action under the mouse or the keyboard's focus. @type {string | null} */
  pointed = null;
  /** Cards taken from the hand, to be discarded or paid together. @type {string[]} */
  basket = [];
  /** @type {{action: string, reason: string, note?: string}[] | null} */
  hints = null;
  #question = "";
  /** A drawing asks often. @type {{legal: string[], actions: ReturnType<typeof parseAction>[]} | null} */
  #parsed = null;
  /** The seat that was drawn last. @type {number | null} */
  #seat = null;
  /** @type {{node: HTMLDialogElement, draw: () => void, form?: object} | null} */
  #dialog = null;
  /** @type {Record<string, Form | undefined>} */
  #forms;
  #drawPage;
  #markBusy;

  /**
   * @param {Rules} rules
   * @param {Screen} screen
   * @param {() => void} drawPage
   * @param {() => void} markBusy As much of a drawing as stops a second press.
   */
  constructor(rules, screen, drawPage, markBusy) {
    this.#markBusy = markBusy;
    this.rules = rules;
    this.screen = screen;
    this.#drawPage = drawPage;
    this.variants = variantsOf(this.view, rules);
    /** @type {Record<string, VerbStyle | undefined>} */
    this.verbs = Object.assign({}, ...this.variants.map(({ verbs }) => verbs));
    // What takes the place of the big button's verb gets the button, if one press is all it needs.
    for (const [verb, { replaces, params }] of Object.entries(rules.verbs))
      if (this.verbs[replaces]?.control === "main")
        this.verbs[verb] = params.length ? {} : { control: "main" };
    /** @type {Record<string, CardStyle | undefined>} */
    this.cards = Object.assign({}, ...this.variants.map(({ cards }) => cards));
    this.#forms = Object.assign({}, ...this.variants.map(({ forms }) => forms));
  }

  get state() {
    return /** @type {TableState} */ (this.screen.connection.state);
  }

  get view() {
    return this.state.view;
  }

  get players() {
    return this.state.seats;
  }

  get events() {
    return this.screen.connection.events;
  }

  /** Whether a move is on its way. No other can be made meanwhile. */
  get busy() {
    return this.screen.connection.moving;
  }

  /** The seats at this screen that have not resigned. */
  get playingHere() {
    return this.screen.seats.filter((seat) => !this.players[seat].resigned);
  }

  /** The shown seat's part of the view, or null when no hand is shown. */
  get mine() {
    return this.state.seat === null ? null : this.view.seats[this.state.seat];
  }

  get resources() {
    return Object.keys(this.view.bank);
  }

  /** What the shown seat may do, unless a bot is doing it for them. */
  get legal() {
    const { seat, seats, legal } = this.state;
    if (seat === null || seats[seat].stand_in || seats[seat].resigned) return [];
    if (this.#parsed?.legal !== legal) this.#parsed = { legal, actions: legal.map(parseAction) };
    return this.#parsed.actions;
  }

  /** Whether the player is free to pick among verbs, rather than asked one thing. */
  get choosesFreely() {
    const atMenu = this.variants.some(({ menus }) => menus?.includes(this.state.step?.name ?? ""));
    // A variant may have taken the big button away, and the prompt must then offer what is left.
    return atMenu && this.legal.some(({ verb }) => this.verbs[verb]?.control === "main");
  }

  /** The ways to go on from the draft. */
  get options() {
    if (this.draft.wish)
      return optionsAfter(this.state.standing?.choices.map(parseAction) ?? [], this.draft);
    const offered = this.legal.filter(({ verb }) => {
      const control = this.verbs[verb]?.control;
      return this.draft.verb !== null || control === "board" || (!control && !this.choosesFreely);
    });
    return optionsAfter(offered, this.draft);
  }

  /** The action whose effects are worth showing. */
  get previewed() {
    return this.pointed ?? this.selected;
  }

  /** @param {string} verb */
  labelOf(verb) {
    return this.rules.verbs[verb]?.label ?? titleCase(spoken(verb));
  }

  /**
   * Whether a legal action starts with these words.
   * @param {string} verb
   * @param {string[]} words
   */
  can(verb, ...words) {
    return this.legal.some((action) => continues(action, { verb, words }));
  }

  /**
   * Start on an action, or give it up if it is the one in hand.
   * @param {string} verb
   * @param {string[]} words
   */
  begin(verb, ...words) {
    this.#redraft(this.isBegun(verb, ...words) ? NO_DRAFT : { verb, words });
  }

  /**
   * @param {string} verb
   * @param {string[]} words
   */
  isBegun(verb, ...words) {
    return this.draft.verb === verb && words.every((word, n) => this.draft.words[n] === word);
  }

  /** Start picking a standing wish. It is picked like an action, but at any moment. */
  beginWish() {
    this.#redraft({ ...NO_DRAFT, wish: true });
  }

  cancel() {
    this.#redraft(this.selected ? this.draft : NO_DRAFT);
  }

  /**
   * @param {string | undefined} word
   * @param {{verb?: string, confirm?: boolean}} how `confirm` asks before the action is taken.
   */
  pick(word, { verb, confirm }) {
    const option = this.options.find(
      (one) => one.word === word && (!verb || one.actions[0].verb === verb),
    );
    if (!option) return;
    const asks = confirm && !this.verbs[option.actions[0].verb]?.atOnce;
    if (!option.action) {
      const verbs = verbsOf(option.actions);
      const words = [...this.draft.words, word ?? ""];
      this.#redraft({ verb: verbs.length === 1 ? verbs[0] : null, words, wish: this.draft.wish });
    } else if (asks && this.selected !== option.action) this.change({ selected: option.action });
    else this.confirm(option.action);
  }

  /** @param {string} action What the draft has come to. */
  async confirm(action) {
    if (!this.draft.wish) return this.act(action);
    if (await this.send({ type: "standing", wish: action })) this.#redraft(NO_DRAFT);
  }

  /** @param {Partial<Pick<Table, "selected" | "pointed" | "basket" | "hints">>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  /**
   * Take some actions as one gesture: all or none, and one undo takes them back.
   * @param {string[]} actions
   */
  act(...actions) {
    const joins = this.verbs[parseAction(actions[0]).verb]?.joins;
    return this.#move({ type: "actions", actions, joins });
  }

  undo() {
    return this.#move({ type: "undo" });
  }

  /**
   * Send any other command. Resolves to whether it was carried out.
   * @param {object} command
   * @param {number | null} [seat] One of this screen's; by default the one shown, or else any.
   *   Null speaks for the whole screen, or for a spectator.
   */
  send(command, seat = this.state.seat ?? this.playingHere[0] ?? this.screen.seats[0] ?? null) {
    return this.screen.connectionOf(seat).send(command);
  }

  /**
   * Open a dialog that keeps up with the game. It closes when `content` returns null, and when the
   * screen passes to someone else.
   * @param {string} title
   * @param {() => Child} content
   * @param {object} [form] What `openForm` needs to open it again.
   */
  openDialog(title, content, form) {
    this.closeDialog();
    const onclose = () => this.change({ pointed: null });
    this.#dialog = { ...openLiveDialog(title, content, onclose), form };
    return this.#dialog.node;
  }

  /**
   * Open a dialog in which picks are made. It comes back after a reload, with the picks.
   * @param {string} name One of the variants' `forms`.
   * @param {object} picks Plain data, which the form changes in place.
   */
  openForm(name, picks) {
    const form = this.#forms[name];
    const { turn } = this.view;
    if (!form?.content(this, picks)) return;
    const content = () => (this.view.turn === turn ? form.content(this, picks) : null);
    this.openDialog(form.title(this, picks), content, { name, picks, turn });
    this.#keepPicks();
  }

  closeDialog() {
    this.#dialog?.node.close();
    keepInTab(`form ${this.#seat}`, null);
  }

  draw() {
    const { seat, step, legal } = this.state;
    const question = JSON.stringify([
      seat,
      this.view.turn,
      step?.name,
      step?.left,
      step?.place,
      legal,
    ]);
    if (question !== this.#question) {
      this.#question = question;
      // The game goes on while a wish is picked.
      const wishing = this.draft.wish && seat === this.#seat && this.options.length > 0;
      this.#forget(wishing ? { draft: this.draft, selected: this.selected } : {});
      const kept = recallInTab(`picks ${seat}`);
      if (kept?.question === question) Object.assign(this, kept.picks);
    }
    if (seat !== this.#seat) this.#changeSeat(seat);
    this.#drawPage();
    if (this.#dialog?.node.open) this.#dialog.draw();
    this.#keepPicks();
  }

  /** @param {number | null} seat */
  #changeSeat(seat) {
    // Both may tell of the cards of whoever had the screen.
    if (this.#seat !== null && this.screen.shared) clearToasts();
    this.closeDialog();
    this.#seat = seat;
    const form = recallInTab(`form ${seat}`);
    if (form?.turn === this.view.turn) this.openForm(form.name, form.picks);
  }

  #keepPicks() {
    const { draft, selected, basket } = this;
    const unsent = !this.busy && (draft !== NO_DRAFT || selected || basket.length > 0);
    const kept = { question: this.#question, picks: { draft, selected, basket } };
    keepInTab(`picks ${this.#seat}`, unsent ? kept : null);
    keepInTab(`form ${this.#seat}`, (this.#dialog?.node.open && this.#dialog.form) || null);
  }

  /** @param {Draft} draft */
  #redraft(draft) {
    this.draft = draft;
    this.change({ selected: null, pointed: null });
  }

  /** @param {Partial<Pick<Table, "draft" | "selected">>} kept */
  #forget({ draft = NO_DRAFT, selected = null } = {}) {
    this.draft = draft;
    this.selected = selected;
    this.pointed = this.hints = null;
    this.basket = [];
  }

  /** @param {object} command */
  async #move(command) {
    if (this.busy) return;
    const done = this.screen.connection.send({ ...command, version: this.state.version });
    this.#markBusy();
    this.#keepPicks();
    const slow = setTimeout(() => this.draw(), PROMPT_ANSWER_MS);
    if (await done) this.#forget();
    clearTimeout(slow);
  }
}
