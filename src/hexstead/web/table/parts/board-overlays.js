/** What the board shows beside the pieces: targets, highlights, hints and the variants' marks. */

import { isChip } from "../../board/pieces.js";
import { describePlace, isPlace } from "../../board/places.js";
import { t } from "../../shared/language.js";
import { actionInWords } from "../../shared/words.js";
import { parseAction, verbsOf } from "../input/choice.js";
import { lastThrow } from "./dice.js";

/**
 * @import { Scene } from "../../board/board.js"
 * @import { Target } from "../../board/targets.js"
 * @import { Option } from "../input/choice.js"
 * @import { Table } from "../table.js"
 */

/**
 * @param {Table} table
 * @returns {Scene}
 */
export function sceneOf(table) {
  const added = table.variants.map((variant) => variant.scene?.(table) ?? {});
  const targets = table.options.flatMap((option) => targetOf(table, option) ?? []);
  const hints = hintNotes(table);
  const notes = added.flatMap((scene) => scene.notes ?? []);
  const inQuestion = [
    table.state.step?.place ?? "",
    ...table.draft.words,
    ...hints.map(({ place }) => place),
  ].filter(isPlace);
  return {
    colours: table.players.map(({ colour }) => colour),
    targets,
    highlights: inQuestion.length ? inQuestion : producing(table),
    notes: [...notes.filter((note) => !hints.some(({ place }) => place === note.place)), ...hints],
    routes: added.flatMap(({ routes }) => routes ?? []),
    odds: added.find(({ odds }) => odds)?.odds,
  };
}

/**
 * @param {Table} table
 * @param {Option} option
 * @returns {Target | null}
 */
function targetOf(table, { word: place, actions, action }) {
  if (!place || !isPlace(place)) return null;
  const { board, buildings, pieces } = table.view;
  const [verb, ...others] = verbsOf(actions);
  const kind = action && table.verbs[verb]?.ghost;
  const words = [...table.draft.words, place];
  const label = others.length
    ? describePlace(board, place)
    : actionInWords([verb, ...words].join(" "), table);
  return {
    place,
    label,
    ghost: kind ? { kind, colour: table.players[table.state.seat ?? 0].colour } : undefined,
    selected: action !== null && action === table.selected,
    occupied:
      buildings.some(({ corner }) => corner === place) ||
      (place.startsWith("e") && pieces.some((piece) => piece.place === place)),
  };
}

/**
 * The hexes that this turn's production came from.
 * @param {Table} table
 */
export function producing(table) {
  const { board, robber, turn, pieces } = table.view;
  const thrown = lastThrow(table, true);
  if (thrown?.turn !== turn) return [];
  const added = pieces.filter((piece) => isChip(piece) && +piece.symbol === thrown.sum);
  return board.hexes
    .filter(({ id, number }) => number === thrown.sum || added.some(({ place }) => place === id))
    .map(({ id }) => id)
    .filter((id) => id !== robber);
}

/** @param {Table} table */
function hintNotes(table) {
  const places = (table.hints ?? []).map(({ action }) =>
    parseAction(action).words.findLast(isPlace),
  );
  return places.flatMap((place, index) => {
    return place && places.indexOf(place) === index
      ? { place, text: t("Hint {number}", { number: index + 1 }), strong: true, leads: index === 0 }
      : [];
  });
}
