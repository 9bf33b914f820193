/** The trade offers that lie on the table. */

import { icon } from "../../board/art.js";
import { amounts } from "../../shared/amounts.js";
import { el } from "../../shared/dom.js";
import { t, tn } from "../../shared/language.js";
import { emblem } from "../../shared/players.js";
import { ANY, cardsInWords, listOf, namedCards } from "../../shared/words.js";
import { shortfall } from "../controls/cards.js";
import { countdown } from "../controls/countdown.js";
import { blockOffers } from "../controls/switches.js";
import { undecided } from "../network/shared-screen.js";
import { openTrade } from "./trade.js";

/**
 * @import { Offer } from "../../types.js"
 * @import { Table } from "../table.js"
 */

/** After offers come or go, none can be accepted for this long: the press was meant for another. */
const SETTLING_MS = 500;
let lying = { ids: "", still: true };

/**
 * Such an offer cannot be accepted, only countered.
 * @param {Offer} offer
 */
function leavesCardsOpen({ give, get }) {
  return Boolean(give[ANY] || get[ANY]);
}

/**
 * The seats at this screen that have yet to answer an offer.
 * @param {Table} table
 * @param {Offer} offer
 */
export function askedHere(table, offer) {
  return undecided(offer).filter((seat) => table.screen.seats.includes(seat));
}

/**
 * @param {Table} table
 * @param {Offer} offer
 */
export function offerInWords(table, { seat, give, get }) {
  return t("{name} offers {give} for {get}.", {
    name: table.players[seat].name,
    give: cardsInWords(give),
    get: cardsInWords(get),
  });
}

/**
 * The offers that someone at this screen has made or may still answer. Spectators see them all.
 * @param {Table} table
 */
export function liveOffers(table) {
  const here = table.screen.seats;
  const waits = (/** @type {Offer} */ offer) => askedHere(table, offer).length;
  return table.state.offers
    .filter((offer) => !here.length || here.includes(offer.seat) || waits(offer))
    .toSorted((a, b) => Math.sign(waits(b)) - Math.sign(waits(a)));
}

/** @param {Table} table */
export function drawOffers(table) {
  const shown = liveOffers(table);
  const ids = shown.map(({ id }) => id).join();
  if (ids !== lying.ids) {
    const fresh = { ids, still: false };
    lying = fresh;
    setTimeout(() => {
      fresh.still = true;
      table.draw();
    }, SETTLING_MS);
  }
  return shown.map((offer) => drawOffer(table, offer));
}

/**
 * @param {Table} table
 * @param {Offer} offer
 */
function drawOffer(table, offer) {
  const { seat, seats } = table.state;
  const own = offer.seat === seat;
  const toMe = seat !== null && offer.to.includes(seat);
  const [first, second] = own
    ? [t("You give"), t("You get")]
    : toMe
      ? [t("You get"), t("You give")]
      : [];
  const { name, colour } = seats[offer.seat];
  const [yours, theirs] =
    offer.counter_to === null
      ? [t("Your offer"), t("{name}'s offer", { name })]
      : [t("Your counter-offer"), t("{name}'s counter-offer", { name })];
  return el(
    "section",
    { class: "slip offer", "aria-label": offerInWords(table, offer), "data-offer": offer.id },
    el(
      "h3",
      {},
      own ? yours : [emblem(colour), theirs],
      offer.seconds !== null && countdown(offer.seconds, table.screen.connection.heard.offers),
    ),
    el(
      "div",
      { class: "terms" },
      el("div", {}, el("small", {}, first ?? t("Gives")), amounts(offer.give)),
      icon("trade"),
      el("div", {}, el("small", {}, second ?? t("Wants")), amounts(offer.get)),
    ),
    el("p", { class: "muted" }, progress(table, offer)),
    el("div", { class: "row" }, answers(table, offer)),
  );
}

/**
 * @param {Table} table
 * @param {Offer} offer
 */
function progress(table, offer) {
  const { seat, seats } = table.state;
  const open = undecided(offer);
  if (seat !== null && open.includes(seat)) {
    const lacking = shortfall(namedCards(offer.get), table.mine?.hand);
    if (lacking) return t("You are {cards} short.", { cards: lacking });
    return leavesCardsOpen(offer) && t("Propose which cards you would trade.");
  }
  if (!open.length) return t("Nobody took it.");
  const names = (/** @type {number[]} */ some) => listOf(some.map((one) => seats[one].name));
  const waiting = t("Waiting for {names}.", { names: names(open) });
  if (!offer.declined.length) return waiting;
  const declined = tn("{names} declined.", "{names} declined.", offer.declined.length, {
    names: names(offer.declined),
  });
  return `${declined} ${waiting}`;
}

/**
 * @param {Table} table
 * @param {Offer} offer
 */
function answers(table, offer) {
  const { seat } = table.state;
  const { id } = offer;
  const asked = askedHere(table, offer);
  /** @type {(label: string, onclick: () => unknown, more?: object) => HTMLElement} */
  const button = (label, onclick, more) =>
    el("button", { "data-key": `${label} ${id}`, onclick, ...more }, label);
  const declines = { "data-key": `Decline ${id}` }; // in any language, for the styles
  /** @param {number} who */
  const decline = (who) => table.send({ type: "answer", offer: id, accept: false }, who);
  if (seat !== null && asked.includes(seat)) {
    const disabled = !lying.still || Boolean(shortfall(offer.get, table.mine?.hand));
    const accept = () => table.send({ type: "answer", offer: id, accept: true });
    const counter = () => openTrade(table, { answering: offer });
    const block = () => blockOffers(table, offer.seat, true);
    return [
      leavesCardsOpen(offer)
        ? button(t("Propose"), counter, { class: "primary" })
        : [
            button(t("Accept"), accept, { class: "primary", disabled }),
            button(t("Counter"), counter),
          ],
      button(t("Decline"), () => decline(table.state.seat ?? seat), declines),
      button(t("No more from {name}", { name: table.players[offer.seat].name }), block, {
        class: "quiet small block",
      }),
    ];
  }
  return [
    offer.seat === seat && button(t("Withdraw"), () => table.send({ type: "withdraw", offer: id })),
    ...asked.map((who) =>
      button(t("Pass to {name}", { name: table.players[who].name }), () => table.screen.hide(who)),
    ),
    seat === null &&
      asked.length > 0 &&
      button(t("Decline all"), () => asked.map(decline), declines),
  ];
}
