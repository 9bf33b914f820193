/** The island that the game will be played on, and the way into the editor. */

import { Board } from "../board/board.js";
import { toast } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { showEditor } from "./editor.js";
import { anySeed, deal } from "./island.js";

/** @param {import("./setup.js").Setup} setup */
export function islandCard(setup) {
  const seed = anySeed();
  const picture = el("div", { class: "island-preview", inert: true });
  const board = new Board(picture);
  const caption = el("p", { class: "muted" });
  /** @type {import("./island.js").Deal | null} */
  let shown = null;
  const edit = el("button", { onclick: openEditor }, "Edit the island");
  function openEditor() {
    const start = shown;
    if (!start) return;
    showEditor(setup, start, (view) => {
      shown = { ...start, view };
      toast("Your changes are not in use yet. Open the editor again to go on with them.");
    });
  }
  const drop = el(
    "button",
    { onclick: () => setup.change({ board: null }) },
    "Use a random island",
  );

  setup.onchange(async () => {
    const { choice } = setup;
    drop.hidden = !choice.board;
    fill(
      caption,
      choice.board
        ? "You will play on this island of your own."
        : "An example: every game deals a new island.",
    );
    // Why rules are refused is said beside the start button.
    const dealt = setup.rules && (await deal(choice, seed).catch(() => null));
    if (choice !== setup.choice) return;
    shown = dealt;
    edit.disabled = !dealt;
    picture.classList.toggle("outdated", !dealt);
    if (dealt) board.draw(dealt.view, { colours: setup.seats.map((seat) => seat.colour) });
  });
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, "Island"),
    picture,
    caption,
    el("div", { class: "row" }, edit, drop),
  );
}
