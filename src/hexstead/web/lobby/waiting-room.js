/** A table that has open seats: the invitation, taking a seat, and waiting until play begins. */

import { ApiError, api } from "../shared/api.js";
import { reasonOf, toast } from "../shared/dialog.js";
import { el, fill, keepingFocus } from "../shared/dom.js";
import { nameTag, taskButton } from "../shared/forms.js";
import { COLOURS } from "../shared/players.js";
import { showRules } from "../shared/rules-dialog.js";
import { colourPicker, LONGEST_NAME } from "../shared/seating.js";
import { keepSeats, recall, remember, seatTokens } from "../shared/storage.js";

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

  /** @type {(player: Player, seat: number) => HTMLElement} */
  function seatRow(player, seat) {
    const open = player.kind === "open";
    const giveToBot = async () => {
      const body = { type: "fill", seat, bot: "normal" };
      await api(`${address}/commands`, { body, token: seatTokens(id)[0] });
      await refresh();
    };
    const role = seat === state.seat ? "You" : player.kind === "human" ? "Ready" : "Bot";
    return el(
      "li",
      { class: open ? "waiting-seat open" : "waiting-seat" },
      nameTag(open ? { ...player, name: "Open seat" } : player),
      !open && el("span", { class: "muted" }, role),
      open &&
        seated() &&
        taskButton("Give to a bot", giveToBot, { class: "small", "data-key": `fill ${seat}` }),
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
  card.append(form.node);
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

/**
 * @param {string} id
 * @param {() => Promise<void>} onjoin
 */
function joinForm(id, onjoin) {
  let colour = "";
  const name = el("input", {
    "aria-label": "Your name",
    placeholder: "Your name",
    maxlength: LONGEST_NAME,
    value: recall("guest-name", ""),
  });
  const picker = el("span");
  async function join() {
    const body = { name: name.value.trim() || undefined, colour };
    const { token } = await api(`/api/tables/${id}/join`, { body });
    if (!seatTokens(id).length) remember("guest-name", name.value);
    keepSeats(id, [token]);
    name.value = "";
    await onjoin();
  }
  const form = el(
    "form",
    { class: "join-form" },
    picker,
    name,
    taskButton("Take a seat", join, { class: "primary" }),
  );
  const node = el("div");
  return {
    node,
    /**
     * @param {Player[]} players
     * @param {boolean} seated
     */
    offer(players, seated) {
      const taken = players
        .filter((player) => player.kind !== "open")
        .map((player) => player.colour);
      const free = COLOURS.filter((one) => !taken.includes(one));
      if (!free.includes(colour))
        colour = players.find((player) => player.kind === "open")?.colour ?? free[0];
      const attributes = { "aria-label": "Your colour", "data-key": "colour" };
      keepingFocus(() =>
        fill(
          picker,
          colourPicker(
            free,
            colour,
            (one) => {
              colour = one;
            },
            attributes,
          ),
        ),
      );
      if (node.dataset.seated === String(seated)) return;
      node.dataset.seated = String(seated);
      if (seated) name.value = "";
      fill(
        node,
        seated ? el("details", {}, el("summary", {}, "Add a player at this screen"), form) : form,
      );
    },
  };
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
          "Only this computer can open the link. For other devices, start Hexstead with ",
          el("code", {}, "hexstead serve --host 0.0.0.0"),
          " and open this table again from the lobby.",
        )
      : el("p", {}, "Send the link, or let them scan the code. Nobody needs an account."),
    el("img", { class: "qr", src: qr, alt: "QR code of the invite link" }),
    el("div", { class: "invite-link" }, link, taskButton("Copy", copy)),
  );
}
