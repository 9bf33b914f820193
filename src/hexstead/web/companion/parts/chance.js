/** The keys for the real dice or cards, and the one with which the companion rolls or draws. */

import { labelOf } from "../../board/paint.js";
import { describePlace, isPlace } from "../../board/places.js";
import { el } from "../../shared/dom.js";
import { titleCase } from "../../shared/forms.js";
import { locale, t } from "../../shared/language.js";
import { recall, remember } from "../../shared/storage.js";
import { listOf } from "../../shared/words.js";
import { parseAction } from "../../table/input/choice.js";
import { die } from "../../table/parts/dice.js";
import { button } from "./buttons.js";

/**
 * @import { Companion } from "../companion.js"
 * @import { Outcome } from "../types.js"
 */

const MOST_FACES = 11;
const BY_NUMBER = new Intl.Collator(locale, { numeric: true });

/**
 * @param {Companion} companion
 * @param {string} action
 * @returns {{keys: HTMLElement | null, buttons: HTMLElement[]}}
 */
export function chanceControls(companion, action) {
  const { verb } = parseAction(action);
  const outcomes = companion.choice?.odds[action]?.map(([outcome]) => outcome) ?? [];
  const pairs = outcomes.filter((outcome) => Array.isArray(outcome));
  /** @type {(outcome: Outcome, face: import("../../shared/dom.js").Child, label?: string) => HTMLElement} */
  const key = (outcome, face, label) =>
    button(`${action} = ${outcome}`, face, () => companion.answer(action, outcome), {
      "aria-label": label,
    });
  /** @param {string} label */
  const leaveIt = (label) =>
    button(action, label, () => companion.answer(action), { class: "primary" });

  if (pairs.length && !companion.rules.companion.by_card.includes(verb)) {
    const sums = [...new Set(pairs.map(([a, b]) => a + b))].sort((a, b) => a - b);
    const keys = [...sums.map((sum) => key(sum, sum)), leaveIt(t("Roll"))];
    return { keys: pad("sums", t("The sum of the real dice"), keys), buttons: [] };
  }
  const faces = companion.choice?.name === "_chance" ? facesOf(outcomes) : null;
  if (faces) {
    const keys = [...outcomes.map((option, n) => key(option, faces[n])), leaveIt(t("Roll"))];
    return { keys: pad("sums", t("What really came up"), keys), buttons: [] };
  }
  const draw = companion.verbs[verb]?.faces ?? die;
  const unordered = new Map(pairs.map((pair) => [String(pair.toSorted()), pair.toSorted()]));
  const keys = pairs.length
    ? [...unordered.keys()].sort().map((both) => {
        const [a, b] = both.split(",").map(Number);
        return key([a, b], [draw(a), draw(b)], listOf([a, b].map(String)));
      })
    : outcomes
        .map(String)
        .sort(BY_NUMBER.compare)
        .map((word) => key(word, outcomeInWords(companion, word)));
  const isReal = recall(`real-${verb}`, false);
  function toggle() {
    remember(`real-${verb}`, !isReal);
    companion.draw();
  }
  return {
    keys: isReal ? pad(pairs.length ? "pairs" : "words", t("What really came up"), keys) : null,
    buttons: [
      button(`real ${verb} ${isReal}`, pairs.length ? t("Real cards") : t("We drew…"), toggle, {
        "aria-pressed": isReal,
      }),
      leaveIt(companion.picks.pending ? t("Draw for us") : companion.labelOf(verb)),
    ],
  };
}

/**
 * A plug-in's own draw as the faces of a die, which start at 1. Places and words have none.
 * @param {Outcome[]} outcomes
 * @returns {number[] | null}
 */
export function facesOf(outcomes) {
  const numbers = outcomes.map(Number);
  if (numbers.length > MOST_FACES || numbers.some(Number.isNaN)) return null;
  return numbers.includes(0) ? numbers.map((number) => number + 1) : numbers;
}

/** @type {(companion: Companion, outcome: string) => string} */
function outcomeInWords({ view }, outcome) {
  return titleCase(isPlace(outcome) ? describePlace(view.board, outcome) : labelOf(outcome));
}

/** @type {(kind: string, label: string, keys: HTMLElement[]) => HTMLElement} */
function pad(kind, label, keys) {
  return el("div", { class: `keys ${kind}`, role: "group", "aria-label": label }, keys);
}
