/** The workbench's page: choosing a file, editing it, and taking files in and out. */

import { languagePicker } from "../shared/controls/language-picker.js";
import { confirmDialog, openDialog, toastError } from "../shared/dialog.js";
import { byId, el, fill } from "../shared/dom.js";
import { failureNotice, fileButton, menu, saveFile, taskButton } from "../shared/forms.js";
import { language, t } from "../shared/language.js";
import { recall, remember } from "../shared/storage.js";
import { Drafts, linkTo } from "./drafts.js";
import { Editor } from "./editor.js";
import { textOf } from "./sandbox.js";
import { Tasks } from "./tasks.js";

document.querySelector(".masthead")?.append(languagePicker());
await showWorkbench().catch((error) =>
  fill(byId("main"), failureNotice(t("The workbench did not open"), error)),
);

async function showWorkbench() {
  const { variants, games } = JSON.parse(await textOf("workbench/originals.json"));
  const drafts = new Drafts(variants);
  let draft = drafts.get(recall("draft", ""));
  const chooser = el("span", { class: "row" });
  const discard = el("button", { class: "small", onclick: startOver });
  const unsaved = el(
    "p",
    { class: "problem", role: "alert", hidden: true },
    t("This browser does not keep your changes. Save the file before you leave."),
  );
  const editor = new Editor((code, foreign) =>
    keep({ ...draft, code, foreign: draft.foreign || foreign }),
  );
  const tasks = new Tasks(games, editor, async () => {
    const asked = draft;
    if (asked.foreign && (await mayRun(asked.file)) && asked === draft)
      keep({ ...draft, foreign: false });
    return draft.foreign ? null : draft;
  });

  /** @param {import("./drafts.js").Draft} changed */
  function keep(changed) {
    draft = changed;
    unsaved.hidden = drafts.keep(draft);
    discard.disabled = draft.code === drafts.original(draft.file)?.code;
  }

  /** @param {string} file */
  function open(file) {
    draft = drafts.get(file);
    remember("draft", draft.file);
    editor.load(draft.code);
    tasks.reset();
    /** @type {[string, string][]} */
    const choices = [...drafts.originals.map(({ file }) => file), ...drafts.others].map((file) => {
      const title = drafts.original(file)?.title;
      return [file, title?.[language] ?? title?.en ?? file];
    });
    const hadFocus = chooser.contains(document.activeElement);
    const files = menu(choices, draft.file, open, { "aria-label": t("Variant") });
    fill(chooser, files);
    if (hadFocus) files.focus();
    fill(discard, drafts.original(draft.file) ? t("Start over") : t("Delete this file"));
    discard.disabled = draft.code === drafts.original(draft.file)?.code;
  }

  async function startOver() {
    const { file } = draft;
    const question = t("Your version of {file} will be gone, unless you have saved it.", { file });
    if (!(await confirmDialog(discard.textContent, question, discard.textContent))) return;
    drafts.discard(file);
    open(file);
  }

  const openLink = () => drafts.addFromAddress().then((file) => file && open(file), toastError);
  const [opener, input] = fileButton(t("Open a file"), ".py", (file) =>
    drafts.add(file.name, file.stream()).then(open),
  );
  opener.className = "small";
  const files = el(
    "div",
    { class: "row" },
    chooser,
    opener,
    input,
    el("button", { class: "small", onclick: () => saveFile(draft.file, draft.code) }, t("Save")),
    taskButton(t("Share"), () => linkTo(draft).then(showLink), { class: "small" }),
    discard,
  );
  const help = el(
    "p",
    { id: "editor-help", class: "muted" },
    t("Tab indents. To leave the code, press Escape and then Tab."),
  );
  const code = el("section", { class: "card stack" }, files, unsaved, editor.node, help);
  fill(byId("main"), el("div", { class: "workbench" }, code, tasks.node));
  open(draft.file);
  addEventListener("hashchange", openLink);
  // Another tab's edit must not be overwritten by this one's next.
  addEventListener("storage", () => drafts.get(draft.file).code !== draft.code && open(draft.file));
  await openLink();
}

/** @param {string} file */
function mayRun(file) {
  return confirmDialog(
    t("Run code from elsewhere?"),
    t(
      "{file} has code that came from a link, a file or the clipboard. It runs shut off from your stored games and from the network, but it can show you anything and keep this device busy. Run it only if you trust where it came from.",
      { file },
    ),
    t("Run it"),
  );
}

/** @param {string} link */
function showLink(link) {
  const box = el("input", { readonly: true, value: link, "aria-label": t("Link") });
  const words = t("Copy this link. It holds the code as it is now, and nothing is uploaded.");
  openDialog(t("Share"), el("div", { class: "stack" }, el("p", {}, words), box));
  box.focus();
  box.select();
}
