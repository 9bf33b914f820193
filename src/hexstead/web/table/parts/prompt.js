/** The line that always says whose decision it is and what is wanted, with the buttons to answer. */

import { hasPicture, icon } from "../../board/art.js";
import { labelOf } from "../../board/paint.js";
import { isPlace } from "../../board/places.js";
import { el } from "../../shared/dom.js";
import { illustrate, illustrateParts } from "../../shared/event-pictures.js";
import { logLines, valueParts } from "../../shared/events.js";
import { nameTag, titleCase } from "../../shared/forms.js";
import { t, tn, tParts } from "../../shared/language.js";
import { emblem, playerAt } from "../../shared/players.js";
import { addressOf } from "../../shared/storage.js";
import { actionInWords, cardsNamed, listOf } from "../../shared/words.js";
import { cancelButton, confirmButton } from "../controls/buttons.js";
import { priceTag, resourceCard } from "../controls/cards.js";
import { countdown } from "../controls/countdown.js";
import { parseAction, verbsOf } from "../input/choice.js";
import { basket } from "./basket.js";
import { endingButtons, ownVerdict } from "./ending.js";
import { basketVerb } from "./hand.js";
import { standInButton } from "./players.js";

/**
 * @import { Attributes, Child } from "../../shared/dom.js"
 * @import { GameEvent, Step } from "../../types.js"
 * @import { Option } from "../input/choice.js"
 * @import { Table } from "../table.js"
 *
 * @typedef {object} Prompt
 * @property {number | null} seat Whom it is about.
 * @property {string} title
 * @property {Child} [detail]
 * @property {Child} [choices]
 * @property {Child} [buttons]
 */

const RECENT_EVENTS = 60;
/** The name of a line that a plug-in wrote. */
const SAID = "said";
/** @type {Record<string, string>} */
const PARAMS = {
  hex: t("choose a hex"),
  corner: t("choose a corner"),
  edge: t("choose an edge"),
  seat: t("choose a player"),
  resource: t("choose a card"),
};
/** @type {Record<string, string>} */
const LIT_PLACES = {
  hex: t("Pick a lit hex."),
  corner: t("Pick a lit corner."),
  edge: t("Pick a lit edge."),
};

/**
 * @param {Table} table
 * @returns {Prompt}
 */
export function promptOf(table) {
  const { state, screen, view } = table;
  if (state.status === "over")
    return {
      seat: view.result?.winners[0] ?? null,
      ...ownVerdict(table),
      buttons: endingButtons(table),
    };
  if (table.draft.wish) return wishing(table);
  if (state.step && table.legal.length) return decision(table, state.step);
  if (screen.guest !== null) return handOver(table, screen.guest, t("answer an offer"));
  if (state.seat === null && screen.wanted.length)
    return handOver(table, screen.wanted[0], view.step?.prompt);
  return waiting(table);
}

/** @param {Table} table */
export function drawPrompt(table) {
  const { seat, title, detail, choices, buttons } = promptOf(table);
  const { seats, timer } = table.state;
  return [
    el(
      "div",
      { class: "prompt-words" },
      seat !== null && emblem(seats[seat].colour),
      el("div", {}, el("h2", {}, title), el("p", {}, detail)),
      timer && countdown(timer.seconds, table.screen.connection.heard.timer),
    ),
    el("div", { class: "prompt-choices" }, choices),
    el("div", { class: "prompt-buttons" }, buttons),
  ];
}

/**
 * @param {Table} table
 * @returns {Prompt}
 */
function waiting(table) {
  const { seats, seat, waiting } = table.state;
  const { step, active } = table.view;
  const awaited = waiting.length ? waiting : [step?.seat ?? active];
  const own = seat === null ? null : seats[seat];
  const note = own?.resigned
    ? t("You have resigned.")
    : own?.stand_in && t("A bot is playing for you.");
  const here = table.screen.seats;
  // On a shared screen no hand is shown, and someone who is back must still find their way in.
  const relieved = here.filter((one) => seats[one].stand_in && (seat ?? one) === one);
  const missing = awaited.filter((one) => !here.includes(one) && !seats[one].stand_in);
  return {
    seat: awaited[0],
    title: tn("{names} must {task}", "{names} must {task}", awaited.length, {
      names: listOf(awaited.map((one) => seats[one].name)),
      task: step?.prompt ?? "",
    }),
    detail: note || latestNews(table),
    buttons: [
      ...[...relieved, ...missing].map((one) => standInButton(table, one)),
      !here.length &&
        el(
          "a",
          { class: "button", href: addressOf("join", table.state.id) },
          t("I had a seat here"),
        ),
    ],
  };
}

