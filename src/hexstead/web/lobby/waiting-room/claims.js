/** Asking the people at a table whether someone may have a seat. */

import { el } from "../../shared/dom.js";
import { taskButton } from "../../shared/forms.js";
import { t, tParts } from "../../shared/language.js";

/**
 * The claims that one of these seats has yet to answer.
 * @param {Pick<import("../../types.js").TableState, "claims" | "seats">} state
 * @param {number[]} seats
 * @param {(code: string, allow: boolean) => Promise<unknown>} answer
 */
export function claimPrompts(state, seats, answer) {
  const open = state.claims.filter(({ allowed }) => seats.some((seat) => !allowed.includes(seat)));
  return open.map(({ code, seat, name }) =>
    el(
      "div",
      { class: "caution stack", role: "group", "aria-label": t("Request for a seat") },
      el(
        "p",
        {},
        tParts(
          "{name} asks for {owner}'s seat. Allow it only if you know whose screen shows the code {code}.",
          {
            name: name || t("Someone"),
            owner: state.seats[seat].name,
            code: el("strong", {}, code),
          },
        ),
      ),
      el(
        "div",
        { class: "row" },
        taskButton(t("Allow"), () => answer(code, true), { "data-key": `allow ${code}` }),
        taskButton(t("Refuse"), () => answer(code, false), { "data-key": `refuse ${code}` }),
      ),
    ),
  );
}
