/** A phone has no room for the side column. There it is a drawer, which takes the island's place. */

import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";

/** @import { Table } from "../table.js" */

/** Keep this the same as the query in phone.css. */
export const SMALL_SCREEN = matchMedia("(max-width: 900px), (max-height: 500px)");

export class Drawer {
  /** @type {"panels" | "journal" | null} */
  #page = null;
  #asked = "";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    SMALL_SCREEN.addEventListener("change", () => this.open(null));
  }

  get page() {
    return this.#page;
  }

  /** @param {"panels" | "journal"} page */
  shows(page) {
    return !SMALL_SCREEN.matches || this.#page === page;
  }

  /** @param {Drawer["page"]} page */
  open(page) {
    this.#page = page;
    this.#table.draw();
  }

  /** A new question brings the island back, but not in the middle of a chat message. */
  follow() {
    const { legal, draft, hints, state, view } = this.#table;
    const asked = legal.length || draft.wish ? [view.turn, state.step?.name, draft, !hints] : null;
    const question = JSON.stringify(asked);
    const typing = document.activeElement instanceof HTMLInputElement;
    if (asked && question !== this.#asked && !typing) this.#page = null;
    this.#asked = question;
  }

  /** @param {number} unread Chat messages. */
  drawButtons(unread) {
    /** @type {(page: Drawer["page"], ...label: import("../../shared/dom.js").Leaf[]) => Node} */
    const button = (page, ...label) => {
      const attributes = {
        "aria-pressed": page && page === this.#page,
        "data-key": `drawer ${page}`,
        onclick: () => this.open(page === this.#page ? null : page),
      };
      return el("button", attributes, label);
    };
    return [
      button("panels", t("Info")),
      button("journal", t("Log, chat"), unread > 0 && el("span", { class: "unread" }, unread)),
      this.#page && button(null, t("Back to the island")),
    ];
  }
}
