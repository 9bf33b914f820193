/** The cards that the review and the statistics are shown on. */

import { reasonOf } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import { Child } from "../shared/dom.js" */

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export function card(title, ...content) {
  const section = el("section", { class: "card stack", "aria-label": title });
  return fill(section, el("h2", {}, title), ...content);
}

/**
 * A grid of cards that the server takes a while to work out. A failure can be tried again.
 * @param {string} title
 * @param {string} meanwhile
 * @param {() => Promise<Child>} load
 */
export function laterCards(title, meanwhile, load) {
  const grid = el("div", { class: "cards" });
  async function attempt() {
    fill(
      grid,
      card(
        title,
        el("p", { class: "muted", role: "status" }, meanwhile),
        el("progress", { "aria-label": title }),
      ),
    );
    try {
      fill(grid, await load());
    } catch (error) {
      const again = el("button", { onclick: attempt }, t("Try again"));
      fill(
        grid,
        card(
          title,
          el("p", { class: "problem", role: "alert" }, reasonOf(error)),
          el("div", {}, again),
        ),
      );
    }
  }
  attempt();
  return grid;
}
