/** The card with which a draft is checked, played and playtested. */

import { reasonOf } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { field, menu } from "../shared/forms.js";
import { language, t, tn } from "../shared/language.js";
import { recall, remember } from "../shared/storage.js";
import { checkView, faultView, playtestView } from "./results.js";
import { Runner, Stopped } from "./runner.js";
import { openTrial } from "./trial.js";

/** @typedef {"check" | "play" | "playtest"} Task */

const PLAYERS = [2, 3, 4, 5, 6];
const GAMES = [4, 20, 100, 400, 2000];
const CHECKS = [1, 4, 12, 50];
const PRINTED_LINES = 500;

export class Tasks {
  #runner = new Runner((kind, news) => this.#hear(kind, news));
  #editor;
  #cleared;
  /** @type {{game: string, players: number, games: number, checks: number}} */
  #settings = { game: "base", players: 0, games: 100, checks: 4, ...recall("workbench", {}) };
  /** @type {ReturnType<typeof openTrial> | null} */
  #trial = null;
  #buttons;
  #stop = el("button", { hidden: true, onclick: () => this.#runner.stop() }, t("Stop"));
  #status = el("p", { id: "task-status", role: "status" });
  #progress = el("progress", { hidden: true, "aria-labelledby": "task-status" });
  #results = el("div", { class: "stack results" });
  #printed = el("pre", { class: "printed", hidden: true, tabindex: 0, lang: "en" });

  /**
   * @param {{name: string, title: Record<string, string>}[]} games What a variant can be added to.
   * @param {import("./editor.js").Editor} editor
   * @param {() => Promise<import("./drafts.js").Draft | null>} cleared The draft, if it may run.
   */
  constructor(games, editor, cleared) {
    this.#editor = editor;
    this.#cleared = cleared;
    /** @type {(task: Task, label: string) => HTMLButtonElement} */
    const button = (task, label) =>
      el("button", { class: "primary", "data-task": task, onclick: () => this.#do(task) }, label);
    this.#buttons = [
      button("check", t("Check")),
      button("play", t("Play it")),
      button("playtest", t("Playtest")),
    ];
    this.node = el(
      "section",
      { id: "tasks", class: "card stack" },
      el("div", { class: "row" }, this.#buttons, this.#stop),
      el(
        "details",
        {},
        el("summary", {}, t("Game, players and number of games")),
        this.#setting(
          "game",
          t("Add it to"),
          games.map(({ name, title }) => [name, title[language] ?? title.en]),
        ),
        this.#setting("players", t("Players"), [[0, t("As usual")], ...numbered(PLAYERS)]),
        this.#setting("checks", t("Games in a check"), numbered(CHECKS)),
        this.#setting("games", t("Games in a playtest"), numbered(GAMES)),
      ),
      this.#status,
      this.#progress,
      this.#results,
      this.#printed,
    );
    this.reset();
  }

  /** Another draft gets a fresh Python, so that no draft can meddle with the next. */
  reset() {
    this.#trial?.close();
    if (this.node.dataset.last) this.#runner.stop();
    delete this.node.dataset.last;
    this.#runner.warm();
    this.#clear(
      t(
        "Check plays random games and looks for broken rules. Playtest lets bots play with and without your variant.",
      ),
    );
  }

  /** @type {(name: "game" | "players" | "games" | "checks", label: string, choices: [string | number, string][]) => HTMLElement} */
  #setting(name, label, choices) {
    /** @param {string | number} value */
    const onpick = (value) =>
      remember("workbench", Object.assign(this.#settings, { [name]: value }));
    return field(label, menu(choices, this.#settings[name], onpick));
  }

  /** @param {string} status */
  #clear(status) {
    fill(this.#status, status);
    fill(this.#results);
    fill(this.#printed).hidden = true;
    this.#editor.mark(null);
  }

  /** @param {Task} task */
  async #do(task) {
    for (const button of this.#buttons) button.disabled = true;
    const draft = await this.#cleared();
    if (draft) await this.#run(task, draft);
    for (const button of this.#buttons) button.disabled = false;
  }

  /** @type {(task: Task, draft: import("./drafts.js").Draft) => Promise<void>} */
  async #run(task, { file, code }) {
    this.#clear(t("Working…"));
    this.node.dataset.last = task;
    this.#progress.removeAttribute("value");
    this.#stop.hidden = this.#progress.hidden = false;
    const { game, players } = this.#settings;
    const games = this.#settings[task === "check" ? "checks" : "games"];
    try {
      const asked = { task, file, code, game, players: players || null, games, language };
      this.#show(task, await this.#runner.run(asked));
    } catch (error) {
      const failure = t("Python could not run: {why}", { why: reasonOf(error) });
      if (this.node.dataset.last)
        fill(this.#status, error instanceof Stopped ? t("Stopped.") : failure);
      if (error instanceof Stopped) this.#runner.warm();
    }
    this.#stop.hidden = this.#progress.hidden = true;
    this.#status.scrollIntoView({ block: "nearest" });
  }

  /** @type {(task: Task, reply: any) => void} */
  #show(task, reply) {
    const { fault, notes = [] } = reply;
    fill(this.#status);
    fill(
      this.#results,
      (reply.passed || reply.failed) && checkView(reply),
      reply.figures && playtestView(reply),
      notes.map((/** @type {any} */ note) => faultView(note, this.#goTo, "muted")),
    );
    if (fault) this.#hear("fault", fault);
    else if (task === "play")
      this.#trial = openTrial(reply, this.#runner.backend, () => {
        this.#trial = null;
        // Its bots would play on, and its rules may be in a loop.
        this.#runner.stop();
        this.#runner.warm();
      });
  }

  /** @param {number} line */
  #goTo = (line) => this.#editor.goTo(line);

  /** @type {(kind: string, news: any) => void} */
  #hear(kind, news) {
    if (kind === "progress") {
      fill(this.#status, t("{done} of {total} games", news));
      this.#progress.value = news.done / news.total;
    } else if (kind === "figures") fill(this.#results, playtestView(news));
    else if (kind === "print") this.#print(news);
    else if (kind === "fault") {
      this.#results.append(faultView(news, this.#goTo));
      this.#editor.mark(news.line);
      this.#trial?.say(news.message);
      if (news.fatal) this.#trial?.close();
    }
  }

  /** @param {{line: string | null, gap: number}} printed */
  #print({ line, gap }) {
    const left = tn("({count} line left out)", "({count} lines left out)", gap);
    if (gap) this.#printed.append(`${left}\n`);
    if (line !== null) this.#printed.append(`${line}\n`);
    while (this.#printed.childNodes.length > PRINTED_LINES) this.#printed.firstChild?.remove();
    this.#printed.hidden = false;
    this.#printed.scrollTop = this.#printed.scrollHeight;
  }
}

/** @type {(numbers: number[]) => [number, string][]} */
function numbered(numbers) {
  return numbers.map((number) => [number, String(number)]);
}
