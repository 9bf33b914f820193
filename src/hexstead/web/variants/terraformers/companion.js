/** Terraformers at a real table: the Production Deck, everyone's prices, and a barren island. */

import { labelOf } from "../../board/paint.js";
import { el } from "../../shared/dom.js";
import { titleCase } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { priceTag } from "../../table/controls/cards.js";
import { deckTable, numberCard } from "./deck.js";
import { nextDrawChart, production } from "./odds.js";
import { terraformers as atTable, priceList } from "./table.js";

/** @import { Companion } from "../../companion/companion.js" */

/** @type {(companion: Companion, value: string) => Node} */
const option = (_, value) => numberCard(+value);
/** @type {(companion: Companion, action: string) => import("../../types.js").Hex | undefined} */
const hexOf = ({ view }, action) => view.board.hexes.find(({ id }) => action.endsWith(` ${id}`));
/** @type {import("../companion.js").VerbStyle} */
const terraforming = {
  sequel: (...entry) => t("Its chip is now {number}.", { number: hexOf(...entry)?.chip ?? 0 }),
};
const counting = { asks: [t("Of which value?"), t("How many are there?")] };

/** @type {import("../companion.js").Variant} */
export const terraformers = {
  verbs: {
    draw: { faces: numberCard },
    raise: terraforming,
    lower: { ...terraforming, bySwipe: t("Tap to raise, swipe down to lower.") },
    move: { asks: [t("Tap the settlement."), t("Tap where it goes.")] },
    add_card: { group: "deck", option },
    remove_card: { group: "deck", option },
    thief: {
      group: "cards",
      sequel: (...entry) =>
        t("It now counts as {number}.", { number: hexOf(...entry)?.number ?? 0 }),
    },
    token: { group: "cards", asks: [t("Which card is played?")] },
    reprice: {
      group: "cards",
      picture: "price",
      asks: [t("Which price?"), t("Which card leaves it?"), t("Which takes its place?")],
      option({ view, active, picks }, word) {
        return picks.draft.words.length
          ? null
          : [titleCase(labelOf(word)), priceTag(view.seats[active].prices[word])];
      },
    },
    set_tokens: { asks: [t("Tap the hex."), t("Which resource?"), t("Who placed it?")] },
    set_prices: {
      asks: [t("Whose price?"), t("Of what?"), t("Which resource?"), t("How many of it?")],
    },
    set_deck: counting,
    set_discard: counting,
  },
  scene: (companion) => ({ odds: production(companion.asTable(null)).odds }),
  glance: (companion) =>
    companion.view.turn > 0 && nextDrawChart(companion.asTable(null), null, true),
  warning: (companion) => /** @type {string | null} */ (atTable.warning?.(companion.asTable(null))),
  facts(companion, seat) {
    const { deck_point_cost: cost, deck_spent } = production(companion.asTable(null));
    return cost
      ? [
          [
            t("Spent on the deck"),
            t("{part} of {whole} for the next point", { part: deck_spent[seat], whole: cost }),
          ],
        ]
      : [];
  },
  panel: {
    title: t("Production Deck"),
    short: t("Deck"),
    draw(companion) {
      const table = companion.asTable(null);
      const { dry_draws, barren_draws } = production(table);
      const count = t("Draws in a row that paid nobody: {dry}. At {limit} the island is barren.", {
        dry: dry_draws,
        limit: barren_draws,
      });
      return [
        nextDrawChart(table, null),
        deckTable(table),
        barren_draws > 0 && el("p", { class: "muted" }, count),
        priceList(table),
      ];
    },
  },
};
