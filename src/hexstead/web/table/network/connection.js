/**
 * One seat's live connection to its table (docs/http.md). Each command has a key and is sent again
 * until it is answered, also after a reload, so it takes effect exactly once.
 */

import { socketAddress } from "../../shared/addresses.js";
import { t } from "../../shared/language.js";
import { keepInTab, recallInTab } from "../tab-memory.js";
import { Socket } from "./socket.js";

/**
 * @import { GameEvent, TableState } from "../../types.js"
 *
 * @typedef {{detail: string, code?: string}} Refusal
 * @typedef {{key: string, command: object, made: number}} Sent `made` is by `Date.now()`.
 *
 * @typedef {object} Listeners
 * @property {() => void} onchange
 * @property {(refusal: Refusal) => void} onrefused A command was not carried out.
 * @property {(code: number, reason: string) => void} onrejected The server closed the socket on
 *   purpose. It is tried again unless the listener calls `close`.
 */

/** A move's version says whether it still fits. Any other command is given up after this long. */
const SHELF_LIFE_MS = 30_000;
/** A move's answer comes just behind its update. Waiting for it saves a drawing of the page. */
const ANSWER_MS = 40;
const TOO_LATE = { detail: t("The connection was lost. Check whether that arrived.") };

export class Connection {
  /** @type {TableState | null} */
  state = null;
  /** @type {GameEvent[]} */
  events = [];
  online = false;
  /** When the countdowns in the state were sent, by `performance.now()`. */
  heard = { timer: 0, offers: 0 };
  #listeners;
  #socket;
  #drawing = 0;
  /** @type {{sent: Sent, done: Promise<boolean>, resolve: (done: boolean) => void}[]} */
  #unanswered = [];

  /**
   * @param {string} id The table's.
   * @param {{token?: string, screen?: string[]}} who Empty for a spectator.
   * @param {Listeners} listeners
   */
  constructor(id, who, listeners) {
    this.token = who.token;
    this.#listeners = listeners;
    const address = () =>
      socketAddress(
        `/api/tables/${id}/live?hello=true&changes=true&since=${this.state?.moves ?? 0}`,
      );
    this.#socket = new Socket(address, {
      onopen: () => this.#socket.send({ type: "hello", ...who }),
      onmessage: (message) =>
        message.type === "update" ? this.#update(message) : this.#answered(message),
      onlost: (code = 0, reason = "") => {
        const wasOnline = this.online;
        this.online = false;
        if (code >= 4000) listeners.onrejected(code, reason);
        if (wasOnline) listeners.onchange();
      },
    });
  }

  /** Whether a move or an undo waits for its answer. */
  get moving() {
    return this.#unanswered.some(({ sent }) => "version" in sent.command);
  }

  /**
   * Resolves to whether the command was carried out. If so it is stored, and `state` shows it.
   * @param {object} command
   */
  send(command) {
    const text = JSON.stringify(command);
    const twin = this.#unanswered.find(({ sent }) => JSON.stringify(sent.command) === text);
    if (twin) return twin.done;
    const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const sent = { key, command: JSON.parse(text), made: Date.now() };
    const done = this.#await(sent);
    if (this.online) this.#transmit(sent);
    return done;
  }

  check() {
    this.#socket.check();
  }

  close() {
    this.online = false;
    this.#socket.close();
  }

  /** @param {Sent} sent */
  #await(sent) {
    /** @type {(done: boolean) => void} */
    let resolve = () => {};
    /** @type {Promise<boolean>} */
    const done = new Promise((settle) => {
      resolve = settle;
    });
    this.#unanswered.push({ sent, done, resolve });
    this.#keepUnanswered();
    return done;
  }

  /** @param {Sent} sent */
  #transmit({ key, command, made }) {
    if ("version" in command || Date.now() - made < SHELF_LIFE_MS)
      this.#socket.send({ ...command, key, id: key });
    else this.#answered({ type: "error", id: key, ...TOO_LATE });
  }

  get #memory() {
    return `unanswered ${this.state?.seat}`;
  }

  #keepUnanswered() {
    keepInTab(
      this.#memory,
      this.#unanswered.map(({ sent }) => sent),
    );
  }

  /** @param {{type: string, id: string} & Refusal} answer */
  #answered(answer) {
    const waiting = this.#unanswered.find(({ sent }) => sent.key === answer.id);
    if (!waiting) return;
    this.#unanswered = this.#unanswered.filter((other) => other !== waiting);
    this.#keepUnanswered();
    if (answer.type === "error") this.#listeners.onrefused(answer);
    waiting.resolve(answer.type === "ok");
    clearTimeout(this.#drawing);
    // After whoever awaits the answer has acted on it.
    queueMicrotask(this.#listeners.onchange);
  }

  /** @param {any} update */
  #update({ type, events, since, ...changes }) {
    const first = this.state === null;
    const state = { ...this.state, ...changes };
    // Only the table knows of a game that its players ended early.
    const view = { ...this.state?.view, ...changes.view, result: state.result };
    this.state = { ...state, view };
    this.events = [...this.events.filter(({ move }) => move < since), ...events];
    if ("timer" in changes) this.heard.timer = performance.now();
    if ("offers" in changes) this.heard.offers = performance.now();
    if (first) for (const sent of recallInTab(this.#memory) ?? []) this.#await(sent);
    if (!this.online) for (const { sent } of this.#unanswered) this.#transmit(sent);
    const answerFollows = this.online && this.moving;
    this.online = true;
    clearTimeout(this.#drawing);
    if (answerFollows) this.#drawing = setTimeout(this.#listeners.onchange, ANSWER_MS);
    else this.#listeners.onchange();
  }
}
