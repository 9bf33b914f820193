/** A WebSocket that notices when it has died, and opens again by itself. */

import { onSite } from "../../shared/addresses.js";
import { api, inOurLanguage } from "../../shared/api.js";
import { openSocket } from "../../shared/backend.js";

/**
 * @typedef {object} Listeners
 * @property {() => void} onopen
 * @property {(message: any) => void} onmessage
 * @property {(code?: number, reason?: string) => void} onlost With the server's, if it closed.
 */

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;
/** After this much silence, the server is asked for a sign of life. */
const QUIET_MS = 10_000;
/** How long it may take to give one. That doubles after each failure, for the slowest networks. */
const FIRST_PATIENCE_MS = 4000;
const LONGEST_PATIENCE_MS = 32_000;

export class Socket {
  #address;
  #listeners;
  /** @type {import("../../shared/backend.js").SocketLike | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #patienceMs = FIRST_PATIENCE_MS;
  /** What the one timer waits for. @type {"retry" | "health" | "reply" | "quiet" | "nothing"} */
  #awaiting = "nothing";
  #timer = 0;

  /**
   * @param {() => URL} address Asked for at each opening.
   * @param {Listeners} listeners
   */
  constructor(address, listeners) {
    this.#address = address;
    this.#listeners = listeners;
    this.#open();
  }

  /** @param {object} message One that the server answers. */
  send(message) {
    this.#socket?.send(JSON.stringify(message));
    if (this.#awaiting === "quiet") this.#expectReply();
  }

  /** Find out now whether the server is there, as after the device has slept. */
  check() {
    if (this.#awaiting === "quiet") this.send({ type: "ping" });
    else if (this.#awaiting === "retry") this.#reopen();
  }

  /** Close it for good. */
  close() {
    this.#wait("nothing");
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #open() {
    this.#socket = openSocket(new URL(inOurLanguage(String(this.#address()))));
    this.#socket.onopen = this.#listeners.onopen;
    this.#socket.onclose = ({ code, reason }) => this.#lose(code, reason);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#retryMs = FIRST_RETRY_MS;
      if (message.type === "ok") this.#patienceMs = FIRST_PATIENCE_MS;
      this.#wait("quiet", QUIET_MS, () => this.check());
      this.#listeners.onmessage(message);
    };
    this.#expectReply();
  }

  // Firefox waits longer before each socket to an address where the last one failed, up to a
  // minute. So none is tried until the server is known to be back.
  async #reopen() {
    this.#wait("health");
    const asked = api("/healthz", { seconds: this.#patienceMs / 1000 });
    const healthy = await asked.then(Boolean, () => false);
    if (this.#awaiting !== "health") return;
    if (healthy) this.#open();
    else this.#lose();
  }

  #expectReply() {
    // The site has no network to lose, and watches its own worker.
    if (onSite) return this.#wait("reply");
    this.#wait("reply", this.#patienceMs, () => {
      this.#patienceMs = Math.min(2 * this.#patienceMs, LONGEST_PATIENCE_MS);
      this.#lose();
    });
  }

  /**
   * @param {number} [code]
   * @param {string} [reason]
   */
  #lose(code, reason) {
    this.close();
    this.#wait("retry", this.#retryMs, () => this.#reopen());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    this.#listeners.onlost(code, reason);
  }

  /**
   * @param {"retry" | "health" | "reply" | "quiet" | "nothing"} what
   * @param {number} [milliseconds]
   * @param {() => void} [then]
   */
  #wait(what, milliseconds, then) {
    clearTimeout(this.#timer);
    this.#awaiting = what;
    if (then) this.#timer = setTimeout(then, milliseconds);
  }
}
