/** A waiting room's table as this browser last saw it, and what the browser can ask of it. */

import { redirectTo } from "../../shared/addresses.js";
import { ApiError, api, PATIENCE_SECONDS, untilAnswered } from "../../shared/api.js";
import { el, fill } from "../../shared/dom.js";
import { t, tParts } from "../../shared/language.js";
import { addressOf, dropSeat, seatTokens } from "../../shared/storage.js";
import { requestSeat } from "./seat-request.js";

/** @import { TableState } from "../../types.js" */

export class Room {
  /** @type {TableState} */
  state = /** @type {any} */ (null);
  /** The token of each seat that this browser holds. @type {Map<number, string>} */
  held = new Map();
  /** Whether a request for a seat is under way. */
  asking = false;
  /** How that request, or the connection, is doing. */
  news = el("div", { class: "row news", role: "status" });
  onchange = () => {};
  #looks = 0;
  #drawn = "";

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @type {(path: string, token?: string) => Promise<any>} */
  async get(path, token) {
    const reply = await untilAnswered(
      () => api(`/api/tables/${this.id}${path}`, { token, seconds: PATIENCE_SECONDS }),
      ({ message }) => this.asking || fill(this.news, `${message} ${t("Trying again…")}`),
    );
    if (!this.asking) fill(this.news);
    return reply;
  }

  async look() {
    const turn = ++this.#looks;
    const held = new Map();
    let state = null;
    for (const token of seatTokens(this.id)) {
      try {
        state = await this.get("", token);
        held.set(state.seat, token);
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 401)) throw error;
        dropSeat(this.id, token);
      }
    }
    state ??= await this.get("");
    // A slow answer must not replace a later one.
    if (turn === this.#looks) Object.assign(this, { state, held });
  }

  /**
   * Draw what has changed, or go on to the table once play has begun and no seat is being asked for.
   * @returns {boolean} Whether the page is being left.
   */
  update() {
    const { status, seats, claims } = this.state;
    if (status !== "waiting" && !this.asking && seatTokens(this.id).length) {
      redirectTo(addressOf("table", this.id));
      return true;
    }
    const picture = JSON.stringify([status, seats, claims, [...this.held], this.asking]);
    if (picture !== this.#drawn) this.onchange();
    this.#drawn = picture;
    return false;
  }

  /**
   * @param {object} body
   * @param {string} [token] Of the seat that it is about, if it matters which.
   */
  async command(body, token = [...this.held.values()][0]) {
    await api(`/api/tables/${this.id}/commands`, { body, token, seconds: PATIENCE_SECONDS });
    await this.look();
    this.update();
  }

  /** @type {(code: string, allow: boolean) => Promise<void>} */
  async admit(code, allow) {
    // One seat's answer may settle the claim before this screen's others have given theirs.
    for (const token of [...this.held.values()])
      if (this.state.claims.some((claim) => claim.code === code))
        await this.command({ type: "admit", code, allow }, token);
  }

  /** @param {import("./seat-request.js").Request} request */
  async ask(request) {
    if (this.asking) return;
    this.asking = true;
    this.update();
    const cancel = new AbortController();
    let told = "";
    /** @param {{code?: string, trouble?: string}} news */
    const report = ({ code, trouble }) => {
      if (told === (code ?? trouble)) return;
      told = code ?? trouble ?? "";
      fill(
        this.news,
        code ? claimNews(code, () => cancel.abort()) : `${trouble} ${t("Trying again…")}`,
      );
    };
    try {
      await requestSeat(this.id, request, report, cancel.signal);
    } finally {
      this.asking = false;
      await this.look();
      this.update();
    }
  }
}

/** @type {(code: string, cancel: () => void) => HTMLElement[]} */
function claimNews(code, cancel) {
  return [
    el(
      "p",
      { class: "caution" },
      tParts("The people at the table are being asked. Tell them that your code is {code}.", {
        code: el("strong", {}, code),
      }),
    ),
    el("button", { onclick: cancel }, t("Stop asking")),
  ];
}
