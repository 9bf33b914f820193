/** The players' scores and holdings, and the bank's. */

import { labelOf, roadAward } from "../../board/paint.js";
import { amounts, stat } from "../../shared/amounts.js";
import { seatBadges, teamOf } from "../../shared/display.js";
import { el } from "../../shared/dom.js";
import { titleCase } from "../../shared/forms.js";
import { t, tn } from "../../shared/language.js";
import { botName, emblem } from "../../shared/players.js";
import { held, listOf } from "../../shared/words.js";
import { priceTag } from "../controls/cards.js";
import { blockOffers, toggle } from "../controls/switches.js";

/**
 * @import { Child } from "../../shared/dom.js"
 * @import { Table } from "../table.js"
 */

/** @param {Table} table */
export function drawPlayers(table) {
  return table.players.map((_, seat) => drawPlayer(table, seat));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function drawPlayer(table, seat) {
  const { state, view } = table;
  const { name, colour, kind = "human" } = state.seats[seat];
  const { points } = view.seats[seat];
  const onTurn = view.result ? view.result.winners.includes(seat) : seat === view.active;
  const note = seatNote(table, seat);
  return el(
    "button",
    {
      class: `player${onTurn ? " active" : ""}${state.waiting.includes(seat) ? " awaited" : ""}`,
      "data-colour": colour,
      "data-seat": seat,
      "data-key": `player ${seat}`,
      onclick: () => table.openDialog(name, () => details(table, seat)),
    },
    el(
      "span",
      { class: "player-name" },
      emblem(colour),
      el("b", {}, name),
      note && el("small", {}, note),
      kind !== "human" && el("small", { class: "level" }, botName(kind)),
    ),
    el(
      "span",
      { class: "points", role: "img", "aria-label": tn("{count} point", "{count} points", points) },
      points,
    ),
    el("span", { class: "stats" }, stats(table, seat)),
    el("span", { class: "stats extras" }, extras(table, seat)),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function seatNote({ state }, seat) {
  const { stand_in, connected, resigned, awaited, idle } = state.seats[seat];
  if (resigned) return t("resigned");
  if (state.status === "playing") {
    if (stand_in) return t("bot plays");
    if (awaited) return t("not here yet");
    if (!connected) return t("away");
    if (idle && seat !== state.seat) return t("idle");
  }
  return seat === state.seat ? t("you") : "";
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function stats({ view, rules }, seat) {
  const { hand_size, card_count, played, road_length } = view.seats[seat];
  const limit = rules.options.find(({ name }) => name === "discard_limit")?.value ?? Infinity;
  const exposed = hand_size > Number(limit) && "robber" in rules.verbs;
  const soldiers = played.soldier ?? 0;
  const [army, road] = [view.largest_army === seat, view.longest_road === seat];
  const hand = exposed
    ? tn(
        "{count} card in hand, too many for a seven",
        "{count} cards in hand, too many for a seven",
        hand_size,
      )
    : tn("{count} card in hand", "{count} cards in hand", hand_size);
  const fielded = tn("{count} soldier played", "{count} soldiers played", soldiers);
  const soldiersLabel = army ? `${t("Largest Army")}: ${fielded}` : fielded;
  const roadLabel = `${road ? roadAward() : t("Road length")}: ${road_length}`;
  return [
    stat("hand", hand_size, hand, exposed ? "exposed" : ""),
    stat(
      "card",
      card_count,
      tn("{count} development card", "{count} development cards", card_count),
      "cards",
    ),
    stat("soldier", soldiers, soldiersLabel, army ? "award" : "minor"),
    stat("road", road_length, roadLabel, road ? "award" : "minor"),
  ];
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function extras(table, seat) {
  const badges = table.variants.flatMap((variant) => variant.badges?.(table, seat) ?? []);
  return [...badges, ...seatBadges(table, seat)];
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function details(table, seat) {
  const team = teamOf(table.view, seat);
  const { points, target, prices, rates, supply, played } = table.view.seats[seat];
  const player = table.players[seat];
  const cardsPlayed = held(played).map(
    ([card, count]) => `${count} × ${table.rules.cards[card].title}`,
  );
  // The card's small pictures, explained.
  const key = [...stats(table, seat), ...extras(table, seat)].map((node) =>
    el("li", {}, node.querySelector(".picture"), " ", node.title),
  );
  /** @type {[string, Child][]} */
  const rows = [
    [
      t("Played by"),
      player.kind === "human" ? t("A person") : t("The {bot}", { bot: botName(player.kind ?? "") }),
    ],
    [
      t("Points"),
      team
        ? t("{points}; the team has {part} of {whole}", {
            points,
            part: team.points,
            whole: target,
          })
        : t("{part} of {whole}", { part: points, whole: target }),
    ],
    [t("Pieces left"), amounts(supply)],
    [
      t("Bank rates"),
      held(rates).map(([kind, rate]) => stat(kind, `${rate}:1`, `${labelOf(kind)} ${rate}:1`)),
    ],
    [t("Cards played"), listOf(cardsPlayed) || t("None")],
  ];
  for (const [item, price] of Object.entries(prices))
    rows.push([titleCase(labelOf(item)), priceTag(price)]);
  return [
    el("ul", { class: "plain-list", "data-colour": player.colour }, key),
    el(
      "dl",
      { class: "facts", "data-colour": player.colour },
      rows.map(([term, value]) => [el("dt", {}, term), el("dd", {}, value)]),
    ),
    blockSwitch(table, seat),
    standInButton(table, seat),
  ];
}

/**
 * @param {Table} table
 * @param {number} maker
 */
export function blockSwitch(table, maker) {
  const { seat, seats } = table.state;
  if (seat === null || seat === maker) return null;
  const on = seats[seat].blocked?.includes(maker) ?? false;
  const label = t("Decline all offers from {name}", { name: seats[maker].name });
  return toggle(label, on, (wanted) => blockOffers(table, maker, wanted));
}

/**
 * The button that lets a bot play a seat, or ends that, where this screen may do so.
 * @param {Table} table
 * @param {number} seat
 */
export function standInButton(table, seat) {
  const { seats, status } = table.state;
  const { name, kind, connected, idle, stand_in, resigned } = seats[seat];
  const here = table.screen.seats.includes(seat);
  const allowed = here || ((!connected || idle) && table.screen.seats.length > 0);
  if (!allowed || resigned || kind !== "human" || status !== "playing") return null;
  const own = seat === table.state.seat;
  const back = own ? t("Take my seat back") : t("Give {name} the seat back", { name });
  const away = own ? t("Let a bot play for me") : t("Let a bot play for {name}", { name });
  const command = { type: "stand_in", seat, on: !stand_in };
  const attributes = {
    "data-key": `stand-in ${seat}`,
    "data-on": stand_in,
    onclick: () => table.send(command, here ? seat : undefined),
  };
  return el("button", attributes, stand_in ? back : away);
}

/** @param {Table} table */
export function drawBank({ view }) {
  return [
    el("h2", {}, t("Bank")),
    Object.entries(view.bank).map(([kind, count]) =>
      stat(kind, count, `${count} ${labelOf(kind, count)}`, count ? "" : "exposed"),
    ),
    stat("card", view.pile, tn("{count} development card", "{count} development cards", view.pile)),
  ];
}
