/** The dialogs for trading with the bank and for making an offer. */

import { labelOf } from "../../board/paint.js";
import { el } from "../../shared/dom.js";
import { nameTag } from "../../shared/forms.js";
import { t, tc } from "../../shared/language.js";
import { ANY, cardsInWords, held, namedCards } from "../../shared/words.js";
import { resourceCard } from "../controls/cards.js";

/**
 * @import { Child } from "../../shared/dom.js"
 * @import { Cards, Offer } from "../../types.js"
 * @import { Table } from "../table.js"
 * @import { Form } from "../../variants/table.js"
 *
 * @typedef {object} OfferPicks
 * @property {Cards} give
 * @property {Cards} get
 * @property {number[]} partners Those who could be asked.
 * @property {number[]} to
 * @property {number} [answering] The id of the offer that this counters.
 */

/**
 * @param {string} title
 * @param {Child} cards
 * @param {string} [note]
 */
export function cardRow(title, cards, note) {
  const heading = [el("h3", {}, title), note && el("p", { class: "muted" }, note)];
  const row = el("div", { class: "card-row" }, cards);
  return el("div", { role: "group", "aria-label": title }, heading, row);
}

/**
 * The foot of a dialog: what will happen, and the button that does it.
 * @param {Child} summary
 * @param {string} label
 * @param {boolean} ready
 * @param {() => void} onclick
 */
export function dealRow(summary, label, ready, onclick) {
  return el(
    "div",
    { class: "deal" },
    el("p", { role: "status" }, summary),
    el("button", { class: "primary", disabled: !ready, "data-key": "deal", onclick }, label),
  );
}

/** @type {(side: "give" | "get", cards: string) => string} */
const sideInWords = (side, cards) =>
  side === "give" ? t("Give {cards}", { cards }) : t("Get {cards}", { cards });

/**
 * @param {Table} table
 * @param {string} [first] The resource to give.
 */
export function openBank(table, first) {
  const affordable = table.resources.filter((resource) => table.can("bank", resource));
  table.openForm("bank", {
    give: first ?? (affordable.length === 1 ? affordable[0] : ""),
    get: "",
  });
}

/** @type {Form} */
export const bankForm = {
  title: () => t("Trade with the bank"),
  /** @param {{give: string, get: string}} deal */
  content(table, deal) {
    if (!table.mine?.hand || !table.can("bank")) return null;
    const { hand, rates } = table.mine;
    /** @type {(side: "give" | "get", resource: string, count: number, caption: string) => Node} */
    const card = (side, resource, count, caption) => {
      const possible = table.legal.some(
        ({ verb, words }) => verb === "bank" && words[side === "give" ? 0 : 1] === resource,
      );
      const attributes = {
        disabled: !possible || (side === "get" && resource === deal.give),
        "aria-label": sideInWords(side, caption),
        "aria-pressed": deal[side] === resource,
        "data-key": `${side} ${resource}`,
        onclick: () => {
          deal[side] = resource;
          if (deal.get === deal.give) deal.get = "";
          table.draw();
        },
      };
      return resourceCard(resource, count || null, attributes, caption);
    };
    const ready = table.can("bank", deal.give, deal.get);
    return [
      cardRow(
        t("You give"),
        table.resources.map((kind) =>
          card("give", kind, hand[kind], cardsInWords({ [kind]: rates[kind] })),
        ),
      ),
      cardRow(
        t("You get"),
        table.resources.map((kind) => card("get", kind, 0, cardsInWords({ [kind]: 1 }))),
      ),
      dealRow(
        ready
          ? t("{give} for {get}", {
              give: cardsInWords({ [deal.give]: rates[deal.give] }),
              get: cardsInWords({ [deal.get]: 1 }),
            })
          : t("Pick one from each row."),
        tc("verb", "Trade"),
        ready && !table.busy,
        () => {
          table.closeDialog();
          table.act(`bank ${deal.give} ${deal.get}`);
        },
      ),
    ];
  },
};

/**
 * @param {Table} table
 * @param {{give?: Cards, answering?: Offer}} [start] `answering` makes it a counter-offer.
 */
export function openTrade(table, { give = {}, answering } = {}) {
  const { seat, seats } = table.state;
  const { active } = table.view;
  const others = seat === active ? [...seats.keys()].filter((one) => one !== seat) : [active];
  const partners = answering ? [answering.seat] : others;
  /** @type {OfferPicks} */
  const picks = {
    give: namedCards(answering?.get ?? give),
    get: namedCards(answering?.give ?? {}),
    partners,
    to: partners,
    answering: answering?.id,
  };
  table.openForm("offer", picks);
}

