/** Stands in for the server: passes requests and sockets to Python, and starts it when needed. */

import { Sockets } from "./python/sockets.js";
import { Thinker } from "./python/thinker.js";

/**
 * @import { Python } from "./python/python.js"
 * @import { SocketLike } from "../shared/backend.js"
 *
 * @typedef {object} Listeners
 * @property {() => void} onstarting
 * @property {() => void} onready
 * @property {(error: unknown, started: boolean) => Promise<void>} onfailure Settles when the
 *   person wants another try.
 */

const IDLE_SECONDS = { bots: 600, analysis: 60 };

export class Engine {
  #launcher;
  #tables;
  #listeners;
  #thinkers;
  /** @type {Promise<Python> | null} */
  #starting = null;
  /** @type {Python | null} */
  #python = null;
  #sockets = new Sockets();

  /**
   * @param {import("./python/launcher.js").Launcher} launcher
   * @param {import("./storage/tables.js").Tables} tables
   * @param {Listeners} listeners
   */
  constructor(launcher, tables, listeners) {
    this.#launcher = launcher;
    this.#tables = tables;
    this.#listeners = listeners;
    this.#thinkers = {
      bots: new Thinker(launcher, IDLE_SECONDS.bots),
      analysis: new Thinker(launcher, IDLE_SECONDS.analysis),
    };
  }

  /** Settles when Python runs, however many tries that takes. */
  start() {
    this.#starting ??= this.#keepTrying();
    return this.#starting;
  }

  /** Give back all memory. The next request starts Python again. */
  stop() {
    if (!this.#python) return;
    this.#starting = null;
    this.#end();
  }

  /**
   * Throws if Python ends before it has answered.
   * @param {string} method
   * @param {string} url
   * @param {string | null} token
   * @param {string | Uint8Array | null} body
   * @returns {Promise<{status: number, type: string, body: string}>}
   */
  async request(method, url, token, body) {
    return JSON.parse(await (await this.start()).call("request", method, url, token, body));
  }

  /**
   * @param {SocketLike} socket
   * @param {string} url
   */
  async connect(socket, url) {
    this.#sockets.connect(await this.start(), socket, url);
  }

  /** @param {string} id Of a table that Python must read again before it goes on with it. */
  changed(id) {
    this.#python?.tell("changed", id);
  }

  async #keepTrying() {
    for (;;) {
      this.#listeners.onstarting();
      try {
        const python = await this.#launch();
        this.#listeners.onready();
        return python;
      } catch (error) {
        await this.#listeners.onfailure(error, false);
      }
    }
  }

  async #launch() {
    /** @type {Python} */
    const python = await this.#launcher.launch({
      read: async (id) => JSON.stringify(await this.#tables.read(id)),
      heads: async (ids) => JSON.stringify(await this.#tables.heads(JSON.parse(ids))),
      write: (writes) => this.#tables.write(JSON.parse(writes)),
      need: (name) => this.#launcher.equip(python, name),
      think: (/** @type {"bots" | "analysis"} */ lane, job, seconds) =>
        this.#thinkers[lane].run(job, seconds),
      ...this.#sockets.methods,
    });
    await python.call("host").catch((error) => {
      python.end();
      throw error;
    });
    python.watch();
    python.ondeath = (error) => {
      const again = [this.#listeners.onfailure(error, true), this.#launcher.distrustSnapshot()];
      this.#starting = Promise.all(again).then(() => this.#keepTrying());
      this.#end();
    };
    this.#python = python;
    return python;
  }

  #end() {
    this.#python?.end();
    this.#python = null;
    for (const thinker of Object.values(this.#thinkers)) thinker.end();
    this.#sockets.closeAll();
  }
}
