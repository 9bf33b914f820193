/** Puts the brush in hand on the map, where a pointer or the keyboard's cursor says. */

import { SIDE, towards } from "../../board/layout.js";
import { el, fill } from "../../shared/dom.js";
import { t, tc } from "../../shared/language.js";
import { stampTyper } from "../stamps.js";
import { aim } from "./brushes.js";
import { Canvas } from "./canvas.js";
import { CORNERS, hexAt, layout, SIDES, stepBy } from "./grid.js";
import { direction, hexInWords } from "./picture.js";

/**
 * @import { Axial } from "../../types.js"
 * @import { Drawing } from "./edits.js"
 * @import { Spot } from "./grid.js"
 * @import { Point } from "../../board/layout.js"
 */

/** @type {Record<string, number | undefined>} */
const TURNS = { ".": 1, ",": 5 };

export class Painter {
  canvas = new Canvas({
    paints: () => Boolean(this.#tools.brush) && this.#mover.ariaPressed !== "true",
    onstroke: (point) => this.#stroke(point),
    onhover: (point) => this.#follow(point),
  });
  #mover = el(
    "button",
    { class: "small map-mover", "aria-pressed": false },
    tc("the view of a map", "Move"),
  );
  #status = el("p", { class: "visually-hidden", role: "status" });
  node = el("div", { class: "map-sheet" }, this.canvas.node, this.#mover, this.#status);
  /** @type {Spot} */
  #cursor = { at: [0, 0], turn: 0 };
  /** Whether the keyboard, and no pointer, put the cursor where it is. */
  #byKeys = false;
  #typed = stampTyper();
  #tools;
  #map;
  #change;

  /**
   * @param {import("./tools.js").Tools} tools
   * @param {() => Drawing} map
   * @param {(map: Drawing, stroke: unknown) => void} change
   */
  constructor(tools, map, change) {
    this.#tools = tools;
    this.#map = map;
    this.#change = change;
    this.#mover.addEventListener("click", () => {
      this.#mover.ariaPressed = String(this.#mover.ariaPressed !== "true");
    });
  }

  /** Call it when another brush or tab has been picked. */
  takeUp() {
    this.#mover.ariaPressed = "false";
    this.#mover.hidden = !this.#tools.brush;
    this.#point(this.#cursor);
  }

  /** @param {Axial} at */
  goTo(at) {
    const { turn } = this.#cursor;
    const bearing = 60 * turn + (this.#tools.brush?.part === "corner" ? 30 : 0);
    this.#point(this.#aim(at, towards(layout.centre(at), bearing, SIDE)));
    this.#byKeys = true;
    this.canvas.reveal(at);
    this.#announce();
  }

  /**
   * A brush's key picks it. Once the arrows have moved the cursor, it also paints there.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was used.
   */
  type({ key, target, shiftKey }) {
    const onMap = target === this.canvas.node;
    const [step, turn] = [stepBy(this.#cursor.at, key), TURNS[key]];
    if (onMap && step && !shiftKey) {
      this.goTo(step);
      return true;
    }
    const { brushes } = this.#tools;
    const brush = this.#typed(key, brushes);
    if (brush) this.#tools.pick(brush);
    if (onMap && turn) this.#point({ ...this.#cursor, turn: (this.#cursor.turn + turn) % 6 });
    else if (onMap && ((brush && this.#byKeys) || key === "Enter" || key === " "))
      this.#paint(this.#cursor);
    else return brushes.some(({ keys }) => keys.includes(key.toLowerCase()));
    this.#announce();
    return true;
  }

  /** @type {(at: Axial, point: Point) => Spot} */
  #aim(at, point) {
    return aim(this.#map(), this.#tools.brush ?? {}, at, point);
  }

  /** @param {Spot} spot */
  #point(spot) {
    const { brush } = this.#tools;
    this.#cursor = spot;
    this.canvas.showCursor(spot, brush?.part);
  }

  #announce() {
    const { at, turn } = this.#cursor;
    const part = this.#tools.brush?.part;
    const which =
      part === "side"
        ? t("Its {direction} side", { direction: direction(SIDES[turn]) })
        : t("Its {direction} corner", { direction: direction(CORNERS[turn]) });
    const hex = t("Hex {at}: {contents}", {
      at: at.join(", "),
      contents: hexInWords(this.#map(), at),
    });
    fill(this.#status, hex, part && `. ${which}`);
  }

  /** @param {Point} point */
  #follow(point) {
    this.#point(this.#aim(hexAt(point), point));
    this.#byKeys = false;
  }

  /** @param {Point} point */
  #stroke(point) {
    this.#follow(point);
    const paintOn = this.#paint(this.#cursor);
    return (/** @type {Axial[]} */ hexes) => {
      if (!this.#tools.brush?.part) paintOn(hexes.map((at) => ({ at, turn: 0 })));
    };
  }

  /**
   * @param {Spot} first
   * @returns {(spots: Spot[]) => void} Goes on with the same stroke, which is undone as one.
   */
  #paint(first) {
    const { brush } = this.#tools;
    const on = !brush?.isOn?.(this.#map(), first);
    /** @param {Spot[]} spots */
    const paintOn = (spots) => {
      const painted = spots.reduce((map, spot) => brush?.put(map, spot, on) ?? map, this.#map());
      this.#change(painted, paintOn);
      this.#point(spots[spots.length - 1]);
    };
    paintOn([first]);
    return paintOn;
  }
}
