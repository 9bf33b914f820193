/** Drawing the whole page from a `Table`. */

import { Board } from "../board/board.js";
import { usePaintsOf } from "../board/paint.js";
import { displayGlance, displayPanels } from "../shared/display.js";
import { byId } from "../shared/dom.js";
import { patch } from "./controls/patch.js";
import { guideFocus } from "./input/focus.js";
import { PressGuard } from "./input/press-guard.js";
import { Alerts } from "./parts/alerts.js";
import { sceneOf } from "./parts/board-overlays.js";
import { drawDice } from "./parts/dice.js";
import { Drawer, SMALL_SCREEN } from "./parts/drawer.js";
import { showEnding } from "./parts/ending.js";
import { flyCards } from "./parts/flying-cards.js";
import { Guide } from "./parts/guide.js";
import { drawHand } from "./parts/hand.js";
import { LogAndChat } from "./parts/log-and-chat.js";
import { drawOffers, liveOffers } from "./parts/offers.js";
import { drawBank, drawPlayers } from "./parts/players.js";
import { drawPointer } from "./parts/pointer.js";
import { drawPrompt } from "./parts/prompt.js";
import { drawRequests } from "./parts/requests.js";
import { drawHeading, drawMenu, drawWarnings } from "./parts/top-bar.js";
import { drawTools } from "./parts/turn-buttons.js";
import { drawHints, drawUndoAndHint } from "./parts/undo-and-hints.js";
import { Table } from "./table.js";

/** What goes in each element of table.html. @type {Record<string, (table: Table) => import("../shared/dom.js").Child>} */
const PARTS = {
  heading: drawHeading,
  menu: drawMenu,
  players: drawPlayers,
  bank: drawBank,
  warnings: drawWarnings,
  dice: drawDice,
  aids: drawUndoAndHint,
  prompt: drawPrompt,
  hand: drawHand,
  tools: drawTools,
};

/** @param {Table} table */
function drawPanels(table) {
  return [table.variants.map((variant) => variant.panel?.(table)), displayPanels(table)];
}

export class Page {
  #root = byId("table");
  #guard = new PressGuard();
  #guide = new Guide();
  #drawer;
  #board;
  #logAndChat;
  #alerts;
  /** How many moves have been told of. */
  #told;
  #ended = false;

  /**
   * @param {import("../types.js").Rules} rules
   * @param {import("./network/shared-screen.js").Screen} screen
   */
  constructor(rules, screen) {
    usePaintsOf(rules);
    const table = new Table(
      rules,
      screen,
      () => this.#draw(),
      () => this.#markBusy(),
    );
    this.table = table;
    this.#told = table.state.moves;
    this.#drawer = new Drawer(table);
    this.#logAndChat = new LogAndChat(byId("journal"), table);
    this.#alerts = new Alerts(byId("announcer"), table);
    this.#board = new Board(
      byId("board"),
      {
        // A finger is less exact than a mouse, so its pick is confirmed.
        onPick: (place, byTouch) => table.pick(place, { confirm: byTouch }),
        // Not at once: focus also moves while the board is being drawn.
        onHover: (place) => queueMicrotask(() => this.#point(place)),
      },
      { keysFrom: document.body, onRest: () => this.#drawPointer() },
    );
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) table.cancel();
    });
    // Offers and hints float over the side column, which makes room for them.
    new ResizeObserver(([{ contentRect }]) =>
      byId("side").style.setProperty("--slips", `${contentRect.bottom}px`),
    ).observe(byId("slips"));
    // The pointer is placed by measuring, so it follows whatever moves the page or a piece.
    for (const type of ["resize", "scroll", "transitionend", "animationend"])
      addEventListener(type, () => this.#drawPointer(), true);
    byId("glance").addEventListener("click", () => this.#drawer.open("panels"));
    this.#root.hidden = false;
    byId("opening").hidden = true;
  }

  /** @param {string | null} place */
  #point(place) {
    const pointed = this.table.options.find(({ word }) => word === place)?.action ?? null;
    if (pointed !== this.table.pointed) this.table.change({ pointed });
  }

  #draw() {
    const { table } = this;
    const { state, view, screen } = table;
    const news = table.events.filter(({ move }) => move >= this.#told);
    this.#told = state.moves;
    const requests = drawRequests(table).filter(Boolean);
    const crowded = Boolean(requests.length || table.hints || liveOffers(table).length);
    this.#guide.follow(table, news, crowded || Boolean(table.draft.wish));
    this.#drawer.follow();

    this.#board.draw(view, sceneOf(table));
    for (const [id, draw] of Object.entries(PARTS)) patch(byId(id), draw(table));
    patch(byId("slips"), requests, drawHints(table), drawOffers(table), this.#guide.draw(table));
    this.#drawSide();
    this.#mark({
      status: state.status,
      version: state.version,
      players: view.players,
      step: table.legal.length > 0 && state.step?.name,
      opening: !view.turn,
      trading: view.can_trade,
      drawer: this.#drawer.page ?? false,
      offline: !screen.online,
    });

    this.#drawPointer();
    this.#alerts.follow(table, news, this.#guide.lesson?.text ?? "");
    flyCards(table, this.#board, news);
    this.#markBusy();
    guideFocus(table);
    if (view.result && !this.#ended) {
      this.#ended = true;
      showEnding(table);
    }
  }

  #markBusy() {
    const { busy } = this.table;
    this.#mark({ busy });
    this.#guard.follow(busy);
    if (busy) this.#guide.noteMove();
  }

  #drawSide() {
    const { table } = this;
    const glancing = SMALL_SCREEN.matches && !this.#drawer.page;
    patch(
      byId("glance"),
      glancing && [
        ...table.variants.map((variant) => variant.glance?.(table)),
        displayGlance(table),
      ],
    );
    patch(byId("panels"), this.#drawer.shows("panels") && drawPanels(table));
    this.#logAndChat.draw(this.#drawer.shows("journal"));
    patch(byId("drawer"), this.#drawer.drawButtons(this.#logAndChat.unread));
  }

  #drawPointer() {
    drawPointer(byId("pointer"), this.table, this.#guide.lesson);
  }

  /** @param {Record<string, string | number | boolean | undefined>} facts For styles and tests. */
  #mark(facts) {
    for (const [name, value] of Object.entries(facts)) {
      if (value === false || value === undefined) delete this.#root.dataset[name];
      else this.#root.dataset[name] = String(value);
    }
  }
}
