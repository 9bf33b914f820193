/** Taking a game to another browser or to a server, as a file. */

import { goTo } from "../addresses.js";
import { api } from "../api.js";
import { fileButton, saveFile, taskButton } from "../forms.js";
import { t } from "../language.js";
import { addressOf, keepSeats, seatTokens } from "../storage.js";

/**
 * @param {string} id Of a table where this browser has a seat.
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function exportButton(id, attributes) {
  async function save() {
    // As text, because JavaScript would round a seed.
    const file = await api(`/api/tables/${id}/export`, { token: seatTokens(id)[0], text: true });
    saveFile(`hexstead-game-${id.slice(0, 6)}.json`, file);
  }
  return taskButton(t("Export this game"), save, attributes);
}

/** Makes a new table of an exported game, with all its people at this screen, and goes there. */
export function importButton() {
  return fileButton(t("Open an exported game"), ".json", async (file) => {
    /** @type {{id: string, seats: {token: string | null}[]}} */
    const { id, seats } = await api("/api/imports", { body: file });
    keepSeats(
      id,
      seats.flatMap(({ token }) => token ?? []),
    );
    goTo(addressOf("table", id));
  });
}
