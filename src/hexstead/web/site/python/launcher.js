/** Starts Pythons: from the snapshot if there is one, and else from source, leaving a snapshot. */

import { Python } from "./python.js";

/**
 * @import { Snapshot } from "./boot.js"
 * @import { Methods } from "./channel.js"
 */

/** Every table's rules are shown with it, so it belongs in the snapshot. */
const AT_THE_START = ["markdown_it"];

export class Launcher {
  #downloads;
  #snapshots;
  #newWorker;
  /** The libraries that have been asked for. @type {Set<string>} */
  #wanted = new Set();
  /** @type {WeakMap<Python, Map<string, Promise<void>>>} */
  #installed = new WeakMap();

  /**
   * @param {import("../download.js").Downloads} downloads
   * @param {import("../storage/snapshots.js").Snapshots} snapshots
   * @param {() => import("./python.js").WorkerLike} [newWorker] If not an ordinary one.
   */
  constructor(downloads, snapshots, newWorker) {
    this.#newWorker = newWorker;
    this.#downloads = downloads;
    this.#snapshots = snapshots;
  }

  /** @param {Methods} [methods] What the worker may call. */
  async launch(methods) {
    const { build } = await this.#downloads.index();
    const [files, snapshot] = await Promise.all([
      this.#downloads.python(AT_THE_START),
      this.#snapshots.read(build),
    ]);
    /** @param {Snapshot | null} from */
    const start = async (from) => {
      const python = new Python(methods, this.#newWorker?.());
      try {
        const taken = await python.call("boot", files, from);
        // Before the first answer, after which the lobby is left for the table.
        if (taken) await this.#snapshots.write(build, taken);
        return python;
      } catch (error) {
        python.end();
        throw error;
      }
    };
    if (!snapshot) return start(null);
    return start(snapshot).catch(() => this.#snapshots.discard().then(() => start(null)));
  }

  /**
   * Give a Python these libraries, and those that any other has needed.
   * @param {Python} python
   * @param {...string} names
   */
  async equip(python, ...names) {
    const installed = this.#installed.get(python) ?? new Map();
    this.#installed.set(python, installed);
    for (const name of [...this.#wanted, ...names]) {
      if (AT_THE_START.includes(name)) continue;
      const archive = await this.#downloads.library(name);
      this.#wanted.add(name);
      if (!installed.has(name)) installed.set(name, python.call("install", archive));
      await installed.get(name);
    }
  }

  /** After a Python has died, in case the snapshot was the cause. */
  distrustSnapshot() {
    return this.#snapshots.discard();
  }
}
