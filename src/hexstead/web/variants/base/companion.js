/** The base game's verbs at a real table. */

import { t, tn } from "../../shared/language.js";
import { die } from "../../table/parts/dice.js";

const group = "cards";
/** @param {import("../../companion/companion.js").Companion} companion */
const stays = ({ panel }) => !panel.numbers_only;

/** @type {import("../companion.js").Variant} */
export const base = {
  verbs: {
    roll: { faces: die },
    road: { stays, short: t("Road") },
    settlement: { stays, short: t("Settle") },
    city: { stays, short: t("City"), asks: [t("Tap the settlement.")] },
    buy_card: { group, picture: "card" },
    soldier: { group },
    road_building: { group },
    year_of_plenty: { group },
    monopoly: { group },
    declare_win: {
      group,
      picture: "victory_point",
      asks: [t("What is shown?")],
      option: (_, count) => tn("{count} victory-point card", "{count} victory-point cards", +count),
    },
    put_road: { asks: [t("Whose?")] },
    put_settlement: { asks: [t("Whose?")] },
    put_city: { asks: [t("Whose?")] },
    set_played: { asks: [t("By whom?"), t("Which card?"), t("How many in all?")] },
  },
};
