/** The rally on the replay page: each driver's reserve. */

import { amounts } from "../../shared/amounts.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";

/** @type {import("../replay.js").Variant} */
export const rally = {
  causes: {
    fare: [t("Fares"), "#f2b6d8"],
    reserve: [t("Reserved"), "#a9b4f0"],
    tally: [t("Robbery of reserves"), "#c9d1a0"],
  },
  aboutSeat(view, seat) {
    const car = /** @type {import("./types.js").RallyPanel} */ (view.panels.rally).cars[seat];
    if (!car?.reserve_size) return [];
    return [
      el(
        "span",
        { class: "stat worded" },
        `${t("Reserve")}: `,
        car.reserve ? amounts(car.reserve) : el("b", {}, car.reserve_size),
      ),
    ];
  },
};
