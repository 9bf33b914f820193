/** Players' colours. Each has a shape of its own, so that nobody depends on telling colours apart. */

import { svg } from "./dom.js";
import { spoken, t } from "./language.js";

/** Outlines that fit a circle of radius 10 around the origin. @type {Record<string, string>} */
export const SHAPES = {
  red: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0Z",
  blue: "M-7-7H7V7H-7Z",
  white: "M0-9L9 7H-9Z",
  orange: "M0-9.5L9 0L0 9.5L-9 0Z",
  green: "M-3-8.5H3V-3H8.5V3H3V8.5H-3V3H-8.5V-3H-3Z",
  purple: "M0-9.5L2.9-3.3L9.5-2.5L4.6 2.1L5.9 8.7L0 5.4L-5.9 8.7L-4.6 2.1L-9.5-2.5L-2.9-3.3Z",
  brown: "M-9 8V-1a9 8 0 0 1 18 0V8H3.5V1h-7V8Z",
  pink: "M0 9L-8 0A5 5 0 0 1 0-5.5A5 5 0 0 1 8 0Z",
};

export const COLOURS = Object.keys(SHAPES);

/** @type {Record<string, string>} */
const BOT_NAMES = {
  random: t("random bot"),
  easy: t("easy bot"),
  normal: t("normal bot"),
  expert: t("expert bot"),
};

/** @param {string} kind One of the levels, or the name of a plug-in's bot. */
export const botName = (kind) => BOT_NAMES[kind] ?? t("{name} bot", { name: spoken(kind) });

/**
 * Who has a seat. Neutral seats come after the players, and get the colours that are left.
 * @param {{name?: string, colour: string}[]} players
 * @param {number} seat
 */
export function playerAt(players, seat) {
  const spare = COLOURS.filter((one) => players.every(({ colour }) => colour !== one));
  const colour = players[seat]?.colour ?? spare[seat - players.length];
  const name = players[seat]?.name ?? t("Neutral {colour}", { colour: spoken(colour) });
  return { colour, name };
}

/**
 * The small emblem that goes beside a player's name.
 * @param {string} colour
 */
export function emblem(colour) {
  return svg(
    "svg",
    { class: "emblem", viewBox: "-11 -11 22 22", "data-colour": colour, "aria-hidden": true },
    svg("path", { d: SHAPES[colour] }),
  );
}
