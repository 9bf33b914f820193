/** Cards that leave the hand together, as in a discard: picked one by one, or as suggested. */

import { labelOf } from "../../board/paint.js";
import { api } from "../../shared/api.js";
import { toastError } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { t, tn } from "../../shared/language.js";
import { cancelButton, confirmButton } from "../controls/buttons.js";
import { resourceCard } from "../controls/cards.js";
import { parseAction } from "../input/choice.js";

/** @import { Table } from "../table.js" */

/**
 * The prompt's share of it.
 * @param {Table} table
 * @param {string} verb
 * @param {number} wanted
 */
export function basket(table, verb, wanted) {
  const cards = table.basket;
  const more = wanted - cards.length;
  const choices = [...new Set(cards)].map((resource) =>
    resourceCard(resource, cards.filter((one) => one === resource).length, {
      "aria-label": t("Keep one {resource}", { resource: labelOf(resource) }),
      "data-key": `basket ${resource}`,
      "data-repeats": true,
      onclick: () =>
        table.busy ||
        table.change({ basket: table.basket.toSpliced(table.basket.indexOf(resource), 1) }),
    }),
  );
  const actions = more ? [] : cards.map((resource) => `${verb} ${resource}`);
  const share = { part: cards.length, whole: wanted };
  const label =
    verb === "discard" ? t("Discard {part} of {whole}", share) : t("Pay {part} of {whole}", share);
  const pick = cards.length
    ? tn("Pick {count} more card from your hand.", "Pick {count} more cards from your hand.", more)
    : tn("Pick {count} card from your hand.", "Pick {count} cards from your hand.", more);
  return {
    detail: more ? pick : t("Press a card here to keep it after all."),
    choices,
    buttons: [
      table.verbs[verb]?.joins &&
        table.state.can_undo &&
        cancelButton("take back", () => table.undo()),
      more > 0 &&
        el("button", { "data-key": "suggest", onclick: () => suggest(table) }, t("Suggest")),
      confirmButton(actions, label, () => table.act(...actions)),
    ],
  };
}

/** @param {Table} table */
async function suggest(table) {
  const before = table.basket;
  const { token } = table.screen.connection;
  const reply = await api(`/api/tables/${table.state.id}/suggestion`, { token }).catch(toastError);
  // A card picked meanwhile, or a new question, makes a new basket.
  if (!reply || table.basket !== before) return;
  /** @type {string[]} */
  const actions = reply.actions;
  table.change({ basket: actions.map((action) => parseAction(action).words[0]) });
}
