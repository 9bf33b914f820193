/**
 * The board. It knows no rules: it is handed a view and targets, and draws them.
 *
 *     const board = new Board(element, { onPick: (place) => … });
 *     board.draw(view, { colours: ["red", "blue"], targets: [{ place: "c3", label: "Settle" }] });
 *
 * It fills `element`, which needs a size of its own. The page must link board/board.css.
 * A map larger than the usual island can be panned and zoomed, and the view follows the action.
 */

import { el, fill, svg } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { drawIsland } from "./island.js";
import { Layout } from "./layout.js";
import { drawHighlight, drawNote, drawRoute, drawWaters } from "./marks.js";
import { lookOf } from "./paint.js";
import { isChip, placeSprites, spritesOf } from "./pieces.js";
import { Targets } from "./targets.js";
import { pointBeyond } from "./view/beyond.js";
import { Follower } from "./view/follower.js";
import { PanZoom } from "./view/pan-zoom.js";

/**
 * @import { View } from "../types.js"
 *
 * @typedef {object} Scene What to draw beside the view itself.
 * @property {string[]} [colours] Each seat's colour.
 * @property {import("./targets.js").Target[]} [targets]
 * @property {import("./marks.js").Note[]} [notes]
 * @property {import("./marks.js").Route[]} [routes]
 * @property {string[]} [highlights] Places to draw the eye to.
 * @property {number[]} [odds] Of each sum, for the chips' pips; two dice unless given.
 */

/** The room around the middle of a land hex that its coast and harbour need. */
const MARGIN = 182;
/** The same around pieces at sea. */
const SEA_MARGIN = 46;
/** And around a sea hex that can be picked. */
const SEA_TARGET_MARGIN = 82;
/** And around open sea, on whose rim pieces stand. */
const OPEN_SEA_MARGIN = 135;
/** A map of no more hexes than the usual island has is always shown whole, if it is as compact. */
const [USUAL_HEXES, USUAL_SPAN] = [19, 1400];

export class Board {
  // Two pictures, one over the other, so that a moving piece never repaints the landscapes.
  #ground = svg("svg", { class: "board-ground", "aria-hidden": true });
  #stage = svg("svg", { class: "board-stage", role: "group", "aria-label": t("The island") });
  #under = svg("g", { "aria-hidden": true });
  #sprites = svg("g", { class: "sprites", "aria-hidden": true });
  #over = svg("g", { "aria-hidden": true });
  #targets;
  #beyond = el("div", { class: "beyond" });
  #still;
  #view;
  #follower;
  /** @type {string[]} */
  #lit = [];
  /** The places that matter most at present. @type {string[]} */
  #watched = [];
  #asked = "";
  #island = "";
  /** @type {Layout | null} */
  #layout = null;
  /** Sea hexes stay in the picture once used, or it would jump. @type {Set<string>} */
  #seaInPlay = new Set();

