/** The games in which this browser has a seat: unfinished ones first, finished ones folded away. */

import { api } from "../shared/api.js";
import { confirmDialog } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { nameTag } from "../shared/forms.js";
import { forgetGame, myGames } from "../shared/storage.js";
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
 * @property {number} updated
 */

const SHOWN_AT_ONCE = 3;
const WAYS_BACK = {
  waiting: { page: "join", label: "Open" },
  playing: { page: "table", label: "Continue" },
  over: { page: "replay", label: "Review" },
};
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {HTMLElement} section */
export async function showMyGames(section) {
  const ids = myGames().map((game) => game.id);
  /** @type {Summary[]} */
  const games = ids.length ? await api(`/api/summaries?ids=${ids.join(",")}`) : [];
  games.sort((a, b) => b.updated - a.updated);
  const unfinished = games.filter((game) => game.status !== "over");
  const finished = games.filter((game) => game.status === "over");

  /** @param {Summary} game */
  async function forget(game) {
    const loss = game.result ? "the way to its replay" : "your seat, and you cannot get it back";
    if (!(await confirmDialog("Forget this game?", `This browser will lose ${loss}.`, "Forget it")))
      return;
    forgetGame(game.id);
    await showMyGames(section);
  }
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
    el("h2", {}, "Your games"),
    list(unfinished.slice(0, SHOWN_AT_ONCE)),
    folded("More unfinished games", unfinished.slice(SHOWN_AT_ONCE)),
    folded("Finished games", finished),
  );
}

/**
 * @param {Summary} game
 * @param {(game: Summary) => void} forget
 */
function gameRow(game, forget) {
  const { page, label } = WAYS_BACK[game.status];
  return el(
    "li",
    { class: "my-game" },
    el(
      "div",
      {},
      el(
        "p",
        { class: "row" },
        el("strong", {}, game.title),
        game.seats.filter((seat) => seat.kind !== "open").map(nameTag),
      ),
      el("p", { class: "muted" }, `${standing(game)} · ${WHEN.format(game.updated * 1000)}`),
    ),
    el("a", { class: "button", href: `/${page}/${game.id}` }, label),
    el(
      "button",
      {
        class: "quiet icon",
        "aria-label": `Forget this game of ${game.title}`,
        onclick: () => forget(game),
      },
      "×",
    ),
  );
}

/** @param {Summary} game */
function standing({ status, seats, result, waiting, turn }) {
  /** @param {number[]} some */
  const names = (some) => listOf(some.map((seat) => seats[seat].name));
  if (result) return `${names(result.winners)} won`;
  if (status === "waiting") return "Waiting for friends to join";
  return `${turn ? `Turn ${turn}` : "The opening"}, ${names(waiting)} to move`;
}
