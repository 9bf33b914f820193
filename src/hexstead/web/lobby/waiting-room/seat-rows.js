/** The waiting room's list of seats, each with what this browser can do about it. */

import { seatLinkButton } from "../../shared/controls/seat-link.js";
import { toastError } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { nameTag, taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { emblem } from "../../shared/players.js";
import { LONGEST_NAME } from "../../shared/seating.js";
import { recall } from "../../shared/storage.js";

/** @import { Player } from "../../types.js" */

/**
 * @param {import("./room.js").Room} room
 * @returns {() => HTMLElement[]} Draws the rows.
 */
export function seatRows(room) {
  /** By token. They outlive the rows, so that a friend's arrival does not interrupt the typing. */
  const inputs = new Map();

  /** @type {(name: string, token: string, seat: number) => HTMLElement} */
  function nameInput(name, token, seat) {
    if (!inputs.has(token)) {
      const attributes = { "aria-label": t("Name of your seat"), "data-key": `name ${seat}` };
      const input = el("input", { ...attributes, maxlength: LONGEST_NAME });
      input.addEventListener("change", () => {
        if (input.value.trim())
          room.command({ type: "profile", name: input.value }, token).catch(toastError);
      });
      inputs.set(token, input);
    }
    const input = inputs.get(token);
    // The table may have changed the name, to tell it from another's.
    if (input.dataset.name !== name) input.value = input.dataset.name = name;
    return input;
  }

  /** @type {(player: Player, seat: number) => HTMLElement} */
  function row(player, seat) {
    /** @type {(label: string, work: () => Promise<unknown>) => HTMLElement} */
    const button = (label, work) =>
      taskButton(label, work, {
        class: "small",
        "data-key": `${label} ${seat}`,
        disabled: room.asking,
      });
    const token = room.held.get(seat);
    const [seated, waiting] = [room.held.size > 0, room.state.status === "waiting"];
    if (token) {
      return el(
        "li",
        { class: "waiting-seat own" },
        emblem(player.colour),
        nameInput(player.name, token, seat),
        seatLinkButton(room.id, token, player.name, { class: "small", "data-key": `link ${seat}` }),
        button(t("Leave"), () => room.command({ type: "leave" }, token)),
      );
    }
    if (player.kind === "open") {
      return el(
        "li",
        { class: "waiting-seat open" },
        nameTag({ ...player, name: t("Open seat") }),
        seated &&
          button(t("Give to a bot"), () => room.command({ type: "fill", seat, bot: "normal" })),
      );
    }
    const name = recall("guest-name", "").trim() || undefined;
    const route = player.lent && waiting ? "join" : "claim";
    let way = el("span", { class: "muted" }, player.kind === "human" ? t("Ready") : t("Bot"));
    if (seated && player.lent)
      way = button(t("Open again"), () => room.command({ type: "reopen", seat }));
    else if (!seated && room.state.status !== "over" && (player.lent || player.kind === "human"))
      way = Object.assign(
        button(t("This is my seat"), () => room.ask({ route, body: { seat, name } })),
        { ariaLabel: `${t("This is my seat")}: ${player.name}` },
      );
    return el("li", { class: "waiting-seat" }, nameTag(player), way);
  }

  return () => room.state.seats.map(row);
}
