/** The map editor: any shape of land and sea, checked by the server while it is drawn. */

import { api, isOutage, PATIENCE_SECONDS, pause } from "../../shared/api.js";
import { clearToasts, openDialog, toast } from "../../shared/dialog.js";
import { el, fill, keepingFocus } from "../../shared/dom.js";
import { menu, saveFile, taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { describe } from "../rules-check.js";
import { terrainsOnAMap } from "./brushes.js";
import { Checker } from "./checker.js";
import { firstDraft, judge, keep, kept, putAside, withoutTarget } from "./drafts.js";
import { History } from "./history.js";
import { Painter } from "./painter.js";
import { showSources } from "./sources.js";
import { Tools } from "./tools.js";
import { poolNameIn } from "./typed.js";
import { placeOf, verdictInWords } from "./verdict.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { Setup } from "../setup.js"
 */

const DOUBLE_TAP_MS = 400;

/**
 * @param {Setup} setup
 * @param {() => void} onclose
 */
export async function showMapEditor(setup, onclose) {
  const base = await describe({ rules: setup.presets[0].name });
  const { unused } = kept();
  const first = await firstDraft(setup);
  const [history, before] = [new History(first), kept()];
  if (document.querySelector("dialog[open]")) return;
  const map = () => history.now.map;
  /** @type {import("./forms.js").Desk} */
  const desk = {
    map,
    components: base,
    change: (changed, typing) => changeMap(changed, typing, !typing),
  };
  const tools = new Tools(desk, () => painter.takeUp());
  const painter = new Painter(tools, map, (changed, stroke) => changeMap(changed, stroke, true));
  const checker = new Checker(ask, showVerdict);
  const game = el("div", { class: "map-game" });
  const said = el("p", { role: "status", tabindex: 0 });
  const show = el("button", { class: "small", onclick: showFault }, t("Show"));
  const undo = el("button", { onclick: () => travel("undo") }, t("Undo"));
  const redo = el("button", { onclick: () => travel("redo") }, t("Redo"));
  let described = "";

  /** The game as the lobby would play it. @param {Draft} draft */
  const played = (draft) => draft.rules + (setup.wishes.recommended ? "+recommended" : "");

  /** @param {Draft} draft */
  async function ask(draft) {
    if (draft.rules !== described) await describeGame(draft.rules);
    return judge({ ...draft, rules: played(draft) });
  }

  /** Its terrains and numbers make the brushes. @param {string} rules */
  async function describeGame(rules) {
    try {
      const own = await describe({ rules });
      desk.components = { ...own, terrains: terrainsOnAMap(own, base) };
      if (tools.brush) tools.draw();
    } catch (error) {
      if (isOutage(error)) throw error; // `judge` says why else it is refused
    }
    described = rules;
  }

  /**
   * @param {Draft["map"]} changed
   * @param {unknown} gesture
   * @param {boolean} withTools
   */
  function changeMap(changed, gesture, withTools) {
    if (changed === map()) return;
    const draft = { ...history.now, map: changed, edited: true };
    if (changed.target !== map().target) draft.options = withoutTarget(draft.options);
    change(draft, gesture, withTools);
  }

  /** @type {(draft: Draft, gesture?: unknown, withTools?: boolean) => void} */
  function change(draft, gesture, withTools = true) {
    clearToasts();
    history.set(draft, gesture);
    keep({ draft, unused: before.unused || draft !== first });
    draw(withTools);
  }

  /** @param {"undo" | "redo"} way */
  function travel(way) {
    history[way]();
    change(history.now);
    if (document.activeElement?.matches("body, :disabled")) painter.canvas.node.focus();
  }

  /** @param {Draft} draft */
  function open(draft) {
    putAside(history.now);
    change(draft);
    painter.canvas.fit();
  }

  /** @param {boolean} withTools */
  function draw(withTools) {
    painter.canvas.draw(map());
    if (withTools) tools.draw();
    // The focused button may have gone, and keys must keep reaching the dialog.
    if (document.activeElement === document.body) painter.canvas.node.focus();
    [undo.disabled, redo.disabled] = [!history.canUndo, !history.canRedo];
    const { rules } = history.now;
    if (game.dataset.rules !== rules) keepingFocus(() => fill(game, gameMenu(rules)));
    game.dataset.rules = rules;
    checker.check(history.now);
    showVerdict();
  }

  /** @param {string} current */
  function gameMenu(current) {
    const names = [...setup.games.map(({ name }) => name), setup.withShips];
    /** @type {[string, string][]} */
    const choices = [...new Set([...names, current])].map((name) => [name, setup.titleOf(name)]);
    return menu(choices, current, (rules) => change({ ...history.now, rules, options: {} }), {
      "aria-label": t("The game to play on it"),
      "data-key": "game",
    });
  }

  function showVerdict() {
    const { answer, outage } = checker;
    const { hexes, tab } = placeOf(answer?.fault, map());
    const waiting = outage
      ? t("The server cannot be reached. Your drawing is kept.")
      : t("Checking…");
    const words = answer ? verdictInWords(answer) : waiting;
    if (said.textContent !== words) said.textContent = words;
    said.className = answer?.fault || outage ? "problem" : answer ? "ready" : "muted";
    show.hidden = !hexes.length && !tab;
    painter.canvas.showFaults(hexes);
  }

  function showFault() {
    const { hexes, tab, pool } = placeOf(checker.answer?.fault, map());
    if (tab) return tools.open(tab, pool);
    if (!hexes.length) return;
    painter.goTo(hexes[0]);
    painter.canvas.node.focus();
  }

  /** The draft with its text, once the server has accepted it. Otherwise this says why not. */
  async function accepted() {
    const draft = history.now;
    const answer = await checker.settled();
    if (answer?.playable)
      return {
        ...answer.playable,
        draft,
        options: { ...draft.options, map: answer.playable.text },
      };
    if (!dialog.open) return null;
    showFault();
    toast(
      answer || checker.outage
        ? t("Not yet. {reason}", { reason: said.textContent ?? "" })
        : t("The map has changed. Press again."),
      "error",
    );
    return null;
  }

  async function use() {
    const found = await accepted();
    if (!found) return;
    keep({ draft: found.draft, inUse: found.text, unused: false });
    const wished = found.draft.map.target
      ? withoutTarget(setup.wishes.options)
      : setup.wishes.options;
    setup.useMap(found.draft.rules, { ...wished, ...found.options }, found.players);
    // The lobby's start button lies beneath this one, and would get the rest of a double tap.
    await pause(DOUBLE_TAP_MS);
    dialog.close();
  }

  async function save() {
    const found = await accepted();
    if (!found) return;
    const { draft, options, players } = found;
    const body = { rules: played(draft), options, players: players.default };
    const text = await api("/api/rules/export", { body, seconds: PATIENCE_SECONDS });
    saveFile(`${poolNameIn(draft.map.title ?? "") || "map"}.toml`, text);
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const shortcut = (ctrlKey || metaKey) && key.toLowerCase();
    const typing = `input:not([type=checkbox]), textarea${shortcut ? "" : ", select"}`;
    if (altKey || (target instanceof Element && target.matches(typing))) return;
    if (shortcut === "y" || (shortcut === "z" && shiftKey)) travel("redo");
    else if (shortcut === "z" || key === "Backspace") travel("undo");
    else if (shortcut || !painter.type(event)) return;
    event.preventDefault();
  }

  const dialog = openDialog(
    t("Map editor"),
    el(
      "div",
      { class: "map-editor" },
      painter.node,
      el("div", { class: "map-verdict" }, said, show),
      tools.node,
    ),
    {
      wide: true,
      onclose() {
        checker.stop();
        if (kept().unused) toast(t("Your map is kept, but is not in use yet."));
        onclose();
      },
      actions: [
        undo,
        redo,
        el("button", { onclick: () => showSources(setup, history.now.rules, open) }, t("Open")),
        taskButton(t("Save"), save),
        taskButton(t("Use this map"), use, { class: "primary" }),
      ],
    },
  );
  dialog.querySelector("h2")?.after(game);
  // Before the picture's own keys, some of which are a brush's here.
  dialog.addEventListener("keydown", type, true);
  draw(true);
  painter.canvas.fit();
  painter.takeUp();
  painter.canvas.node.focus();
  if (unused && !before.unused && before.earlier?.length)
    toast(t("This is the lobby's map. Your own drawing is under Open."));
}
