/** The top of the page: undo, corrections and the menu, and what the group must know at once. */

import { claimPrompts } from "../../lobby/waiting-room/claims.js";
import { fileAddress, LOBBY, onSite } from "../../shared/addresses.js";
import { api } from "../../shared/api.js";
import { openDialog, toast, toastError } from "../../shared/dialog.js";
import { diceReport } from "../../shared/dice-report.js";
import { el } from "../../shared/dom.js";
import { eventText } from "../../shared/events.js";
import { explainServer } from "../../shared/needs-server.js";
import { showRules } from "../../shared/rules-dialog.js";
import { linkCard } from "../../shared/seat-link.js";
import { addressOf } from "../../shared/storage.js";
import { button } from "./buttons.js";
import { showCorrections } from "./corrections.js";
import { showLog } from "./log.js";
import { showSetUp } from "./set-up.js";

/** @import { Companion } from "../companion.js" */

/** @param {Companion} companion */
export function drawBar(companion) {
  const { state, view, rules } = companion;
  const stage = state.result ? "Game over" : view.turn ? `Round ${view.round}` : "Setting up";
  return [
    el(
      "a",
      { class: "brand", href: LOBBY, "aria-label": "Hexstead lobby" },
      el("img", { src: fileAddress("shared/favicon.svg"), alt: "" }),
    ),
    el("h1", {}, el("span", {}, rules.title), el("small", {}, stage)),
    state.seat !== null && [
      button("undo", "Undo", () => undo(companion), { disabled: !state.can_undo }),
      button("correct", "Correct", () => showCorrections(companion), {
        disabled: !companion.mayEnter,
      }),
    ],
    button("menu", "Menu", () => showMenu(companion)),
  ];
}

/** @param {Companion} companion */
export function drawNotices(companion) {
  const { state, link, busy, variants } = companion;
  const waits = busy ? "Your entry waits until it is back." : "Trying again…";
  const warnings = [
    link.connection.online ? state.trouble : `No connection. ${waits}`,
    ...variants.map((variant) => variant.warning?.(companion)),
  ];
  return [
    ...warnings.map((warning) => (warning ? el("p", { class: "warning" }, warning) : null)),
    ...claimPrompts(state, state.seat === null ? [] : [state.seat], (code, allow) =>
      link.admit(code, allow),
    ),
  ];
}

/** @param {Companion} companion */
async function undo(companion) {
  const { events, state } = companion;
  const first = events.find(({ move, text }) => text && move >= (state.companion.entry ?? 0));
  if ((await companion.undo()) && first) toast(`Undone: ${eventText(first, companion)}`);
}

/** @param {Companion} companion */
function showMenu(companion) {
  const { rules, link } = companion;
  /** @type {[string, () => unknown][]} */
  const items = [
    ["What has happened", () => showLog(companion)],
    ["Luck so far", () => companion.openDialog("Luck", () => diceReport(companion.state.fairness))],
    ["Rules", () => showRules(rules)],
    ["Set-up", () => showSetUp(companion)],
    ["Add another phone", () => invite(link.id).catch(toastError)],
  ];
  const buttons = () =>
    items.map(([label, show]) =>
      button(label, label, () => {
        companion.closeDialog();
        show();
      }),
    );
  const lobby = () => el("a", { class: "button", href: LOBBY }, "Leave for the lobby");
  companion.openDialog("Menu", () => [...buttons(), lobby()]);
}

/** @param {string} id */
async function invite(id) {
  if (onSite) return explainServer("link");
  const about =
    "Whoever opens this link can watch. To make entries too, they choose their seat, and you allow it here.";
  const link = await api(`/api/tables/${id}/invite`);
  openDialog("Add another phone", [el("p", {}, about), linkCard(link, "Invite link")]);
}

/** @param {Companion} companion */
export function seatRequestLink({ link }) {
  return el("a", { class: "button", href: addressOf("join", link.id) }, "Ask to make entries");
}
