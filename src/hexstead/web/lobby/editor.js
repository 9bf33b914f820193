/** The island editor. One tap or key sets a place and selects the next, so a real board is soon copied. */

import { hasArt, icon } from "../board/art.js";
import { Board } from "../board/board.js";
import { swatch } from "../shared/charts.js";
import { openDialog, reasonOf } from "../shared/dialog.js";
import { el, fill, keepingFocus } from "../shared/dom.js";
import { taskButton } from "../shared/forms.js";
import { Draft } from "./draft.js";
import { layersOf } from "./editor-layers.js";
import { anySeed, deal } from "./island.js";

/** @import { Stamp } from "./editor-layers.js" */

/**
 * @param {import("./setup.js").Setup} setup
 * @param {import("./island.js").Deal} start
 * @param {(view: Draft["view"]) => void} onleave Given the changes, if it is closed with some unused.
 */
export function showEditor(setup, start, onleave) {
  const hasLake = start.board.hexes.some((hex) => hex.terrain === "lake");
  let draft = new Draft(start);
  let pass = 0;
  let selected = draft.land[0].id;
  let typed = "";
  /** @type {{view: Draft["view"], pass: number, selected: string}[]} */
  const history = [];

  const picture = el("div", { class: "editor-board" });
  const board = new Board(picture, { onPick: (place) => select(pass, place) });
  const tools = el("div", { class: "stack" });
  const status = el("p", { class: "visually-hidden", role: "status" });
  const problem = el("p", { class: "problem", role: "alert" });
  const undoButton = el("button", { onclick: undo }, "Undo");
  const layers = () => layersOf(draft, hasLake);

  /**
   * @param {number} index Of the layer.
   * @param {string} [place]
   */
  function select(index, place) {
    const layer = layers()[index];
    [pass, selected] = [index, place ?? layer.stops[0] ?? layer.places[0]];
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
        el("div", { class: "segments", role: "group", "aria-label": "What to edit" }, tabs),
        el(
          "div",
          { class: "stamps", role: "group", "aria-label": layer.title },
          layer.stamps.map(stampButton),
        ),
        el("p", { class: "muted" }, layer.advice),
      ),
    );
    // The focused stamp may have gone with its layer, and typing must keep reaching the dialog.
    if (document.activeElement === document.body) tools.querySelector("button")?.focus();
    undoButton.disabled = !history.length;
    fill(status, selected && `${layer.title}: ${layer.describe(selected)}`);
  }

  /** @param {Stamp} stamp */
  function stampButton(stamp) {
    const { label, keys, resource, count } = stamp;
    return el(
      "button",
      {
        "aria-keyshortcuts": keys,
        "data-key": `stamp ${label}`,
        onclick: () => put(stamp),
      },
      resource && (hasArt(`icon-${resource}`) ? icon(resource) : swatch(`var(--${resource})`)),
      label,
      count === undefined ? null : el("small", {}, `×${count}`),
      keys !== label && el("kbd", { "aria-hidden": true }, keys),
    );
  }

  /** @param {Stamp} stamp */
  function put(stamp) {
    if (!selected) return;
    keepForUndo();
    stamp.put(selected);
    const { places, stops } = layers()[pass];
    const next = stops.find((place) => places.indexOf(place) > places.indexOf(selected));
    if (next) select(pass, next);
    else select(Math.min(pass + 1, layers().length - 1));
  }

  function keepForUndo() {
    history.push({ view: structuredClone(draft.view), pass, selected });
    fill(problem);
  }

  function undo() {
    const before = history.pop();
    if (!before) return;
    draft = new Draft({ ...start, view: before.view });
    select(before.pass, before.selected);
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Backspace") return undo();
    const { stamps } = layers()[pass];
    const keys = typed + event.key.toLowerCase();
    const stamp = stamps.find((one) => one.keys === keys);
    // A 1 is only the beginning of 10, 11 or 12.
    typed = !stamp && stamps.some((one) => one.keys.startsWith(keys)) ? keys : "";
    if (stamp) put(stamp);
  }

  async function shuffle() {
    const dealt = await deal({ ...setup.choice, board: null }, anySeed());
    keepForUndo();
    draft = new Draft(dealt);
    select(pass);
  }

  async function use() {
    try {
      const checked = await deal({ ...setup.choice, board: draft.toIsland() }, 0);
      dialog.close("used");
      await setup.change({ board: checked.board });
    } catch (error) {
      fill(problem, reasonOf(error));
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    "Island editor",
    el("div", { class: "editor" }, picture, el("div", { class: "stack" }, tools, problem, status)),
    {
      wide: true,
      onclose: () => history.length && !dialog.returnValue && onleave(draft.view),
      actions: [
        undoButton,
        taskButton("Shuffle", shuffle),
        taskButton("Use this island", use, { class: "primary" }),
      ],
    },
  );
  dialog.addEventListener("keydown", type);
  select(pass);
}
