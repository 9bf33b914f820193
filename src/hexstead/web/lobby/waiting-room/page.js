/** A table's invite link: taking a seat or getting one back, and waiting until play begins. */

import { pause } from "../../shared/api.js";
import { linkCard } from "../../shared/controls/seat-link.js";
import { toastError } from "../../shared/dialog.js";
import { el, fill, keepingFocus } from "../../shared/dom.js";
import { t, tn } from "../../shared/language.js";
import { showRules } from "../../shared/rules-dialog.js";
import { inheritSeats } from "../../shared/seating.js";
import { addressOf, storageWorks } from "../../shared/storage.js";
import { claimPrompts } from "./claims.js";
import { joinForm } from "./join-form.js";
import { Room } from "./room.js";
import { unsettledRequest } from "./seat-request.js";
import { seatRows } from "./seat-rows.js";

/** @import { TableState } from "../../types.js" */

const POLL_MS = 1000;

/**
 * @param {HTMLElement} main
 * @param {string} id
 */
export async function showWaitingRoom(main, id) {
  const room = new Room(id);
  fill(main, el("div", { class: "card notice" }, room.news));
  const [rules, invite] = await Promise.all([room.get("/rules"), room.get("/invite"), room.look()]);
  if (inheritSeats(room.state)) await room.look();
  document.title = `${rules.title} · Hexstead`;

  const seats = el("ol", { class: "plain-list", "aria-label": t("Seats") });
  const [status, claims, ways] = [
    el("p", { role: "status" }),
    el("div", { class: "stack" }),
    el("div", { class: "row" }),
  ];
  const rows = seatRows(room);
  const form = joinForm((body) => room.ask({ route: "join", body }));
  // The host came to invite people, and a guest to sit down.
  const hosting = room.held.size > 0;
  const card = el(
    "section",
    { class: "card stack" },
    el(
      "div",
      { class: "row heading" },
      el("h2", {}, rules.title),
      el("button", { onclick: () => showRules(rules) }, t("Rules")),
    ),
    el("p", { class: "muted" }, rules.summary),
    claims,
    hosting ? [seats, status, form.node] : [form.node, seats, status],
    room.news,
    ways,
  );
  const invitation = el(
    "section",
    { class: "card stack" },
    el("h2", {}, t("Invite your friends")),
    !invite.local &&
      el("p", {}, t("Send the link, or let them scan the code. Nobody needs an account.")),
    linkCard(invite, t("Invite link")),
  );

  room.onchange = () => {
    const { state, held } = room;
    const waiting = state.status === "waiting";
    keepingFocus(() => {
      fill(seats, rows());
      fill(
        claims,
        claimPrompts(state, [...held.keys()], (code, allow) => room.admit(code, allow)),
      );
    });
    fill(status, situation(state, held.size > 0));
    form.offer(state.seats, held.size > 0);
    form.node.hidden = invitation.hidden = !waiting;
    form.node.inert = room.asking;
    const label = state.result ? t("See the replay") : t("Watch");
    const href = addressOf(state.result ? "replay" : "table", id);
    fill(ways, !waiting && !room.asking && el("a", { class: "button primary", href }, label));
  };
  const unsettled = unsettledRequest(id);
  if (unsettled) room.ask(unsettled).catch(toastError);
  if (room.update()) return;
  fill(
    main,
    el("div", { class: "waiting-room" }, hosting ? [invitation, card] : [card, invitation]),
  );
  do {
    await pause(POLL_MS);
    await room.look();
  } while (!room.update());
}

/** @type {(state: TableState, seated: boolean) => string} */
function situation({ status, seats, lot }, seated) {
  if (status === "over") return t("This game is over.");
  if (status === "playing") return t("Every seat is taken, and the game has begun.");
  const open = seats.filter((player) => player.kind === "open").length;
  return [
    tn(
      "Play begins when the open seat is taken.",
      "Play begins when all {count} open seats are taken.",
      open,
    ),
    lot !== null && t("The lot has put the first player at the top."),
    seated &&
      !storageWorks() &&
      t("This browser cannot remember your seat once the tab is closed, so keep its link."),
  ]
    .filter(Boolean)
    .join(" ");
}
