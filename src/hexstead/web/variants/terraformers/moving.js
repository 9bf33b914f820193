/** Moving a settlement without being asked after every draw: plan the move, or ask to be asked. */

import { describePlace } from "../../board/places.js";
import { el } from "../../shared/dom.js";
import { t, tc } from "../../shared/language.js";
import { profileSwitch } from "../../table/controls/switches.js";
import { parseAction } from "../../table/input/choice.js";

/** @import { Table } from "../../table/table.js" */

const WHEN_TO_ASK = { always: t("Every time"), once: t("Next time"), never: t("Never") };

/**
 * @param {Table} table
 * @returns {import("../../table/parts/turn-buttons.js").Tool[]}
 */
export function moveTool(table) {
  const { standing, status } = table.state;
  if (!standing) return [];
  const tool = {
    label: tc("a settlement", "Move") + (standing.wish ? " ✓" : ""),
    verb: "wish",
    picture: "move",
    ready: status === "playing",
    whyNot: t("The game is over."),
    use: () => table.openDialog(t("Moving a settlement"), () => moveDialog(table)),
  };
  return [tool];
}

/**
 * Beside the question itself.
 * @param {Table} table
 */
export function stopAsking(table) {
  const nagged = table.can("move") && table.state.standing?.ask === "always";
  return nagged && profileSwitch(table, "auto_pass", t("Don't ask me"));
}

/**
 * The planned move, as an arrow on the island.
 * @param {Table} table
 */
export function plannedMove({ state, players }) {
  const wish = state.standing?.wish;
  if (!wish || state.seat === null) return { routes: [], notes: [] };
  const places = parseAction(wish).words;
  return {
    routes: [{ places, colour: players[state.seat].colour }],
    notes: [{ place: places[1], text: t("Plan") }],
  };
}

/** @param {Table} table */
function moveDialog(table) {
  const { standing } = table.state;
  if (!standing) return null;
  const { wish, ask, choices } = standing;
  function plan() {
    table.closeDialog();
    table.beginWish();
  }
  const planning = { class: "primary", disabled: !choices.length, "data-key": "plan" };
  const forget = () => table.send({ type: "standing", wish: "pass" });
  const goal = wish && describePlace(table.view.board, parseAction(wish).words[1]);
  const answers = Object.entries(WHEN_TO_ASK).map(([value, label]) => {
    const onclick = () => table.send({ type: "standing", ask: value });
    const attributes = { class: "small", "aria-pressed": value === ask, "data-key": value };
    return el("button", { ...attributes, onclick }, label);
  });
  return [
    el(
      "p",
      {},
      t("After a draw that gives you nothing, a settlement may move to the next corner."),
    ),
    el(
      "p",
      { role: "status" },
      goal
        ? t("At the next chance, your settlement moves to the {place}.", { place: goal })
        : t("Plan a move now, and it is made for you at the first chance."),
    ),
    el(
      "div",
      { class: "row" },
      el(
        "button",
        { ...planning, onclick: plan },
        wish ? t("Plan another move") : t("Plan a move"),
      ),
      wish && el("button", { "data-key": "unplan", onclick: forget }, t("Drop the plan")),
    ),
    el(
      "div",
      { role: "group", "aria-label": t("With no move planned, ask me") },
      el("h3", {}, t("With no move planned, ask me")),
      el("div", { class: "segments" }, answers),
    ),
  ];
}
