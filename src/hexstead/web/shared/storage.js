/** What this browser remembers: preferences, and the tokens of the seats that it holds. */

import { LOBBY, onSite, pageAddress, plainAddress, tableId, trial } from "./addresses.js";

// One origin may have several copies of the site, each with games of its own.
const PREFIX = `hexstead.v1.${onSite ? LOBBY : ""}`;
const SEATS_IN_ADDRESS = /^#seat=([\w,-]+)/;

/**
 * Stands in for `localStorage` where that is blocked or full. The tab's history entry has a copy,
 * which outlives a reload.
 * @type {Map<string, string>}
 */
const unsaved = trial?.memory ?? new Map(globalThis.history?.state?.unsaved);

/**
 * @template Value
 * @param {string} name
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(name, fallback) {
  try {
    return (
      JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? fallback
    );
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  const text = JSON.stringify(value);
  if (trial) return void unsaved.set(name, text);
  try {
    localStorage.setItem(PREFIX + name, text);
    if (!unsaved.delete(name)) return;
  } catch {
    unsaved.set(name, text);
  }
  try {
    history.replaceState({ ...history.state, unsaved: [...unsaved] }, "");
  } catch {
    // Browsers ration this call. The next one brings the copy up to date.
  }
}

/**
 * Whether what was last remembered under a name will outlive the tab.
 * @param {string} name
 */
export function isSaved(name) {
  return !unsaved.has(name);
}

/** On the site, the games themselves are in a database, and their seats are stored with them. */
const database = onSite && !trial ? await import("../site/storage/games.js") : null;
/**
 * The seats that are stored there, for when `localStorage` has lost them.
 * @type {Map<string, string[]>}
 */
const stored = new Map();

/** Whether the seats that this browser holds will still be here once the tab is closed. */
export function storageWorks() {
  return Boolean(trial) || isSaved("games");
}

/** The tables where this browser holds seats, newest first. */
export function myGames() {
  const games = recall("games", /** @type {{id: string, tokens: string[]}[]} */ ([]));
  const listed = new Set(games.map(({ id }) => id));
  const others = [...stored].filter(([id]) => !listed.has(id));
  return [...games, ...others.map(([id, tokens]) => ({ id, tokens }))];
}

/**
 * This browser's tokens at a table: several when people share the screen, none for a spectator.
 * @param {string} id
 */
export function seatTokens(id) {
  return myGames().find((game) => game.id === id)?.tokens ?? [];
}

/**
 * Add seats to those that this browser holds at a table.
 * @param {string} id
 * @param {string[]} tokens
 */
export function keepSeats(id, tokens) {
  const game = { id, tokens: [...new Set([...seatTokens(id), ...tokens])] };
  remember("games", [game, ...gamesBut(id)]);
  store(game);
}

/**
 * Let go of a token that opens no seat any more.
 * @param {string} id
 * @param {string} token
 */
export function dropSeat(id, token) {
  const tokens = seatTokens(id).filter((other) => other !== token);
  remember("games", [...(tokens.length ? [{ id, tokens }] : []), ...gamesBut(id)]);
  store({ id, tokens });
}

/**
 * On the site this deletes the game, to which nothing else would lead.
 * @param {string} id
 */
export function forgetGame(id) {
  remember("games", gamesBut(id));
  stored.delete(id);
  database?.deleteGame(id).catch(() => {});
}

/** @param {{id: string, tokens: string[]}} game */
function store(game) {
  if (!database) return;
  stored.set(game.id, game.tokens);
  // If this fails or is cut short, the next page makes up for it.
  database.storeSeats(game).catch(() => {});
}

/** @returns {Promise<number | null>} */
async function gatherSeats() {
  if (!database) return 0;
  const before = myGames();
  const found = await database.gatherSeats(before).catch(() => null);
  if (!found) return null;
  for (const { id, tokens } of found.kept) stored.set(id, tokens);
  // Another tab may have started a game meanwhile.
  const newer = myGames().filter(({ id }) => !stored.has(id) && !before.some((g) => g.id === id));
  remember("games", [...newer, ...found.kept]);
  return found.lost;
}

/** @param {string} id */
function gamesBut(id) {
  return myGames().filter((game) => game.id !== id);
}

/**
 * The address of one of a table's pages. It carries the seats along if storage cannot.
 * @param {import("./addresses.js").TablePage} page
 * @param {string} id
 */
export function addressOf(page, id) {
  const tokens = storageWorks() ? [] : seatTokens(id);
  return `${pageAddress(page, id)}${tokens.length ? `#seat=${tokens.join()}` : ""}`;
}

/** Take a personal link's seats out of the address bar, from which people copy invitations. */
function takeSeatsFromAddress() {
  const tokens = SEATS_IN_ADDRESS.exec(location.hash)?.[1].split(",").filter(Boolean);
  const id = tableId();
  if (!tokens || !id) return false;
  keepSeats(id, tokens);
  history.replaceState(history.state, "", plainAddress());
  return true;
}

if (globalThis.location) {
  takeSeatsFromAddress();
  // A personal link that is pasted into a tab which shows that table loads nothing by itself.
  addEventListener("hashchange", () => takeSeatsFromAddress() && location.reload());
}

/** How many of the site's games the browser has thrown away; null if it lets none be stored. */
export const lostGames = await gatherSeats();
