/** The way to a companion, for the rules and the island that are set up in the lobby. */

import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { taskButton, titleCase } from "../shared/forms.js";
import { spoken, t } from "../shared/language.js";
import { openTable, seatList } from "../shared/seating.js";
import { drawsLots } from "./start-bar.js";

/** @import { Setup } from "./setup.js" */

const ABOUT = t(
  "Play on your own board, with this screen beside it. It says who collects what, and keeps the numbers and the score. Name the players in the order in which they sit.",
);

/** @param {Setup} setup */
export function realTableButton(setup) {
  const show = () => setup.checked.then(() => askForPlayers(setup));
  return taskButton(t("At a real table"), show, { class: "small" });
}

/** @param {Setup} setup */
function askForPlayers(setup) {
  if (setup.verdict.problem) throw new Error(setup.verdict.problem);
  const { rules, options, board } = setup.choice;
  const seats = setup.seats.map((seat) => ({ ...seat, kind: "human" }));
  function start() {
    for (const [n, { name }] of seats.entries()) setup.seats[n].name = name;
    setup.saveSeats();
    const named = seats.map((seat) => ({
      ...seat,
      name: seat.name.trim() || titleCase(spoken(seat.colour)),
    }));
    return openTable({ rules, options, board, lot: drawsLots(), companion: true }, named, {});
  }
  const game = setup.chosen.map(({ title }) => title).join(" + ");
  const summary = board
    ? t("{game}, on your own island.", { game })
    : t("{game}, on an island that it deals for you to copy.", { game });
  openDialog(
    t("At a real table"),
    [
      el("p", {}, ABOUT),
      el("div", { class: "real-table" }, seatList(seats, [])),
      el("p", { class: "muted" }, summary),
    ],
    { actions: taskButton(t("Set up the table"), start, { class: "primary" }) },
  );
}
