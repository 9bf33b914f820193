/** The top of the page: undo, corrections and the menu, and what the group must know at once. */

import { claimPrompts } from "../../lobby/waiting-room/claims.js";
import { fileAddress, LOBBY, onSite } from "../../shared/addresses.js";
import { api } from "../../shared/api.js";
import { exportButton } from "../../shared/controls/game-file.js";
import { languagePicker } from "../../shared/controls/language-picker.js";
import { explainServer } from "../../shared/controls/needs-server.js";
import { linkCard } from "../../shared/controls/seat-link.js";
import { openDialog, toast, toastError } from "../../shared/dialog.js";
import { diceReport } from "../../shared/dice-report.js";
import { el } from "../../shared/dom.js";
import { eventText } from "../../shared/events.js";
import { t } from "../../shared/language.js";
import { showRules } from "../../shared/rules-dialog.js";
import { addressOf } from "../../shared/storage.js";
import { button } from "./buttons.js";
import { showCorrections } from "./corrections.js";
import { showLog } from "./log.js";
import { showSetUp } from "./set-up.js";

/** @import { Companion } from "../companion.js" */

/** @param {Companion} companion */
export function drawBar(companion) {
  const { state, view, rules } = companion;
  const stage = state.result
    ? t("Game over")
    : view.turn
      ? t("Round {number}", { number: view.round })
      : t("Setting up");
  return [
    el(
      "a",
      { class: "brand", href: LOBBY, "aria-label": t("Hexstead lobby") },
      el("img", { src: fileAddress("shared/favicon.svg"), alt: "" }),
    ),
    el("h1", {}, el("span", {}, rules.title), el("small", {}, stage)),
    state.seat !== null && [
      button("undo", t("Undo"), () => undo(companion), { disabled: !state.can_undo }),
      button("correct", t("Correct"), () => showCorrections(companion), {
        disabled: !companion.mayEnter,
      }),
    ],
    button("menu", t("Menu"), () => showMenu(companion)),
  ];
}

/** @param {Companion} companion */
export function drawNotices(companion) {
  const { state, link, busy, variants } = companion;
  const waits = busy ? t("Your entry waits until it is back.") : t("Trying again…");
  const warnings = [
    link.connection.online ? state.trouble : `${t("No connection.")} ${waits}`,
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
  if ((await companion.undo()) && first)
    toast(t("Undone: {event}", { event: eventText(first, companion) }));
}

/** @param {Companion} companion */
function showMenu(companion) {
  const { rules, link } = companion;
  /** @type {[string, () => unknown][]} */
  const items = [
    [t("What has happened"), () => showLog(companion)],
    [
      t("Luck so far"),
      () => companion.openDialog(t("Luck"), () => diceReport(companion.state.fairness)),
    ],
    [t("Rules"), () => showRules(rules)],
    [t("Set-up"), () => showSetUp(companion)],
    [t("Add another phone"), () => invite(link.id).catch(toastError)],
  ];
  const buttons = () =>
    items.map(([label, show]) =>
      button(label, label, () => {
        companion.closeDialog();
        show();
      }),
    );
  const lobby = () => el("a", { class: "button", href: LOBBY }, t("Leave for the lobby"));
  const keeping = () => companion.state.seat !== null && exportButton(link.id);
  const dialog = companion.openDialog(t("Menu"), () => [...buttons(), keeping(), lobby()]);
  dialog.querySelector("h2")?.after(languagePicker());
}

/** @param {string} id */
async function invite(id) {
  if (onSite) return explainServer("link");
  const about = t(
    "Whoever opens this link can watch. To make entries too, they choose their seat, and you allow it here.",
  );
  const link = await api(`/api/tables/${id}/invite`);
  openDialog(t("Add another phone"), [el("p", {}, about), linkCard(link, t("Invite link"))]);
}

/** @param {Companion} companion */
export function seatRequestLink({ link }) {
  return el("a", { class: "button", href: addressOf("join", link.id) }, t("Ask to make entries"));
}
