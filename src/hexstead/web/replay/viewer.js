/** The chosen moment: the island, everyone's cards and what has just happened. */

import { Board } from "../board/board.js";
import { roadAward } from "../board/paint.js";
import { isPlace } from "../board/places.js";
import { plainAddress } from "../shared/addresses.js";
import { amounts, stat } from "../shared/amounts.js";
import { displayPanels, seatBadges } from "../shared/display.js";
import { el, fill } from "../shared/dom.js";
import { illustrate } from "../shared/event-pictures.js";
import { eventText, logLines } from "../shared/events.js";
import { menu, nameTag, taskButton } from "../shared/forms.js";
import { t, tn, tParts } from "../shared/language.js";
import { variantsIn } from "../variants/replay.js";
import { showPlayOn } from "./play-on.js";
import { turnName } from "./replay.js";
import { transport } from "./transport.js";

/**
 * @import { View } from "../types.js"
 * @import { Replay } from "./replay.js"
 */

const LOG_LINES = 30;
/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY_MS = 300;

/** @param {Replay} replay */
export function viewerCard(replay) {
  const picture = el("div", { class: "viewer-board" });
  const board = new Board(picture, {}, { inPage: true });
  const title = el("h2");
  const seats = el("ol", { class: "plain-list viewer-seats", "aria-label": t("Players") });
  const log = el("div", {
    class: "viewer-log",
    tabindex: 0,
    role: "group",
    "aria-label": t("What happened"),
  });
  const fields = el("div");
  const spoken = el("p", { class: "visually-hidden", role: "status" });
  const next = el("p", { class: "viewer-next" });
  const playOn = taskButton(t("Play on from here"), () => showPlayOn(replay), { class: "primary" });
  playOn.hidden = "companion" in replay.rules;
  /** @type {[number | null, string][]} */
  const eyes = [[null, t("Every hand")]];
  for (const [seat, { name }] of replay.players.entries())
    eyes.push([seat, t("As {name} saw it", { name })]);
  /** @param {number | null} seat */
  function lookAs(seat) {
    replay.seat = seat;
    replay.goTo(replay.move, replay.notes);
  }
  const node = el(
    "section",
    { class: "card viewer", id: "viewer", "aria-label": t("Replay") },
    el(
      "div",
      { class: "row heading" },
      title,
      menu(eyes, null, lookAs, { "aria-label": t("Point of view") }),
    ),
    picture,
    transport(replay),
    el("div", { class: "viewer-side" }, seats, fields, log, next, playOn, spoken),
  );

  let rewriting = 0;
  replay.onView((view, move, past) => {
    const latest = past.filter((event) => event.move === move - 1);
    board.draw(view, {
      colours: replay.colours,
      highlights: latest.flatMap(({ action }) => action?.split(" ").filter(isPlace) ?? []),
      notes: move === replay.move ? replay.notes.map((note) => ({ ...note, leads: true })) : [],
      odds: variantsIn(view)
        .find((variant) => variant.odds)
        ?.odds?.(view),
    });
    fill(
      title,
      turnName(view.turn),
      el("small", {}, " ", t("move {move} of {moves}", { move, moves: replay.moves })),
    );
    const game = { rules: replay.rules, view, players: replay.players };
    fill(
      seats,
      replay.players.map((_, seat) => seatRow(game, seat)),
    );
    fields.hidden = !fill(fields, displayPanels(game)).firstChild;
    fill(spoken, latest.map((event) => eventText(event, replay)).join(" "));
    const lines = logLines(past).slice(-LOG_LINES);
    fill(
      log,
      lines.map((event) =>
        el(
          "p",
          { class: event.name === "turn" ? "turn" : event.move === move - 1 && "latest" },
          illustrate(event, game),
        ),
      ),
    );
    log.scrollTop = log.scrollHeight;
    fill(next, whatFollows(replay, view, move));
    playOn.disabled = !view.step;
    clearTimeout(rewriting);
    const address =
      Math.min(move, replay.opening) < replay.moves ? `#move=${move}` : plainAddress();
    // The Back button changes the address a moment before the page hears of it.
    const { href } = location;
    const rewrite = () =>
      location.href === href && history.replaceState(history.state, "", address);
    rewriting = setTimeout(rewrite, ADDRESS_DELAY_MS);
  });
  // An address that has just been typed must not be overwritten by that of the moment before.
  replay.onMove(() => clearTimeout(rewriting));
  return node;
}

/** @type {(replay: Replay, view: View, move: number) => import("../shared/dom.js").Child} */
function whatFollows({ players, moves, last }, { step }, move) {
  if (!step) return t("The game is over. Go back to any moment to play on from it.");
  if (move === moves && last.result) return t("The players ended the game here.");
  return tParts("Next, {name} must {task}.", {
    name: nameTag(players[step.seat]),
    task: step.prompt,
  });
}

/** @type {(game: import("../shared/words.js").Game, seat: number) => HTMLElement} */
function seatRow(game, seat) {
  const [view, player] = [game.view, game.players[seat]];
  const { points, hand, hand_size, cards, card_count } = view.seats[seat];
  return el(
    "li",
    { class: view.actor === seat && "acting", "data-colour": player.colour },
    el(
      "p",
      { class: "stats" },
      nameTag(player),
      view.longest_road === seat && stat("road", "", roadAward(), "award"),
      view.largest_army === seat && stat("soldier", "", t("Largest Army"), "award"),
    ),
    el(
      "strong",
      { class: "score" },
      points,
      el("span", { class: "visually-hidden" }, " ", tn("point", "points", points)),
    ),
    el(
      "p",
      { class: "stats" },
      hand && hand_size
        ? amounts(hand)
        : stat("hand", hand_size, tn("{count} resource card", "{count} resource cards", hand_size)),
      card_count > 0 &&
        (cards
          ? amounts(cards)
          : stat(
              "card",
              card_count,
              tn("{count} development card", "{count} development cards", card_count),
            )),
      variantsIn(view).flatMap((variant) => variant.aboutSeat?.(view, seat) ?? []),
      seatBadges(game, seat, true),
    ),
  );
}
