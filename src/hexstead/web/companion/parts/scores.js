/** The players in their order, with the points that everyone can see. */

import { labelOf, roadAward } from "../../board/paint.js";
import { amounts, stat } from "../../shared/amounts.js";
import { seatBadges } from "../../shared/display.js";
import { el } from "../../shared/dom.js";
import { titleCase } from "../../shared/forms.js";
import { t, tn } from "../../shared/language.js";
import { emblem } from "../../shared/players.js";
import { held } from "../../shared/words.js";
import { priceTag } from "../../table/controls/cards.js";
import { button } from "./buttons.js";

/** @import { Companion } from "../companion.js" */

/** @param {Companion} companion */
export function drawScores(companion) {
  const { view, players, panel, active } = companion;
  return players.map((player, seat) => {
    const { points } = view.seats[seat];
    const face = [
      el("span", { class: "name" }, player.name),
      el(
        "span",
        { class: "stats" },
        emblem(player.colour),
        !panel.numbers_only &&
          el(
            "b",
            { class: "points", "aria-label": tn("{count} point", "{count} points", points) },
            points,
          ),
        view.longest_road === seat && stat("road", "", roadAward(), "award"),
        view.largest_army === seat && stat("soldier", "", t("Largest Army"), "award"),
        seatBadges(companion, seat),
      ),
    ];
    const show = () => companion.openDialog(player.name, () => aboutPlayer(companion, seat));
    const attributes = {
      class: "score",
      "data-colour": player.colour,
      "aria-current": seat === active,
    };
    return button(`player ${seat}`, face, show, attributes);
  });
}

/** @type {(companion: Companion, seat: number) => HTMLElement} */
function aboutPlayer(companion, seat) {
  const { view, rules, variants } = companion;
  const { points, target, road_length, played, prices, rates } = view.seats[seat];
  const cards = held(played).map(
    ([kind, count]) => `${count} × ${rules.cards[kind]?.title ?? titleCase(labelOf(kind))}`,
  );
  const badges = seatBadges(companion, seat);
  /** @type {[string, import("../../shared/dom.js").Child][]} */
  const facts = [
    [
      t("Visible points"),
      t("{part} of {whole}", { part: points, whole: target ?? view.points_to_win }),
    ],
    [t("Longest trail"), tn("{count} road", "{count} roads", road_length)],
    [t("Cards played"), cards.join(", ") || t("None")],
    ...Object.entries(prices).map(
      ([item, price]) =>
        /** @type {[string, HTMLElement]} */ ([titleCase(labelOf(item)), priceTag(price)]),
    ),
    [t("The bank takes"), amounts(rates)],
    ...variants.flatMap((variant) => variant.facts?.(companion, seat) ?? []),
  ];
  if (badges.length) facts.push([t("Also"), badges]);
  return el(
    "dl",
    { class: "facts" },
    facts.map(([term, value]) => [el("dt", {}, term), el("dd", {}, value)]),
  );
}
