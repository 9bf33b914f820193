/** Calls between a page and a worker, in both directions. */

/** @typedef {Record<string, (...values: any[]) => unknown>} Methods */

export class Channel {
  #port;
  #calls = 0;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  /** @type {Error | null} */
  #closed = null;

  /**
   * @param {{postMessage(message: any): void, onmessage: ((event: any) => void) | null}} port
   * @param {Methods} methods What the other side may call.
   */
  constructor(port, methods) {
    this.#port = port;
    port.onmessage = async ({ data: { id, name, values, value, error } }) => {
      if (this.#closed) return;
      if (!name) {
        const call = this.#unanswered.get(id);
        this.#unanswered.delete(id);
        return error === undefined ? call?.resolve(value) : call?.reject(new Error(error));
      }
      try {
        const value = await methods[name](...values);
        if (id) port.postMessage({ id, value });
      } catch (error) {
        if (!id) throw error;
        port.postMessage({ id, error: error instanceof Error ? error.message : String(error) });
      }
    };
  }

  /**
   * @param {string} name
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  call(name, ...values) {
    return new Promise((resolve, reject) => {
      if (this.#closed) return reject(this.#closed);
      this.#unanswered.set(++this.#calls, { resolve, reject });
      this.#port.postMessage({ id: this.#calls, name, values });
    });
  }

  /**
   * A call that wants no answer.
   * @param {string} name
   * @param {...unknown} values
   */
  tell(name, ...values) {
    if (!this.#closed) this.#port.postMessage({ name, values });
  }

  /** @param {Error} reason What every call fails with from now on. */
  close(reason) {
    this.#closed ??= reason;
    for (const { reject } of this.#unanswered.values()) reject(reason);
    this.#unanswered.clear();
  }
}
