/** The Settings dialog: preferences, links, taking a break and leaving the game. */

import { onSite } from "../../shared/addresses.js";
import { api } from "../../shared/api.js";
import { exportButton } from "../../shared/controls/game-file.js";
import { languagePicker } from "../../shared/controls/language-picker.js";
import { explainServer } from "../../shared/controls/needs-server.js";
import { linkCard, seatLinkButton } from "../../shared/controls/seat-link.js";
import { confirmDialog, openDialog } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { recall, remember } from "../../shared/storage.js";
import { profileSwitch, toggle } from "../controls/switches.js";
import { chime } from "./alerts.js";
import { guideSwitch } from "./guide.js";
import { blockSwitch, standInButton } from "./players.js";
import { voteToEnd } from "./requests.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function openSettings(table) {
  const dialog = table.openDialog(t("Settings"), () => [
    preferences(table),
    group(t("Links"), [
      seatLink(table),
      taskButton(t("Link for spectators"), () => showWatchLink(table)),
      table.screen.seats.length > 0 && exportButton(table.state.id),
    ]),
    table.state.status === "playing" &&
      table.playingHere.length > 0 &&
      group(t("Leaving"), waysOut(table)),
  ]);
  dialog.querySelector("h2")?.after(languagePicker());
}

/**
 * @param {string} title
 * @param {import("../../shared/dom.js").Child} buttons
 */
function group(title, buttons) {
  return [el("h3", {}, title), el("div", { class: "row" }, buttons)];
}

/** @param {Table} table */
function preferences(table) {
  const { seat, seats } = table.state;
  /** @param {boolean} on */
  function setSound(on) {
    remember("sound", on);
    chime("turn");
    table.draw();
  }
  const blocked = seat === null ? [] : (seats[seat].blocked ?? []);
  return [
    toggle(t("Chime on my turn"), recall("sound", true), setSound),
    guideSwitch(table),
    profileSwitch(table, "muted", t("Decline all trade offers")),
    ...blocked.map((maker) => blockSwitch(table, maker)),
    ...table.variants.map((variant) => variant.settings?.(table)),
  ];
}

/**
 * On a shared screen, only the link of whoever is holding it: a link shows that seat's hand.
 * @param {Table} table
 */
function seatLink({ state, screen }) {
  const { token } = screen.connection;
  if (state.seat !== null && token)
    return seatLinkButton(state.id, token, state.seats[state.seat].name);
  return screen.shared && el("p", { class: "muted" }, t("Show your hand to get your seat's link."));
}

/** @param {Table} table */
async function showWatchLink(table) {
  if (onSite) return explainServer("link");
  const { watch, local } = await api(`/api/tables/${table.state.id}/invite`);
  openDialog(
    t("Anyone with this link can watch"),
    linkCard({ url: watch, local }, t("Link for spectators")),
  );
}

/** @param {Table} table */
function waysOut(table) {
  const { seat, seats } = table.state;
  /** @type {(label: string, question: string, yes: string, act: () => unknown) => HTMLElement} */
  const asking = (label, question, yes, act) => {
    async function onclick() {
      table.closeDialog();
      if (await confirmDialog(label, question, yes)) act();
    }
    return el("button", { "data-key": label, onclick }, label);
  };
  const own = seat !== null && !seats[seat].resigned;
  return [
    own && standInButton(table, seat),
    asking(
      t("End the game early"),
      t("The game ends once every person at the table agrees. Whoever has the most points wins."),
      t("I agree"),
      () => voteToEnd(table, true),
    ),
    own &&
      asking(
        t("Resign"),
        t("You cannot take this back. A bot plays your seat from now on, and you can watch."),
        t("Resign"),
        () => table.send({ type: "resign" }, seat),
      ),
  ];
}
