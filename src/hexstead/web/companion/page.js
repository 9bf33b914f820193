/** Drawing the whole page from a `Companion`. */

import { Board } from "../board/board.js";
import { usePaintsOf } from "../board/paint.js";
import { byId } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { patch } from "../table/controls/patch.js";
import { PressGuard } from "../table/input/press-guard.js";
import { Companion } from "./companion.js";
import { drawBar, drawNotices } from "./parts/bar.js";
import { drawCall } from "./parts/call.js";
import { drawControls } from "./parts/controls.js";
import { endingSheet } from "./parts/ending.js";
import { drawCorners, drawPanels, sceneOf } from "./parts/island.js";
import { drawScores } from "./parts/scores.js";
import { isSettingUp, setUpSheet } from "./parts/set-up.js";

/** What goes in each element of companion.html. @type {Record<string, (companion: Companion) => import("../shared/dom.js").Child>} */
const PARTS = {
  bar: drawBar,
  notices: drawNotices,
  scores: drawScores,
  corners: drawCorners,
  panels: drawPanels,
  call: drawCall,
  controls: drawControls,
};
/** How far from a place a tap may land, in hundredths of the board's width. */
const REACH = 9;
/** How far a finger must move to swipe, in pixels. */
const SWIPE = 20;

export class Page {
  #root = byId("companion");
  #guard = new PressGuard({ confirmsPlaces: false });
  #board;
  /** These say what the board and the sheet over the game show, so that neither is built twice. */
  #picture = "";
  #sheet = "";

  /**
   * @param {import("./types.js").CompanionRules} rules
   * @param {import("./link.js").Link} link
   */
  constructor(rules, link) {
    usePaintsOf(rules);
    document.title = `${t("{title} at a real table", { title: rules.title })} · Hexstead`;
    this.companion = new Companion(rules, link, () => this.#draw());
    this.#board = new Board(
      byId("board"),
      { onPick: (place) => this.companion.pick(place) },
      { keysFrom: document.body },
    );
    byId("board").addEventListener("click", (event) => this.#passOn(event));
    byId("board").addEventListener("pointerdown", (event) => this.#watchForSwipe(event));
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.companion.cancel();
    });
    this.#root.hidden = false;
    byId("opening").hidden = true;
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @param {Set<string>} kinds By the letters of their ids.
   */
  #nearest({ clientX, clientY }, kinds) {
    const { hexes, corners, edges } = this.companion.view.board;
    const [nearest] = [...hexes.filter(({ terrain }) => terrain !== "sea"), ...corners, ...edges]
      .filter(({ id }) => kinds.has(id[0]))
      .map(({ id }) => {
        const { x, y } = this.#board.pointOf(id);
        return { id, distance: Math.hypot(x - clientX, y - clientY) };
      })
      .sort((a, b) => a.distance - b.distance);
    const reach = (REACH * byId("board").clientWidth) / 100;
    return nearest?.distance < reach ? nearest.id : null;
  }

  /**
   * A tap beside the lit places counts for the nearest place of the kind that is wanted.
   * @param {MouseEvent} event
   */
  #passOn(event) {
    const { target, clientX, clientY, detail } = event;
    const place = this.#nearest(event, this.companion.placeKinds);
    if (!place || (target instanceof Element && target.closest(".target"))) return;
    const lit = this.#root.querySelector(`#board [data-place=${place}]`);
    if (lit)
      lit.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY, detail }));
    else this.companion.tryPlace(place);
  }

  /** @param {PointerEvent} start */
  #watchForSwipe(start) {
    const [verb, hex] = [this.companion.swipeVerb, this.#nearest(start, new Set("h"))];
    if (!verb || !hex || this.#board.steered) return;
    /** @param {PointerEvent} end */
    const judge = (end) =>
      !this.#board.steered &&
      end.clientY - start.clientY > SWIPE &&
      this.companion.answer(`${verb} ${hex}`);
    addEventListener("pointerup", judge, { once: true });
  }

  #draw() {
    const { companion } = this;
    const { state, busy } = companion;
    this.#drawSheet();
    this.#drawBoard();
    for (const [id, draw] of Object.entries(PARTS)) patch(byId(id), draw(companion));
    Object.assign(this.#root.dataset, { status: state.status, version: state.version });
    this.#root.toggleAttribute("data-busy", busy);
    this.#root.toggleAttribute("data-offline", !companion.link.connection.online);
    this.#root.toggleAttribute("data-close-up", companion.placeKinds.size > 0);
    this.#guard.follow(busy);
  }

  #drawBoard() {
    const scene = sceneOf(this.companion);
    const picture = JSON.stringify([this.companion.state.version, scene]);
    if (picture !== this.#picture) this.#board.draw(this.companion.view, scene);
    this.#picture = picture;
  }

  #drawSheet() {
    const { companion } = this;
    const { result, version } = companion.state;
    const sheet = result ? `ending ${version}` : isSettingUp(companion) ? "set-up" : "";
    if (sheet === this.#sheet) return;
    this.#sheet = sheet;
    byId("game").hidden = sheet !== "";
    byId("sheet").replaceChildren(...(sheet ? (result ? endingSheet : setUpSheet)(companion) : []));
    byId("sheet").scrollTo(0, 0);
  }
}
