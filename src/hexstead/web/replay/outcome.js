/** The head of the page: who won, and the ways on from here. */

import { LOBBY } from "../shared/addresses.js";
import { api } from "../shared/api.js";
import { recordLink } from "../shared/controls/record-link.js";
import { el, fill } from "../shared/dom.js";
import { taskButton } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { showRules } from "../shared/rules-dialog.js";
import { goToRematch } from "../shared/seating.js";
import { standings, verdict } from "../shared/standings.js";
import { addressOf, seatTokens } from "../shared/storage.js";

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
      el("p", { class: "muted" }, `${rules.title} · ${t("Turn {number}", { number: last.turn })}`),
      el("h2", {}, title),
      el("p", {}, detail),
    ),
    standings(last, players),
    el(
      "div",
      { class: "row" },
      rematchButton(id, address),
      el("button", { onclick: () => showRules(rules) }, t("Rules")),
      recordLink(id, download, t("Download")),
      seatTokens(id).length > 0 &&
        el("a", { class: "button", href: addressOf("table", id) }, t("Table")),
      el("a", { class: "button", href: LOBBY }, t("Lobby")),
    ),
  );
}

/** @type {(id: string, address: string) => HTMLElement} */
function rematchButton(id, address) {
  const [token] = seatTokens(id);
  const look = () => api(address);
  async function go() {
    const asked = () => api(`${address}/commands`, { body: { type: "rematch" }, token });
    goToRematch(id, (await (token ? asked() : look())).rematch);
  }
  const button = taskButton(t("Rematch"), go, { class: "primary", hidden: !token });
  look().then(
    ({ rematch }) => {
      if (rematch)
        fill(button, token ? t("Join the rematch") : t("Watch the rematch")).hidden = false;
    },
    // Under its first label the button leads to the same table.
    () => {},
  );
  return button;
}
