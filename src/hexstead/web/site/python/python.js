/** The page's end of a worker that runs Python. */

import { Channel } from "./channel.js";

/**
 * @typedef {object} WorkerLike
 * @property {(message: any) => void} postMessage
 * @property {() => void} terminate
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: ErrorEvent) => void) | null} onerror
 */

const WATCH_MS = 1000;
/** How many looks in a row may find no sign of life. They are counted, as a device may sleep. */
const PATIENCE = 30;

export class Python extends Channel {
  ended = false;
  /** Called if it ends by itself. @type {(reason: Error) => void} */
  ondeath = () => {};
  #worker;
  #silence = 0;
  #watch = 0;

  /**
   * @param {import("./channel.js").Methods} [methods] What the worker may call.
   * @param {WorkerLike} [worker] One that runs worker.js.
   */
  constructor(
    methods = {},
    worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  ) {
    super(worker, {
      ...methods,
      died: (reason) => this.#die(reason),
      pulse: () => {
        this.#silence = 0;
      },
    });
    this.#worker = worker;
    worker.onerror = (event) => {
      event.preventDefault();
      this.#die(event.message || "The worker's script did not load.");
    };
  }

  /** From now on expect a pulse, since a browser does not tell of a worker that it has killed. */
  watch() {
    if (this.ended) return;
    this.#watch = setInterval(() => {
      if (++this.#silence > PATIENCE) this.#die("The worker does not answer.");
    }, WATCH_MS);
  }

  end(reason = new Error("The worker was ended.")) {
    this.ended = true;
    clearInterval(this.#watch);
    this.#worker.terminate();
    this.close(reason);
  }

  /** @param {string} why */
  #die(why) {
    if (this.ended) return;
    const reason = new Error(why);
    this.end(reason);
    this.ondeath(reason);
  }
}
