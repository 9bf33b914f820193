/** The rally on the replay page: each driver's reserve. */

import { el } from "../shared/dom.js";
import { holdings } from "./outcome.js";

/** @type {import("./variants.js").Variant} */
export const rally = {
  aboutSeat(view, seat) {
    const car = view.panels.rally?.cars[seat];
    if (!car?.reserve_size) return [];
    return [
      el(
        "span",
        { class: "holdings muted" },
        "Reserve",
        holdings(car.reserve ?? { hand: car.reserve_size }),
      ),
    ];
  },
};
