/** "Playtest these rules": bots play many games on the server, which then shows their report. */

import { goTo, onSite, pageAddress } from "../shared/addresses.js";
import { api, pause, untilAnswered } from "../shared/api.js";
import { explainServer } from "../shared/controls/needs-server.js";
import { openDialog, reasonOf, toastError } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { field, menu, taskButton } from "../shared/forms.js";
import { t, tn } from "../shared/language.js";
import { recall, remember } from "../shared/storage.js";

/**
 * @typedef {{id: string, status: "running" | "done" | "failed", done: number, total: number,
 *   detail: string | null}} Playtest
 */

const POLL_MS = 500;
const FINISHING = t("Comparing the rules and writing the report…");
/** @type {[number, string][]} */
const SIZES = [
  [40, t("40, a glance")],
  [400, t("400, a fair idea")],
  [2000, t("2,000, thorough")],
];

/**
 * A report runs no script, so its links save their games. In the lobby they open the replay.
 * @param {MouseEvent} event
 */
async function watch(event) {
  const link = /** @type {Element} */ (event.target).closest("a[download]");
  const encoded = link?.getAttribute("href")?.split("base64,")[1];
  if (!link || !encoded) return;
  event.preventDefault();
  const move = link.getAttribute("data-move");
  try {
    const { id } = await api("/api/records", { body: new Blob([atob(encoded)]) });
    goTo(`${pageAddress("replay", id)}${move ? `#move=${move}` : ""}`);
  } catch (error) {
    toastError(error);
  }
}

/** @param {import("./setup.js").Choice} choice */
export async function showPlaytest(choice) {
  if (onSite) return explainServer("playtest");
  const body = el("div", { class: "stack" });
  const dialog = openDialog(t("Playtest these rules"), body, { wide: true });
  let games = 400;
  let lastReport = "";

  /** @param {string} [problem] */
  function offer(problem) {
    fill(
      body,
      el(
        "p",
        {},
        t(
          "Bots play these rules many times over. Their report says how long games last, how they end, whether a seat has the advantage and which moves matter.",
        ),
      ),
      field(
        t("Games"),
        menu(SIZES, games, (size) => {
          games = size;
        }),
      ),
      problem ? el("p", { class: "problem", role: "alert" }, problem) : null,
      taskButton(t("Start the playtest"), start, { class: "primary" }),
      lastReport
        ? el("button", { onclick: () => showReport(lastReport) }, t("Show the last report"))
        : null,
    );
    body.querySelector("button")?.focus();
  }

  async function start() {
    /** @type {Playtest} */
    const playtest = await api("/api/playtests", { body: { ...choice, games } });
    remember("playtest", { id: playtest.id, choice: JSON.stringify(choice) });
    await follow(playtest);
  }

  /**
   * @param {Playtest} playtest
   * @param {string} [note]
   */
  async function follow(
    playtest,
    note = t("You can close this and come back: the playtest carries on."),
  ) {
    const address = `/api/playtests/${playtest.id}`;
    const bar = el("progress", { "aria-label": t("Games played") });
    const count = el("p");
    let stopped = false;
    const stop = taskButton(t("Stop"), async () => {
      stopped = true;
      await api(address, { method: "DELETE" }).finally(offer);
    });
    fill(body, count, bar, el("p", { class: "muted" }, note), stop);
    stop.focus();
    try {
      while (playtest.status === "running") {
        const { done, total } = playtest;
        Object.assign(bar, { max: total, value: done });
        fill(
          count,
          done < total
            ? tn("{done} of {count} game played", "{done} of {count} games played", total, { done })
            : FINISHING,
        );
        await pause(POLL_MS);
        if (stopped || !dialog.open) return;
        playtest = await untilAnswered(
          () => api(address),
          ({ message }) => fill(count, message),
        );
      }
    } catch (error) {
      if (!stopped) offer(reasonOf(error));
      return;
    }
    if (playtest.status === "done") showReport(`${address}/report`);
    else offer(playtest.detail ?? t("The playtest failed."));
  }

  /** @param {string} address */
  function showReport(address) {
    lastReport = address;
    const frame = el("iframe", { class: "report", title: t("Playtest report"), src: address });
    frame.addEventListener("load", () => frame.contentDocument?.addEventListener("click", watch));
    const link = el(
      "a",
      { class: "button small", href: address, target: "_blank" },
      t("Open in a new tab"),
    );
    fill(
      body,
      el(
        "div",
        { class: "row" },
        link,
        el(
          "a",
          { class: "button small", href: address, download: "hexstead-playtest.html" },
          t("Save the report"),
        ),
        el("button", { class: "small", onclick: () => offer() }, t("Playtest again")),
      ),
      frame,
    );
    link.focus();
  }

  const last = recall("playtest", { id: "", choice: "" });
  /** @type {Playtest | null} */
  const earlier = last.id ? await api(`/api/playtests/${last.id}`).catch(() => null) : null;
  if (earlier?.status === "done") lastReport = `/api/playtests/${earlier.id}/report`;
  if (earlier && last.choice === JSON.stringify(choice)) await follow(earlier);
  else if (earlier?.status === "running") {
    await follow(
      earlier,
      t("This is your earlier playtest, of other rules. Stop it to try the new ones."),
    );
  } else offer();
}
