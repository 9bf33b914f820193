/** Stands in for the server: passes requests and sockets to Python, and starts it when needed. */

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

/** As from a server that restarts: the table's page connects again. */
const RESTARTING = 1012;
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
  /** @type {Map<number, SocketLike>} */
  #sockets = new Map();
  #connections = 0;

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
   * Bring a socket to life, unless it is closed meanwhile.
   * @param {SocketLike} socket
   * @param {string} url
   */
  async connect(socket, url) {
    const python = await this.start();
    if (!socket.onopen) return;
    if (python.ended) return socket.onclose?.({ code: RESTARTING, reason: "" });
    const number = ++this.#connections;
    this.#sockets.set(number, socket);
    socket.send = (text) => python.tell("send", number, text);
    socket.close = () => {
      this.#sockets.delete(number);
      python.tell("close", number);
    };
    python.tell("connect", number, url);
    socket.onopen();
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
      message: (number, data) => this.#sockets.get(number)?.onmessage?.({ data }),
      closed: (number, code, reason) => this.#close(number, code, reason),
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
    for (const number of [...this.#sockets.keys()]) this.#close(number, RESTARTING, "");
  }

  /** @type {(number: number, code: number, reason: string) => void} */
  #close(number, code, reason) {
    const socket = this.#sockets.get(number);
    this.#sockets.delete(number);
    socket?.onclose?.({ code, reason });
  }
}
