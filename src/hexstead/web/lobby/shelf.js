/** The shelf: small variants that can join any game. It is folded away until someone wants it. */

import { el, fill } from "../shared/dom.js";
import { checkbox, taskButton } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { showRules } from "../shared/rules-dialog.js";
import { creditLine } from "./presets.js";
import { describe } from "./rules-check.js";

/** @import { Preset, Setup } from "./setup.js" */

const EXAMPLES = 3;

/** @param {Setup} setup */
export function shelfCard(setup) {
  const { shelf } = setup;
  if (!shelf.length) return null;
  const about = el("span", { class: "muted" });
  const titles = (/** @type {Preset[]} */ some) => some.map(({ title }) => title).join(", ");
  setup.onchange(() => {
    const added = setup.added.length > 0;
    about.classList.toggle("added", added);
    fill(
      about,
      added
        ? titles(setup.added)
        : t("{titles} and more", { titles: titles(shelf.slice(0, EXAMPLES)) }),
    );
  });
  return el(
    "details",
    { class: "card folding shelf" },
    el("summary", {}, el("h2", {}, t("Add a variant")), " ", about),
    el(
      "ul",
      { class: "plain-list" },
      shelf.map((preset) => shelfRow(setup, preset)),
    ),
  );
}

/**
 * @param {Setup} setup
 * @param {Preset} preset
 */
function shelfRow(setup, preset) {
  const box = checkbox(false, (on) => {
    const others = setup.chosen.filter((other) => other !== preset);
    setup.choose(on ? [...others, preset] : others.length ? others : [setup.game]);
  });
  Object.assign(box, { name: "shelf", value: preset.name, ariaLabel: preset.title });
  const refusal = el("p", { class: "problem" });
  setup.onchange(() => {
    box.checked = setup.chosen.includes(preset);
    const { problem } = setup.verdict;
    fill(refusal, box.checked && problem.includes(preset.title) && problem);
  });
  const read = async () => showRules(await describe({ rules: preset.name }), preset.title);
  return el(
    "li",
    {},
    el(
      "label",
      {},
      box,
      el("strong", {}, preset.title),
      el("span", { class: "summary" }, preset.summary),
      el("span", { class: "credit" }, creditLine(preset)),
    ),
    taskButton(t("Rules"), read, {
      class: "small",
      "aria-label": t("Rules of {title}", { title: preset.title }),
    }),
    refusal,
  );
}
