/** What a variant shows with no script of its own: fields, facts, tracks, awards and teams. */

import { hasPicture, icon } from "../board/art.js";
import { labelOf, roadAward } from "../board/paint.js";
import { describePlace, isPlace } from "../board/places.js";
import { stat } from "./amounts.js";
import { el } from "./dom.js";
import { nameTag } from "./forms.js";
import { t, tn } from "./language.js";
import { emblem, playerAt } from "./players.js";
import { listOf } from "./words.js";

/**
 * @import { Field, Line, View } from "../types.js"
 * @import { Child } from "./dom.js"
 * @import { Game } from "./words.js"
 *
 * @typedef {object} Row One line of a panel.
 * @property {string} module
 * @property {string} label Empty for a sentence.
 * @property {string} look
 * @property {Child} value
 * @property {Child} [brief] The value where room is short. Null leaves the row out there.
 */

/** A longer track is one bar, and not a row of spaces. */
const MOST_SPACES = 24;
const TEAM_NAMES = "ABCDEFGH";

/**
 * A field's value in words.
 * @param {unknown} value
 * @param {Field["holds"]} holds
 * @param {Game} game
 * @returns {string}
 */
function inWords(value, holds, game) {
  if (value === null) return holds === "seat" ? t("nobody") : t("none");
  if (Array.isArray(value)) return value.map((one) => inWords(one, holds, game)).join(", ");
  if (typeof value === "string")
    return isPlace(value) ? describePlace(game.view.board, value) : labelOf(value);
  if (typeof value !== "object")
    return holds === "seat" ? playerAt(game.players, Number(value)).name : String(value);
  const parts = Object.entries(value)
    .filter(([, one]) => (holds ? one !== null : one !== 0))
    .map(([key, one]) => {
      const [name, words] = [inWords(key, null, game), inWords(one, holds, game)];
      if (holds || typeof one === "object") return `${name}: ${words}`;
      // "4 × 1" would not say which is the count.
      return /^\d+$/.test(name)
        ? tn("{value} ({count} time)", "{value} ({count} times)", Number(one), { value: name })
        : `${words} × ${name}`;
    });
  return listOf(parts) || t("none");
}

/**
 * A figure on a player's card: a picture if it has one, and else its label.
 * @param {string} label
 * @param {string} look
 * @param {string | number} value
 * @param {string | number} [full] What `value` is short for.
 */
