/** Everything that was entered, the latest first, with a way back to any of it. */

import { confirmDialog } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { illustrate } from "../../shared/event-pictures.js";
import { eventText, logLines } from "../../shared/events.js";
import { t } from "../../shared/language.js";
import { button } from "./buttons.js";

/**
 * @import { GameEvent } from "../../types.js"
 * @import { Companion } from "../companion.js"
 */

/** @param {Companion} companion */
export function showLog(companion) {
  companion.openDialog(t("What has happened"), () => {
    /** @type {Map<number, GameEvent[]>} */
    const moves = new Map();
    for (const line of logLines(companion.events))
      moves.set(line.move, [...(moves.get(line.move) ?? []), line]);
    const rows = [...moves].reverse().map(([move, lines]) => logRow(companion, move, lines));
    return rows.length
      ? el("ol", { class: "plain-list entries" }, rows)
      : t("Nothing has been entered yet.");
  });
}

/** @type {(companion: Companion, move: number, lines: GameEvent[]) => HTMLElement} */
function logRow(companion, move, lines) {
  const words = eventText(lines[0], companion);
  async function goBack() {
    const question = t("This takes back “{event}” and everything after it, for good.", {
      event: words,
    });
    if (!(await confirmDialog(t("Go back?"), question, t("Take it all back")))) return;
    companion.closeDialog();
    companion.undo(move);
  }
  const attributes = {
    class: "small",
    "aria-label": t("Go back to before: {event}", { event: words }),
  };
  return el(
    "li",
    { class: lines.some(({ name }) => name === "turn") && "new-turn" },
    el(
      "div",
      {},
      lines.map((line) => el("p", {}, illustrate(line, companion))),
    ),
    companion.state.can_undo &&
      move < companion.state.moves &&
      button(`back ${move} ${words}`, t("Go back"), goBack, attributes),
  );
}
