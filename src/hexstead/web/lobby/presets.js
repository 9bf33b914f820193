/** The games on offer, as cards to pick from, and the ways to combine them. */

import { el, fill } from "../shared/dom.js";
import { checkbox } from "../shared/forms.js";
import { t, tn } from "../shared/language.js";
import { deal } from "./island/islands.js";
import { miniature } from "./island/miniature.js";

/** @import { Preset, Setup } from "./setup.js" */

/** @param {Setup} setup */
export function presetCards(setup) {
  // An edition's name begins with its game's.
  /** @param {Preset} preset */
  const isEdition = ({ name }) => setup.presets.some((game) => name.startsWith(`${game.name}-`));
  // First the games that we have tuned, then the other games, then the editions.
  const rank = (/** @type {Preset} */ preset) => (isEdition(preset) ? 2 : +!preset.recommended);
  const cards = setup.games
    .toSorted((a, b) => rank(a) - rank(b))
    .map((preset, index) => presetCard(setup, preset, index));
  return el(
    "fieldset",
    { class: "presets" },
    el("legend", {}, el("h2", {}, t("Choose a game"))),
    cards,
  );
}

const FOLDS = {
  courses: {
    title: t("Race a course"),
    teaser: t("Maps that are made for the Rally"),
    label: t("Courses for the Rally"),
  },
  sea: {
    title: t("Go to sea"),
    teaser: t("Ships, islands, the pirate and fog"),
    label: t("Scenarios with ships"),
  },
};

/**
 * The games of a group that bring their own maps. Their pictures are dealt once the card is opened.
 * @param {Setup} setup
 * @param {keyof typeof FOLDS} group
 */
export function foldedGames(setup, group) {
  const { title, teaser, label } = FOLDS[group];
  const about = el("span", { class: "muted" });
  const cards = el("fieldset", { class: "presets", "aria-label": label });
  setup.onchange(() => {
    const chosen = setup.game.group === group;
    about.classList.toggle("added", chosen);
    fill(about, chosen ? setup.game.title : teaser);
  });
  function ontoggle() {
    if (cards.hasChildNodes()) return;
    const all = [...setup.games, ...setup.scenarios];
    const own = all.filter((preset) => preset.group === group);
    fill(
      cards,
      own.map((preset) => presetCard(setup, preset, all.indexOf(preset))),
    );
  }
  return el(
    "details",
    { class: `card folding ${group}`, ontoggle },
    el("summary", {}, el("h2", {}, title), " ", about),
    cards,
  );
}

/**
 * @param {Setup} setup
 * @param {Preset} preset
 * @param {number} seed For its picture.
 */
function presetCard(setup, preset, seed) {
  const radio = el("input", {
    type: "radio",
    name: "preset",
    value: preset.name,
    "aria-label": preset.title,
    "aria-describedby": `about-${seed}`,
    onchange: () => setup.choose([preset, ...setup.added]),
  });
  radio.checked = setup.game === preset;
  setup.onchange(() => {
    radio.checked = setup.game === preset;
  });
  const picture = el("span", { class: "miniature" });
  // The picture is decoration, and what is wrong with a preset is said when it is chosen.
  deal({ rules: preset.name }, seed).then(
    (dealt) => fill(picture, miniature(dealt)),
    () => {},
  );
  const about = el(
    "label",
    {},
    radio,
    picture,
    el("strong", {}, preset.title),
    el("span", { class: "summary", id: `about-${seed}` }, preset.summary),
    el("span", { class: "credit" }, creditLine(preset)),
  );
  return el("div", { class: "preset card" }, about, recommendation(setup, preset));
}

/** @param {Preset} preset */
export function creditLine({ players: { min, max }, credit }) {
  const players =
    min === max
      ? tn("{count} player", "{count} players", max)
      : t("{min}–{max} players", { min, max });
  return [players, credit].filter(Boolean).join(" · ");
}

/** @param {Setup} setup */
export function combinations(setup) {
  // The first preset is the base game, which is part of all the others already.
  const choices = setup.games.slice(1).map((preset) => {
    const box = checkbox(false, (on) => {
      const others = setup.chosen.filter((other) => other !== preset);
      setup.choose(on ? [...others, preset] : others);
    });
    Object.assign(box, { name: "combine", value: preset.name });
    const label = el("label", { class: "tick" }, box, preset.title);
    setup.onchange(() => {
      label.hidden = setup.game === preset;
      box.checked = setup.chosen.includes(preset);
    });
    return label;
  });
  const row = el(
    "div",
    { class: "ticks", role: "group", "aria-label": t("Combine with") },
    el("strong", {}, t("Combine it with")),
    choices,
  );
  setup.onchange(() => {
    row.hidden = setup.chosen.every((one) => one === setup.presets[0] || one.group === "shelf");
  });
  return row;
}

/**
 * The choice between a game as we recommend it and as its author wrote it. Either picks the game.
 * @param {Setup} setup
 * @param {Preset} preset
 */
function recommendation(setup, preset) {
  if (!preset.recommended) return null;
  const buttons = [true, false].map((recommended) => {
    const onclick = () =>
      setup.game === preset
        ? setup.change({}, { recommended })
        : setup.choose([preset, ...setup.added], { recommended });
    const button = el("button", { onclick }, recommended ? t("Recommended") : t("As written"));
    setup.onchange(() => {
      const wanted = Boolean(setup.wishes.recommended) === recommended;
      button.ariaPressed = String(setup.game === preset && wanted);
    });
    return button;
  });
  return el(
    "div",
    {
      class: "recommendation",
      role: "group",
      "aria-label": t("Rules of {title}", { title: preset.title }),
    },
    el("div", { class: "segments" }, buttons),
    el("p", {}, preset.recommended.difference),
  );
}
