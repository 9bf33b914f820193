/**
 * Pan and zoom for any SVG pictures, by touch, mouse, wheel, keys and three small buttons.
 *
 *     const view = new PanZoom(element, [picture]);
 *     view.frame({ left: -500, top: -400, width: 1000, height: 800 });
 *     view.reveal([{ x: 0, y: 300 }]);
 *
 * It puts the pictures in `element`, which needs a size of its own, and sets their `viewBox`. They
 * move as one layer that the browser has painted already, and are painted sharp again at rest.
 */

import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { Camera } from "./camera.js";
import { Gestures } from "./gestures.js";

/**
 * @import { Point } from "../layout.js"
 * @import { Bounds, Shot } from "./camera.js"
 *
 * @typedef {object} Options
 * @property {boolean} [inPage] The page around it scrolls. While the whole picture shows, the wheel
 *   and one finger are then left to the page.
 * @property {HTMLElement} [keysFrom] Where its keys work; by default while the focus is within it.
 * @property {(event: PointerEvent) => boolean} [drags] Whether this press may drag the picture.
 *   Two fingers always do.
 * @property {() => void} [onRest] The view has stopped moving.
 * @property {() => void} [onResize]
 */

const STEP = 1.5;
const GLIDE_MS = 350;
const REST_MS = 120;
/** How far an arrow key moves the view, in pixels. */
const STRIDE = 80;
/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 };
const CHROMIUM = navigator.userAgent.includes("Chrome/");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class PanZoom {
  camera = new Camera();
  /** When the player last moved the view, by `performance.now()`. */
  movedAt = -Infinity;
  /** Whether the player has chosen how close to be. */
  zoomChosen = false;
  gestures;
  #element;
  #pictures;
  #options;
  #sheet = el("div", { class: "pan-sheet" });
  #buttons = [
    this.#button(t("Zoom in"), "+", STEP),
    this.#button(t("Zoom out"), "−", 1 / STEP),
    this.#button(t("Show the whole map"), "", 0),
  ];
  #controls = el("div", { class: "pan-buttons", hidden: true }, this.#buttons);
  /** How many times the element's size the sheet is laid out. */
  #laidOut = 1;
  /**
   * An animation that stays at its start, and so changes nothing. Chromium sorts every shape into
   * layers again whenever a transform is set, unless that transform is being animated. Other
   * browsers go without it, in case they took the animation's first transform for good.
   */
  #held = new Animation(new KeyframeEffect(this.#sheet, [{ transform: "none" }], 1000));
  #glide = 0;
  #rest = 0;

  /**
   * @param {HTMLElement} element
   * @param {SVGElement[]} pictures From the bottom up.
   * @param {Options} [options]
   */
  constructor(element, pictures, options = {}) {
    this.#element = element;
    this.#pictures = pictures;
    this.#options = options;
    this.#sheet.append(...pictures);
    element.append(this.#sheet, this.#controls);
    element.classList.add("pan-zoom");
    element.classList.toggle("in-page", Boolean(options.inPage));
    this.gestures = new Gestures(element, {
      wants: ({ target }) => this.movable && !this.#controls.contains(/** @type {Node} */ (target)),
      drags: (event) => options.drags?.(event) ?? true,
      onMove: (from, to, growth) => this.#steer(this.#inBox(from), this.#inBox(to), growth),
      onEnd: () => this.#restSoon(),
    });
    element.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    (options.keysFrom ?? element).addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => {
      this.#measure();
      options.onResize?.();
    }).observe(element);
  }

  get movable() {
    return !this.#controls.hidden;
  }

  /**
   * Say how far the pictures reach.
   * @param {Bounds} bounds
   * @param {boolean} [movable] Otherwise all of it shows, and nothing moves it.
   */
  frame(bounds, movable = true) {
    const viewBox = `${bounds.left} ${bounds.top} ${bounds.width} ${bounds.height}`;
    if (viewBox === this.#pictures[0].getAttribute("viewBox") && movable === this.movable) return;
    for (const picture of this.#pictures) picture.setAttribute("viewBox", viewBox);
    this.camera.bounds = bounds;
    this.#controls.hidden = !movable;
    this.#element.classList.toggle("movable", movable);
    if (movable && CHROMIUM) this.#held.pause();
    else this.#held.cancel();
    if (!movable) this.camera.shot = this.camera.whole;
    this.#measure();
  }

  /**
   * Bring points of the picture into sight.
   * @param {Point[]} points
   */
  reveal(points) {
    if (this.camera.zoomed && !this.gestures.pressed) this.glideTo(this.camera.showing(points));
  }

  /**
   * Like `frame`, but keeping the scale and the middle as far as the new bounds allow.
   * @param {Bounds} bounds
   */
  grow(bounds) {
    const { shot } = this.camera;
    this.frame(bounds);
    this.#show(shot);
  }

  /** @param {Shot} to */
  glideTo(to) {
    cancelAnimationFrame(this.#glide);
    const [from, start] = [this.camera.shot, performance.now()];
    if (from.x === to.x && from.y === to.y && from.scale === to.scale) return;
    if (calm.matches || document.hidden) return this.#show(to);
    const step = () => {
      // The picture must not slide from under a press.
      if (this.gestures.pressed) return;
      const time = Math.min(1, (performance.now() - start) / GLIDE_MS);
      const done = time * time * (3 - 2 * time);
      const mix = (/** @type {keyof Shot} */ key) => from[key] + (to[key] - from[key]) * done;
      this.#show({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      if (time < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Point} point Of the picture. */
  toWindow(point) {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    if (width && height) this.camera.box = { width, height };
    const inBox = this.camera.toBox(point);
    return { x: left + inBox.x, y: top + inBox.y };
  }

  /** @param {Point} point In the window. */
  toPicture(point) {
    return this.camera.toPicture(this.#inBox(point));
  }

  /** @param {Point} point In the window. */
  #inBox({ x, y }) {
    const { left, top } = this.#element.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  /**
   * @param {string} label
   * @param {string} sign
   * @param {number} growth
   */
  #button(label, sign, growth) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      event.stopPropagation();
      this.#zoom(growth);
    };
    const marks = { "aria-label": label, title: label, "data-key": label, "data-repeats": true };
    return el("button", { type: "button", ...marks, onclick }, sign);
  }

  /** @param {number} growth */
  #zoom(growth) {
    const middle = { x: this.camera.box.width / 2, y: this.camera.box.height / 2 };
    this.#steer(middle, middle, growth);
  }

  /**
   * A move of the player's own.
   * @param {Point} from
   * @param {Point} to
   * @param {number} growth
   */
  #steer(from, to, growth) {
    cancelAnimationFrame(this.#glide);
    this.movedAt = performance.now();
    this.zoomChosen ||= growth !== 1;
    this.#show(this.camera.moved(from, to, growth));
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    // A pinch on a touchpad comes as the wheel with Ctrl, in small steps.
    const { ctrlKey, deltaMode, deltaX, deltaY, clientX, clientY } = event;
    if (!this.movable || (this.#options.inPage && !this.camera.zoomed && !ctrlKey)) return;
    event.preventDefault();
    const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
    const at = this.#inBox({ x: clientX, y: clientY });
    if (Math.abs(deltaX) > Math.abs(deltaY))
      return this.#steer(at, { x: at.x - deltaX * pixels, y: at.y }, 1);
    const notches = (-deltaY * pixels) / (ctrlKey ? 40 : 160);
    this.#steer(at, at, STEP ** Math.max(-1, Math.min(1, notches)));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (!this.movable || ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (!(target instanceof Element) || target.closest("input, textarea, select")) return;
    if (target.closest("dialog") !== this.#element.closest("dialog")) return;
    const [way, growth] = [ARROWS[key], ZOOM_KEYS[key]];
    // Elsewhere, a plain arrow may be wanted for scrolling.
    const aimed = event.shiftKey || target === document.body || this.#element.contains(target);
    if (growth !== undefined) this.#zoom(growth);
    else if (way && aimed && this.camera.zoomed)
      this.#steer({ x: way.x * STRIDE, y: way.y * STRIDE }, { x: 0, y: 0 }, 1);
    else return;
    event.preventDefault();
  }

  #measure() {
    const { width, height } = this.#element.getBoundingClientRect();
    if (width && height) this.camera.box = { width, height };
    this.#place();
    this.#restSoon();
  }

  /** @param {Shot} shot */
  #show(shot) {
    this.camera.shot = shot;
    this.#place();
    this.#restSoon();
  }

  #place() {
    const { shot, whole, box, zoomed, closest } = this.camera;
    const zoom = shot.scale / whole.scale;
    const middle = this.camera.toBox(whole);
    const [x, y] = [middle.x - (zoom * box.width) / 2, middle.y - (zoom * box.height) / 2];
    this.#sheet.style.transform = this.movable
      ? `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${zoom / this.#laidOut})`
      : "";
    this.#element.classList.toggle("zoomed", zoomed);
    // They are never really disabled, which would lose the keyboard's focus.
    for (const [n, spent] of [shot.scale >= closest, !zoomed, !zoomed].entries())
      if (this.#buttons[n].ariaDisabled !== `${spent}`)
        this.#buttons[n].setAttribute("aria-disabled", `${spent}`);
  }

  #restSoon() {
    clearTimeout(this.#rest);
    if (!this.movable && this.#laidOut === 1) return;
    this.#rest = setTimeout(() => {
      if (this.gestures.pressed) return;
      this.#laidOut = this.camera.shot.scale / this.camera.whole.scale;
      this.#sheet.style.width = this.#sheet.style.height = `${100 * this.#laidOut}%`;
      this.#place();
      this.#options.onRest?.();
    }, REST_MS);
  }
}
