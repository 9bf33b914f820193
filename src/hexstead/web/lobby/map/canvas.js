/** The sheet that a map is drawn on: its grid, the cursor, what is at fault, and strokes. */

import { SIDE } from "../../board/layout.js";
import { PanZoom } from "../../board/view/pan-zoom.js";
import { el, fill, svg } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { boundsAround, disc, distance, hexesAlong, layout } from "./grid.js";
import { cornerPoint, Picture, sidePath } from "./picture.js";

/**
 * @import { Axial } from "../../types.js"
 * @import { Point } from "../../board/layout.js"
 *
 * @typedef {object} Listeners
 * @property {() => boolean} paints Otherwise a press drags the picture.
 * @property {(point: Point) => (hexes: Axial[]) => void} onstroke Its result is given further hexes.
 * @property {(point: Point) => void} onhover
 */

/** How many pixels a finger moves before it paints. Until then, a second one may make it a pinch. */
const FINGER_SLOP = 10;
/** The second half of a double tap on whatever opened a map must not paint on it. */
const GUARD_MS = 250;

export class Canvas {
  node = el("div", {
    class: "map-canvas",
    tabindex: 0,
    role: "application",
    "aria-label": t("The map. Arrows move the cursor, Enter paints, and the full stop turns it."),
  });
  #picture = new Picture();
  #paper = svg("rect", { fill: "url(#map-grid)" });
  #faults = svg("g", { class: "map-faults" });
  #cursor = svg("path", { class: "map-cursor" });
  #view;
  #listeners;
  #shownAt = 0;
  /** @type {Axial[]} */
  #hexes = [];
  /** @type {{id: number, pressed: Point, last: Point, extend?: (hexes: Axial[]) => void} | null} */
  #stroke = null;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    const layers = [gridPattern(), this.#paper, this.#picture.node, this.#faults, this.#cursor];
    this.#view = new PanZoom(this.node, [svg("svg", { "aria-hidden": true }, layers)], {
      drags: ({ button }) => button === 1 || !listeners.paints(),
    });
    this.node.addEventListener("pointerdown", (event) => this.#press(event));
    this.node.addEventListener("pointermove", (event) => this.#move(event));
    this.node.addEventListener("pointerup", (event) => this.#lift(event));
    this.node.addEventListener("pointercancel", () => this.#end());
  }

  /** @param {import("./edits.js").Drawing} map */
  draw(map) {
    this.#picture.draw(map);
    this.#hexes = map.hexes.map(({ at }) => at);
    if (!this.#stroke) this.#makeRoom(this.#hexes);
  }

  /** Show all of a map that has just been opened. */
  fit() {
    const bounds = boundsAround(this.#hexes);
    this.#view.frame(bounds);
    this.#view.glideTo(this.#view.camera.whole);
    this.#spreadPaper();
    this.#shownAt = performance.now();
  }

  /** @param {Axial} at */
  reveal(at) {
    this.#makeRoom([at]);
    this.#view.reveal([layout.centre(at)]);
  }

  /**
   * @param {import("./grid.js").Spot | null} spot
   * @param {"side" | "corner"} [part]
   */
  showCursor(spot, part) {
    if (!spot) return this.#cursor.removeAttribute("d");
    const centre = layout.centre(spot.at);
    const detail = {
      side: sidePath(centre, spot.turn, 0.8),
      corner: layout.outline(cornerPoint(centre, spot.turn), 28),
    };
    this.#cursor.setAttribute("d", layout.outline(centre, SIDE) + (part ? detail[part] : ""));
  }

  /** @param {Axial[]} hexes */
  showFaults(hexes) {
    /** @param {Axial} at */
    const ring = (at) =>
      svg("path", { d: layout.outline(layout.centre(at), 0.94 * SIDE), "data-at": String(at) });
    fill(this.#faults, hexes.map(ring));
  }

  /**
   * What is in sight stays within the bounds, or the picture would slide from under the next tap.
   * @param {Axial[]} hexes
   */
  #makeRoom(hexes) {
    const { camera } = this.#view;
    const { left, top, width, height } = camera.bounds;
    const had = [
      { x: left, y: top },
      { x: left + width, y: top + height },
    ];
    const needed = boundsAround(hexes, had);
    if (needed.width < width + 1 && needed.height < height + 1) return;
    const sight = [0, 1].map((n) =>
      camera.toPicture({ x: n * camera.box.width, y: n * camera.box.height }),
    );
    this.#view.grow(boundsAround(hexes, [...had, ...sight]));
    this.#spreadPaper();
  }

  #spreadPaper() {
    const { left, top, width, height } = this.#view.camera.bounds;
    const spare = 2 * Math.max(width, height);
    const box = {
      x: left - spare,
      y: top - spare,
      width: width + 2 * spare,
      height: height + 2 * spare,
    };
    for (const [name, value] of Object.entries(box)) this.#paper.setAttribute(name, `${value}`);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!event.isPrimary) return this.#end();
    const onButton = event.target instanceof Element && event.target.closest("button");
    const tooSoon = performance.now() - this.#shownAt < GUARD_MS;
    if (event.button || onButton || tooSoon || !this.#listeners.paints()) return;
    const pressed = { x: event.clientX, y: event.clientY };
    this.#stroke = { id: event.pointerId, pressed, last: this.#view.toPicture(pressed) };
    this.node.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") this.#begin();
  }

  #begin() {
    if (this.#stroke) this.#stroke.extend ??= this.#listeners.onstroke(this.#stroke.last);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const inWindow = { x: event.clientX, y: event.clientY };
    const [stroke, point] = [this.#stroke, this.#view.toPicture(inWindow)];
    if (event.pointerType === "mouse" && !event.buttons) {
      // A menu or another window can swallow the release.
      if (stroke) this.#end();
      return this.#listeners.onhover(point);
    }
    if (stroke?.id !== event.pointerId) return;
    if (!stroke.extend && distance(inWindow, stroke.pressed) < FINGER_SLOP) return;
    this.#begin();
    const { left, right, top, bottom } = this.node.getBoundingClientRect();
    const { x, y } = inWindow;
    const further = hexesAlong(stroke.last, point).slice(1);
    if (further.length && x >= left && x <= right && y >= top && y <= bottom)
      stroke.extend?.(further);
    stroke.last = point;
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (this.#stroke?.id !== event.pointerId) return;
    this.#begin();
    this.#end();
  }

  #end() {
    this.#stroke = null;
    this.#makeRoom(this.#hexes);
  }
}

/** One hex wide and two rows high, with every hex that reaches into that. */
function gridPattern() {
  const d = disc(2).map(([at]) => layout.outline(layout.centre(at), SIDE));
  const size = { width: layout.centre([1, 0]).x, height: layout.centre([0, 2]).y };
  return svg(
    "pattern",
    { id: "map-grid", patternUnits: "userSpaceOnUse", ...size },
    svg("path", { class: "map-grid", d: d.join("") }),
  );
}
