/** Who won, how, and where everyone's points came from. */

import { roadAward } from "../board/paint.js";
import { contestOf } from "../variants/ending.js";
import { amounts, stat } from "./amounts.js";
import { awardBadge } from "./display.js";
import { el } from "./dom.js";
import { nameTag, titleCase } from "./forms.js";
import { t, tn } from "./language.js";
import { listOf } from "./words.js";

/** @import { Player, View } from "../types.js" */

/** @param {import("./words.js").Game} game */
export function verdict({ rules, view, players }) {
  if (!view.result) return { title: t("An unfinished game"), detail: t("The record stops here") };
  const { winners, ending } = view.result;
  const names = listOf(winners.map((seat) => players[seat].name));
  const together = view.teams.some((team) => String(team) === String(winners));
  const who = { names: names || t("Nobody") };
  const shared = together ? t("{names} win together", who) : t("{names} share the win", who);
  const [how, contest] = [titleCase(rules.endings[ending] ?? ending), contestOf(view)];
  return {
    title: winners.length < 2 ? t("{names} wins", who) : shared,
    detail: contest?.decisive ? `${how}. ${contest.reason}` : how,
  };
}

/**
 * @param {View} view
 * @param {Player[]} players
 */
export function standings(view, players) {
  const won = (/** @type {number} */ seat) => view.result?.winners.includes(seat) ?? false;
  const points = (/** @type {number} */ seat) =>
    view.result?.points[seat] ?? view.seats[seat].points;
  const contest = contestOf(view);
  const order = contest?.decisive
    ? contest.ranking.map(({ seat }) => seat)
    : [...players.keys()].sort((a, b) => points(b) - points(a));
  const rows = order
    .toSorted((a, b) => +won(b) - +won(a))
    .map((seat) => {
      const scored = tn("{count} point", "{count} points", points(seat));
      const raced = contest?.ranking.find((placing) => placing.seat === seat)?.score;
      const [first, second] = contest?.decisive ? [raced, scored] : [scored, raced];
      return el(
        "li",
        { class: won(seat) ? "placing winner" : "placing", "data-colour": players[seat].colour },
        nameTag(players[seat]),
        holdings(view, seat, points(seat)),
        el("b", {}, first),
        second && el("small", {}, second),
      );
    });
  return el("ol", { class: "plain-list", "aria-label": t("Final standings") }, rows);
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {number} points
 */
function holdings(view, seat, points) {
  /** @param {string} kind */
  const built = (kind) => view.buildings.filter((b) => b.seat === seat && b.kind === kind).length;
  const [settlement, city] = [built("settlement"), built("city")];
  const [road, army] = [view.longest_road === seat, view.largest_army === seat];
  // Others' cards stay hidden, but the final score gives away what they were worth.
  const awards = view.display.flatMap((line) =>
    line.kind === "award" && line.holder === seat ? line : [],
  );
  const awarded = awards.reduce((sum, award) => sum + award.points, 0);
  const rest = points - settlement - 2 * (city + +road + +army) - awarded;
  return el(
    "span",
    { class: "stats" },
    amounts({ settlement, city }),
    road && stat("road", "", roadAward(), "award"),
    army && stat("soldier", "", t("Largest Army"), "award"),
    awards.map(awardBadge),
    rest > 0 &&
      stat("victory_point", rest, tn("{count} other point", "{count} other points", rest)),
  );
}
