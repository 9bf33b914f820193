/** Undo and hints. */

import { api } from "../../shared/api.js";
import { toastError } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";

import { actionInWords } from "../../shared/words.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function drawUndoAndHint(table) {
  const { settings, can_undo } = table.state;
  const hint = {
    "aria-pressed": table.hints !== null,
    "data-key": "hint",
    onclick: () => askForHints(table),
  };
  return [
    can_undo && el("button", { "data-key": "undo", onclick: () => table.undo() }, t("Undo")),
    settings.hints && table.legal.length > 1 && el("button", hint, t("Hint")),
  ];
}

/** @param {Table} table */
async function askForHints(table) {
  if (table.hints) return table.change({ hints: null });
  /** @type {NonNullable<Table["hints"]>} */
  const pending = [];
  table.change({ hints: pending });
  const request = api(`/api/tables/${table.state.id}/hint`, {
    token: table.screen.connection.token,
  });
  const hints = await request.catch(toastError);
  // The game may have moved on while the expert thought.
  if (table.hints === pending) table.change({ hints: hints ?? null });
}

/** @param {Table} table */
export function drawHints(table) {
  if (!table.hints) return null;
  const rows = table.hints.map(({ action, reason }) => {
    const play = { class: "small", "data-key": `hint ${action}`, onclick: () => table.act(action) };
    return el(
      "li",
      {},
      el("div", {}, el("b", {}, actionInWords(action, table)), el("p", {}, reason)),
      el("button", play, t("Play")),
    );
  });
  const note = table.hints[0]?.note;
  if (note) rows.push(el("li", { class: "hint-note" }, el("p", {}, note)));
  const close = {
    class: "quiet small",
    "aria-label": t("Close the hints"),
    onclick: () => table.change({ hints: null }),
  };
  return el(
    "section",
    { class: "slip hints", "aria-label": t("Hints") },
    el("h3", {}, el("span", {}, t("What the expert would do")), el("button", close, "×")),
    el("div", { role: "status" }, rows.length ? el("ol", {}, rows) : t("Thinking…")),
  );
}
