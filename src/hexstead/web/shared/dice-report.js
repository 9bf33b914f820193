/** How the dice fell, and how to check that nobody steered them. */

import { columnChart } from "./charts.js";
import { el } from "./dom.js";
import { t, tParts } from "./language.js";

const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** @param {{rolled: number[], expected: number[], hash: string | null, secret: string | null}} dice */
export function diceReport({ rolled, expected, hash, secret }) {
  const throws = rolled.reduce((sum, count) => sum + count, 0);
  const columns = SUMS.map((sum) => ({
    label: String(sum),
    value: rolled[sum],
    mark: expected[sum],
  }));
  const about = throws
    ? t("How often each sum came up, out of {total} in all.", { total: throws })
    : t("No dice have been thrown.");
  return [
    el("p", { class: "muted" }, about),
    throws ? columnChart(columns, { value: t("Came up"), mark: t("Expected") }) : null,
    hash ? proof(hash, secret) : null,
  ];
}

/** @type {(hash: string, secret: string | null) => HTMLElement} */
function proof(hash, secret) {
  return el(
    "div",
    { class: "stack" },
    el(
      "p",
      { class: "muted" },
      tParts(
        "Every roll, draw and theft follows from a secret that was fixed before the game. Its SHA-256 hash is on show from the start, so it cannot be swapped. To check a finished game yourself, download its record and run {command}.",
        { command: el("code", {}, "hexstead replay FILE") },
      ),
    ),
    el(
      "dl",
      { class: "proof" },
      el("dt", {}, t("Hash")),
      el("dd", {}, el("code", {}, hash)),
      el("dt", {}, t("Secret")),
      el("dd", {}, secret ? el("code", {}, secret) : t("Shown when the game is over")),
    ),
  );
}
