/** Ships and the pirate at a table. */

import { t } from "../../shared/language.js";
import { shortfall } from "../../table/controls/cards.js";

/**
 * @import { Table } from "../../table/table.js"
 * @import { Tool } from "../../table/parts/turn-buttons.js"
 */

/** @type {import("../table.js").Variant} */
export const seafaring = {
  applies: (_, rules) => "seafaring" in rules.modules,
  verbs: {
    ship: { control: "board", ghost: "ship", asks: [t("Pick a lit edge for the ship")] },
    free_ship: { control: "board", ghost: "ship", asks: [t("Pick a lit edge for the ship")] },
    move_ship: { control: "board", atOnce: true, asks: [t("Pick the ship to move")] },
    sail: {
      ghost: "ship",
      atOnce: true,
      joins: true,
      asks: [t("Pick a lit edge, or pass to leave the ship where it is.")],
    },
    pirate: { asks: [t("Pick a sea hex. You may rob a ship there.")] },
    plunder: { asks: [t("You take one card at random.")] },
  },
  tools: (table) => [shipTool(table), moveTool(table)],
};

/**
 * @param {Table} table
 * @returns {Tool}
 */
function shipTool(table) {
  const price = table.rules.verbs.ship.cost;
  const lacking = shortfall(price, table.mine?.hand);
  const otherwise = table.can("end_turn")
    ? t("You have no ship left, or no place for one.")
    : t("You can build on your turn, after production.");
  return {
    label: t("Ship"),
    verb: "ship",
    picture: "ship",
    price,
    whyNot: lacking ? t("For a ship you still need {cards}.", { cards: lacking }) : otherwise,
  };
}

/**
 * @param {Table} table
 * @returns {Tool}
 */
function moveTool({ rules }) {
  const whyNot = `${rules.verbs.move_ship.help} ${t("None can move now.")}`;
  return { label: t("Sail"), verb: "move_ship", picture: "move_ship", whyNot };
}
