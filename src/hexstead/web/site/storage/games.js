/**
 * The database of this copy of the site. Its stores, all keyed by a table's id:
 *
 * - `tables`: `{revision, head}`, or `{removed: true}`, which tells a deleted game from a lost one.
 * - `rows`: under `[id, revision]`, the rows that the revision added.
 * - `seats`: the tokens of a table's people.
 *
 * Heads and rows are Python's, and carry their own version.
 */

import { LOBBY } from "../../shared/addresses.js";
import { Database, resultOf } from "./database.js";

/** @typedef {{id: string, tokens: string[]}} Seats */

export const games = new Database(`hexstead ${LOBBY}`, ["tables", "rows", "seats"]);

/** @param {string} id */
export function rowsOf(id) {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

/**
 * @param {Record<string, IDBObjectStore>} stores
 * @param {string} id
 */
export function erase({ tables, rows, seats }, id) {
  tables.put({ removed: true }, id);
  rows.delete(rowsOf(id));
  seats.delete(id);
}

/** @param {string} id */
export function deleteGame(id) {
  return games.transact("readwrite", (stores) => erase(stores, id));
}

/** @param {Seats} game */
export function storeSeats({ id, tokens }) {
  return games.transact("readwrite", ({ seats }) => void seats.put(tokens, id));
}

/**
 * Compare the seats in the database with those that are remembered elsewhere.
 * @param {Seats[]} remembered
 * @returns {Promise<{kept: Seats[], lost: number}>} The seats of every stored game, and how many
 *   of the remembered games have gone without having been deleted.
 */
export async function gatherSeats(remembered) {
  const { kept, lost, unstored } = await games.transact("readonly", async ({ tables, seats }) => {
    const [ids, tokens] = await Promise.all([seats.getAllKeys(), seats.getAll()].map(resultOf));
    /** @type {Map<string, string[]>} */
    const stored = new Map(ids.map((id, n) => [String(id), tokens[n]]));
    const elsewhere = new Map(remembered.map(({ id, tokens }) => [id, tokens]));
    const all = [...new Set([...elsewhere.keys(), ...stored.keys()])];
    const found = await Promise.all(all.map((id) => resultOf(tables.get(id))));
    const kept = all
      .filter((_, n) => found[n]?.revision)
      .map((id) => ({
        id,
        tokens: [...new Set([...(elsewhere.get(id) ?? []), ...(stored.get(id) ?? [])])],
      }));
    return {
      kept,
      lost: all.filter((id, n) => !found[n] && elsewhere.has(id)).length,
      unstored: kept.filter(({ id, tokens }) => tokens.length !== stored.get(id)?.length),
    };
  });
  await Promise.allSettled(unstored.map(storeSeats));
  return { kept, lost };
}
