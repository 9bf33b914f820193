/** The island editor. One tap or key sets a place and selects the next, so a real board is soon copied. */

import { Board } from "../../board/board.js";
import { openDialog, toast } from "../../shared/dialog.js";
import { el, fill, keepingFocus } from "../../shared/dom.js";
import { taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { stampButton } from "../stamp-button.js";
import { stampTyper } from "../stamps.js";
import { Draft } from "./draft.js";
import { layersOf } from "./editor-layers.js";
import {
  anySeed,
  deal,
  faultInWords,
  faultOf,
  markUnfinished,
  sameShape,
  unfinishedIsland,
} from "./islands.js";

/** @import { Stamp } from "./editor-layers.js" */

/** The layer in which each part of an island is edited. */
const PASSES = { terrain: 0, number: 1, trades: 2 };

/**
 * @param {import("../setup.js").Setup} setup
 * @param {import("../../types.js").Rules} rules
 * @param {import("./islands.js").Deal} start
 * @param {() => void} onclose
 */
export function showEditor(setup, rules, start, onclose) {
  const draft = new Draft(start, rules);
  // A hand-made island that these rules refuse opens too, so that it can be mended.
  const own =
    setup.choice.board && sameShape(setup.choice.board, start.board) && setup.choice.board;
  if (own) draft.island = own;
  const original = draft.island;
  draft.island = unfinishedIsland(original) ?? original;
  const changed = () => JSON.stringify(draft.island) !== JSON.stringify(original);
  let pass = 0;
  let selected = draft.land[0].id;
  const typed = stampTyper();
  /** @type {{island: import("./islands.js").Island, pass: number, selected: string}[]} */
  const history = [];

  const picture = el("div", { class: "editor-board" });
  const board = new Board(picture, { onPick: (place) => select(pass, place) }, { inPage: true });
  const tools = el("div", { class: "stack" });
  const status = el("p", { class: "visually-hidden", role: "status" });
  const problem = el("p", { class: "problem", role: "alert" });
  const undoButton = el("button", { onclick: undo }, t("Undo"));
  const revert = el(
    "button",
    { class: "small", onclick: () => replaceWith(original) },
    t("Drop the changes"),
  );
  const layers = () => layersOf(draft, selected);

  /**
   * @param {number} index Of the layer.
   * @param {string} [place]
   */
  function select(index, place) {
    const { stops, places } = layers()[index];
    [pass, selected] = [index, place ?? stops[0] ?? places[0]];
    const layer = layers()[index];
    const targets = layer.places.map((id) => ({
      place: id,
      label: layer.describe(id),
      selected: id === selected,
    }));
    board.draw(draft.view, { targets });
    const tabs = layers().map(({ title }, other) =>
      el(
        "button",
        { "aria-pressed": other === pass, "data-key": title, onclick: () => select(other) },
        title,
      ),
    );
    keepingFocus(() =>
      fill(
        tools,
        el("div", { class: "segments", role: "group", "aria-label": t("What to edit") }, tabs),
        el(
          "div",
          { class: `stamps ${layer.id}`, role: "group", "aria-label": layer.title },
          layer.stamps.map((stamp) => stampButton(stamp, () => put(stamp))),
        ),
        el("p", { class: "muted" }, layer.advice),
      ),
    );
    // The focused stamp may have gone with its layer, and typing must keep reaching the dialog.
    if (document.activeElement === document.body) tools.querySelector("button")?.focus();
    undoButton.disabled = !history.length;
    revert.disabled = !changed();
    markUnfinished(draft.island, changed());
    fill(status, selected && `${layer.title}: ${layer.describe(selected)}`);
  }

  /** @param {Stamp} stamp */
  function put(stamp) {
    if (!selected) return;
    if (stamp.only && !stamp.only.includes(selected)) {
      select(pass, stamp.only[0]);
      return void fill(
        problem,
        t("{terrain} cannot go there. It can go on the hex that is now marked.", {
          terrain: stamp.label,
        }),
      );
    }
    keepForUndo();
    stamp.put(selected);
    const { places, stops } = layers()[pass];
    const next = stops.find((place) => places.indexOf(place) > places.indexOf(selected));
    if (next) select(pass, next);
    else select(Math.min(pass + 1, layers().length - 1));
  }

  function keepForUndo() {
    history.push({ island: draft.island, pass, selected });
    fill(problem);
  }

  function undo() {
    const before = history.pop();
    if (!before) return;
    draft.island = before.island;
    select(before.pass, before.selected);
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Backspace") return undo();
    const stamp = typed(event.key, layers()[pass].stamps);
    if (stamp) put(stamp);
  }

  /** @param {import("./islands.js").Island} island */
  function replaceWith(island) {
    keepForUndo();
    draft.island = island;
    select(pass);
  }

  async function shuffle() {
    replaceWith((await deal({ ...setup.choice, board: null }, anySeed())).board);
  }

  async function use() {
    const { island } = draft;
    try {
      const { board } = await deal({ ...setup.choice, board: island }, 0);
      markUnfinished(island, false);
      dialog.close("used");
      await (own ? setup.change({ board }) : setup.setIsland(board));
    } catch (error) {
      const { part, hex, edge } = faultOf(error) ?? {};
      const where = hex ? [hex] : edge;
      if (part && where) select(PASSES[part], draft.placeAt(where));
      fill(
        problem,
        faultInWords(error, island),
        part && where && ` ${t("It is marked on the island.")}`,
      );
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("Island editor"),
    el(
      "div",
      { class: "editor" },
      picture,
      el("div", { class: "stack" }, tools, problem, el("div", {}, revert), status),
    ),
    {
      wide: true,
      onclose() {
        if (changed() && !dialog.returnValue)
          toast(t("Your changes are kept, but are not in use yet."));
        onclose();
      },
      actions: [
        undoButton,
        taskButton(t("Shuffle"), shuffle),
        taskButton(t("Use this island"), use, { class: "primary" }),
      ],
    },
  );
  dialog.addEventListener("keydown", type);
  select(pass);
}
