/** A table that has open seats: the invitation, taking a seat, and waiting until play begins. */

import { ApiError, api } from "../shared/api.js";
import { reasonOf, toast, toastError } from "../shared/dialog.js";
import { el, fill, keepingFocus } from "../shared/dom.js";
import { nameTag, taskButton } from "../shared/forms.js";
import { emblem } from "../shared/players.js";
import { showRules } from "../shared/rules-dialog.js";
import { LONGEST_NAME } from "../shared/seating.js";
import { seatTokens } from "../shared/storage.js";
import { joinForm } from "./join-form.js";

/** @import { Player, TableState } from "../types.js" */

const POLL_MS = 1000;

/**
 * @param {HTMLElement} main
 * @param {string} id
 */
export async function showWaitingRoom(main, id) {
  const address = `/api/tables/${id}`;
  /** @type {() => Promise<TableState>} */
  const look = () => api(address, { token: seatTokens(id)[0] });
  const seated = () => seatTokens(id).length > 0;
  let state = await look();
  if (state.status !== "waiting" && seated()) return location.replace(`/table/${id}`);

  const rules = await api(`${address}/rules`);
  document.title = `${rules.title} · Hexstead`;
  const seats = el("ol", { class: "plain-list", "aria-label": "Seats" });
  const status = el("p", { role: "status" });
  const form = joinForm(id, refresh);
  const card = el(
    "section",
    { class: "card stack" },
    el(
      "div",
      { class: "row heading" },
      el("h2", {}, rules.title),
      el("button", { onclick: () => showRules(rules) }, "Rules"),
    ),
    el("p", { class: "muted" }, rules.summary),
    seats,
    status,
  );

  /** @param {object} body */
  async function command(body) {
    await api(`${address}/commands`, { body, token: seatTokens(id)[0] });
    await refresh();
  }

  // It outlives the rows, so that a friend's arrival does not interrupt the typing.
  const myName = el("input", {
    "aria-label": "Name of your seat",
    "data-key": "name",
    maxlength: LONGEST_NAME,
  });
  myName.addEventListener("change", () => {
    if (myName.value.trim()) command({ type: "profile", name: myName.value }).catch(toastError);
  });

  /** @type {(player: Player, seat: number) => HTMLElement} */
  function seatRow(player, seat) {
    if (player.kind === "open") {
      const giveToBot = () => command({ type: "fill", seat, bot: "normal" });
      return el(
        "li",
        { class: "waiting-seat open" },
        nameTag({ ...player, name: "Open seat" }),
        seated() &&
          taskButton("Give to a bot", giveToBot, { class: "small", "data-key": `fill ${seat}` }),
      );
    }
    const mine = seat === state.seat;
    if (mine) myName.value ||= player.name;
    return el(
      "li",
      { class: "waiting-seat" },
      mine ? [emblem(player.colour), myName] : nameTag(player),
      el("span", { class: "muted" }, mine ? "You" : player.kind === "human" ? "Ready" : "Bot"),
    );
  }

  function draw() {
    keepingFocus(() => fill(seats, state.seats.map(seatRow)));
    const open = state.seats.filter((player) => player.kind === "open").length;
    const wait = `Play begins when ${open === 1 ? "the open seat is" : `all ${open} open seats are`} taken.`;
    if (open) fill(status, wait, !seated() && " To watch, just stay on this page.");
    form.offer(state.seats, seated());
  }

  async function refresh() {
    const before = state;
    state = await look();
    if (state.status !== "waiting") location.replace(`/table/${id}`);
    else if (JSON.stringify(before.seats) !== JSON.stringify(state.seats) || status.dataset.trouble)
      draw();
    delete status.dataset.trouble;
  }

  draw();
  if (state.status !== "waiting") {
    fill(
      status,
      state.result ? "This game is over." : "Every seat is taken, and the game has begun.",
    );
    card.append(el("a", { class: "button primary", href: `/table/${id}` }, "Watch"));
    card.classList.add("notice");
    fill(main, card);
    return;
  }
  if (seated()) card.append(form.node);
  else seats.before(form.node);
  const panels = [card, invitation(await api(`${address}/invite`))];
  // The host came to invite people, and a guest to sit down.
  fill(main, el("div", { class: "waiting-room" }, seated() ? panels.reverse() : panels));

  while (state.status === "waiting") {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    try {
      await refresh();
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) throw error;
      if (!status.dataset.trouble) fill(status, reasonOf(error)).dataset.trouble = "yes";
    }
  }
}

/** @param {{url: string, qr: string, local: boolean}} invite */
function invitation({ url, qr, local }) {
  const link = el("input", {
    readonly: true,
    value: url,
    "aria-label": "Invite link",
  });
  link.addEventListener("focus", () => link.select());
  async function copy() {
    link.select();
    // Browsers keep the clipboard API from plain HTTP, which is what a home network speaks.
    if (navigator.clipboard) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    toast("The link is copied.");
  }
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, "Invite your friends"),
    local
      ? el(
          "p",
          { class: "caution" },
          "Only this computer can open the link. To let other devices in, stop Hexstead and start it again like this. The table will still be here.",
          el("code", {}, "hexstead serve --share"),
        )
      : el("p", {}, "Send the link, or let them scan the code. Nobody needs an account."),
    el("img", { class: "qr", src: qr, alt: "QR code of the invite link" }),
    el("div", { class: "invite-link" }, link, taskButton("Copy", copy)),
  );
}
