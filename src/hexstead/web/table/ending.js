/** The end of a game: who won and how, a rematch, and the way to the replay. */

import { icon } from "../board/art.js";
import { el } from "../shared/dom.js";
import { nameTag, titleCase } from "../shared/forms.js";
import { keepSeats, seatTokens } from "../shared/storage.js";
import { amounts, stat } from "./cards.js";
import { counted, listOf } from "./words.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function verdict({ state, rules, view, screen }) {
  if (!view.result) return { title: "This record stops here", detail: "" };
  const { winners, ending } = view.result;
  const names = listOf(winners.map((seat) => state.seats[seat].name));
  const alone = winners[0] === state.seat && !screen.shared ? "You win!" : `${names} wins`;
  return {
    title: winners.length > 1 ? `${names} share the win` : alone,
    detail: titleCase(rules.endings[ending] ?? ending),
  };
}

/** @param {Table} table */
export function endingButtons(table) {
  const { id, rematch } = table.state;
  const seated = table.screen.seats.length > 0;
  const label = rematch ? `${seated ? "Join" : "Watch"} the rematch` : "Rematch";
  const attributes = { class: "primary", "data-key": "rematch", onclick: () => playAgain(table) };
  return [
    el("a", { class: "button", href: `/replay/${id}` }, "Statistics and replay"),
    (seated || rematch) && el("button", attributes, label),
  ];
}

/** @param {Table} table */
async function playAgain(table) {
  const seat = table.state.seat ?? table.screen.seats[0];
  if (!table.state.rematch && !(await table.send({ type: "rematch" }, seat))) return;
  const next = table.state.rematch ?? table.screen.lineOf(seat).state?.rematch;
  if (!next) return;
  if (table.screen.seats.length) keepSeats(next, seatTokens(table.state.id));
  location.assign(`/table/${next}`);
}

/** @param {Table} table */
export function showEnding(table) {
  const { result } = table.view;
  if (!result) return;
  const merit = (/** @type {number} */ seat) =>
    result.winners.includes(seat) ? Number.MAX_SAFE_INTEGER : result.points[seat];
  const ranking = [...result.points.keys()].sort((a, b) => merit(b) - merit(a));
  table.openDialog("Game over", () => {
    const { title, detail } = verdict(table);
    return [
      el(
        "div",
        { class: "verdict" },
        icon("victory_point"),
        el("h3", {}, title),
        el("p", {}, detail),
      ),
      el(
        "ol",
        { class: "plain-list" },
        ranking.map((seat) =>
          el(
            "li",
            {
              class: result.winners.includes(seat) ? "placing winner" : "placing",
              "data-colour": table.state.seats[seat].colour,
            },
            nameTag(table.state.seats[seat]),
            holdings(table, seat),
            el("b", {}, counted(result.points[seat], "point")),
          ),
        ),
      ),
      el("div", { class: "deal" }, endingButtons(table)),
    ];
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function holdings({ view }, seat) {
  /** @param {string} kind */
  const built = (kind) => view.buildings.filter((b) => b.seat === seat && b.kind === kind).length;
  return el(
    "span",
    { class: "stats" },
    amounts({ settlement: built("settlement"), city: built("city") }),
    view.longest_road === seat && stat("road", "", "Longest Road", "award"),
    view.largest_army === seat && stat("soldier", "", "Largest Army", "award"),
  );
}
