/** Controls for the verbs that no module of the client knows, such as a plug-in's. */

import { hasPicture, icon } from "../../board/art.js";
import { lookOf } from "../../board/paint.js";
import { toast } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { held } from "../../shared/words.js";
import { priceTag, shortfall } from "./cards.js";

/**
 * @import { Table } from "../table.js"
 * @import { Tool } from "../parts/turn-buttons.js"
 */

/** With more than this, a phone has no room for a button each, and they share a menu. */
const MOST_BUTTONS = 2;

/**
 * @param {Table} table
 * @returns {Tool[]}
 */
export function variantTools(table) {
  const verbs = freeVerbs(table);
  if (verbs.length <= MOST_BUTTONS)
    return verbs.map((verb) => ({
      ...toolOf(table, verb),
      label: lookOf(verb).label || table.labelOf(verb),
    }));
  const modules = [...new Set(verbs.map((verb) => table.rules.verbs[verb].module))];
  const [label, picture] =
    modules.length > 1
      ? [t("More"), "star"]
      : [lookOf(modules[0]).label || table.rules.modules[modules[0]], modules[0]];
  const menu = {
    label,
    verb: "more",
    also: verbs.join(" "),
    picture: hasPicture(picture) ? picture : "star",
    ready: verbs.some((verb) => table.can(verb)),
    named: true,
    whyNot: "",
    use: () => table.openDialog(label, () => actionList(table, verbs)),
  };
  return [menu];
}

/**
 * Those that a player may start at will. Any other is offered by the prompt, when it is asked for.
 * @param {Table} table
 */
function freeVerbs({ mine, verbs, rules, variants }) {
  const menus = variants.flatMap((variant) => variant.menus ?? []);
  // What has a price, or is played from the hand, has its control already.
  const controlled = { ...mine?.prices, ...verbs };
  const isOnlyWay = (/** @type {string} */ card) =>
    Object.entries(rules.verbs).filter(([verb, { plays }]) => verb === card || plays.includes(card))
      .length === 1;
  return Object.entries(rules.verbs)
    .filter(([verb]) => !Object.hasOwn(controlled, verb))
    .filter(([verb, { plays }]) => !Object.hasOwn(rules.cards, verb) && !plays.some(isOnlyWay))
    .filter(([, { steps }]) => steps.some((step) => menus.includes(step)))
    .map(([verb]) => verb);
}

/**
 * @param {Table} table
 * @param {string} verb
 * @returns {Tool}
 */
function toolOf(table, verb) {
  const { label, help, cost, module } = table.rules.verbs[verb];
  const lacking = shortfall(cost, table.mine?.hand);
  const hindrance = lacking
    ? t("You still need {cards}.", { cards: lacking })
    : t("You cannot do that now.");
  return {
    label,
    verb,
    picture: [verb, module].find(hasPicture) ?? "star",
    price: held(cost).length ? cost : undefined,
    named: true,
    whyNot: `${help} ${hindrance}`,
  };
}

/**
 * @param {Table} table
 * @param {string[]} verbs
 */
function actionList(table, verbs) {
  const buttons = verbs.map((verb) => {
    const { label, picture, price, whyNot } = toolOf(table, verb);
    const ready = table.can(verb);
    function onclick() {
      if (!ready) return toast(whyNot);
      table.closeDialog();
      if (!table.isBegun(verb)) table.begin(verb);
    }
    return el(
      "button",
      {
        class: ready && "ready",
        "data-key": `action ${verb}`,
        "data-begins": ready && verb,
        onclick,
      },
      icon(picture),
      el("b", {}, label),
      price && priceTag(price, table.mine?.hand),
      el("small", {}, table.rules.verbs[verb].help),
    );
  });
  return el("div", { class: "action-list" }, buttons);
}
