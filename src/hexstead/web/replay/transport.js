/** The slider and the buttons that move through a game. */

import { pause as wait } from "../shared/api.js";
import { el, fill, svg } from "../shared/dom.js";
import { t, tc } from "../shared/language.js";
import { turnName } from "./replay.js";

const MOVE_MS = 450;
/** Drawn for going forwards, in a square of 24. */
const GLYPHS = {
  play: "M7 4 20 12 7 20Z",
  pause: "M6 5h4v14H6ZM14 5h4v14h-4Z",
  move: "M8 5 10 3 19 12 10 21 8 19 15 12Z",
  turn: "M5 5 16 12 5 19ZM17 5h3v14h-3Z",
};

/** @param {import("./replay.js").Replay} replay */
export function transport(replay) {
  /** The run of autoplay that is under way, if any. @type {object | null} */
  let run = null;
  let due = 0;
  const slider = el("input", { type: "range", min: 0, max: replay.moves, "aria-label": t("Move") });
  slider.addEventListener("input", () => replay.goTo(slider.valueAsNumber));
  const toggle = el("button", { class: "icon play", onclick: () => (run ? pause() : play()) });

  /** @param {boolean} playing */
  function dress(playing) {
    toggle.ariaLabel = toggle.title = playing ? t("Pause") : tc("a replay", "Play");
    fill(toggle, glyph(playing ? "pause" : "play"));
  }

  function pause() {
    run = null;
    dress(false);
  }

  async function play() {
    const mine = {};
    run = mine;
    dress(true);
    due = replay.move < replay.moves ? replay.move + 1 : 0;
    while (run === mine && due <= replay.moves) {
      await Promise.all([replay.goTo(due), wait(MOVE_MS)]);
      if (run === mine) due++;
    }
    if (run === mine) pause();
  }

  replay.onMove(() => {
    if (run && replay.move !== due) pause();
    slider.valueAsNumber = replay.move;
    slider.ariaValueText = `${turnName(replay.turnAt(replay.move))}, ${t("move {move} of {moves}", { move: replay.move, moves: replay.moves })}`;
  });

  const starts = replay.turns.map((turn) => turn.move);
  /** @type {(label: string, shape: "move" | "turn", where: () => number, back?: boolean) => HTMLElement} */
  const step = (label, shape, where, back = false) =>
    el(
      "button",
      {
        class: back ? "icon back" : "icon",
        "aria-label": label,
        title: label,
        onclick: () => replay.goTo(where()),
      },
      glyph(shape),
    );
  dress(false);
  return el(
    "div",
    { class: "transport" },
    step(
      t("Previous turn"),
      "turn",
      () => starts.findLast((move) => move < replay.move) ?? 0,
      true,
    ),
    step(t("Previous move"), "move", () => replay.move - 1, true),
    toggle,
    step(t("Next move"), "move", () => replay.move + 1),
    step(t("Next turn"), "turn", () => starts.find((move) => move > replay.move) ?? replay.moves),
    slider,
  );
}

/** @param {keyof typeof GLYPHS} shape */
function glyph(shape) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: GLYPHS[shape] }),
  );
}
