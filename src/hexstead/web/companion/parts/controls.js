/** The question of the moment, and the buttons that answer it. */

import { hasPicture, icon } from "../../board/art.js";
import { labelOf } from "../../board/paint.js";
import { isPlace } from "../../board/places.js";
import { el } from "../../shared/dom.js";
import { nameTag, titleCase } from "../../shared/forms.js";
import { language, t, tParts } from "../../shared/language.js";
import { playerAt } from "../../shared/players.js";
import { actionInWords } from "../../shared/words.js";
import { parseAction, verbsOf } from "../../table/input/choice.js";
import { seatRequestLink } from "./bar.js";
import { button } from "./buttons.js";
import { chanceControls } from "./chance.js";

/**
 * @import { Child } from "../../shared/dom.js"
 * @import { Option } from "../../table/input/choice.js"
 * @import { Companion } from "../companion.js"
 * @import { Choice } from "../types.js"
 */

/** By the kind of word that is wanted. @type {Record<string, string | undefined>} */
const QUESTIONS = {
  seat: t("Who?"),
  hex: t("Tap the hex."),
  corner: t("Tap the corner."),
  edge: t("Tap the edge."),
  resource: t("Which resource?"),
};
/** @type {Record<string, {picture: string, title: string}>} */
const GROUPS = {
  cards: { picture: "card", title: t("Cards") },
  deck: { picture: "deck", title: t("Deck") },
  more: { picture: "star", title: t("More") },
};
/** Beyond this many, a turn's tools share a button. */
const MOST_TOOLS = 6;

/** @type {(className: string, ...children: Child[]) => HTMLElement | null} */
const row = (className, ...children) =>
  children.flat(2).some(Boolean) ? el("div", { class: className }, ...children) : null;

/** @param {Companion} companion */
export function drawControls(companion) {
  const { choice, chance, isPicking } = companion;
  if (!choice) return null;
  if (!companion.mayEnter) return [question(companion, choice), seatRequestLink(companion)];
  const { keys, buttons } = chance
    ? chanceControls(companion, chance)
    : { keys: null, buttons: [] };
  const isDrafting = Boolean(
    companion.picks.draft.verb || companion.picks.group || companion.picks.pending,
  );
  const tools = isDrafting ? [] : toolButtons(companion);
  const words = row(
    companion.picks.group ? "words verbs" : "words",
    wordButtons(companion),
    groupButtons(companion),
  );
  const cancel =
    isPicking &&
    button(
      "cancel",
      companion.verbs[companion.picks.draft.verb ?? ""]?.goesOn ? t("Done") : t("Cancel"),
      () => companion.cancel(),
    );
  const onwards = !isPicking && onwardsButton(companion, choice);
  const isMenu = choice.legal.includes("end_turn") && !isPicking;
  const { aside } = companion;
  return [
    isPicking ? null : optionalChoices(companion),
    aside &&
      row(
        "optional",
        el(
          "p",
          {},
          tParts("{name} may {task}:", {
            name: nameTag(companion.players[aside.seat]),
            task: aside.task,
          }),
        ),
        words ?? el("p", {}, t("tap the island.")),
      ),
    !isMenu &&
      row("asking", question(companion, choice), (chance || companion.swipeVerb) && tools, cancel),
    !aside && words,
    !chance && !companion.swipeVerb && row("tools", tools),
    keys,
    row("onwards", buttons, onwards),
  ];
}

/** @type {(companion: Companion, choice: Choice) => HTMLElement} */
function question(companion, choice) {
  const { draft, group, pending } = companion.picks;
  const who = companion.isCorrecting ? null : [nameTag(companion.players[choice.seat]), ": "];
  const verb = draft.verb ?? "";
  let words = choice.name === "_chance" ? t("the rules need a random number.") : `${choice.task}.`;
  if (pending)
    words = `${companion.verbs[parseAction(pending).verb]?.throwing?.(companion, pending) ?? actionInWords(pending, companion)}.`;
  else if (group) words = t("which one?");
  else if (verb) words = `${companion.labelOf(verb)}.`;
  // Other languages may need the capital, as German does for a noun.
  if (who && language === "en" && /^.\p{Ll}/u.test(words))
    words = words[0].toLowerCase() + words.slice(1);
  const hint = verb
    ? nextWord(companion, verb)
    : companion.verbs[companion.swipeVerb ?? ""]?.bySwipe;
  const next = !pending && hint && el("small", {}, hint);
  return el("h2", { class: "question" }, who, words, next);
}

/** @type {(companion: Companion, verb: string) => string} */
function nextWord({ picks, rules, verbs }, verb) {
  const [depth, { params }] = [picks.draft.words.length, rules.verbs[verb]];
  const isValue =
    verb.startsWith("set_") && depth === params.length - 1 && params[depth] === "word";
  return (
    verbs[verb]?.asks?.[depth] ??
    QUESTIONS[params[depth]] ??
    (isValue ? t("What should it be?") : t("Which?"))
  );
}

