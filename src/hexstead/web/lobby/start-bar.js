/** The bar at the foot of the lobby: what is chosen, what stands in its way, and the button that starts it. */

import { el, fill } from "../shared/dom.js";
import { taskButton } from "../shared/forms.js";
import { t, tn } from "../shared/language.js";
import { showRules } from "../shared/rules-dialog.js";
import { openTable } from "../shared/seating.js";
import { recall } from "../shared/storage.js";
import { listOf } from "../shared/words.js";

/** @returns {boolean} Whether the first player is drawn by lot. */
export const drawsLots = () => recall("lot", true);

/** @param {import("./setup.js").Setup} setup */
export function startBar(setup) {
  const title = el("strong");
  const details = el("p", { class: "muted" });
  const problem = el("p", { class: "problem", role: "alert" });
  const unused = el("p", { class: "unused", role: "status" });
  const random = el(
    "button",
    { class: "small", onclick: () => setup.setIsland(null) },
    t("Deal one instead"),
  );
  const explain = () => setup.verdict.rules && showRules(setup.verdict.rules);
  const rules = el("button", { onclick: explain }, t("Rules"));
  const start = taskButton("", begin, { class: "primary" });

  async function begin() {
    await setup.checked;
    const { rules, options, board } = setup.choice;
    if (!setup.verdict.problem)
      await openTable({ rules, options, board, lot: drawsLots() }, setup.seats);
  }

  function update() {
    const { seats, choice, verdict } = setup;
    /** @param {string} kind */
    const count = (kind) => seats.filter((seat) => seat.kind === kind).length;
    const [here, invited] = [count("human"), count("open")];
    const bots = seats.length - here - invited;
    const { recommended } = setup;
    const changed = Object.keys({ ...recommended, ...choice.options }).filter(
      (name) =>
        name !== "map" &&
        choice.options[name] !== recommended[name] &&
        name in setup.wishes.options,
    ).length;
    const facts = [
      here > 0 && (here > 1 ? t("{number} on this screen", { number: here }) : t("You")),
      invited && tn("{count} friend", "{count} friends", invited),
      bots && tn("{count} bot", "{count} bots", bots),
      Object.keys(recommended).length && t("recommended rules"),
      changed && tn("{count} changed option", "{count} changed options", changed),
      choice.board && t("your own island"),
      choice.options.map && (verdict.rules?.map?.title || t("your own map")),
    ];
    const labels = listOf(verdict.unused.map((label) => t("“{words}”", { words: label })));
    fill(title, setup.chosen.map((preset) => preset.title).join(" + "));
    fill(details, facts.filter(Boolean).join(" · "));
    say(problem, verdict.problem);
    say(
      unused,
      labels &&
        t("This game has no use for {options}. Your choice is kept for other games.", {
          options: labels,
        }),
    );
    fill(start, invited ? t("Invite friends") : here ? t("Start game") : t("Watch the bots"));
    random.hidden = !verdict.misfit;
    rules.disabled = !verdict.rules;
    start.disabled = !verdict.rules || Boolean(verdict.problem);
  }

  setup.onchange(update);
  const node = el(
    "section",
    { class: "start-bar", "aria-label": t("Start") },
    el("div", { class: "row trouble" }, problem, random),
    unused,
    el("div", {}, title, details),
    rules,
    start,
  );
  return { node, update };
}

/**
 * Screen readers would repeat a message that is written again.
 * @param {HTMLElement} node
 * @param {string} message
 */
function say(node, message) {
  if (node.textContent !== message) node.textContent = message;
}
