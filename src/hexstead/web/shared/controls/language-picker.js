/** The control with which a reader changes the language. */

import { openDialog, toastError } from "../dialog.js";
import { el, svg } from "../dom.js";
import { language, languages, t } from "../language.js";
import { remember } from "../storage.js";

const GLOBE = {
  d: "M10 1a9 9 0 0 0 0 18a9 9 0 0 0 0-18c-6 5-6 13 0 18c6-5 6-13 0-18M2 7h16M2 13h16",
  fill: "none",
  stroke: "currentColor",
  "stroke-width": 1.4,
};

export function languagePicker() {
  return el(
    "button",
    {
      class: "small language-picker",
      "aria-label": `${t("Language")}: ${language.toUpperCase()}`,
      onclick: () => languages().then(ask, toastError),
    },
    svg("svg", { viewBox: "0 0 20 20", width: 16, "aria-hidden": true }, svg("path", GLOBE)),
    language.toUpperCase(),
  );
}

/** @param {import("../language.js").Language[]} all */
function ask(all) {
  if (document.querySelector("dialog .languages")) return;
  const buttons = all.map(({ code, name }) =>
    el("button", { lang: code, "aria-pressed": code === language, onclick: () => use(code) }, name),
  );
  const notice = t(
    "Hexstead is written in English. The German was written by a language model, and no native speaker has checked it. Corrections and more languages are welcome: docs/languages.md in Hexstead's source says how.",
  );
  const dialog = openDialog(
    t("Language"),
    el(
      "div",
      { class: "stack" },
      el("div", { class: "segments languages" }, buttons),
      el("p", { class: "muted" }, notice),
    ),
  );
  /** @param {string} code */
  function use(code) {
    remember("language", code);
    if (code === language) dialog.close();
    else location.reload();
  }
}
