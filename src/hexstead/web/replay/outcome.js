/** Who won, how, and where everyone's points came from. */

import { icon } from "../board/art.js";
import { el } from "../shared/dom.js";
import { nameTag, titleCase } from "../shared/forms.js";
import { showRules } from "../shared/rules-dialog.js";
import { seatTokens } from "../shared/storage.js";

/** @import { View } from "../types.js" */

/** @param {import("./replay.js").Replay} replay */
export function outcomeCard({ id, address, last, players, rules }) {
  const { result } = last;
  const winners = result?.winners ?? [];
  const names = new Intl.ListFormat("en").format(winners.map((seat) => players[seat].name));
  const headline = `${names} ${winners.length > 1 ? "share the win" : "wins"}`;
  const ending = result ? (rules.endings[result.ending] ?? result.ending) : "The record stops here";
  /** @param {number} seat */
  const merit = (seat) => (winners.includes(seat) ? 1000 : 0) + last.seats[seat].points;
  const ranked = [...players.keys()].sort((a, b) => merit(b) - merit(a));
  return el(
    "section",
    { class: "card stack outcome" },
    el(
      "div",
      { class: "row heading" },
      el(
        "div",
        {},
        el("h2", {}, result ? headline : "An unfinished game"),
        el("p", { class: "muted" }, `${rules.title} · Turn ${last.turn} · ${titleCase(ending)}`),
      ),
      el(
        "div",
        { class: "row" },
        el("button", { onclick: () => showRules(rules) }, "Rules"),
        el(
          "a",
          {
            class: "button",
            href: `${address}/record`,
            download: `hexstead-${rules.name}-${id.slice(0, 6)}.json`,
          },
          "Download the record",
        ),
        seatTokens(id).length > 0 &&
          el("a", { class: "button", href: `/table/${id}` }, "Back to the table"),
        el("a", { class: "button", href: "/" }, "New game"),
      ),
    ),
    el(
      "ol",
      { class: "plain-list standings", "aria-label": "Final standings" },
      ranked.map((seat) =>
        el(
          "li",
          { class: winners.includes(seat) && "winner", "data-colour": players[seat].colour },
          el("strong", { class: "score" }, last.seats[seat].points, el("small", {}, "points")),
          nameTag(players[seat]),
          el("p", { class: "holdings" }, achievements(last, seat)),
        ),
      ),
    ),
  );
}

/** @type {(view: View, seat: number) => HTMLElement[]} */
function achievements(view, seat) {
  const built = (/** @type {string} */ kind) =>
    view.buildings.filter((building) => building.seat === seat && building.kind === kind).length;
  const counts = {
    settlement: built("settlement"),
    city: built("city"),
    victory_point: view.seats[seat].cards?.victory_point ?? 0,
  };
  return [...holdings(counts), ...awards(view, seat)];
}

/**
 * A picture and a count for each kind that there is any of.
 * @param {import("../types.js").Cards} counts
 */
export function holdings(counts) {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => {
      const label = `${titleCase(kind)}: ${count}`;
      return el(
        "span",
        { class: "holding", role: "img", "aria-label": label, title: label },
        icon(kind),
        count,
      );
    });
}

/** @type {(view: View, seat: number) => HTMLElement[]} */
export function awards(view, seat) {
  return Object.entries({ "Longest Road": view.longest_road, "Largest Army": view.largest_army })
    .filter(([, holder]) => holder === seat)
    .map(([title]) => el("span", { class: "award" }, title));
}
