/** The way to download a table's record. */

import { onSite } from "../addresses.js";
import { api } from "../api.js";
import { el } from "../dom.js";
import { saveFile, taskButton } from "../forms.js";

/**
 * @param {string} id
 * @param {string} fileName
 * @param {string} label
 */
export function recordLink(id, fileName, label) {
  const path = `/api/tables/${id}/record`;
  if (!onSite) return el("a", { class: "button", href: path, download: fileName }, label);
  // As text, because JavaScript would round a seed.
  return taskButton(label, async () => saveFile(fileName, await api(path, { text: true })));
}
