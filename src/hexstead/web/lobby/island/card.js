/** The island that the game will be played on, and the ways into the two editors. */

import { Board } from "../../board/board.js";
import { usePaintsOf } from "../../board/paint.js";
import { el, fill } from "../../shared/dom.js";
import { taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { kept } from "../map/drafts.js";
import { showMapEditor } from "../map/editor.js";
import { showEditor } from "./editor.js";
import { sameShape, unfinishedIsland } from "./islands.js";

/** @param {import("../setup.js").Setup} setup */
export function islandCard(setup) {
  const picture = el("div", { class: "island-preview", inert: true });
  const board = new Board(picture);
  const caption = el("p", { class: "muted" });
  const edit = el("button", { onclick: openEditor }, t("Edit the island"));
  const drop = el("button", { onclick: () => setup.setIsland(null) }, t("Use a random island"));
  const back = el("button", { onclick: bringBack });
  const drawMap = taskButton("", () => showMapEditor(setup, draw));
  const dropMap = el("button", { onclick: () => setup.dropMap() }, t("Stop using this map"));

  function earlier() {
    const { deal } = setup.verdict;
    return setup.earlierIslands.filter((island) => deal && sameShape(island, deal.board));
  }

  /** The island in use goes to the front of the list, so taking the last brings each round in turn. */
  function bringBack() {
    setup.setIsland(earlier().at(setup.choice.board ? -1 : 0) ?? null);
  }

  function openEditor() {
    const { rules, deal } = setup.verdict;
    if (rules && deal) showEditor(setup, rules, deal, draw);
  }

  function draw() {
    const { rules, deal, problem } = setup.verdict;
    const own = setup.choice.board;
    const ownMap = Boolean(setup.wishes.options.map);
    const onMap = ownMap || Boolean((rules ?? setup.verdict.usual)?.map);
    const example = onMap
      ? t("An example: every game deals this map anew.")
      : t("An example: every game deals a new island.");
    fill(
      caption,
      [
        own ? t("You will play on an island of your own.") : example,
        kept().unused && t("You have drawn a map that is not in use yet."),
        deal &&
          unfinishedIsland(deal.board) &&
          t("The editor holds changes that are not in use yet."),
      ]
        .filter(Boolean)
        .join(" "),
    );
    fill(back, own ? t("Use an earlier island") : t("Use your own island again"));
    [edit.disabled, drop.hidden, back.hidden] = [!rules || !deal, !own, !earlier().length];
    fill(drawMap, onMap ? t("Edit the map") : t("Draw a map"));
    [edit.hidden, dropMap.hidden] = [onMap, !ownMap];
    picture.classList.toggle("outdated", Boolean(problem));
    if (rules) usePaintsOf(rules);
    if (deal) board.draw(deal.view, { colours: setup.seats.map((seat) => seat.colour) });
  }

  setup.onchange(draw);
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, t("Island")),
    picture,
    caption,
    el("div", { class: "row" }, edit, drawMap, dropMap, drop, back),
  );
}
