/** The rules of a game as its modules explain them, one page a module. */

import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";
import { spoken, t, tParts } from "./language.js";

/** @import { Rules } from "../types.js" */

/** How a page begins a ruling. A plug-in's page may have no translation. */
const RULING_MARKS = [t("Ruling:"), t("Rulings:"), "Ruling:", "Rulings:"];
const PROSE =
  /^(h[1-6r]|p|br|a|em|strong|s|code|pre|blockquote|[ou]l|li|table|t(head|body|[rhd]))$/;
const PROSE_ATTRIBUTES = { href: /^(https?|mailto):/i, start: /^\d+$/ };

/**
 * @param {Rules} rules
 * @param {string} [first] The title of the page to open at. By default, the variant's.
 */
export function showRules(rules, first) {
  const page = el("article", { class: "prose" });
  const tabs = rules.help.map((help, index) =>
    el("button", { onclick: () => turnTo(index) }, help.title),
  );
  /** @param {number} chosen */
  function turnTo(chosen) {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(index === chosen);
    fill(page, withRulingsMarked(rules.help[chosen]?.html ?? ""));
  }
  turnTo(
    Math.max(
      0,
      rules.help.findIndex(({ title }) => title === first),
    ),
  );
  const content = [
    el(
      "p",
      {},
      rules.summary,
      " ",
      el(
        "span",
        { class: "muted" },
        rules.credit && t("Credit: {credit}.", { credit: rules.credit }),
      ),
    ),
    changedOptions(rules),
    el(
      "p",
      { class: "muted" },
      tParts("{ruling} marks a choice of ours, made where the author left a question open.", {
        ruling: el("strong", { class: "ruling-mark" }, t("Ruling:")),
      }),
    ),
    tabs.length > 1 &&
      el("div", { class: "segments", role: "group", "aria-label": t("Pages") }, tabs),
    page,
  ];
  return openDialog(t("Rules: {title}", { title: rules.title }), content, { wide: true });
}

/**
 * A copy with only what Markdown makes, since on the workbench a stranger's code can write the rest.
 * @param {Node} node
 * @returns {Node | string}
 */
function asProse(node) {
  if (!(node instanceof Element) || !PROSE.test(node.localName)) return node.textContent ?? "";
  const copy = fill(document.createElement(node.localName), [...node.childNodes].map(asProse));
  for (const [name, fit] of Object.entries(PROSE_ATTRIBUTES)) {
    const value = node.getAttribute(name) ?? "";
    if (fit.test(value)) copy.setAttribute(name, value);
  }
  return copy;
}

/** @param {string} html */
function withRulingsMarked(html) {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  const body = el("div", {}, [...parsed.body.children].map(asProse));
  for (const mark of body.querySelectorAll("strong, em")) {
    if (!RULING_MARKS.includes(mark.textContent ?? "")) continue;
    mark.className = "ruling-mark";
    if (!mark.previousSibling) mark.parentElement?.classList.add("ruling");
  }
  return [...body.children];
}

/** @param {boolean | number | string} value */
function valueInWords(value) {
  if (typeof value === "boolean") return value ? t("on") : t("off");
  return spoken(String(value));
}

/** @param {Rules} rules */
function changedOptions(rules) {
  const settings = rules.options
    .filter((option) => option.value !== option.default && option.type !== "map")
    .map(({ label, value }) => `${label}: ${valueInWords(value)}`);
  if (!settings.length) return null;
  return el("p", {}, el("strong", {}, t("In this game.")), " ", `${settings.join("; ")}.`);
}
