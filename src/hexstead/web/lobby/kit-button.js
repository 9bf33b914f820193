/** The way to the kit to print, for the rules that are set up in the lobby. */

import { kitAddress } from "../shared/addresses.js";
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { field, menu, saveFile, taskButton } from "../shared/forms.js";
import { t, tc } from "../shared/language.js";

/** @import { Setup } from "./setup.js" */

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

/** @param {Setup} setup */
export function kitButton(setup) {
  return taskButton(t("Print a kit"), () => setup.checked.then(() => showKit(setup)));
}

/** @param {Setup} setup */
function showKit(setup) {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(setup.choice)) {
    if (value) query.set(key, typeof value === "object" ? JSON.stringify(value) : String(value));
  }
  const open = el("a", { class: "button primary", target: "_blank" }, t("Open to print"));
  /** @param {string} paper */
  function choose(paper) {
    query.set("paper", paper);
    open.href = kitAddress(query);
  }
  const usual = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  choose(usual);
  /** @type {[string, string][]} */
  const papers = [
    ["a4", "A4"],
    ["letter", tc("paper size", "Letter")],
  ];
  const about = t(
    "For playing these rules on a real board: the parts that the box lacks, a set-up sheet and a player aid. Print it at 100%, in colour or in black and white.",
  );
  const save = async () =>
    saveFile(`${setup.choice.rules}-kit.html`, await api(`/api/kit?${query}`));
  openDialog(
    t("A kit to print"),
    el(
      "div",
      { class: "stack" },
      el("p", {}, about),
      field(t("Paper"), menu(papers, usual, choose)),
    ),
    { actions: [taskButton(t("Save as a file"), save), open] },
  );
}
