/** Form controls, and the small pieces that the lobby and the replay viewer both use. */

import { LOBBY } from "./addresses.js";
import { reasonOf, toastError } from "./dialog.js";
import { el } from "./dom.js";
import { t } from "./language.js";
import { emblem } from "./players.js";

let fields = 0;

/**
 * A control with its label beside it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id = `field-${++fields}`;
  const note = help ? el("p", { class: "muted", id: `${control.id}-help` }, help) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  const words = el("div", {}, el("label", { for: control.id }, label), note);
  return el("div", { class: "field" }, words, control);
}

/**
 * @template Value
 * @param {[Value, string][]} choices Each value with its label.
 * @param {Value} current
 * @param {(value: Value) => void} onpick
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function menu(choices, current, onpick, attributes = {}) {
  const options = choices.map(([value, label]) =>
    el("option", { value: String(value), selected: value === current }, label),
  );
  const select = el("select", attributes, options);
  select.addEventListener("change", () => onpick(choices[select.selectedIndex][0]));
  return select;
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onpick
 */
export function checkbox(checked, onpick) {
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("change", () => onpick(box.checked));
  return box;
}

/**
 * A button whose work takes a moment. It ignores presses meanwhile, and shows a failure as a toast.
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function taskButton(label, work, attributes = {}) {
  const button = el("button", attributes, label);
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await work().catch(toastError);
    button.ariaBusy = null;
  });
  return button;
}

/**
 * A button that asks for a file and hands it over.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} onfile
 */
export function fileButton(label, accept, onfile) {
  const input = el("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await onfile(file).catch(toastError);
    input.value = "";
  });
  return [el("button", { onclick: () => input.click() }, label), input];
}

/**
 * Offer text as a download.
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{name: string, colour: string}} player */
export function nameTag({ name, colour }) {
  return el("span", { class: "name" }, emblem(colour), name);
}

/**
 * What stands in for a page that could not be opened.
 * @param {string} title
 * @param {unknown} error
 * @param {import("./dom.js").Child} [way] Another way on, besides the lobby.
 */
export function failureNotice(title, error, way) {
  return el(
    "section",
    { class: "card stack notice" },
    el("h2", {}, title),
    el("p", { role: "alert" }, reasonOf(error)),
    el(
      "div",
      { class: "row" },
      way,
      el("a", { class: "button", href: LOBBY }, t("Go to the lobby")),
    ),
  );
}

/**
 * "year_of_plenty" as "Year of plenty".
 * @param {string} name
 */
export function titleCase(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