/**
 * The last line of the log, or after production the throw and what it brought the shown seat.
 * @param {Table} table
 */
function latestNews(table) {
  const lines = logLines(table.events.slice(-RECENT_EVENTS));
  const last = lines.findLast(({ name }) => name !== "turn");
  const isAutomatic = (/** @type {GameEvent} */ { verb = "" }) =>
    table.rules.verbs[verb]?.automatic;
  const cause = lines.findLast((line) => line.kind === "action" && !isAutomatic(line));
  const since = lines.filter(({ move }) => move >= (cause?.move ?? 0));
  // A plug-in may have more to say of a throw, such as an eruption or a draw.
  const isSequel = (/** @type {GameEvent} */ line) => line.name === SAID || isAutomatic(line);
  const paid = since.filter(({ why }) => why === "production");
  if (!last || !table.mine || !paid.length || !(paid.includes(last) || isSequel(last)))
    return last && illustrate(last, table);
  const own = paid.find(({ to }) => to?.seat === table.state.seat)?.cards;
  const sequels = since.filter(isSequel);
  const sequel = sequels.findLast(({ seat }) => seat === table.state.seat) ?? sequels.at(-1);
  const collected = illustrateParts(valueParts({ cards: own ?? {} }), table.players);
  return [
    ...illustrate(cause ?? last, table),
    " ",
    ...tParts("You collect {cards}.", { cards: collected }).flat(),
    ...(sequel ? [" ", ...illustrate(sequel, table)] : []),
  ];
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string | undefined} task
 * @returns {Prompt}
 */
function handOver(table, seat, task) {
  const { name } = table.players[seat];
  const reveal = {
    "data-key": `reveal ${seat}`,
    onclick: () => table.screen.show(seat),
  };
  return {
    seat,
    title: t("Pass the screen to {name}", { name }),
    detail: t("{name} must {task}.", { name, task: task ?? "" }),
    buttons: el("button", { class: "primary", ...reveal }, t("I am {name}", { name })),
  };
}

/** @param {Table["view"]} view */
const isPairedTurn = (view) =>
  Object.values(view.panels).some((panel) => Object(panel).paired_turn);

/**
 * @param {Table} table
 * @param {Step} step
 * @returns {Prompt}
 */
function decision(table, step) {
  const { seat, seats } = table.state;
  const isPaired = step.seat === table.view.active && isPairedTurn(table.view);
  const turn = isPaired ? t("Your paired turn") : t("Your turn");
  const own = seat === table.view.active ? turn : t("Your decision");
  const { name } = seats[step.seat];
  const named = isPaired ? t("{name}'s paired turn", { name }) : name;
  const who = table.screen.shared ? named : own;
  const title = `${who}: ${step.prompt}`;
  const paying = basketVerb(table);
  const why = step.why && el("span", { class: "why" }, illustrate(step.why, table), " ");
  if (paying) {
    const picking = basket(table, paying, Math.max(step.left, 1));
    return { seat, title, ...picking, detail: [why, picking.detail] };
  }
  const { draft, selected, options } = table;
  const drafting = draft.verb !== null || draft.words.length > 0;
  const verbs = verbsOf(options.flatMap(({ actions }) => actions));
  const questions = new Set(verbs.map((verb) => ask(table, verb)));
  const question = questions.size === 1 && (drafting || !table.choosesFreely) && [...questions][0];
  const counting =
    step.left > 1 ? t("{task} ({left} to go)", { task: title, left: step.left }) : title;
  const help = draft.verb && table.rules.verbs[draft.verb]?.help;
  const advice = question && verbs.length === 1 ? adviceOn(table, verbs[0], why) : question;
  const asking = !drafting && (why || advice) && [why, advice];
  return {
    seat,
    title: drafting ? question || t("What will you do there?") : counting,
    detail: preview(table) || comparison(table) || help || asking || latestNews(table),
    choices: options
      .filter(({ word }) => !isPlace(word ?? ""))
      .map((option) => optionButton(table, option, verbs.length > 1)),
    buttons:
      drafting || selected
        ? draftButtons(table)
        : [...table.variants.map((variant) => variant.aside?.(table)), ...mainButtons(table)],
  };
}

