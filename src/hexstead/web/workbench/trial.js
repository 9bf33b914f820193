/** Playing a draft: the usual table page, in a frame that is answered by the sandbox alone. */

import { pageAddress } from "../shared/addresses.js";
import { el, fill } from "../shared/dom.js";
import { t } from "../shared/language.js";

const TABLE_PAGES = /\/(table|replay)(\.html)?$/;

/**
 * @param {{id: string, tokens: string[]}} table
 * @param {import("../shared/backend.js").Backend} backend
 * @param {() => void} onclose
 * @returns {{say: (words: string) => void, close: () => void}}
 */
export function openTrial({ id, tokens }, backend, onclose) {
  const frame = el("iframe", { title: t("Your variant"), src: pageAddress("table", id) });
  /** @type {import("../shared/addresses.js").Trial} */
  const trial = { backend, memory: new Map([["games", JSON.stringify([{ id, tokens }])]]) };
  Object.assign(frame, { trial });
  const words = el("p", { role: "status" }, t("A trial game is not kept."));
  /** @type {() => void} */
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: "trial", "aria-label": t("Your variant") },
    el(
      "div",
      { class: "row" },
      el("button", { class: "small", onclick: close }, t("Back to the code")),
      words,
    ),
    frame,
  );
  // A table's way to the lobby leads back here.
  frame.onload = () => TABLE_PAGES.test(frame.contentDocument?.location.pathname ?? "") || close();
  dialog.onclose = () => {
    dialog.remove();
    onclose();
  };
  document.body.append(dialog);
  dialog.showModal();
  return { say: (text) => fill(words, text), close };
}
