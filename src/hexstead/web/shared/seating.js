/** Who sits where and how the table is run, for a new game or for playing on from an old one. */

import { goTo, onSite } from "./addresses.js";
import { api } from "./api.js";
import { explainServer } from "./controls/needs-server.js";
import { el, fill, keepingFocus } from "./dom.js";
import { checkbox, field, menu, titleCase } from "./forms.js";
import { spoken, t, tc, tn } from "./language.js";
import { botName, COLOURS, emblem } from "./players.js";
import { addressOf, keepSeats, recall, remember, seatTokens } from "./storage.js";

/** @typedef {{kind: string, name: string, colour: string}} Seat `kind` is human, open or a bot. */

export const LONGEST_NAME = 24;

const USUAL_SETTINGS = {
  bot_seconds: 0.8,
  offer_seconds: 15,
  turn_seconds: /** @type {number | null} */ (null),
  pass_seconds: 3,
  ask: "once",
  hints: true,
};

/** @type {[number, string][]} */
const PACES = [
  [1.6, t("Relaxed")],
  [0.8, t("Easy to follow")],
  [0.3, t("Brisk")],
  [0, t("Instant")],
];
/** @param {number} count */
const inSeconds = (count) => tn("{count} second", "{count} seconds", count);
/** @param {number} count */
const inMinutes = (count) => tn("{count} minute", "{count} minutes", count);
/** @type {[number | null, string][]} */
const TIMERS = [
  [null, tc("time limit", "None")],
  [30, inSeconds(30)],
  [60, inMinutes(1)],
  [120, inMinutes(2)],
  [300, inMinutes(5)],
];
/** @type {[number, string][]} */
const OFFER_TIMES = [5, 15, 30, 60].map((seconds) => [seconds, inSeconds(seconds)]);

/** @type {Record<string, string>} */
const BOT_NOTES = {
  random: t("Moves without a thought"),
  easy: t("Good for a first game"),
  normal: t("Plays a sound game"),
  expert: t("Looks ahead, counts cards"),
};

function tableSettings() {
  return { ...USUAL_SETTINGS, ...recall("table-settings", {}) };
}

/** The table's settings. They are remembered for the next game. */
export function settingsFields() {
  const now = tableSettings();
  /** @type {(name: keyof typeof now) => (value: unknown) => void} */
  const set = (name) => (value) =>
    remember("table-settings", { ...tableSettings(), [name]: value });
  return [
    field(t("Bots' pace"), menu(PACES, now.bot_seconds, set("bot_seconds"))),
    field(
      t("Turn timer"),
      menu(TIMERS, now.turn_seconds, set("turn_seconds")),
      t("When time runs out, a bot finishes the turn."),
    ),
    field(
      t("Time for offers"),
      menu(OFFER_TIMES, now.offer_seconds, set("offer_seconds")),
      t("How long bots leave a trade to the people."),
    ),
    field(
      t("Hints"),
      checkbox(now.hints, set("hints")),
      t("Players may ask what a strong bot would do."),
    ),
  ];
}

/**
 * A row for each seat. The rows change `seats` in place.
 * @param {Seat[]} seats
 * @param {string[]} bots
 * @param {() => void} [onchange]
 */
export function seatList(seats, bots, onchange) {
  const list = el("ol", { class: "plain-list" });
  /** @type {[string, string][]} */
  const kinds = [
    ["human", t("This screen")],
    ["open", t("Invite a friend")],
  ];
  for (const bot of bots) kinds.push([bot, titleCase(botName(bot))]);

  function changed() {
    keepingFocus(() => fill(list, seats.map(row)));
    onchange?.();
  }

  /** @type {(seat: Seat, index: number) => HTMLElement} */
  function row(seat, index) {
    const place = { number: index + 1 };
    /** @type {(key: string, label: string) => Record<string, string>} */
    const named = (key, label) => ({ "aria-label": label, "data-key": `seat-${index}-${key}` });
    /** @param {string} colour */
    function paint(colour) {
      for (const other of seats) if (other.colour === colour) other.colour = seat.colour;
      seat.colour = colour;
      changed();
    }
    /** @param {string} kind */
    function assign(kind) {
      if (onSite && kind === "open") explainServer("friends");
      else seat.kind = kind;
      changed();
    }
    const name = el("input", {
      ...named("name", t("Seat {number}: name", place)),
      value: seat.name,
      maxlength: LONGEST_NAME,
      placeholder: t("Name"),
    });
    name.addEventListener("input", () => {
      seat.name = name.value;
      onchange?.();
    });
    const note = seat.kind === "open" ? t("Joins by link or QR code") : BOT_NOTES[seat.kind];
    return el(
      "li",
      { class: "seat-choice" },
      colourPicker(COLOURS, seat.colour, paint, named("colour", t("Seat {number}: colour", place))),
      menu(kinds, seat.kind, assign, named("player", t("Seat {number}: player", place))),
      seat.kind === "human" ? name : el("span", { class: "muted" }, note),
    );
  }

  return fill(list, seats.map(row));
}

/**
 * @param {string[]} colours
 * @param {string} current
 * @param {(colour: string) => void} onpick
 * @param {import("./dom.js").Attributes} attributes
 */
export function colourPicker(colours, current, onpick, attributes) {
  /** @param {string} colour */
  function pick(colour) {
    picker.firstChild?.replaceWith(emblem(colour));
    onpick(colour);
  }
  const select = menu(
    colours.map((colour) => [colour, titleCase(spoken(colour))]),
    current,
    pick,
    attributes,
  );
  const picker = el("span", { class: "colour-picker" }, emblem(current), select);
  return picker;
}

/**
 * Make the table, keep its tokens and go there.
 * @param {object} game A choice of rules, or the moment to resume.
 * @param {Seat[]} seats
 * @param {object} [settings]
 */
export async function openTable(game, seats, settings = tableSettings()) {
  const inviting = seats.some((seat) => seat.kind === "open");
  if (onSite && inviting) return explainServer("friends");
  const requested = seats.map(({ kind, name, colour }) => ({
    kind,
    colour,
    name: (kind === "human" && name.trim()) || undefined,
  }));
  /** @type {{id: string, seats: {token: string | null}[]}} */
  const table = await api("/api/tables", {
    body: { ...game, seats: requested, settings },
  });
  keepSeats(
    table.id,
    table.seats.flatMap((seat) => seat.token ?? []),
  );
  const page = "companion" in game ? "companion" : "table";
  goTo(addressOf(inviting ? "join" : page, table.id));
}

/**
 * Go on to a table's rematch, where the same tokens open the same people's seats.
 * @param {string} id
 * @param {string} rematch
 */
export function goToRematch(id, rematch) {
  if (seatTokens(id).length) keepSeats(rematch, seatTokens(id));
  goTo(addressOf("table", rematch));
}

/**
 * At a rematch that was reached by its own link, take over the seats held at the table before.
 * @param {{id: string, earlier: string[]}} table
 * @returns {boolean} Whether this browser has gained seats.
 */
export function inheritSeats({ id, earlier }) {
  const tokens = earlier.map(seatTokens).find((some) => some.length);
  if (!tokens || seatTokens(id).length) return false;
  keepSeats(id, tokens);
  return true;
}
