/** Modal dialogs and passing messages. */

import { el } from "./dom.js";
import { t } from "./language.js";

/** @typedef {import("./dom.js").Child} Child */

const TOAST_SECONDS = { note: 4, error: 9 };

/**
 * Show a modal dialog. Escape and the cross close it, and it leaves the page once closed.
 * @param {string} title
 * @param {Child} content
 * @param {{actions?: Child, wide?: boolean, onclose?: () => void}} [extras]
 *   `actions` are the buttons at its foot.
 */
export function openDialog(title, content, { actions, wide, onclose } = {}) {
  /** @type {() => void} */
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-label": title },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", {}, title),
      el("button", { class: "quiet icon", "aria-label": t("Close"), onclick: close }, "×"),
    ),
    el("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, content),
    actions ? el("div", { class: "dialog-foot" }, actions) : null,
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    onclose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something that cannot be taken back.
 * @param {string} title
 * @param {Child} question
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmDialog(title, question, yes) {
  return new Promise((resolve) => {
    const dialog = openDialog(title, el("p", {}, question), {
      actions: [
        el("button", { onclick: () => dialog.close() }, t("Cancel")),
        el("button", { class: "primary", onclick: () => dialog.close("yes") }, yes),
      ],
      onclose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}

/** Where something must go to be seen: a modal dialog covers and silences the rest of the page. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

export function clearToasts() {
  for (const shelf of document.querySelectorAll(".toasts")) shelf.replaceChildren();
}

/**
 * Show a message for a few seconds, and announce it to screen readers.
 * @param {string} message
 * @param {"note" | "error"} [kind]
 */
export function toast(message, kind = "note") {
  const host = topLayer();
  const shelf =
    host.querySelector(":scope > .toasts") ?? host.appendChild(el("div", { class: "toasts" }));
  for (const shown of shelf.children) if (shown.textContent === message) shown.remove();
  const note = shelf.appendChild(el("p", { class: `toast ${kind}`, role: "alert" }, message));
  setTimeout(() => note.remove(), TOAST_SECONDS[kind] * 1000);
}

/**
 * What went wrong, in words.
 * @param {unknown} error
 */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function toastError(error) {
  toast(reasonOf(error), "error");
}
