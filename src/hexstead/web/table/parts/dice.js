/** The last dice thrown, or whatever a variant uses in their place. */

import { el, svg } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { listOf } from "../../shared/words.js";

/** @import { Table } from "../table.js" */

/** The note that a plug-in has made a number come, with or without dice. */
const NUMBER_CAME = "number_came";
const DICE = { heading: t("Last throw"), draw: die };
/** Where each face's pips lie on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {Table} table
 * @param {boolean} [productive] Leave out throws that do not decide production.
 */
export function lastThrow(table, productive = false) {
  const { events, verbs, view } = table;
  const event = events.findLast(
    (one) =>
      one.name === NUMBER_CAME || (isPair(one) && (!productive || verbs[one.verb ?? ""]?.produces)),
  );
  if (!event) return null;
  const thrown = events.findLast((one) => one.move === event.move && isPair(one));
  const faces = /** @type {number[]} */ (thrown?.outcome ?? []);
  const [first, second] = (event.name === NUMBER_CAME && view.dice) || faces;
  const look = verbs[thrown?.verb ?? ""]?.faces ?? DICE;
  const sum = first + second;
  return {
    move: event.move,
    turn: event.turn,
    faces: faces[0] + faces[1] === sum ? faces : [],
    sum,
    look,
  };
}

/** @param {import("../../types.js").GameEvent} event */
function isPair({ outcome }) {
  return Array.isArray(outcome) && outcome.length === 2 && outcome.every(Number.isInteger);
}

/** @param {Table} table */
export function drawDice(table) {
  const thrown = lastThrow(table);
  if (!thrown) return null;
  const { move, turn, faces, sum, look } = thrown;
  return el(
    "div",
    {
      class: turn === table.view.turn ? "throw fresh" : "throw",
      role: "img",
      "aria-label": faces.length
        ? t("{heading}: {faces}, making {sum}", {
            heading: look.heading,
            faces: listOf(faces.map(String)),
            sum,
          })
        : t("Last number: {sum}", { sum }),
      "data-move": move,
    },
    faces.map(look.draw),
    faces.length ? el("b", {}, `= ${sum}`) : el("span", { class: "number" }, sum),
  );
}

/** @param {number} face */
export function die(face) {
  const pips = [...(PIPS[face] ?? "")].map((cell) =>
    svg("circle", { cx: 11 + 11 * (+cell % 3), cy: 11 + 11 * Math.floor(+cell / 3), r: 4 }),
  );
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 44 44" },
    svg("rect", { x: 1, y: 1, width: 42, height: 42, rx: 9 }),
    pips,
  );
}
