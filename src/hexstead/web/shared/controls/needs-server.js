/** What the static site says in place of things that only a server can do. */

import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../language.js";

const REASONS = {
  friends: t(
    "This site runs wholly in your browser, so other devices cannot reach its tables. Friends can share this screen with you. To invite them on their own devices, someone must start a server.",
  ),
  link: t(
    "This game is kept in this browser alone, so no link can open it on another device. For that, someone must start a server.",
  ),
  playtest: t(
    "A full playtest has bots play hundreds of games, which takes a server. The workbench can run a small one here.",
  ),
};

/** @param {keyof typeof REASONS} what */
export function explainServer(what) {
  openDialog(
    t("This needs a server"),
    el(
      "div",
      { class: "stack" },
      el("p", {}, REASONS[what]),
      el(
        "p",
        {},
        t("On a computer with Python 3.11 or later, download Hexstead and run this in its folder:"),
      ),
      el(
        "p",
        {},
        el("code", {}, "pip install ."),
        el("br"),
        el("code", {}, "hexstead serve --share"),
      ),
      el("p", {}, t("It shows an address that every device on your network can open.")),
    ),
  );
}
