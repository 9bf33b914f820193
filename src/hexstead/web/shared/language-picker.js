/** The control with which a reader changes the language. */

import { el } from "./dom.js";

export function languagePicker() {
  return el("span", { class: "language-picker" });
}
