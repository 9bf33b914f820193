/** What is shown on and beside the island. */

import { isChip } from "../../board/pieces.js";
import { describePlace, isPlace } from "../../board/places.js";
import { displayPanels } from "../../shared/display.js";
import { el } from "../../shared/dom.js";
import { t, tc } from "../../shared/language.js";
import { button } from "./buttons.js";
import { latestThrow } from "./call.js";

/** @import { Companion } from "../companion.js" */

/** Where the panels have a place of their own; as in layout.css. */
const ROOMY = matchMedia("(min-width: 46rem) and (min-height: 36rem)");

/**
 * @param {Companion} companion
 * @returns {import("../../board/board.js").Scene}
 */
export function sceneOf(companion) {
  const { view, players, picks, choice, places } = companion;
  const added = companion.variants.map((variant) => variant.scene?.(companion) ?? {});
  const inQuestion = [
    ...picks.draft.words,
    ...(picks.pending?.split(" ") ?? []),
    choice?.place ?? "",
  ].filter(isPlace);
  return {
    colours: players.map(({ colour }) => colour),
    targets: places.map((place) => ({
      place,
      label: describePlace(view.board, place),
      occupied: view.buildings.some(({ corner }) => corner === place),
    })),
    highlights:
      inQuestion.length || places.length
        ? inQuestion
        : (entered(companion) ?? producing(companion)),
    notes: added.flatMap(({ notes }) => notes ?? []),
    routes: added.flatMap(({ routes }) => routes ?? []),
    odds: added.find(({ odds }) => odds)?.odds,
  };
}

/**
 * Where the latest entry was made, so that a slip of the finger shows.
 * @param {Companion} companion
 */
function entered({ events, state }) {
  const latest = events.filter(({ move }) => move >= (state.companion.entry ?? state.moves));
  const places = latest.flatMap(({ action }) => action?.split(" ") ?? []).filter(isPlace);
  return places.length ? places.slice(-1) : null;
}

/** @param {Companion} companion */
function producing(companion) {
  const { board, robber, pieces } = companion.view;
  const sum = latestThrow(companion)?.sum;
  const chips = pieces.filter((piece) => isChip(piece) && +piece.symbol === sum);
  const hexes = board.hexes.filter(({ number }) => number === sum).map(({ id }) => id);
  return [...hexes, ...chips.map(({ place }) => place)].filter((place) => place !== robber);
}

/** @param {Companion} companion */
function panels(companion) {
  const own = companion.variants.flatMap(({ panel }) =>
    panel
      ? el("section", { class: "panel" }, el("h2", {}, panel.title), panel.draw(companion))
      : [],
  );
  return [...own, ...displayPanels(companion)];
}

/** @param {Companion} companion */
export function drawPanels(companion) {
  ROOMY.onchange = () => companion.draw();
  return ROOMY.matches && panels(companion);
}

/** @param {Companion} companion */
export function drawCorners(companion) {
  const titles = companion.variants.flatMap(({ panel }) => panel?.short ?? []);
  const label = titles.length === 1 && !displayPanels(companion).length ? titles[0] : t("Info");
  const show = () => companion.openDialog(companion.rules.title, () => panels(companion));
  return [
    el("span", { class: "north", role: "img", "aria-label": t("North is up") }, tc("north", "N")),
    !ROOMY.matches &&
      panels(companion).length > 0 &&
      button("panels", label, show, { class: "small" }),
  ];
}
