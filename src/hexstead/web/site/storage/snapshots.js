/** Keeps the latest snapshot of Python's memory. It only saves time, so no failure here matters. */

import { LOBBY } from "../../shared/addresses.js";
import { Database, resultOf } from "./database.js";

/** @import { Snapshot } from "../python/boot.js" */

const KEY = "latest";

export class Snapshots {
  /** Apart from the games', which thus never wait for it. */
  #database = new Database(`hexstead-snapshot ${LOBBY}`, ["snapshots"]);
  /** For this page's other workers, where none can be stored. @type {Snapshot | null} */
  #unstored = null;

  /**
   * @param {string} build
   * @returns {Promise<Snapshot | null>}
   */
  async read(build) {
    if (this.#unstored) return this.#unstored;
    const stored = await this.#database
      .transact("readonly", ({ snapshots }) => resultOf(snapshots.get(KEY)))
      .catch(() => null);
    return stored?.of === origin(build) ? stored.snapshot : null;
  }

  /**
   * @param {string} build
   * @param {Snapshot} snapshot
   */
  async write(build, snapshot) {
    await this.#database
      .transact("readwrite", ({ snapshots }) => snapshots.put({ of: origin(build), snapshot }, KEY))
      .catch(() => {
        this.#unstored = snapshot;
      });
  }

  async discard() {
    this.#unstored = null;
    await this.#database
      .transact("readwrite", ({ snapshots }) => snapshots.clear())
      .catch(() => {});
  }
}

/**
 * Pyodide adapts itself to the browser, so a snapshot does not outlive that browser's version.
 * @param {string} build
 */
function origin(build) {
  return `${build} ${navigator.userAgent}`;
}