function badge(label, look, value, full = value) {
  const title = `${label}: ${full}`;
  if (hasPicture(look)) return stat(look, value, title);
  return el("span", { class: "stat worded", title }, `${label}: `, el("b", {}, value));
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {boolean} [inFull] Spell out a secret pile where this view knows it, and not just its size.
 */
export function seatBadges(game, seat, inFull = false) {
  const { view } = game;
  const fields = view.fields
    .filter(({ per_seat }) => per_seat)
    .map(({ name, label, holds, value, sizes }) => {
      const own = Array.isArray(value) ? value[seat] : null;
      const words = own === null && !holds ? (sizes?.[seat] ?? "?") : inWords(own, holds, game);
      return badge(label, name, inFull ? words : (sizes?.[seat] ?? words), words);
    });
  const lines = view.display.flatMap((line) => {
    if (line.kind === "fact" && line.seat === seat) return badge(line.label, line.look, line.value);
    return line.kind === "award" && line.holder === seat ? awardBadge(line) : [];
  });
  const team = teamOf(view, seat);
  const mates = team?.seats.map((one) => game.players[one].name) ?? [];
  const title = tn(
    "Team {team}: {names}, with {count} point",
    "Team {team}: {names}, with {count} points",
    team?.points ?? 0,
    { team: team?.name ?? "", names: listOf(mates) },
  );
  const teamBadge =
    team && el("span", { class: "stat team", title }, t("Team {team}", { team: team.name }));
  return [teamBadge ?? [], fields, lines].flat();
}

/** @param {Extract<Line, {kind: "award"}>} award */
export function awardBadge({ label, look, points }) {
  const picture = hasPicture(look) ? look : "star";
  const words = tn("{award}, worth {count} point", "{award}, worth {count} points", points, {
    award: label,
  });
  return stat(picture, "", words, "award");
}

/**
 * Each team with the points that this view knows of.
 * @param {View} view
 */
export function teamsOf(view) {
  return view.teams.map((seats, n) => ({
    name: TEAM_NAMES[n],
    seats,
    points: seats.reduce((sum, seat) => sum + view.seats[seat].points, 0),
  }));
}

/** @type {(view: View, seat: number | null) => ReturnType<typeof teamsOf>[number] | undefined} */
export const teamOf = (view, seat) => teamsOf(view).find(({ seats }) => seats.includes(seat ?? -1));

/**
 * @param {Extract<Line, {kind: "track"}>} track
 * @param {Game} game
 */
function drawTrack({ label, of, markers }, { players }) {
  const share = (/** @type {number} */ at) => `${(100 * Math.max(0, Math.min(of, at))) / of}%`;
  const bars = markers.map(({ seat, at }) => {
    const player = seat === null ? null : players[seat];
    const whose = [label, player?.name].filter(Boolean).join(", ");
    const attributes = {
      class: "track-line",
      role: "img",
      "aria-label": `${whose}: ${t("{part} of {whole}", { part: at, whole: of })}`,
      "data-colour": player?.colour,
    };
    const style = { "--done": share(at), "--spaces": of > MOST_SPACES ? 1 : of };
    return el(
      "span",
      attributes,
      player && emblem(player.colour),
      el("span", { class: "track-bar", style }),
      el("b", {}, `${at}/${of}`),
    );
  });
  return el("span", { class: "track" }, bars);
}

/**
 * Each owner's emblem with a figure.
 * @param {[seat: number, figure: number][]} figures
 * @param {Game} game
 * @param {number | null} [leader]
 */
function bySeat(figures, { players }, leader = null) {
  return figures.map(([seat, figure]) => {
    const { name, colour } = playerAt(players, seat);
    const title = `${name}: ${figure}`;
    const attributes = { class: seat === leader ? "stat award" : "stat", title };
    return el("span", { ...attributes, role: "img", "aria-label": title }, emblem(colour), figure);
  });
}

/**
 * @param {Line} line
 * @param {Game} game
 * @returns {Row[]}
 */
function rowsOfLine(line, game) {
  if (line.kind === "text") return [{ module: line.module, label: "", look: "", value: line.text }];
  if (line.kind === "fact") return line.seat === null ? [line] : [];
  if (line.kind === "award")
    return [{ ...line, value: bySeat([...line.counts.entries()], game, line.holder) }];
  /** @type {[number, number][]} */
  const places = line.markers.flatMap(({ seat, at }) => (seat === null ? [] : [[seat, at]]));
  const brief = places.length
    ? [...bySeat(places, game), t("of {whole}", { whole: line.of })]
    : undefined;
  return [{ ...line, value: drawTrack(line, game), brief }];
}

/**
 * What the base game's own parts of the page have no place for.
 * @param {Game} game
 * @returns {Row[]}
 */
function generalRows(game) {
  const { view, rules, players } = game;
  const holder = view.longest_road ?? 0;
  const rows = teamsOf(view).map(({ name, seats, points }) => {
    const score = el(
      "b",
      {},
      t("{part} of {whole}", { part: points, whole: view.seats[seats[0]].target }),
    );
    return {
      label: t("Team {team}", { team: name }),
      look: "",
      value: [...seats.map((seat) => nameTag(players[seat])), score],
      brief: [...seats.map((seat) => emblem(players[seat].colour)), score],
    };
  });
  return [
    ...rows,
    ...(holder < view.players
      ? []
      : [{ label: roadAward(), look: "", value: nameTag(playerAt(players, holder)) }]),
    ...(view.robber === null && "robber" in rules.verbs
      ? [{ label: t("Robber"), look: "", value: t("off the board") }]
      : []),
  ].map((row) => ({ ...row, module: "" }));
}

/**
 * @param {Game} game
 * @returns {Row[]}
 */
function commonRows(game) {
  const fields = game.view.fields.flatMap(({ name, label, module, per_seat, ...field }) => {
    const shown = field.value ?? field.sizes?.[0] ?? null;
    if (per_seat || shown === null) return [];
    return { module, label, look: name, value: inWords(shown, field.holds, game) };
  });
  const lines = game.view.display.flatMap((line) => rowsOfLine(line, game));
  return [...generalRows(game), ...fields, ...lines];
}

/**
 * A panel for each variant that has something to show.
 * @param {Game} game
 */
export function displayPanels(game) {
  const rows = commonRows(game);
  return [...new Set(rows.map(({ module }) => module))].map((module) =>
    el(
      "section",
      { class: "panel display", "data-panel": module },
      module && el("h2", {}, game.rules.modules[module]),
      rows
        .filter((row) => row.module === module)
        .map(({ label, look, value }) =>
          el(
            "p",
            { class: "display-row" },
            label && el("span", { class: "muted" }, hasPicture(look) && icon(look), " ", label),
            el("span", { class: label && "stats" }, value),
          ),
        ),
    ),
  );
}

/**
 * The same in a line or two, for a phone.
 * @param {Game} game
 */
export function displayGlance(game) {
  const parts = commonRows(game).map(({ module, label, look, value, brief = value }) =>
    el(
      "span",
      { class: label && "stats", "data-panel": module },
      hasPicture(look) && icon(look),
      label && el("span", { class: "muted" }, label),
      brief,
    ),
  );
  return parts.length > 0 && el("p", { class: "display-glance" }, parts);
}
