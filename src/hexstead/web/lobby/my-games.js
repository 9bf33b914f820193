/** The games in which this browser has a seat: unfinished ones first, finished ones folded away. */

import { onSite } from "../shared/addresses.js";
import { api } from "../shared/api.js";
import { exportButton } from "../shared/controls/game-file.js";
import { recordLink } from "../shared/controls/record-link.js";
import { openDialog } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { nameTag, taskButton } from "../shared/forms.js";
import { language, t, tc, tn } from "../shared/language.js";
import { goToRematch } from "../shared/seating.js";
import { addressOf, forgetGame, myGames, seatTokens } from "../shared/storage.js";
import { listOf } from "../shared/words.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} title
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} turn
 * @property {number[]} waiting
 * @property {import("../shared/seating.js").Seat[]} seats
 * @property {{winners: number[]} | null} result
 * @property {string | null} rematch
 * @property {number} updated
 * @property {boolean} [companion]
 */

const SHOWN_AT_ONCE = 3;
/** The server's limit for one request. */
const SUMMARIES_AT_ONCE = 50;
/** @type {Record<Summary["status"], {page: "join" | "table" | "replay", label: string}>} */
const WAYS_BACK = {
  waiting: { page: "join", label: t("Open") },
  playing: { page: "table", label: t("Continue") },
  over: { page: "replay", label: tc("verb", "Review") },
};
const WHEN = new Intl.DateTimeFormat(dateLocale(), { dateStyle: "medium", timeStyle: "short" });

/** @param {HTMLElement} section */
export async function showMyGames(section) {
  const ids = myGames().map((game) => game.id);
  /** @type {Summary[]} */
  const games = [];
  for (let first = 0; first < ids.length; first += SUMMARIES_AT_ONCE)
    games.push(...(await api(`/api/summaries?ids=${ids.slice(first, first + SUMMARIES_AT_ONCE)}`)));
  games.sort((a, b) => b.updated - a.updated);
  /** @param {Summary} game */
  const goesOn = (game) => game.status !== "over" || awaitedAt(game) !== null;
  const unfinished = games.filter(goesOn);
  const finished = games.filter((game) => !goesOn(game));

  /** @param {Summary} game */
  const forget = (game) => offerToForget(game, () => showMyGames(section));
  /** @param {Summary[]} some */
  const list = (some) =>
    some.length > 0 &&
    el(
      "ul",
      { class: "plain-list" },
      some.map((game) => gameRow(game, forget)),
    );
  /** @type {(label: string, some: Summary[]) => HTMLElement | false} */
  const folded = (label, some) =>
    some.length > 0 &&
    el("details", {}, el("summary", {}, `${label} (${some.length})`), list(some));

  section.hidden = !games.length;
  fill(
    section,
    el("h2", {}, t("Your games")),
    list(unfinished.slice(0, SHOWN_AT_ONCE)),
    folded(t("More unfinished games"), unfinished.slice(SHOWN_AT_ONCE)),
    folded(t("Finished games"), finished),
  );
}

/**
 * The game's rematch, if this browser has not been there yet.
 * @param {Summary} game
 */
function awaitedAt({ rematch }) {
  return myGames().some(({ id }) => id === rematch) ? null : rematch;
}

/** @type {(game: Summary, redraw: () => Promise<void>) => Promise<void>} */
async function offerToForget({ id, title, status }, redraw) {
  const address = `/api/tables/${id}`;
  // A table that does not open any more can still be forgotten.
  const seats = await Promise.all(
    seatTokens(id).map((token) => api(address, { token }).catch(() => null)),
  );
  const hostToken = seatTokens(id).find((_, n) => seats[n]?.seats[seats[n].seat].host);
  /** @type {HTMLDialogElement} */
  let dialog;
  async function forget() {
    forgetGame(id);
    dialog.close();
    await redraw();
  }
  const remove = () => api(address, { method: "DELETE", token: hostToken }).then(forget);
  const over = status === "over";
  const fileName = `hexstead-${id.slice(0, 6)}.json`;
  const keeping = seatTokens(id).length > 0 && exportButton(id);
  const download = over && recordLink(id, fileName, t("Download its record first"));
  const copies = el("div", { class: "row" }, download, keeping);
  if (onSite) {
    // A table that nobody holds a seat at would only take up room.
    const about = t(
      "This game of {title} is kept only in this browser. Deleting it cannot be undone.",
      { title },
    );

    dialog = openDialog(
      t("Delete this game?"),
      el("div", { class: "stack" }, el("p", {}, about), copies),
      {
        actions: taskButton(t("Delete it"), hostToken ? remove : forget, { class: "primary" }),
      },
    );
    return;
  }
  dialog = openDialog(
    t("Forget this game?"),
    el(
      "div",
      { class: "stack" },
      el(
        "p",
        {},
        over
          ? t(
              "This browser will lose the way to the replay of this game of {title}. The table stays on the server.",
              { title },
            )
          : t(
              "This browser will lose your seat in this game of {title}. The table stays on the server.",
              { title },
            ),
      ),
      hostToken
        ? el(
            "p",
            {},
            t("As its host you can instead remove it for everyone. That cannot be undone."),
          )
        : null,
      copies,
    ),
    {
      actions: [
        hostToken ? taskButton(t("Remove for everyone"), remove) : null,
        taskButton(t("Forget it"), forget, { class: "primary" }),
      ],
    },
  );
}

/**
 * @param {Summary} game
 * @param {(game: Summary) => Promise<void>} forget
 */
function gameRow(game, forget) {
  // Without a token, this browser was still asking for its seat.
  const { page, label } = WAYS_BACK[seatTokens(game.id).length ? game.status : "waiting"];
  const href = addressOf(page === "table" && game.companion ? "companion" : page, game.id);
  const rematch = awaitedAt(game);
  return el(
    "li",
    { class: "my-game" },
    el(
      "div",
      {},
      el(
        "p",
        { class: "row" },
        el(
          "strong",
          {},
          game.companion ? t("{title}, at a real table", { title: game.title }) : game.title,
        ),
        game.seats.filter((seat) => seat.kind !== "open").map(nameTag),
      ),
      el("p", { class: "muted" }, `${standing(game)} · ${WHEN.format(game.updated * 1000)}`),
    ),
    rematch &&
      el("button", { onclick: () => goToRematch(game.id, rematch) }, t("Join the rematch")),
    el("a", { class: "button", href }, label),
    taskButton("×", () => forget(game), {
      class: "quiet icon",
      "aria-label": t("Forget this game of {title}", { title: game.title }),
    }),
  );
}

/** @param {Summary} game */
function standing({ status, seats, result, waiting, turn }) {
  /** @param {number[]} some */
  const names = (some) => listOf(some.map((seat) => seats[seat].name));
  if (result)
    return tn("{names} won", "{names} won", result.winners.length || 1, {
      names: names(result.winners) || t("Nobody"),
    });
  if (status === "waiting") return t("Waiting for friends to join");
  return tn("{turn}, {names} to move", "{turn}, {names} to move", waiting.length, {
    turn: turn ? t("Turn {number}", { number: turn }) : t("The opening"),
    names: names(waiting),
  });
}

/** Dates differ by country, so the browser's own form of the reader's language comes first. */
function dateLocale() {
  return navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
}
