/** The log of the game and the table's chat, as two pages of one panel. */

import { toast } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { illustrate } from "../../shared/event-pictures.js";
import { logLines } from "../../shared/events.js";
import { t, tn } from "../../shared/language.js";
import { emblem } from "../../shared/players.js";
import { recall } from "../../shared/storage.js";
import { patch } from "../controls/patch.js";

/**
 * @import { ChatLine, GameEvent } from "../../types.js"
 * @import { Table } from "../table.js"
 */

const LONGEST_MESSAGE = 300;
const TITLES = { log: t("Log"), chat: t("Chat") };

/**
 * A list that stays scrolled to its newest line (see `.scroll` in panels.css).
 * @param {string} label
 * @param {HTMLElement} list
 */
function scroller(label, list) {
  return el("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, list);
}

/**
 * @param {GameEvent} event
 * @param {GameEvent | undefined} other
 */
function sameLine(event, other) {
  return event === other || JSON.stringify(event) === JSON.stringify(other);
}

export class LogAndChat {
  #table;
  #tabs = el("div", { class: "tabs" });
  #log = el("ol", { class: "log", "data-empty": t("The story of the game will be told here.") });
  #chat = el("ol", { class: "chat" });
  #pages;
  /** @type {"log" | "chat"} */
  #page = "log";
  /** The events that the log shows, line for line. @type {GameEvent[]} */
  #logged = [];
  #names = "";
  /** Every update brings a new list, and pointing at things does not. @type {GameEvent[] | null} */
  #source = null;
  /** The ids of the last chat lines that have arrived, and that have been looked at. */
  #heard;
  #read;

  /**
   * @param {HTMLElement} element
   * @param {Table} table
   */
  constructor(element, table) {
    this.#table = table;
    this.#heard = this.#read = table.state.chat.at(-1)?.id ?? 0;
    this.#pages = {
      log: scroller(TITLES.log, this.#log),
      chat: el("div", { class: "chat-page" }, scroller(TITLES.chat, this.#chat), this.#chatForm()),
    };
    element.append(this.#tabs, ...Object.values(this.#pages));
  }

  /** How many chat lines have not been looked at. */
  get unread() {
    return this.#heard - this.#read;
  }

  /** @param {boolean} inSight */
  draw(inSight) {
    this.#drawLog();
    const { chat } = this.#table.state;
    const own = this.#table.screen.seats;
    for (const { id, seat, seats, name, text } of chat) {
      const speaker = seat ?? seats?.[0];
      const ours =
        speaker === undefined ? !own.length && this.#page === "chat" : own.includes(speaker);
      if (id > this.#heard && !ours) toast(`${name}: ${text}`);
    }
    this.#heard = chat.at(-1)?.id ?? 0;
    if (inSight && this.#page === "chat") this.#read = this.#heard;
    patch(this.#tabs, this.#tab("log", 0), this.#tab("chat", this.unread));
    patch(
      this.#chat,
      chat.length
        ? chat.map((line) => this.#chatLine(line))
        : el("li", {}, t("Nobody has spoken yet.")),
    );
    for (const [name, page] of Object.entries(this.#pages)) page.hidden = name !== this.#page;
  }

  #drawLog() {
    if (this.#table.events === this.#source) return;
    this.#source = this.#table.events;
    const events = logLines(this.#table.events);
    const names = JSON.stringify(this.#table.players.map(({ name, colour }) => name + colour));
    let kept = 0;
    if (names === this.#names)
      while (events[kept] && sameLine(events[kept], this.#logged[kept])) kept++;
    while (this.#log.children.length > kept) this.#log.lastChild?.remove();
    for (const event of events.slice(kept)) {
      const attributes = { class: event.name === "turn" ? "turn" : event.kind };
      this.#log.append(el("li", attributes, illustrate(event, this.#table)));
    }
    this.#logged = events;
    this.#names = names;
  }

  /**
   * @param {"log" | "chat"} page
   * @param {number} unread
   */
  #tab(page, unread) {
    const onclick = () => {
      this.#page = page;
      this.#table.draw();
    };
    return el(
      "button",
      { "aria-pressed": page === this.#page, "data-key": `page ${page}`, onclick },
      TITLES[page],
      unread > 0 && el("span", { class: "unread" }, tn("{count} new", "{count} new", unread)),
    );
  }

  /** @param {ChatLine} line */
  #chatLine({ seat, seats, name, text }) {
    const speakers = seat === null ? (seats ?? []) : [seat];
    const marks = speakers.map((one) => emblem(this.#table.players[one].colour));
    const speaker = el(
      "b",
      { class: "name" },
      marks,
      marks.length ? name : t("{name} (watching)", { name }),
    );
    return el("li", {}, speaker, " ", text);
  }

  #chatForm() {
    const input = el("input", {
      "aria-label": t("Message"),
      placeholder: t("Say something"),
      maxlength: LONGEST_MESSAGE,
      autocomplete: "off",
    });
    const onsubmit = async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const text = input.value.trim();
      if (!text) return;
      input.value = "";
      const name = recall("guest-name", "").trim() || undefined;
      const said = this.#table.send({ type: "chat", text, name }, this.#table.state.seat);
      if (!(await said)) input.value ||= text;
    };
    return el("form", { onsubmit }, input, el("button", {}, t("Send")));
  }
}