/**
 * Who may do something before play goes on. Nobody has to say no.
 * @param {Companion} companion
 */
function optionalChoices(companion) {
  const { choices, aside, players } = companion;
  const others = choices.slice(0, -1).filter((choice) => choice !== aside);
  return [...new Set(others.map(({ task }) => task))].flatMap((task) => {
    const seats = others
      .filter((choice) => choice.task === task)
      .map((choice) => {
        const focus = choices.indexOf(choice);
        const open = () => companion.change({ focus });
        return button(
          `${choice.name} ${choice.seat} ${focus}`,
          nameTag(players[choice.seat]),
          open,
          { "data-choice": `${choice.name} ${choice.seat}` },
        );
      });
    return row("optional", el("p", {}, t("May {task}:", { task })), seats) ?? [];
  });
}

/** @type {(companion: Companion, choice: Choice) => HTMLElement | null} */
function onwardsButton(companion, choice) {
  const action = ["end_turn", "pass"].find((one) => choice.legal.includes(one));
  if (!action) return null;
  const next = companion.players[(choice.seat + 1) % companion.players.length];
  const face = action === "pass" ? t("Pass") : [t("Next:"), nameTag(next)];
  return button(action, face, () => companion.answer(action), { class: "primary" });
}

/**
 * The name of the button behind which each tool lies, unless it has its own.
 * @param {Companion} companion
 */
function groupsOf(companion) {
  const groups = new Map(companion.tools.map((verb) => [verb, companion.groupOf(verb)]));
  const buttons = new Set([...groups].map(([verb, group]) => group ?? verb));
  // Beside the keys for the dice there is room for one button.
  if (companion.chance && buttons.size > 1)
    return new Map([...groups.keys()].map((verb) => [verb, "more"]));
  for (const [verb, group] of groups)
    if (!group && !companion.verbs[verb] && buttons.size > MOST_TOOLS) groups.set(verb, "more");
  return groups;
}

/** @param {Companion} companion */
function toolButtons(companion) {
  const groups = groupsOf(companion);
  /** @type {(key: string, picture: string, label: string, use: () => void) => HTMLElement} */
  const tool = (key, picture, label, use) =>
    button(key, [hasPicture(picture) && icon(picture), el("span", {}, label)], use, {
      "data-colour": companion.players[companion.choice?.seat ?? 0].colour,
    });
  const single = [...groups.keys()].filter((verb) => !groups.get(verb));
  const shared = new Set([...groups.values()].flatMap((group) => group ?? []));
  return [
    ...single.map((verb) => {
      const { picture = verb, short = companion.labelOf(verb) } = companion.verbs[verb] ?? {};
      return tool(verb, picture, short, () => companion.begin(verb));
    }),
    ...[...shared].map((group) =>
      tool(`group ${group}`, GROUPS[group].picture, GROUPS[group].title, () =>
        companion.change({ group }),
      ),
    ),
  ];
}

/** @param {Companion} companion */
function groupButtons(companion) {
  const { group } = companion.picks;
  const verbs = [...groupsOf(companion)].filter(([, own]) => group && own === group);
  return verbs.map(([verb]) => {
    const picture = companion.verbs[verb]?.picture ?? verb;
    return button(verb, [hasPicture(picture) && icon(picture), companion.labelOf(verb)], () =>
      companion.begin(verb),
    );
  });
}

/** @param {Companion} companion */
function wordButtons(companion) {
  const { options } = companion;
  const areSeveral = verbsOf(options.flatMap(({ actions }) => actions)).length > 1;
  return options
    .filter(
      ({ word, actions }) => !word || !isPlace(word) || companion.verbs[actions[0].verb]?.option,
    )
    .map((option) => {
      const { verb } = option.actions[0];
      const label = (areSeveral || !option.word) && `${companion.labelOf(verb)} `;
      const face = [label, wordFace(companion, option)].flat(2);
      return button(`${verb} ${option.word ?? ""}`.trim(), face, () =>
        companion.pick(option.word, verb),
      );
    });
}

/** @type {(companion: Companion, option: Option) => Child} */
function wordFace(companion, { word, actions: [{ verb }] }) {
  if (!word) return null;
  const depth = companion.picks.draft.words.length;
  if (companion.rules.verbs[verb].params[depth] === "seat" && word !== "none")
    return nameTag(playerAt(companion.players, +word));
  const own = companion.verbs[verb]?.option?.(companion, word);
  return own ?? [hasPicture(word) && icon(word), titleCase(labelOf(word))];
}
