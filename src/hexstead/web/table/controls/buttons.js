/** The prompt's buttons that take an action or give it up. */

import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";

/**
 * @param {string[]} actions What it confirms. With none it cannot be pressed.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function confirmButton(actions, label, onclick) {
  const attributes = {
    class: "primary",
    disabled: !actions.length,
    "data-key": "confirm",
    "data-confirm": actions.join(),
    onclick,
  };
  return el("button", attributes, label);
}

/**
 * @param {string} key
 * @param {() => unknown} onclick
 */
export function cancelButton(key, onclick) {
  return el("button", { "data-key": key, onclick }, t("Cancel"));
}
