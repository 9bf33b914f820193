/** The Paris-Catan Rally at a real table: each car's fares, its route, and the way out of a desert. */

import { heading, Layout } from "../../board/layout.js";
import { describePlace } from "../../board/places.js";
import { amounts, stat } from "../../shared/amounts.js";
import { el } from "../../shared/dom.js";
import { nameTag } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { percent } from "../../shared/words.js";
import { fareInWords, raceScene } from "./fares.js";

/**
 * @import { Companion } from "../../companion/companion.js"
 * @import { Child } from "../../shared/dom.js"
 * @import { RallyPanel } from "./types.js"
 */

/**
 * The race as one driver would be shown it.
 * @param {Companion} companion
 * @param {number} seat
 * @returns {RallyPanel}
 */
function raceOf({ view, panel }, seat) {
  const { fares, routes } =
    /** @type {{fares: RallyPanel["fares"][], routes: RallyPanel["quickest"][]}} */ (panel.rally);
  return {
    .../** @type {RallyPanel} */ (view.panels.rally),
    fares: fares[seat],
    quickest: routes[seat],
  };
}

/** @type {(race: RallyPanel, seat: number) => Child} */
function routeCost({ quickest, checkpoint, cars }, seat) {
  const cost = quickest ? (quickest.total ? amounts(quickest.cards) : t("Free")) : t("None");
  return [
    cost,
    checkpoint && !cars[seat].checkpoint && stat("checkpoint", "", t("by way of the checkpoint")),
  ];
}

/** @type {(companion: Companion, seat: number) => [string, Child][]} */
function facts(companion, seat) {
  const race = raceOf(companion, seat);
  const fares = race.fares.map((fare) =>
    el(
      "p",
      { class: "fare" },
      t("To {place}: {fare}", {
        place: describePlace(companion.view.board, fare.hex),
        fare: fareInWords(fare),
      }),
    ),
  );
  /** @type {[string, Child][]} */
  const checkpoint = race.checkpoint
    ? [[t("Checkpoint"), race.cars[seat].checkpoint ? t("Passed") : t("Not yet")]]
    : [];
  return [
    [t("Quickest route"), routeCost(race, seat)],
    ...checkpoint,
    [t("Fares"), fares.length ? fares : t("None")],
  ];
}

/** @type {(companion: Companion, hex: string) => Child} */
function fareButton(companion, hex) {
  const race = raceOf(companion, companion.active);
  const {
    resource,
    fare = 0,
    full_fare = 0,
    odds,
  } = race.fares.find((one) => one.hex === hex) ?? {};
  const layout = new Layout(companion.view.board);
  const angle = heading(layout.at(race.cars[companion.active].hex ?? hex), layout.at(hex));
  const wayOut = race.deserts[hex]?.[0];
  const notes = [
    fare < full_fare && t("½ road"),
    odds ? percent(odds) : wayOut && t("{chance} out", { chance: percent(wayOut.odds) }),
  ];
  return [
    el(
      "span",
      { class: "bearing", style: { rotate: `${Math.round(angle)}deg` }, "aria-hidden": true },
      "➔",
    ),
    resource && fare ? amounts({ [resource]: fare }) : t("Free"),
    notes.some(Boolean) && el("small", {}, notes.filter(Boolean).join(" · ")),
  ];
}

/** @type {import("../companion.js").Variant} */
export const rally = {
  verbs: {
    drive: {
      picture: "car",
      goesOn: true,
      stays: () => true,
      asks: [t("Tap a hex, or its fare.")],
      option: fareButton,
      throwing(companion, action) {
        const hex = companion.view.board.hexes.find(({ id }) => action === `drive ${id}`);
        const fare = raceOf(companion, companion.active).fares.find((one) => one.hex === hex?.id);
        return t("throw {number} or less to leave the desert ({chance})", {
          number: hex?.number ?? 0,
          chance: percent(fare?.odds ?? 0),
        });
      },
    },
    push: { asks: [t("Whose car?"), t("Tap where it goes.")] },
    set_car: { asks: [t("Whose?")] },
  },
  facts,
  scene(companion) {
    const { choice, picks, places, view } = companion;
    const seat = choice?.seat ?? companion.active;
    const table = companion.asTable(seat, { rally: raceOf(companion, seat) });
    const isDriving = picks.draft.verb === "drive" || table.can("start");
    // Fares would cover the chips while people collect, and the places while they build.
    if (isDriving) return raceScene(table);
    return view.turn && !places.length ? { routes: raceScene(table).routes } : {};
  },
  glance(companion) {
    const race = raceOf(companion, companion.active);
    if (!companion.view.turn || !race.quickest) return null;
    return el(
      "p",
      { class: "stats" },
      `${t("Quickest route")}:`,
      routeCost(race, companion.active),
    );
  },
  panel: {
    title: t("The race"),
    short: t("Race"),
    draw(companion) {
      const rows = raceOf(companion, 0).standings.map(({ seat }) => [
        el("dt", {}, nameTag(companion.players[seat])),
        el("dd", {}, routeCost(raceOf(companion, seat), seat)),
      ]);
      const note = t(
        "What each car's quickest route still costs. Tap a player's score for the fares.",
      );
      return [el("dl", { class: "facts" }, rows), el("p", { class: "muted" }, note)];
    },
  },
};
