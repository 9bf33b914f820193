/**
 * Which tab plays a table: the one that opened it last. This only spares two tabs from running the
 * same bots. A game is safe without it, because the store refuses a write that is out of date.
 */

/**
 * @typedef {object} Listeners
 * @property {(id: string) => void} onchanged Another tab has written that table, or taken it over.
 * @property {(id: string) => Promise<void>} ondisplaced Settles when the person wants it back.
 */

export class Tabs {
  #channel;
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {Map<string, Promise<void>>} */
  #displaced = new Map();

  /**
   * @param {string} name The same for all tabs of one copy of the site.
   * @param {Listeners} listeners
   */
  constructor(name, { onchanged, ondisplaced }) {
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data: { written = [], taken } }) => {
      for (const id of written) onchanged(id);
      if (!this.#held.delete(taken)) return;
      const wanted = ondisplaced(taken).then(() => void this.#displaced.delete(taken));
      this.#displaced.set(taken, wanted);
      onchanged(taken);
    };
  }

  /**
   * Settles when this tab may play the table.
   * @param {string} id
   */
  async hold(id) {
    await this.#displaced.get(id);
    if (this.#held.has(id)) return;
    this.#held.add(id);
    this.#channel.postMessage({ taken: id });
  }

  /** When the page is left. It takes its tables over again if it is returned to. */
  release() {
    this.#held.clear();
  }

  /** @param {string[]} ids */
  announce(ids) {
    this.#channel.postMessage({ written: ids });
  }
}
