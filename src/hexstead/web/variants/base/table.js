/** The base game's verbs and cards. */

import { stat } from "../../shared/amounts.js";
import { nameTag } from "../../shared/forms.js";
import { t, tn } from "../../shared/language.js";
import { profileSwitch } from "../../table/controls/switches.js";
import { bankForm, offerForm } from "../../table/parts/trade.js";

/** With this many players, everyone may build between turns. */
const LARGE_TABLE = 5;

/** @type {import("../table.js").Variant} */
export const base = {
  applies: () => true,
  menus: ["roll", "main", "special_build"],
  verbs: {
    roll: { control: "main", produces: true },
    end_turn: { control: "main" },
    pass: { control: "main" },
    road: { control: "board", ghost: "road", asks: [t("Pick a lit edge for the road")] },
    settlement: { control: "board", ghost: "settlement", asks: [t("Pick a lit corner to settle")] },
    city: { control: "board", ghost: "city", asks: [t("Pick the settlement that becomes a city")] },
    buy_card: { control: "own" },
    bank: { control: "own" },
    discard: { control: "hand" },
    robber: { asks: [t("Pick a hex to block. You may rob someone there.")] },
    steal: {
      asks: [t("You take one card at random.")],
      option({ state, view }, seat) {
        const cards = view.seats[+seat].hand_size;
        return [
          nameTag(state.seats[+seat]),
          stat("hand", cards, tn("hand of {count} card", "hand of {count} cards", cards)),
        ];
      },
    },
    take: { asks: [t("Pick any resource that the bank has.")] },
    soldier: { control: "own" },
    road_building: { control: "own" },
    year_of_plenty: { control: "own" },
    monopoly: { control: "own", asks: [t("Monopoly: which resource do you take?")] },
  },
  forms: { bank: bankForm, offer: offerForm },
  aside: (table) =>
    table.state.step?.name === "special_build" &&
    profileSwitch(table, "skip_build", t("Always pass")),
  settings: (table) =>
    table.view.players >= LARGE_TABLE &&
    profileSwitch(table, "skip_build", t("Never ask me to build out of turn")),
  cards: { victory_point: { plays: [] } },
};
