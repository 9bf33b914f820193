/** The base game on the replay page. */

import { t } from "../../shared/language.js";

/** @type {import("../replay.js").Variant} */
export const base = {
  causes: {
    production: [t("Production"), "#8fbf62"],
    opening: [t("Opening"), "#d3e6a8"],
    build: [t("Building and buying"), "#dd9a66"],
    card: [t("Development cards"), "#d9c7a0"],
    trade: [t("Trades with players"), "#7fbad6"],
    bank: [t("Trades with the bank"), "#f0c050"],
    steal: [t("Robbery"), "#b0aeb8"],
    discard: [t("Discards"), "#ec9a9a"],
    monopoly: [t("Monopoly"), "#c5a3e0"],
    plenty: [t("Chosen from the bank"), "#f5e08c"],
  },
};
