/** What the latest entry brought, in type that can be read from across the table. */

import { hasPicture, icon } from "../../board/art.js";
import { amounts } from "../../shared/amounts.js";
import { displayGlance } from "../../shared/display.js";
import { el } from "../../shared/dom.js";
import { illustrate } from "../../shared/event-pictures.js";
import { logLines, nameOf } from "../../shared/events.js";
import { nameTag } from "../../shared/forms.js";
import { spoken, t } from "../../shared/language.js";
import { playerAt } from "../../shared/players.js";
import { held } from "../../shared/words.js";
import { die } from "../../table/parts/dice.js";
import { button } from "./buttons.js";

/**
 * @import { Cards, GameEvent } from "../../types.js"
 * @import { Companion } from "../companion.js"
 */

/** The notes that each name one seat, and read as well with several. */
const ABOUT_SEVERAL = [
  ...["can_be_robbed", "reserve_exposed", "is_robbed"],
  ...["takes_any", "discards_any", "by_hand"],
];

/** @param {GameEvent} event */
const isCollected = ({ from, to, cards }) =>
  Boolean(cards && from?.place === "bank" && to?.place === "hand");

/**
 * This turn's latest roll or draw.
 * @param {Companion} companion
 */
export function latestThrow({ events, verbs, view, state, rules }) {
  /** @param {string} verb */
  const replacesRoll = (verb) =>
    !("roll" in rules.verbs) && rules.verbs[verb]?.steps.includes("roll");
  const event = events.findLast(
    ({ verb = "", outcome }) => verbs[verb]?.faces || (outcome && replacesRoll(verb)),
  );
  if (!event || event.turn !== view.turn) return null;
  if (state.companion.choices.at(-1)?.active !== view.active) return null;
  const pair = Array.isArray(event.outcome) ? event.outcome : view.dice;
  return pair ? { event, sum: pair[0] + pair[1] } : null;
}

/** @param {Companion} companion */
export function drawCall(companion) {
  const { events, state } = companion;
  // The room is better spent on the entry that is being made.
  const { draft, pending } = companion.picks;
  if (companion.isPicking && (pending || !companion.verbs[draft.verb ?? ""]?.goesOn)) return null;
  const thrown = latestThrow(companion);
  const first = state.companion.entry ?? state.moves;
  const latest = events.filter(({ move }) => move >= first);
  if (thrown && thrown.event.move >= first) {
    const since = latest.slice(latest.indexOf(thrown.event) + 1);
    const said = lines(companion, since);
    return [
      el(
        "div",
        { class: "production" },
        number(companion, thrown),
        el("div", {}, said.length ? said : el("p", { class: "loud" }, t("Nobody collects."))),
      ),
      secrets(companion),
    ];
  }
  const said = lines(companion, latest);
  const isNewTurn = latest.some(({ name }) => name === "turn");
  return [
    thrown && !companion.isPicking && reminder(companion, thrown),
    el("div", {}, said),
    secrets(companion),
    (isNewTurn || !thrown) && [
      ...companion.variants.map((variant) => variant.glance?.(companion)),
      companion.view.turn > 0 && displayGlance(companion),
    ],
  ];
}

/** @type {(companion: Companion, thrown: {event: GameEvent, sum: number}) => HTMLElement} */
function number({ verbs, rules }, { event: { verb = "", outcome }, sum }) {
  const draw = verbs[verb]?.faces ?? die;
  // Dice may have been entered as their sum, so their faces are shown only if they are known.
  const faces = rules.companion.by_card.includes(verb) ? /** @type {number[]} */ (outcome) : [];
  return el("p", { class: "number" }, el("b", {}, sum), el("span", {}, faces.map(draw)));
}

/**
 * What this turn's number paid, for whoever was not listening.
 * @type {(companion: Companion, thrown: {event: GameEvent, sum: number}) => HTMLElement | false}
 */