/** @type {Form} */
export const offerForm = {
  title: ({ players }, { partners }) =>
    partners.length > 1
      ? t("Offer a trade")
      : t("Offer {name} a trade", { name: players[partners[0]].name }),
  /** @param {OfferPicks} picks */
  content(table, picks) {
    if (!table.mine?.hand || !table.view.can_trade) return null;
    for (const [kind, count] of held(picks.give))
      picks.give[kind] = Math.min(count, owned(table, picks, kind));
    const [gives, gets] = [cardsInWords(picks.give), cardsInWords(picks.get)];
    const row = (/** @type {"give" | "get"} */ side) =>
      [...table.resources, ANY].map((resource) => stepper(table, picks, side, resource));
    const terms = { give: gives, get: gets };
    const summary =
      picks.give[ANY] || picks.get[ANY]
        ? t("{give} for {get}. The others answer with proposals.", terms)
        : t("{give} for {get}", terms);
    return [
      cardRow(t("You give"), row("give")),
      cardRow(t("You get"), row("get")),
      picks.partners.length > 1 &&
        el(
          "div",
          { role: "group", "aria-label": t("Offer it to") },
          el("h3", {}, t("Offer it to")),
          el(
            "div",
            { class: "segments" },
            picks.partners.map((partner) => partnerButton(table, picks, partner)),
          ),
        ),
      dealRow(
        gives && gets ? summary : t("Press cards to add them to each side."),
        t("Make offer"),
        Boolean(gives && gets && picks.to.length),
        () => propose(table, picks),
      ),
    ];
  },
};

/**
 * @param {Table} table
 * @param {OfferPicks} picks
 */
async function propose(table, picks) {
  const { seat, offers } = table.state;
  const { give, get, to, answering } = picks;
  // An offer that has lapsed meanwhile can no longer be countered, but its maker can be asked.
  const counter_to = offers.find(({ id }) => id === answering)?.id;
  table.closeDialog();
  const made = await table.send({ type: "offer", give, get, to, counter_to });
  if (!made && table.state.seat === seat) table.openForm("offer", picks);
}

/**
 * @param {Table} table
 * @param {OfferPicks} picks
 * @param {number} partner
 */
function partnerButton(table, picks, partner) {
  const asked = picks.to.includes(partner);
  const onclick = () => {
    picks.to = asked ? picks.to.filter((one) => one !== partner) : [...picks.to, partner];
    table.draw();
  };
  const attributes = { "aria-pressed": asked, "data-key": `to ${partner}`, onclick };
  return el("button", attributes, nameTag(table.players[partner]));
}

/**
 * How many cards of a kind the shown seat can put on its side of an offer.
 * @param {Table} table
 * @param {OfferPicks} picks
 * @param {string} kind
 */
function owned({ mine }, { give }, kind) {
  const named = held(namedCards(give)).reduce((sum, [, count]) => sum + count, 0);
  return kind === ANY ? Math.max(0, (mine?.hand_size ?? 0) - named) : (mine?.hand?.[kind] ?? 0);
}

/**
 * A card that adds one to a side of an offer, over a button that takes one off.
 * @param {Table} table
 * @param {OfferPicks} terms
 * @param {"give" | "get"} side
 * @param {string} resource
 */
function stepper(table, terms, side, resource) {
  const count = terms[side][resource] ?? 0;
  const most = owned(table, terms, resource);
  const name = resource === ANY ? t("any card") : labelOf(resource);
  /** @param {number} step */
  const add = (step) => {
    terms[side][resource] = (terms[side][resource] ?? 0) + step;
    delete terms[side === "give" ? "get" : "give"][resource];
    table.draw();
  };
  const more = {
    "aria-label": sideInWords(side, name),
    "aria-disabled": side === "give" && count >= most,
    "data-repeats": true,
    "data-key": `${side} ${resource}`,
    onclick: () => (side === "get" || count < most) && add(1),
  };
  const fewer = {
    class: "small",
    disabled: !count,
    "aria-label":
      side === "give"
        ? t("Give less {cards}", { cards: name })
        : t("Get less {cards}", { cards: name }),
    "data-repeats": true,
    "data-key": `${side} less ${resource}`,
    onclick: () => add(-1),
  };
  return el(
    "div",
    { class: "stepper" },
    resourceCard(resource, count || null, more),
    side === "give" &&
      el("small", {}, resource === ANY ? "\u00a0" : t("have {number}", { number: most })),
    el("button", fewer, "−"),
  );
}
