/** Putting the companion right, when it no longer shows what is on the real board. */

import { el } from "../../shared/dom.js";
import { nameTag } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { button } from "./buttons.js";
import { showLog } from "./log.js";

/**
 * @import { Action } from "../../table/input/choice.js"
 * @import { Companion } from "../companion.js"
 */

const SWITCH = "set_numbers_only";

/**
 * Every action of a correction. The server says why, if the one that is picked cannot be.
 * @param {Companion} companion
 * @param {string} verb
 * @returns {Action[]}
 */
export function correctionsOf({ rules, view }, verb) {
  /** @type {Record<string, string[][] | undefined>} */
  const taken = {
    clear_edge: [view.roads.map(({ edge }) => edge)],
    clear_corner: [view.buildings.map(({ corner }) => corner)],
  };
  /** @param {string} one */
  function actionsOf(one) {
    const combinations = (taken[one] ?? rules.companion.corrections[one] ?? [[]]).reduce(
      (starts, words) => starts.flatMap((start) => words.map((word) => [...start, word])),
      /** @type {string[][]} */ ([[]]),
    );
    return combinations.map((words) => ({ verb, words, text: [one, ...words].join(" ") }));
  }
  // Emptying a field is offered as one more of its values.
  const emptied = actionsOf(`un${verb}`).map((one) => ({ ...one, words: [...one.words, "none"] }));
  return [...actionsOf(verb), ...emptied];
}

/** @param {Companion} companion */
export function showCorrections(companion) {
  companion.cancel();
  companion.openDialog(t("Put it right"), () =>
    companion.mayEnter ? corrections(companion) : null,
  );
}

/** @param {Companion} companion */
function corrections(companion) {
  const { rules, players, panel } = companion;
  /** @type {(key: string, face: import("../../shared/dom.js").Child, work: () => unknown) => HTMLElement} */
  const closing = (key, face, work) =>
    button(key, face, () => {
      companion.closeDialog();
      work();
    });
  /** @type {(action: string, face: import("../../shared/dom.js").Child) => HTMLElement} */
  const entry = (action, face) => closing(action, face, () => companion.enter([action]));
  /** @type {(verb: string, but?: number) => HTMLElement[]} */
  const bySeat = (verb, but) =>
    players.flatMap((player, seat) =>
      seat === but ? [] : entry(`${verb} ${seat}`, nameTag(player)),
    );
  /** @type {(title: string, buttons: HTMLElement[]) => HTMLElement} */
  const section = (title, buttons) =>
    el(
      "div",
      { role: "group", "aria-label": title },
      el("h3", {}, title),
      el("div", { class: "fixes" }, buttons),
    );
  const edits = Object.keys(rules.companion.corrections).filter(
    (verb) => verb !== SWITCH && !verb.startsWith("unset_"),
  );
  /** @param {(verb: string) => boolean} belongs */
  const editing = (belongs) =>
    edits
      .filter((verb) => belongs(verb) && correctionsOf(companion, verb).length)
      .map((verb) => closing(verb, companion.labelOf(verb), () => companion.begin(verb)));
  /** @param {string} verb */
  const isOnIsland = (verb) =>
    rules.verbs[verb].params.some((kind) => /^(hex|corner|edge)/.test(kind));
  return [
    section(t("On the island"), editing(isOnIsland)),
    section(
      t("It is really the turn of"),
      bySeat("turn_to", companion.view.turn ? companion.active : undefined),
    ),
    section(t("Entries"), [
      closing("log", t("Go back to an earlier one"), () => showLog(companion)),
      entry("skip", t("Skip this step")),
      panel.numbers_only
        ? entry(`${SWITCH} no`, t("Enter buildings after all"))
        : entry(`${SWITCH} yes`, t("Keep only the numbers")),
    ]),
    section(
      t("Counts and awards"),
      editing((verb) => !isOnIsland(verb)),
    ),
    section(t("End the game, won by"), [
      ...bySeat("name_winner"),
      entry("stop", t("The most points")),
    ]),
  ];
}