/**
 * @param {Table} table
 * @returns {Prompt}
 */
function wishing(table) {
  const [verb] = verbsOf(table.options.flatMap(({ actions }) => actions));
  const waits = table.legal.length > 0 && ` ${t("The game is waiting for you.")}`;
  return {
    seat: table.state.seat,
    title: ask(table, verb),
    detail: preview(table) || [t("This plans ahead. It happens at the first chance."), waits],
    buttons: draftButtons(table),
  };
}

/** @param {Table} table */
function draftButtons(table) {
  const { selected } = table;
  return [
    cancelButton("cancel", () => table.cancel()),
    selected && confirmButton([selected], t("Confirm"), () => table.confirm(selected)),
  ];
}

/**
 * The question for the next word of a verb.
 * @param {Table} table
 * @param {string} verb
 */
function ask(table, verb) {
  const depth = table.draft.words.length;
  const param = table.rules.verbs[verb]?.params[depth];
  const wanted = param ? `: ${PARAMS[param] ?? t("choose one")}` : "?";
  return table.verbs[verb]?.asks?.[depth] ?? table.labelOf(verb) + wanted;
}

/**
 * What to add to a step's title, which has said what is wanted already.
 * @param {Table} table
 * @param {string} verb The only one on offer.
 * @param {Child} why
 */
function adviceOn(table, verb, why) {
  if (table.verbs[verb]?.asks) return ask(table, verb);
  const { help, params } = table.rules.verbs[verb];
  const onBoard = table.options.some(({ word }) => isPlace(word ?? ""));
  return [!why && `${help} `, onBoard && (LIT_PLACES[params[0]] ?? t("Pick a lit place."))];
}

/** @param {Table} table */
function preview(table) {
  if (!table.previewed) return null;
  const action = parseAction(table.previewed);
  return table.verbs[action.verb]?.explain?.(table, action) ?? actionInWords(action.text, table);
}

/**
 * Where several things can be done at the place that was picked, what each would do.
 * @param {Table} table
 */
function comparison(table) {
  const lines = table.options.flatMap(({ word, actions: [action] }) => {
    const effect = word === undefined && table.verbs[action.verb]?.explain?.(table, action);
    return effect ? el("span", { class: "effect" }, effect) : [];
  });
  return lines.length > 0 && lines;
}

/** @param {Table} table */
function mainButtons(table) {
  return table.legal
    .filter(({ verb }) => table.verbs[verb]?.control === "main")
    .map(({ text, verb }) => {
      const onclick = () => table.act(text);
      const attributes = { class: "primary", "data-key": text, "data-action": text, onclick };
      return el("button", attributes, table.labelOf(verb));
    });
}

/**
 * @param {Table} table
 * @param {Option} option
 * @param {boolean} nameVerb Whether other verbs are on offer beside it.
 */
function optionButton(table, { word, actions: [{ verb }], action }, nameVerb) {
  const param = table.rules.verbs[verb]?.params[table.draft.words.length];
  /** @type {Attributes} */
  const attributes = {
    "data-key": `option ${verb} ${word}`,
    "data-word": word,
    "data-action": action,
    onclick: () => table.pick(word, { verb }),
  };
  if (word === undefined)
    return el(
      "button",
      { class: "primary", ...attributes },
      table.draft.verb ? t("Confirm") : table.labelOf(verb),
    );
  const styled = table.verbs[verb]?.option?.(table, word);
  if (styled) return el("button", attributes, styled);
  if (param === "resource" && !nameVerb) return resourceCard(word, null, attributes);
  const cards = param === "word" && cardsNamed(word, table.resources);
  if (cards && !nameVerb) return el("button", { ...attributes, class: "bundle" }, priceTag(cards));
  const label =
    param === "seat"
      ? nameTag(playerAt(table.players, +word))
      : titleCase(table.rules.cards[word]?.title ?? labelOf(word));
  return el(
    "button",
    attributes,
    nameVerb && `${table.labelOf(verb)}: `,
    hasPicture(word) && icon(word),
    label,
  );
}
