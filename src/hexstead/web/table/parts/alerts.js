/** Telling someone who is not looking: the tab's title, a chime, and words for screen readers. */

import { el } from "../../shared/dom.js";
import { eventText } from "../../shared/events.js";
import { t } from "../../shared/language.js";
import { recall } from "../../shared/storage.js";
import { askedHere, offerInWords } from "./offers.js";
import { promptOf } from "./prompt.js";

/**
 * @import { GameEvent } from "../../types.js"
 * @import { Table } from "../table.js"
 */

/** Notes, in hertz. */
const TUNES = { turn: [587, 880], offer: [784, 784], over: [523, 659, 784, 1047] };
const SPOKEN_LINES = 20;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  // Browsers refuse sound until the page has been touched.
  if (!recall("sound", true) || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + 0.13 * index;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}

export class Alerts {
  #announcer;
  #wanted = "";
  #asked = "";
  #lesson = "";
  #over;
  #requests = 0;
  #seat;
  /** @type {Set<number>} */
  #offers = new Set();

  /**
   * @param {HTMLElement} announcer A live region.
   * @param {Table} table
   */
  constructor(announcer, table) {
    this.#announcer = announcer;
    this.#seat = table.state.seat;
    this.#over = table.state.status === "over";
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} news
   * @param {string} lesson The guide's words, if it has any.
   */
  follow(table, news, lesson) {
    const { state, screen, rules } = table;
    // What was said may hold the secrets of whoever had the screen.
    if (state.seat !== this.#seat) this.#announcer.replaceChildren();
    this.#seat = state.seat;
    const over = state.status === "over";
    const [first] = screen.wanted;
    const call = screen.shared
      ? t("{name}'s turn", { name: state.seats[first]?.name })
      : t("Your turn");
    const title = `${first === undefined ? "" : `● ${call} · `}${rules.title} · Hexstead`;
    if (document.title !== title) document.title = title;

    const wanted = String(first ?? "");
    const offers = state.offers.filter(
      (offer) => !this.#offers.has(offer.id) && askedHere(table, offer).length,
    );
    const requests = state.claims.length + Number(state.seats.some((seat) => seat.wants_end));
    if (over && !this.#over) chime("over");
    else if (wanted && wanted !== this.#wanted) chime("turn");
    else if (offers.length || requests > this.#requests) chime("offer");

    const asked = wanted || over ? promptOf(table).title : "";
    this.#say([
      ...news.map((event) => eventText(event, table)),
      ...offers.map((offer) => offerInWords(table, offer)),
      asked === this.#asked ? "" : asked,
      asked === this.#asked || !state.step?.why ? "" : eventText(state.step.why, table),
      lesson === this.#lesson ? "" : lesson,
    ]);
    this.#lesson = lesson;
    this.#wanted = wanted;
    this.#asked = asked;
    this.#over = over;
    this.#requests = requests;
    this.#offers = new Set(state.offers.map(({ id }) => id));
  }

  /** @param {string[]} lines */
  #say(lines) {
    for (const line of lines.filter(Boolean)) this.#announcer.append(el("p", {}, line));
    while (this.#announcer.children.length > SPOKEN_LINES) this.#announcer.firstChild?.remove();
  }
}
