/** What a map can start from: a plain shape, a scenario, a file, or a draft that was put aside. */

import { api } from "../../shared/api.js";
import { openDialog } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { fileButton, taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { draftOf, kept } from "./drafts.js";
import { roundIsland } from "./edits.js";
import { hexCount } from "./typed.js";

/** @import { Draft } from "./drafts.js" */

/**
 * @param {import("../setup.js").Setup} setup
 * @param {string} rules The game that a plain shape is for.
 * @param {(draft: Draft) => void} onpick
 */
export function showSources(setup, rules, onpick) {
  /** Whatever arrives after another has been picked, or the dialog closed, is dropped. */
  async function pick(/** @type {Draft | Promise<Draft>} */ coming) {
    const draft = await coming;
    if (!dialog.open) return;
    dialog.close();
    onpick(draft);
  }
  /** @type {(label: string, draft: () => Draft | Promise<Draft>) => HTMLElement} */
  const button = (label, draft) => taskButton(label, () => pick(draft()));
  /** @type {(label: string, map: Draft["map"], game?: string) => HTMLElement} */
  const shape = (label, map, game = rules) =>
    button(label, () => ({ rules: game, options: {}, map }));
  /** @param {File} file */
  const read = async (file) => draftOf(await api("/api/rules/import", { body: file }), setup);
  /** @type {(title: string, buttons: import("../../shared/dom.js").Child) => HTMLElement[]} */
  const group = (title, buttons) => [el("h3", {}, title), el("div", { class: "row" }, buttons)];
  const { earlier = [] } = kept();

  const dialog = openDialog(t("Open a map"), [
    group(t("Your own"), [
      fileButton(t("A rule file or a Pioneers file"), ".toml,.game", (file) => pick(read(file))),
      earlier.map((draft) => button(nameOf(draft), () => draft)),
    ]),
    group(t("A plain shape"), [
      shape(t("Nothing"), { hexes: [] }),
      shape(t("An island"), roundIsland(2)),
      shape(t("An island at sea"), roundIsland(2, 3), setup.withShips),
    ]),
    group(
      t("A scenario"),
      setup.scenarios.map(({ name, title }) =>
        button(title, () => draftOf({ rules: name }, setup)),
      ),
    ),
    el("p", { class: "muted" }, t("Undo brings back what you have drawn so far.")),
  ]);
}

/** @param {Draft} draft */
function nameOf({ map }) {
  return `${map.title || t("An earlier drawing")} (${hexCount(map.hexes.length)})`;
}
