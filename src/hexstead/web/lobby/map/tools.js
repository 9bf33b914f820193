/** The editor's tabs: a set of brushes or a form, and which brush is in hand. */

import { el, fill, keepingFocus } from "../../shared/dom.js";
import { t, tc } from "../../shared/language.js";
import { stampButton } from "../stamp-button.js";
import { BRUSH_SETS } from "./brushes.js";
import { poolsForm, settingsForm } from "./forms.js";

/** @type {Record<string, {title: string, draw: (desk: import("./forms.js").Desk) => import("../../shared/dom.js").Child}>} */
const FORMS = {
  pools: { title: t("Pools"), draw: poolsForm },
  settings: { title: tc("tab of the map editor", "Settings"), draw: settingsForm },
};

export class Tools {
  tab = "land";
  #tabs = el("div", { class: "segments", role: "group", "aria-label": t("What to edit") });
  #panel = el("div", { class: "map-panel stack" });
  node = el("div", { class: "map-tools" }, this.#tabs, this.#panel);
  /** The label of the brush that was last picked in each tab. @type {Record<string, string>} */
  #picked = {};
  #desk;
  #onpick;

  /**
   * @param {import("./forms.js").Desk} desk
   * @param {() => void} onpick
   */
  constructor(desk, onpick) {
    this.#desk = desk;
    this.#onpick = onpick;
  }

  /** None while a form is shown. */
  get brushes() {
    return BRUSH_SETS[this.tab]?.brushes(this.#desk.map(), this.#desk.components) ?? [];
  }

  /** @returns {import("./brushes.js").Brush | undefined} */
  get brush() {
    const { brushes } = this;
    return brushes.find(({ label }) => label === this.#picked[this.tab]) ?? brushes[0];
  }

  /** @param {{label: string}} brush */
  pick({ label }) {
    this.#picked[this.tab] = label;
    this.draw();
    this.#onpick();
  }

  /**
   * @param {string} tab
   * @param {string} [pool] To scroll to.
   */
  open(tab, pool) {
    this.tab = tab;
    this.draw();
    this.#panel.scrollTop = 0;
    if (pool) this.#panel.querySelector(`[data-pool="${CSS.escape(pool)}"]`)?.scrollIntoView();
    this.#onpick();
  }

  draw() {
    const tabs = Object.entries({ ...BRUSH_SETS, ...FORMS }).map(([tab, { title }]) =>
      el(
        "button",
        {
          "aria-pressed": tab === this.tab,
          "data-key": `tab ${tab}`,
          onclick: () => this.open(tab),
        },
        title,
      ),
    );
    const { scrollTop } = this.#panel;
    keepingFocus(() => {
      fill(this.#tabs, tabs);
      fill(this.#panel, FORMS[this.tab]?.draw(this.#desk) ?? this.#brushButtons());
    });
    this.#panel.scrollTop = scrollTop;
  }

  #brushButtons() {
    const held = this.brush;
    const buttons = this.brushes.map((brush) =>
      stampButton(brush, () => this.pick(brush), brush.label === held?.label),
    );
    return [
      el(
        "div",
        { class: `stamps ${this.tab}`, role: "group", "aria-label": BRUSH_SETS[this.tab].title },
        buttons,
      ),
      el("p", { class: "muted" }, held?.advice ?? BRUSH_SETS[this.tab].advice),
    ];
  }
}
