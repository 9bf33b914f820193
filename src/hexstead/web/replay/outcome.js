/** The head of the page: who won, and the ways on from here. */

import { el } from "../shared/dom.js";
import { showRules } from "../shared/rules-dialog.js";
import { standings, verdict } from "../shared/standings.js";
import { seatTokens } from "../shared/storage.js";

/** @param {import("./replay.js").Replay} replay */
export function outcomeCard({ id, address, last, players, rules }) {
  const { title, detail } = verdict({ rules, view: last, players });
  const download = `hexstead-${rules.name}-${id.slice(0, 6)}.json`;
  return el(
    "section",
    { class: "card outcome" },
    el(
      "div",
      {},
      el("p", { class: "muted" }, `${rules.title} · Turn ${last.turn}`),
      el("h2", {}, title),
      el("p", {}, detail),
    ),
    standings(last, players),
    el(
      "div",
      { class: "row" },
      el("button", { onclick: () => showRules(rules) }, "Rules"),
      el("a", { class: "button", href: `${address}/record`, download }, "Download"),
      seatTokens(id).length > 0 && el("a", { class: "button", href: `/table/${id}` }, "Table"),
      el("a", { class: "button", href: "/" }, "Lobby"),
    ),
  );
}
