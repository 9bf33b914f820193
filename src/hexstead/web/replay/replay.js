/** A finished game, and the moment of it that is on show. */

import { api } from "../shared/api.js";
import { toastError } from "../shared/dialog.js";

/**
 * @import { GameEvent, Player, Rules, View } from "../types.js"
 *
 * @typedef {{moves: number, seats: Player[], events: GameEvent[], verified: number | null}} Story
 */

/** @param {string} id */
export async function openReplay(id) {
  const address = `/api/tables/${id}`;
  /** @type {[Story, Rules]} */
  const [story, rules] = await Promise.all([api(`${address}/replay`), api(`${address}/rules`)]);
  const { view } = await api(`${address}/replay/${story.moves}`);
  return new Replay(id, story, rules, view);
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
  /** @type {((view: View, move: number) => void)[]} */
  #onView = [];
  /** @type {Promise<void> | null} */
  #fetching = null;

  /**
   * @param {string} id
   * @param {Story} story
   * @param {Rules} rules
   * @param {View} last The game as it ended, with every hand shown.
   */
  constructor(id, { moves, seats, events, verified }, rules, last) {
    this.id = id;
    this.address = `/api/tables/${id}`;
    this.moves = moves;
    this.players = seats;
    this.colours = seats.map((player) => player.colour);
    this.events = events;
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

  /** @param {(view: View, move: number) => void} listener Called when a moment has come from the server. */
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

  /** One request at a time, so that a dragged slider skips what it has already passed. */
  async #catchUp() {
    for (;;) {
      const { move, seat } = this;
      const view = await this.viewAt(move, seat);
      for (const listener of this.#onView) listener(view, move);
      if (move === this.move && seat === this.seat) return;
    }
  }
}

/** @param {number} turn */
export function turnName(turn) {
  return turn ? `Turn ${turn}` : "The opening";
}
