/** A new table that starts from the chosen moment. */

import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { taskButton } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { openTable, seatList, settingsFields } from "../shared/seating.js";
import { turnName } from "./replay.js";

/** @param {import("./replay.js").Replay} replay */
export async function showPlayOn(replay) {
  const { id, move, players } = replay;
  const [{ bots }, view] = await Promise.all([api("/api/rules"), replay.viewAt(move)]);
  // Records from elsewhere call every seat a person's. Most visitors come alone.
  const people = [...players.keys()].filter((seat) => players[seat].kind === "human");
  const mine = people.length === 1 ? people[0] : view.actor;
  const seats = players.map(({ kind = "", name, colour }, seat) => ({
    kind: seat === mine ? "human" : bots.includes(kind) ? kind : "normal",
    name: kind === "human" ? name : "",
    colour,
  }));
  const start = () => openTable({ resume: { table: id, move } }, seats);
  openDialog(
    t("Play on from here"),
    [
      el(
        "p",
        {},
        t(
          "{turn}, move {move}. A new table starts with this island and these cards, and its own luck. The old game stays as it is.",
          { turn: turnName(view.turn), move },
        ),
      ),
      seatList(seats, bots),
      el(
        "details",
        {},
        el("summary", {}, t("Pace, timer and hints")),
        el("div", { class: "stack" }, settingsFields()),
      ),
    ],
    { actions: taskButton(t("Start playing"), start, { class: "primary" }) },
  );
}
