/** The page's one connection. Any seat speaks for the whole group, so one token is enough. */

import { api } from "../shared/api.js";
import { toast } from "../shared/dialog.js";
import { t } from "../shared/language.js";
import { inheritSeats } from "../shared/seating.js";
import { dropSeat, seatTokens } from "../shared/storage.js";
import { Connection } from "../table/network/connection.js";
import { UNKNOWN_TABLE, UNKNOWN_TOKEN } from "../table/network/shared-screen.js";

const TOO_LATE = t("Somebody else entered something first. Have another look.");

export class Link {
  #listeners;
  /** After that, an earlier table's tokens are not taken over again. */
  #droppedToken = false;

  /**
   * @param {string} id The table's.
   * @param {import("../table/network/shared-screen.js").Listeners} listeners
   */
  constructor(id, listeners) {
    this.id = id;
    this.#listeners = listeners;
    this.connection = this.#connect();
  }

  /**
   * Answer a request for a seat, on behalf of every seat that this browser holds.
   * @param {string} code
   * @param {boolean} allow
   */
  async admit(code, allow) {
    const body = { type: "admit", code, allow };
    for (const token of seatTokens(this.id))
      await api(`/api/tables/${this.id}/commands`, { body, token });
  }

  /** @returns {Connection} */
  #connect() {
    const [token] = seatTokens(this.id);
    return new Connection(this.id, token ? { token } : {}, {
      onchange: () => this.#follow(),
      onrefused: ({ code, detail }) => toast(code === "stale" ? TOO_LATE : detail, "error"),
      onrejected: (code, reason) => this.#rejected(code, reason),
    });
  }

  #reconnect() {
    this.connection.close();
    this.connection = this.#connect();
  }

  #follow() {
    const { state } = this.connection;
    if (!state) return;
    if (!this.#droppedToken && inheritSeats(state)) this.#reconnect();
    else this.#listeners.onchange();
  }

  /** @type {(code: number, reason: string) => void} */
  #rejected(code, reason) {
    if (code === UNKNOWN_TABLE) {
      this.connection.close();
      return this.#listeners.onfailure(reason);
    }
    toast(reason, "error");
    if (code !== UNKNOWN_TOKEN || !this.connection.token) return;
    this.#droppedToken = true;
    dropSeat(this.id, this.connection.token);
    this.#reconnect();
  }
}
