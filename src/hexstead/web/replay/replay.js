/** A finished game, and the moment of it that is on show. */

import { usePaintsOf } from "../board/paint.js";
import { api } from "../shared/api.js";
import { toastError } from "../shared/dialog.js";
import { t } from "../shared/language.js";

/**
 * @import { GameEvent, Player, Rules, View } from "../types.js"
 *
 * @typedef {object} Story
 * @property {number} moves
 * @property {Player[]} seats
 * @property {GameEvent[]} events
 * @property {View["result"]} result The table's, which the rules lack if the players ended the game.
 * @property {number | null} verified
 * @property {number} [moment] The move at which the record asks to be opened.
 *
 * @typedef {(view: View, move: number, past: GameEvent[]) => void} ViewListener
 */

/** @param {string} id */
export async function openReplay(id) {
  const address = `/api/tables/${id}`;
  /** @type {[Story, Rules]} */
  const [story, rules] = await Promise.all([
    api(`${address}/replay?seat=all`),
    api(`${address}/rules`),
  ]);
  usePaintsOf(rules);
  const { view } = await api(`${address}/replay/${story.moves}`);
  return new Replay(id, story, rules, { ...view, result: story.result });
}

export class Replay {
  /** How many moves have been played at the chosen moment. */
  move = 0;
  /** Whose eyes it is seen through, or null for every hand. @type {number | null} */
  seat = null;
  /** Explains the chosen moment on the board. @type {import("../board/marks.js").Note[]} */
  notes = [];
  /** @type {(() => void)[]} */
  #onMove = [];
  /** @type {ViewListener[]} */
  #onView = [];
  /** @type {Promise<void> | null} */
  #fetching = null;
  /** By `seat`. @type {Map<number | null, GameEvent[]>} */
  #events = new Map();

  /**
   * @param {string} id
   * @param {Story} story
   * @param {Rules} rules
   * @param {View} last The game as it ended, with every hand shown.
   */
  constructor(id, { moves, seats, events, verified, moment }, rules, last) {
    this.id = id;
    this.address = `/api/tables/${id}`;
    this.moves = moves;
    /** What is shown unless the address names a move. */
    this.opening = moment ?? moves;
    this.players = seats;
    this.colours = seats.map((player) => player.colour);
    this.#events.set(null, events);
    this.verified = verified;
    this.rules = rules;
    this.last = last;
    /** Each turn with the moment at which it began. */
    this.turns = events
      .filter((event) => event.name === "turn")
      .map(({ turn, move }) => ({ turn, move: move + 1 }));
  }

  /** @param {() => void} listener Called as soon as a moment is chosen. */
  onMove(listener) {
    this.#onMove.push(listener);
  }

  /** @param {ViewListener} listener Called when a moment has come from the server. */
  onView(listener) {
    this.#onView.push(listener);
  }

  /**
   * @param {number} move
   * @param {Replay["notes"]} [notes]
   * @returns {Promise<void>} Settles once the moment is on show.
   */
  goTo(move, notes = []) {
    this.move = Math.max(0, Math.min(this.moves, Math.round(move)));
    this.notes = notes;
    for (const listener of this.#onMove) listener();
    this.#fetching ??= this.#catchUp()
      .catch(toastError)
      .finally(() => {
        this.#fetching = null;
      });
    return this.#fetching;
  }

  /**
   * @param {number} move
   * @param {number | null} [seat]
   * @returns {Promise<View>}
   */
  async viewAt(move, seat = null) {
    return (await api(`${this.address}/replay/${move}${seat === null ? "" : `?seat=${seat}`}`))
      .view;
  }

  /** @param {number} move */
  turnAt(move) {
    const before = (this.turns[0]?.turn ?? this.last.turn + 1) - 1;
    return this.turns.findLast((turn) => turn.move <= move)?.turn ?? before;
  }

  /** @param {number | null} seat */
  async #seenBy(seat) {
    /** @type {GameEvent[]} */
    const events =
      this.#events.get(seat) ?? (await api(`${this.address}/replay?seat=${seat}`)).events;
    this.#events.set(seat, events);
    return events;
  }

  /** One request at a time, so that a dragged slider skips what it has already passed. */
  async #catchUp() {
    for (;;) {
      const { move, seat } = this;
      const [view, events] = await Promise.all([this.viewAt(move, seat), this.#seenBy(seat)]);
      // The table's last words come after the last move.
      const past = events.filter((event) => event.move < move || move === this.moves);
      for (const listener of this.#onView) listener(view, move, past);
      if (move === this.move && seat === this.seat) return;
    }
  }
}

/** @param {number} turn */
export function turnName(turn) {
  return turn ? t("Turn {number}", { number: turn }) : t("The opening");
}
