/** What came of a task. Python's own messages, and the lab's names for its figures, are English. */

import { el } from "../shared/dom.js";
import { locale, t, tn } from "../shared/language.js";

/**
 * @typedef {{name: string, line: number}} Call
 * @typedef {{message: string, line: number | null, trail: Call[], suspects?: Call[]}} Fault
 * @typedef {[value: number, low: number, high: number]} Interval
 * @typedef {object} Figure
 * @property {string} label
 * @property {boolean} is_rate
 * @property {boolean} real
 * @property {Interval} with
 * @property {Interval | null} without
 * @typedef {object} Summary
 * @property {number} games
 * @property {boolean} is_whole
 * @property {number} enough
 * @property {string | null} parent
 * @property {Figure[]} figures
 */

/** @type {Record<string, string>} */
const CHECKS = {
  conservation: t("Cards and pieces are conserved, and fields stay in range"),
  progress: t("A legal action is always available"),
  endings: t("Every turn and every game ends"),
  actions: t("Listed actions apply, and others are refused"),
  copies: t("Copies and positions play on alike, and apart"),
  replay: t("A record replays exactly"),
  secrets: t("No seat learns what it may not see"),
};

/**
 * @param {Fault} fault
 * @param {(line: number) => void} goTo
 * @param {"problem" | "muted"} [look]
 */
export function faultView({ message, line, trail, suspects }, goTo, look = "problem") {
  /** @type {(line: number, name?: string) => HTMLElement} */
  const jump = (line, name) =>
    el(
      "button",
      { class: "small", onclick: () => goTo(line) },
      t("Line {line}", { line }),
      name && el("code", {}, name),
    );
  const calls = (suspects ?? trail).map(({ line, name }) => jump(line, name));
  return el(
    "div",
    { class: "stack" },
    el("p", { class: look, role: look === "problem" ? "alert" : null, lang: "en" }, message),
    suspects &&
      el("p", { class: "muted" }, t("These methods ran just before, the likeliest first.")),
    el("div", { class: "row" }, calls.length ? calls : line ? jump(line) : null),
  );
}

/** @param {{passed?: string[], failed?: string, games: number, unplayed?: string[]}} reply */
export function checkView({ passed = [], failed, games, unplayed = [] }) {
  if (failed) return el("h3", {}, t("This check failed: {check}", { check: CHECKS[failed] }));
  return [
    el(
      "h3",
      { class: "passed" },
      tn("All checks passed in {count} game.", "All checks passed in {count} games.", games),
    ),
    el(
      "ul",
      {},
      passed.map((name) => el("li", {}, CHECKS[name])),
    ),
    unplayed.length > 0 &&
      el("p", {}, t("Never played, so not checked: {actions}.", { actions: unplayed.join(", ") })),
  ];
}

/** @param {Summary} summary */
export function playtestView({ games, is_whole, enough, parent, figures }) {
  const heads = [t("Figure"), t("Your variant"), ...(parent ? [parent] : [])];
  const rows = figures.map((figure) =>
    el(
      "tr",
      { class: figure.real ? "real" : null },
      el("th", { scope: "row", lang: "en" }, figure.label, figure.real && " ★"),
      cell(figure.with, figure.is_rate),
      parent && cell(figure.without, figure.is_rate),
    ),
  );
  const verdict = figures.some(({ real }) => real)
    ? t("★ marks a change that is too large to be luck.")
    : is_whole && games >= enough
      ? t("No change is too large to be luck.")
      : t("To tell a change from luck, let a playtest of {count} games or more run to its end.", {
          count: enough,
        });
  return [
    el("h3", {}, tn("After {count} game", "After {count} games", games)),
    el("p", {}, parent && verdict, " ", t("The small figures are 95% intervals.")),
    el(
      "table",
      { class: "figures" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          heads.map((head) => el("th", { scope: "col" }, head)),
        ),
      ),
      el("tbody", {}, rows),
    ),
  ];
}

/** @type {(interval: Interval | null, isRate: boolean) => HTMLElement} */
function cell(interval, isRate) {
  if (!interval) return el("td", {}, "–");
  const { format } = new Intl.NumberFormat(
    locale,
    isRate ? { style: "percent" } : { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  );
  const [value, low, high] = interval;
  const range = low !== null && el("small", {}, `${format(low)} … ${format(high)}`);
  return el("td", {}, format(value), range);
}
