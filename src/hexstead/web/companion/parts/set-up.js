/** Before the first entry: what to take from the box, and the island to copy. */

import { Board } from "../../board/board.js";
import { kitAddress } from "../../shared/addresses.js";
import { openDialog } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { nameTag } from "../../shared/forms.js";
import { t, tc, tParts } from "../../shared/language.js";
import { keepInTab, recallInTab } from "../../table/tab-memory.js";
import { hasWakeLock } from "../stay-awake.js";
import { button } from "./buttons.js";

/** @import { Companion } from "../companion.js" */

/** @param {Companion} companion */
export function isSettingUp({ state, mayEnter }) {
  return mayEnter && state.moves === 0 && !recallInTab("set up");
}

/** @param {Companion} companion */
export function setUpSheet(companion) {
  function begin() {
    keepInTab("set up", true);
    companion.draw();
  }
  const numbersOnly = () => companion.enter(["set_numbers_only yes"]);
  return [
    ...companion.rules.companion.caveats.map((caveat) =>
      el("p", { class: "card caution" }, caveat),
    ),
    ...sections(companion).map((section) => el("section", { class: "card stack" }, section)),
    el(
      "div",
      { class: "begin" },
      button(
        "numbers only",
        [t("Numbers only"), el("small", {}, t("Enter no buildings"))],
        numbersOnly,
      ),
      button("begin", [t("Begin"), el("small", {}, t("Tap where you build"))], begin, {
        class: "primary",
      }),
    ),
  ];
}

/** @param {Companion} companion */
export function showSetUp(companion) {
  openDialog(t("Set-up"), sections(companion).flat(), { wide: true });
}

/** @param {Companion} companion */
function sections(companion) {
  const { rules, view, players, state } = companion;
  const picture = el("div", { class: "island-to-copy" });
  const odds = companion.variants.map((variant) => variant.scene?.(companion).odds).find(Boolean);
  new Board(picture, {}, { inPage: true }).draw(view, {
    colours: players.map(({ colour }) => colour),
    odds,
  });
  picture.append(el("span", { class: "north" }, tc("north", "N")));
  const turning =
    view.board.north === "corner"
      ? t("Agree on which way is north, and turn one tip of the island that way.")
      : t("Agree on which way is north, and turn a flat side of the island that way.");
  const steps = rules.companion.set_up.map(({ heading, text }) =>
    el("li", {}, el("b", {}, `${heading}. `), text),
  );
  return [
    [
      el("h2", {}, t("1 of 3: Lay out this island")),
      el("p", {}, `${turning} ${t("Copy the hexes, chips and harbours.")}`),
      picture,
    ],
    [
      el("h2", {}, t("2 of 3: Take these parts")),
      ...parts(companion, "box"),
      ...parts(companion, "kit"),
    ],
    [
      el("h2", {}, t("3 of 3: Get ready")),
      el(
        "p",
        { class: "row" },
        state.lot === null ? t("Play in this order:") : t("The lot gives this order:"),
        players.map(nameTag),
      ),
      el("ul", { class: "steps" }, steps),
      el(
        "p",
        { class: "muted" },
        t(
          "Keep your cards in your hands: the companion never asks about them. It can roll and draw for you, or take your real dice and cards.",
        ),
        !hasWakeLock() &&
          ` ${t("At this address the browser may let the screen go dark. If it does, turn off the phone's automatic lock.")}`,
      ),
    ],
  ];
}

/** @type {(companion: Companion, source: "box" | "kit") => HTMLElement[]} */
function parts({ rules }, source) {
  const wanted = rules.companion.parts.filter((part) => part.source === source);
  if (!wanted.length) return [];
  const options = rules.options
    .filter(({ name }) => name !== "companion")
    .map(({ name, value }) => [name, value]);
  const query = new URLSearchParams({
    rules: rules.name,
    players: String(rules.players),
    options: JSON.stringify(Object.fromEntries(options)),
  });
  const kit = el("a", { href: kitAddress(query), target: "_blank" }, t("the kit to print"));
  return [
    el(
      "h3",
      {},
      source === "box" ? t("From the box") : tParts("From {kit}, or stand-ins", { kit }),
    ),
    el(
      "ul",
      { class: "parts" },
      wanted.map(({ name, count }) => el("li", {}, el("b", {}, count), name)),
    ),
  ];
}