  /**
   * @param {HTMLElement} element
   * @param {import("./targets.js").Listeners} [listeners]
   * @param {import("./view/pan-zoom.js").Options} [options] An inert element is never moved.
   */
  constructor(element, listeners = {}, options = {}) {
    this.#targets = new Targets(listeners);
    this.#stage.append(this.#under, this.#sprites, this.#targets.node, this.#over);
    element.classList.add("board");
    this.#still = element.hasAttribute("inert");
    const onRest = () => {
      this.#pointBeyond();
      options.onRest?.();
    };
    const onResize = () => this.#view.movable && this.#follower.keep(this.#pointsOf(this.#watched));
    this.#view = new PanZoom(element, [this.#ground, this.#stage], {
      ...options,
      onRest,
      onResize,
    });
    this.#follower = new Follower(this.#view);
    element.append(this.#beyond);
    // The keyboard's focus must stay in sight as it moves from place to place.
    element.addEventListener("keyup", ({ target, key, shiftKey }) => {
      const place = target instanceof SVGElement && target.dataset.place;
      if (place && (key === "Tab" || (key.startsWith("Arrow") && !shiftKey)))
        this.#view.reveal(this.#pointsOf([place]));
    });
  }

  /** Whether a finger that slides over the board moves the view, or has just done so. */
  get steered() {
    return this.#view.camera.zoomed || this.#view.gestures.kind === "pinch";
  }

  /**
   * @param {View} view
   * @param {Scene} [scene]
   */
  draw(view, { colours = [], targets = [], notes = [], routes = [], highlights = [], odds } = {}) {
    const layout = this.#layOut(view.board);
    for (const { place } of [...view.pieces, ...targets])
      if (layout.isSea(place)) this.#seaInPlay.add(place);
    this.#frame(layout, targets);
    const numbered = new Set(view.pieces.filter(isChip).map(({ place }) => place));
    const numberedSea = [...numbered].filter((place) => layout.isSea(place));
    fill(
      this.#under,
      numberedSea.map((place) => drawWaters(place, layout)),
      highlights.map((place) => drawHighlight(place, layout, numberedSea.includes(place))),
      routes.map((route) => drawRoute(route, layout)),
    );
    // Where no dice decide, and nothing else is known, chips have no pips.
    const chances = odds ?? (view.board.for_dice === false ? [] : undefined);
    const changed = placeSprites(this.#sprites, spritesOf(view, layout, colours, chances));
    this.#targets.draw(targets, layout);
    fill(
      this.#over,
      notes.map((note) => drawNote(note, layout)),
    );
    if (this.#view.movable) this.#follow(changed, targets, notes);
  }

  /**
   * Where a place is in the window.
   * @param {string} place
   */
  pointOf(place) {
    return this.#view.toWindow(this.#pointsOf([place])[0]);
  }

  /** @param {string[]} places */
  #pointsOf(places) {
    return places.flatMap((place) => this.#layout?.at(place) ?? []);
  }

  /**
   * What the player is asked about comes before what has just happened.
   * @param {string[]} changed
   * @param {import("./targets.js").Target[]} targets
   * @param {import("./marks.js").Note[]} notes
   */
  #follow(changed, targets, notes) {
    const lit = targets.map(({ place }) => place);
    const selected = targets.filter((target) => target.selected).map(({ place }) => place);
    const advised = notes.filter(({ leads }) => leads).map(({ place }) => place);
    const asked = advised.length ? advised : lit;
    const isNew = `${asked}` !== this.#asked;
    this.#asked = `${asked}`;
    const watched = [advised, selected, lit, changed].find(({ length }) => length);
    this.#watched = watched ?? this.#watched;
    if (!watched) this.#follower.forget();
    else if (isNew || !asked.length)
      this.#follower.follow(this.#pointsOf(watched), asked.length > 0);
    this.#lit = lit;
    this.#pointBeyond();
  }

  #pointBeyond() {
    pointBeyond(
      this.#beyond,
      this.#view.camera,
      this.#view.movable ? this.#pointsOf(this.#lit) : [],
    );
  }

  /** @param {View["board"]} island */
  #layOut(island) {
    const layout = new Layout(island);
    const terrains = island.hexes.map(({ at, terrain }) => [at, terrain, lookOf(terrain)]);
    const look = JSON.stringify([island.north, island.harbours, terrains]);
    if (look !== this.#island) {
      this.#island = look;
      this.#seaInPlay.clear();
      this.#watched = [];
      drawIsland(this.#ground, island, layout);
    }
    this.#layout = layout;
    return layout;
  }

  /**
   * @param {Layout} layout
   * @param {{place: string}[]} targets
   */
  #frame(layout, targets) {
    const rooms = [
      ...targets
        .filter(({ place }) => layout.isSea(place))
        .map(({ place }) => ({ ...layout.at(place), room: SEA_TARGET_MARGIN })),
      ...layout.land.map(({ id }) => ({ ...layout.at(id), room: MARGIN })),
      ...layout.openSea.map(({ id }) => ({ ...layout.at(id), room: OPEN_SEA_MARGIN })),
      ...[...this.#seaInPlay].map((id) => ({ ...layout.mooring(id), room: SEA_MARGIN })),
    ];
    const [[left, width], [top, height]] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const start = Math.floor(Math.min(...rooms.map((point) => point[axis] - point.room)));
      return [
        start,
        Math.ceil(Math.max(...rooms.map((point) => point[axis] + point.room))) - start,
      ];
    });
    const large =
      layout.land.length + layout.openSea.length > USUAL_HEXES ||
      Math.max(width, height) > USUAL_SPAN;
    this.#view.frame({ left, top, width, height }, large && !this.#still);
  }
}
