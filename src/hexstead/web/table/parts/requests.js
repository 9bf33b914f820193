/** What the people at the table are asked together: to hand over a seat, or to end the game. */

import { el } from "../../shared/dom.js";
import { t, tn } from "../../shared/language.js";
import { listOf } from "../../shared/words.js";

/**
 * @import { Claim } from "../../types.js"
 * @import { Table } from "../table.js"
 */

/** @param {Table} table */
export function drawRequests(table) {
  if (!table.screen.seats.length) return [];
  return [...table.state.claims.map((claim) => drawClaim(table, claim)), drawEndVote(table)];
}

/**
 * People who share a screen answer together.
 * @param {Table} table
 * @param {boolean} agree
 */
export function voteToEnd(table, agree) {
  for (const seat of table.playingHere) table.send({ type: "end", agree }, seat);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {[string, (() => unknown) | false][]} answers Each label with what it does, if it is open.
 */
function request(title, text, answers) {
  const buttons = answers.map(
    ([label, onclick]) =>
      onclick && el("button", { "data-key": `${label}: ${title}`, onclick }, label),
  );
  return el(
    "section",
    { class: "slip request", "aria-label": title },
    el("h3", {}, title),
    el("p", { role: "status" }, text),
    el("div", { class: "row" }, buttons),
  );
}

/**
 * @param {Table} table
 * @param {Claim} claim
 */
function drawClaim(table, { code, seat, name, allowed }) {
  const here = table.screen.seats;
  const owner = table.players[seat];
  const ours = here.includes(seat);
  const mayAllow = (ours || !owner.connected) && !here.every((one) => allowed.includes(one));
  /** @param {boolean} allow */
  async function answer(allow) {
    for (const voter of ours ? [seat] : here)
      if (table.state.claims.some((open) => open.code === code))
        await table.send({ type: "admit", code, allow }, voter);
  }
  const advice = t("Allow it only if their page shows {code}. They will see this seat's cards.", {
    code,
  });
  const waiting = owner.connected
    ? t("Waiting for {names}.", { names: owner.name })
    : t("Waiting for the others.");
  const values = { name: name || t("Someone"), owner: owner.name, code };
  return request(
    seat === table.state.seat
      ? t("{name} asks for your seat ({code})", values)
      : t("{name} asks for {owner}'s seat ({code})", values),
    mayAllow ? advice : waiting,
    [
      [t("Allow"), mayAllow && (() => answer(true))],
      [t("Refuse"), () => answer(false)],
    ],
  );
}

/** @param {Table} table */
function drawEndVote(table) {
  const { seats, status } = table.state;
  const willing = seats.filter((seat) => seat.wants_end).map(({ name }) => name);
  if (!willing.length || status !== "playing" || !table.playingHere.length) return null;
  const agreed = table.playingHere.every((seat) => seats[seat].wants_end);
  return request(
    t("End the game now?"),
    tn(
      "{names} would like to stop. If everyone agrees, the most points win.",
      "{names} would like to stop. If everyone agrees, the most points win.",
      willing.length,
      { names: listOf(willing) },
    ),
    [
      [t("End it"), !agreed && (() => voteToEnd(table, true))],
      [t("Play on"), () => voteToEnd(table, false)],
    ],
  );
}
