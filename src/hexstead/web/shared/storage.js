/** What this browser remembers: preferences, and the tokens of the seats that it holds. */

const PREFIX = "hexstead.v1.";
const MOST_GAMES = 50;

/** Stands in for `localStorage` where that is blocked or full. @type {Map<string, string>} */
const unsaved = new Map();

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
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** The tables where this browser holds seats, newest first. */
export function myGames() {
  return recall("games", /** @type {{id: string, tokens: string[]}[]} */ ([]));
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
  remember("games", [game, ...gamesBut(id)].slice(0, MOST_GAMES));
}

/** @param {string} id */
export function forgetGame(id) {
  remember("games", gamesBut(id));
}

/** @param {string} id */
function gamesBut(id) {
  return myGames().filter((game) => game.id !== id);
}
