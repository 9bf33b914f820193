/** IndexedDB with promises. It opens when needed, and again after the browser has closed it. */

const OPENING_MS = 8000;

export class Database {
  /** Called when the browser takes the database away, as when its data are cleared. */
  onlost = () => {};
  #name;
  #stores;
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /**
   * @param {string} name
   * @param {string[]} stores Changing them takes a new version of the database.
   */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  /**
   * Do some work in one transaction, which is undone if the work throws. The work may await only
   * its own requests. After a write, the promise is kept only once all is on the disk.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<string, IDBObjectStore>) => Result | Promise<Result>} work
   * @returns {Promise<Result>}
   */
  async transact(mode, work) {
    const begin = async () =>
      (await this.#open()).transaction(this.#stores, mode, { durability: "strict" });
    // Phones drop the connection of a page in the background, and do not always say so.
    const transaction = await begin().catch(() => {
      this.#opened = null;
      return begin();
    });
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("It was undone."));
    });
    finished.catch(() => {});
    const stores = this.#stores.map((name) => [name, transaction.objectStore(name)]);
    try {
      const result = await work(Object.fromEntries(stores));
      await finished;
      return result;
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It has failed by itself.
      }
      throw transaction.error ?? error;
    }
  }

  #open() {
    this.#opened ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      setTimeout(() => reject(new Error("The database does not open.")), OPENING_MS);
      request.onupgradeneeded = () => {
        for (const name of this.#stores) request.result.createObjectStore(name);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#opened = null;
          this.onlost();
        };
        resolve(database);
      };
    });
    return this.#opened;
  }
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
