/**
 * Python's store of tables. A write names the revision that it builds on, and is refused if another
 * tab got there first.
 *
 * The page keeps a copy of each table that it has seen. So a game that the browser throws away while
 * it is open is stored again, and one that cannot be stored any more can still be exported.
 */

import { resultOf } from "./database.js";
import { erase, rowsOf } from "./games.js";

/**
 * @typedef {{revision: number, head: string, rows: string[]}} Table
 * @typedef {Table & {id: string, remove?: boolean}} Write
 * @typedef {Record<string, IDBObjectStore>} Stores
 * @typedef {"ok" | "conflict" | "full" | "blocked"} Outcome
 *
 * @typedef {object} Listeners
 * @property {(ids: string[]) => void} onwritten
 * @property {(trouble: "full" | "blocked") => void} ontrouble
 * @property {(id: string) => void} onrestored The browser had thrown that table away.
 * @property {() => Promise<unknown>} makeRoom
 */

class Conflict extends Error {}

export class Tables {
  #database;
  #listeners;
  /** @type {Map<string, Table>} */
  #copies = new Map();

  /**
   * @param {import("./database.js").Database} database
   * @param {Listeners} listeners
   */
  constructor(database, listeners) {
    this.#database = database;
    this.#listeners = listeners;
  }

  /**
   * @param {string} id
   * @returns {Promise<Table | null>}
   */
  async read(id) {
    try {
      const [stored, added] = await this.#database.transact("readonly", ({ tables, rows }) =>
        Promise.all([resultOf(tables.get(id)), resultOf(rows.getAll(rowsOf(id)))]),
      );
      if (stored?.removed) this.#copies.delete(id);
      else if (stored && !this.#lost(id, stored))
        this.#copies.set(id, { ...stored, rows: added.flat() });
    } catch (error) {
      this.#listeners.ontrouble("blocked");
      if (!this.#copies.has(id)) throw error;
    }
    return this.#copies.get(id) ?? null;
  }

  /** @param {string[]} ids */
  async heads(ids) {
    const found = await this.#database.transact("readonly", ({ tables }) =>
      Promise.all(ids.map((id) => resultOf(tables.get(id)))),
    );
    return ids.flatMap((id, n) => (found[n]?.head ? { id, head: found[n].head } : []));
  }

  /**
   * All of the writes, or none.
   * @param {Write[]} writes
   * @returns {Promise<Outcome>}
   */
  async write(writes) {
    let outcome = await this.#attempt(writes);
    if (outcome === "full") {
      await this.#listeners.makeRoom();
      outcome = await this.#attempt(writes);
    }
    if (outcome === "ok") this.#listeners.onwritten(writes.map(({ id }) => id));
    else if (outcome !== "conflict") this.#listeners.ontrouble(outcome);
    return outcome;
  }

  /** Store again whatever the browser has thrown away. */
  async restore() {
    const outcome = await this.#attempt([]);
    if (outcome === "full" || outcome === "blocked") this.#listeners.ontrouble(outcome);
  }

  /** @param {string} id Of a table that another tab has changed. */
  outdate(id) {
    this.#copies.delete(id);
  }

  /** @type {(writes: Write[]) => Promise<Outcome>} */
  async #attempt(writes) {
    let restored;
    try {
      restored = await this.#database.transact("readwrite", async (stores) => {
        const restored = await this.#putBack(stores);
        for (const write of writes) await put(stores, write);
        return restored;
      });
    } catch (error) {
      if (error instanceof Conflict) return "conflict";
      return /** @type {Error} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked";
    }
    for (const { id, revision, head, rows, remove } of writes) {
      const copy = this.#copies.get(id) ?? { revision: 0, rows: [] };
      if (remove || copy.revision !== revision) this.#copies.delete(id);
      else this.#copies.set(id, { revision: revision + 1, head, rows: [...copy.rows, ...rows] });
    }
    for (const id of restored) this.#listeners.onrestored(id);
    return "ok";
  }

  /** @param {Stores} stores */
  async #putBack({ tables, rows }) {
    const restored = [];
    for (const [id, copy] of [...this.#copies]) {
      if (!this.#lost(id, await resultOf(tables.get(id)), copy)) continue;
      tables.put({ revision: copy.revision, head: copy.head }, id);
      rows.delete(rowsOf(id));
      rows.put(copy.rows, [id, copy.revision]);
      restored.push(id);
    }
    return restored;
  }

  /**
   * Whether the database has less of a table than this page has seen stored.
   * @param {string} id
   * @param {{revision?: number, removed?: boolean} | undefined} stored
   */
  #lost(id, stored, copy = this.#copies.get(id)) {
    return !stored?.removed && (stored?.revision ?? 0) < (copy?.revision ?? 0);
  }
}

/**
 * @param {Stores} stores
 * @param {Write} write
 */
async function put(stores, { id, revision, head, rows, remove }) {
  if (remove) return erase(stores, id);
  const stored = await resultOf(stores.tables.get(id));
  if (stored?.removed || (stored?.revision ?? 0) !== revision) throw new Conflict();
  stores.tables.put({ revision: revision + 1, head }, id);
  if (rows.length) stores.rows.put(rows, [id, revision + 1]);
}
