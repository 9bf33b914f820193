/** What the site says of itself: that it is loading, has failed, or cannot keep a game. */

import { LOBBY, tableId } from "../shared/addresses.js";
import { exportButton } from "../shared/controls/game-file.js";
import { openDialog, reasonOf } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { t, tn } from "../shared/language.js";
import { DownloadError } from "./download.js";

/** A start from the snapshot is over before the progress would show. */
const PROGRESS_DELAY_MS = 400;

const label = el("span");
const bar = el("progress", { "aria-label": t("Loading the game…") });
const progress = el("div", { class: "site-progress", role: "status", hidden: true }, label, bar);
const shelf = el("div", { class: "site-notices" }, progress);
const styles = el("link", {
  rel: "stylesheet",
  href: new URL("notices.css", import.meta.url).href,
});
document.head.append(styles);
document.body.append(shelf);

/** @type {Map<string, HTMLElement>} */
const shown = new Map();
let loading = false;
let delay = 0;

/** @param {number | null} share Of the download, or null when a start begins. */
export function showProgress(share) {
  if (share === null) {
    loading = true;
    delay = setTimeout(() => progress.removeAttribute("hidden"), PROGRESS_DELAY_MS);
  }
  if (!loading) return;
  const words = share === 1 ? t("Starting the game…") : t("Loading the game…");
  if (label.textContent !== words) fill(label, words);
  if (share === null || share === 1) bar.removeAttribute("value");
  else bar.value = share;
}

export function hideProgress() {
  loading = false;
  clearTimeout(delay);
  progress.hidden = true;
}

/**
 * Settles when the person asks for another try.
 * @param {unknown} error
 * @param {boolean} started Whether the game had been running.
 * @returns {Promise<void>}
 */
export function showFailure(error, started) {
  hideProgress();
  const words = started
    ? t("The game has stopped. Every move that you saw is saved.")
    : error instanceof DownloadError
      ? t("The game could not be downloaded. Check your connection.")
      : t("The game could not start. It needs a recent browser and some free memory.");
  const cause = reasonOf(error).trim().split("\n").at(-1);
  return new Promise((resolve) => {
    function onclick() {
      withdraw("failure");
      resolve();
    }
    show("failure", words, [
      el("button", { class: "primary", onclick }, t("Try again")),
      el("small", { lang: "en" }, cause),
    ]);
  });
}

/** @param {"full" | "blocked"} trouble */
export function showStorageTrouble(trouble) {
  const words =
    trouble === "full"
      ? t(
          "This browser's storage is full, so nothing more can be played. Delete old games or free some space on this device.",
        )
      : t(
          "This browser does not let the site store games, so nothing can be played. Allow site data for this address, or leave private browsing.",
        );
  show("storage", words, waysOut("storage"));
}

export function clearStorageTrouble() {
  withdraw("storage");
}

export function showRestored() {
  const words = t(
    "This browser has cleared the site's storage. This game has been saved again, but any others are gone.",
  );
  show("restored", words, waysOut("restored"));
}

/** @param {number} count */
export function showLost(count) {
  const words = tn(
    "This browser has thrown away {count} stored game. To keep a game safe, export it.",
    "This browser has thrown away {count} stored games. To keep a game safe, export it.",
    count,
  );
  show("lost", words, closeButton("lost"));
}

/**
 * Settles when the person wants to go on in this tab.
 * @returns {Promise<void>}
 */
export function showDisplaced() {
  return new Promise((onclose) => {
    const dialog = openDialog(
      t("This game is open in another tab"),
      el("p", {}, t("It is played in one tab at a time. No move is lost if you go on here.")),
      {
        actions: [
          el("a", { class: "button", href: LOBBY }, t("Go to the lobby")),
          el("button", { class: "primary", onclick: () => dialog.close() }, t("Go on here")),
        ],
        onclose,
      },
    );
  });
}

/** @param {string} name */
function waysOut(name) {
  return [tableId() ? exportButton(tableId()) : null, closeButton(name)];
}

/** @param {string} name */
function closeButton(name) {
  return el("button", { onclick: () => shown.get(name)?.remove() }, t("Close"));
}

/**
 * A notice that was closed stays away until it is withdrawn, since bots try again and again.
 * @param {string} name
 * @param {string} words
 * @param {import("../shared/dom.js").Child} actions
 */
function show(name, words, actions) {
  if (shown.has(name)) return;
  const notice = el(
    "section",
    { class: "site-notice", "data-notice": name },
    el("p", { role: "alert" }, words),
    el("div", {}, actions),
  );
  shown.set(name, notice);
  shelf.append(notice);
}

/** @param {string} name */
function withdraw(name) {
  shown.get(name)?.remove();
  shown.delete(name);
}
