/** The guided first game: each of the rules' lessons is shown once, when it first matters. */

import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { recall, remember } from "../../shared/storage.js";
import { toggle } from "../controls/switches.js";

/**
 * @import { GameEvent, Lesson } from "../../types.js"
 * @import { Table } from "../table.js"
 */

/** Games share lessons, so one that was read in any game is not shown again. */
const lessonsRead = () => recall("lessons-read", /** @type {string[]} */ ([]));
const unguidedGames = () => recall("unguided", /** @type {string[]} */ ([]));

/** @param {Table} table */
function isGuided({ rules }) {
  return !unguidedGames().includes(rules.name);
}

/**
 * @param {Table} table
 * @param {boolean} on Turned on, the guide starts from its beginning.
 */
function setGuided(table, on) {
  const { name, lessons } = table.rules;
  const others = unguidedGames().filter((game) => game !== name);
  remember("unguided", on ? others : [...others, name]);
  const otherLessons = lessonsRead().filter((read) => !lessons.some(({ id }) => id === read));
  if (on) remember("lessons-read", otherLessons);
  table.draw();
}

/** @param {Lesson} lesson */
function markRead({ id }) {
  remember("lessons-read", [...new Set([...lessonsRead(), id])]);
}

/** @param {Table} table */
export function guideSwitch(table) {
  if (!table.playingHere.length) return null;
  return toggle(t("Guide me through this game"), isGuided(table), (on) => setGuided(table, on));
}

/**
 * Where a lesson's thing is. A phone puts the lesson next to it.
 * @param {Table} table
 * @param {Lesson} lesson
 */
function partOf({ cards, verbs }, { points_at: { control, panel } }) {
  const playsCard = control && Object.values(cards).some((card) => card?.plays?.[0] === control);
  if (panel === "hand" || playsCard) return "hand";
  return control && verbs[control]?.control !== "main" ? "tools" : "table";
}

export class Guide {
  /** The one on show. @type {Lesson | null} */
  lesson = null;
  /** The turn in which each message was last heard. @type {Map<string, number>} */
  #heard = new Map();
  #moving = false;

  noteMove() {
    this.#moving = true;
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} news
   * @param {boolean} crowded Something more pressing needs the lesson's place.
   */
  follow(table, news, crowded) {
    for (const { message, turn } of news) this.#heard.set(message, turn);
    // Whoever plays on has no more use for the lesson.
    if (this.#moving && !table.busy && this.lesson) markRead(this.lesson);
    this.#moving = table.busy;
    if (table.busy) return;
    const playing = table.state.status === "playing" && table.playingHere.length > 0;
    const read = lessonsRead();
    const due = table.rules.lessons.filter(
      (lesson) => !read.includes(lesson.id) && this.#isDue(table, lesson),
    );
    const next = due.find(({ when }) => when.step) ?? due.find((one) => one === this.lesson);
    this.lesson = (playing && !crowded && isGuided(table) && (next ?? due[0])) || null;
  }

  /**
   * @param {Table} table
   * @param {Lesson} lesson
   */
  #isDue(table, lesson) {
    const { step, verb, message = "" } = lesson.when;
    if (step) return table.legal.length > 0 && table.state.step?.name === step;
    if (verb) return table.can(verb);
    return lesson === this.lesson || this.#heard.get(message) === table.view.turn;
  }

  /** @param {Table} table */
  draw(table) {
    const { lesson } = this;
    if (!lesson) return null;
    const dismiss = () => {
      markRead(lesson);
      table.draw();
    };
    const stop = () => setGuided(table, false);
    return el(
      "section",
      {
        class: "slip lesson",
        "data-about": partOf(table, lesson),
        "aria-label": t("Guide"),
        "data-lesson": lesson.id,
      },
      el("p", {}, lesson.text),
      el(
        "div",
        { class: "row" },
        el("button", { class: "small", "data-key": "lesson read", onclick: dismiss }, t("Got it")),
        el(
          "button",
          { class: "quiet small", "data-key": "guide off", onclick: stop },
          t("End guide"),
        ),
      ),
    );
  }
}