function reminder(companion, { event, sum }) {
  const paid = companion.events.filter(
    ({ move, why }) => move >= event.move && why === "production",
  );
  return (
    paid.length > 0 && el("p", { class: "reminder" }, el("b", {}, sum), collectors(companion, paid))
  );
}

/** @type {(companion: Companion, events: GameEvent[]) => HTMLElement[]} */
function collectors({ players }, events) {
  /** @type {Map<number, Cards>} */
  const hauls = new Map();
  for (const { to, cards } of events) {
    const haul = hauls.get(to?.seat ?? 0) ?? {};
    for (const [kind, count] of held(cards)) haul[kind] = (haul[kind] ?? 0) + count;
    hauls.set(to?.seat ?? 0, haul);
  }
  return [...hauls].map(([seat, cards]) =>
    el(
      "span",
      { class: "haul", "data-seat": seat },
      nameTag(playerAt(players, seat)),
      amounts(cards),
    ),
  );
}

/** @type {(companion: Companion, events: GameEvent[]) => HTMLElement[]} */
function lines(companion, events) {
  const told = logLines(events).filter(
    ({ name }) => name !== "turn" && name !== "special_building",
  );
  const [collected, crops] = [
    told.filter(isCollected),
    told.filter(({ name }) => name === "hex_pays"),
  ];
  const rest = told.filter((event) => !collected.includes(event) && !crops.includes(event));
  const sentences = gathered(rest).flatMap(({ event, times }) => {
    const words = [...illustrate(event, companion), times > 1 && ` ×${times}`];
    // The action itself is known to whoever entered it. What follows from it is news.
    const isNews = event.kind !== "action" || event.outcome !== null;
    const line = el("p", { class: isNews && !collected.length && !crops.length && "loud" }, words);
    const sequel = companion.verbs[event.verb ?? ""]?.sequel?.(companion, event.action ?? "");
    return sequel ? [line, el("p", { class: "loud" }, sequel)] : line;
  });
  const hauls = collectors(companion, collected);
  return [
    hauls.length ? el("p", { class: "hauls" }, hauls) : [],
    crops.length
      ? [
          el("p", {}, t("The ringed hexes pay")),
          el(
            "p",
            { class: "hauls" },
            crops.map((event) => crop(companion, event)),
          ),
        ]
      : [],
    sentences,
  ].flat();
}

/**
 * Lines that are said of one seat several times, or alike of several seats, become one.
 * @param {GameEvent[]} events
 */
function gathered(events) {
  /** @type {Map<unknown, {event: GameEvent, times: number, seats: number[]}>} */
  const lines = new Map();
  for (const event of events) {
    const { name = "", text, message, values, seat } = event;
    const times = events.filter((other) => other.text === text).length;
    const mayGather = ABOUT_SEVERAL.includes(name) && seat != null;
    const key = mayGather ? JSON.stringify([message, values.value, times]) : event;
    const seats = [...new Set([...(lines.get(key)?.seats ?? []), seat ?? 0])];
    const all = { ...event, values: { ...values, who: { seats } } };
    lines.set(key, mayGather ? { event: all, times, seats } : { event, times: 1, seats });
  }
  return [...lines.values()];
}

/**
 * What one hex pays, with a picture of each thing that the words name.
 * @param {Companion} companion
 * @param {GameEvent} event
 */
function crop({ view, rules }, { values }) {
  const words = spoken(String(values.value));
  const kinds = [...new Set([...Object.keys(view.bank), ...Object.keys(rules.looks)])];
  const named = kinds.filter((kind) => ` ${words} `.includes(` ${spoken(kind)} `));
  return el("span", { class: "haul" }, named.filter(hasPicture).map(icon), words);
}

/** @param {Companion} companion */
function secrets(companion) {
  const [first] = companion.state.companion.secrets;
  if (!first) return null;
  const title = t("For {name} alone", { name: nameOf(first.for, companion.players) });
  const told = () =>
    companion.state.companion.secrets.map((event) =>
      el("p", { class: "loud" }, illustrate(event, companion)),
    );
  return button(title, title, () => companion.openDialog(title, told));
}
