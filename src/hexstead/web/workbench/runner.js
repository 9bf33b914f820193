/** Runs drafts in the sandbox's Python, which starts when needed and can be stopped at any time. */

import { Downloads } from "../site/download.js";
import { Launcher } from "../site/python/launcher.js";
import { Sockets } from "../site/python/sockets.js";
import { Snapshots } from "../site/storage/snapshots.js";
import { sandboxedWorker } from "./sandbox.js";

/**
 * @import { Python } from "../site/python/python.js"
 * @import { Backend } from "../shared/backend.js"
 */

export class Stopped extends Error {}

export class Runner {
  #downloads = new Downloads();
  // A snapshot is taken as Python starts, before any draft has run in it.
  #launcher = new Launcher(this.#downloads, new Snapshots(), sandboxedWorker);
  #sockets = new Sockets();
  #onnews;
  /** @type {Promise<Python> | null} */
  #starting = null;
  /** @type {Python | null} */
  #python = null;
  /** Calls off the task in hand. @type {(reason: Error) => void} */
  #callOff = () => {};

  /** @param {(kind: string, news: any) => void} onnews */
  constructor(onnews) {
    this.#onnews = onnews;
  }

  /** Start Python ahead of need. A failure shows when it is needed. */
  warm() {
    this.#start().catch(() => {});
  }

  /**
   * Throws `Stopped` if it is stopped.
   * @param {object} task
   * @returns {Promise<any>}
   */
  run(task) {
    return new Promise((resolve, reject) => {
      let wanted = true;
      this.#callOff = (reason) => {
        wanted = false;
        reject(reason);
      };
      this.#start()
        .then((python) => wanted && python.call("run", JSON.stringify(task)).then(JSON.parse))
        .then(resolve, reject);
    });
  }

  /** A Python that is still starting has run nothing, and may go on. */
  stop() {
    this.#callOff(new Stopped());
    if (!this.#python) return;
    this.#python.end();
    this.#python = this.#starting = null;
    // No page is left to tell.
    this.#sockets = new Sockets();
  }

  /** What answers the table that a draft is played at. @type {Backend} */
  backend = {
    request: async (...call) => JSON.parse(await (await this.#start()).call("request", ...call)),
    connect: async (socket, url) => this.#sockets.connect(await this.#start(), socket, url),
  };

  #start() {
    this.#starting ??= this.#launch().catch((error) => {
      this.#starting = null;
      this.#downloads.forget();
      throw error;
    });
    return this.#starting;
  }

  async #launch() {
    /** @type {Python} */
    const python = await this.#launcher.launch({
      ...this.#sockets.methods,
      need: (name) => this.#launcher.equip(python, name),
      news: (kind, text) => this.#onnews(kind, JSON.parse(text)),
    });
    await python.call("bench").catch((error) => {
      python.end();
      throw error;
    });
    python.ondeath = (error) => {
      this.#callOff(error);
      this.stop();
      this.#onnews("fault", { message: error.message, line: null, trail: [], fatal: true });
    };
    this.#python = python;
    return python;
  }
}
