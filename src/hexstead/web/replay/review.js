/** A bot's second look at the game: everyone's chances as it went, and the moves that cost most. */

import { isPlace } from "../board/places.js";
import { api } from "../shared/api.js";
import { lineChart, share, wholeAxis } from "../shared/charts.js";
import { el, fill } from "../shared/dom.js";
import { nameTag } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { actionInWords, percent } from "../shared/words.js";
import { card, laterCards } from "./cards.js";
import { turnName } from "./replay.js";

/**
 * @import { Replay } from "./replay.js"
 *
 * @typedef {{move: number, seats: number[]}} Chances
 * @typedef {{move: number, seat: number, action: string, better: string, cost?: number}} Mistake
 * @typedef {{chances: Chances[], blunders: Mistake[], mistakes: Mistake[], note: string | null}} Review
 */

/** @param {Replay} replay */
export function reviewCards(replay) {
  return laterCards(t("Review"), t("A bot is going over every move…"), async () => {
    /** @type {Review} */
    const { chances, blunders, mistakes, note } = await api(`${replay.address}/review`);
    const worst = note ? mistakes : blunders;
    const rows = await Promise.all(worst.map((mistake, n) => mistakeRow(replay, mistake, n + 1)));
    const how = note
      ? t("Where a bot would have chosen otherwise, worst first. Choose one to see that moment.")
      : t(
          "Where a bot would have chosen otherwise, and the chance of winning that it thinks was lost. Choose one to see that moment.",
        );
    return [
      !note && chances.length > 0 && chancesCard(replay, chances),
      card(
        t("Costliest moves"),
        el(
          "p",
          { class: "muted" },
          rows.length ? how : t("The bot found no move that lost a real chance of winning."),
        ),
        rows.length > 0 && el("ol", { class: "plain-list blunders" }, rows),
        note && el("p", { class: "muted" }, note),
      ),
    ];
  });
}

/** @type {(replay: Replay, chances: Chances[]) => HTMLElement} */
function chancesCard(replay, chances) {
  const lines = replay.players.map(({ name, colour }, seat) => ({
    name,
    colour,
    points: chances.map(({ move, seats }) => /** @type {[number, number]} */ ([move, seats[seat]])),
  }));
  const labels = new Map(wholeAxis(replay.last.turn).ticks);
  const chart = lineChart(t("Each player's chance of winning over the game"), lines, {
    x: {
      max: replay.moves,
      ticks: replay.turns
        .filter(({ turn }) => labels.has(turn))
        .map(({ turn, move }) => [move, String(turn)]),
    },
    y: { max: 1, ticks: [0, 0.25, 0.5, 0.75, 1].map((chance) => [chance, percent(chance)]) },
    across: t("Turn"),
    onpick: (move) => replay.goTo(move),
  });
  function follow() {
    const { seats } = chances.findLast(({ move }) => move <= replay.move) ?? chances[0];
    chart.style.setProperty("--cursor", share(replay.move / (replay.moves || 1)));
    const keys = replay.players.map((player, seat) =>
      el("span", {}, nameTag(player), " ", el("strong", {}, percent(seats[seat]))),
    );
    for (const legend of chart.querySelectorAll(".legend")) fill(legend, keys);
  }
  replay.onMove(follow);
  follow();
  return card(
    t("Chance of winning"),
    el(
      "p",
      { class: "muted" },
      t(
        "As a bot that sees every hand judges it, for players of equal skill. Choose a point of the chart to see that moment.",
      ),
    ),
    chart,
  );
}

/** @type {(replay: Replay, mistake: Mistake, rank: number) => Promise<HTMLElement>} */
async function mistakeRow(replay, { move, seat, action, better, cost }, rank) {
  // Numbers can change during a game, so places are named as they were then.
  const view = await replay.viewAt(move);
  const game = { rules: replay.rules, view, players: replay.players };
  /** @type {(text: string, note: {text: string, strong?: boolean}) => Replay["notes"]} */
  const marked = (text, note) =>
    text
      .split(" ")
      .filter(isPlace)
      .slice(-1)
      .map((place) => ({ place, ...note }));
  function show() {
    replay.goTo(move, [
      ...marked(action, { text: t("Played") }),
      ...marked(better, { text: t("Better"), strong: true }),
    ]);
    document.getElementById("viewer")?.scrollIntoView({ behavior: "smooth" });
  }
  return el(
    "li",
    {},
    el(
      "button",
      { onclick: show },
      el("strong", { class: "cost" }, cost === undefined ? `${rank}.` : `−${percent(cost)}`),
      el(
        "span",
        {},
        nameTag(replay.players[seat]),
        el("span", { class: "muted" }, ` · ${turnName(view.turn)}`),
      ),
      el("span", {}, el("b", {}, `${t("Played")}: `), actionInWords(action, game)),
      el("span", {}, el("b", {}, `${t("Better")}: `), actionInWords(better, game)),
    ),
  );
}
