/** The front page. Its defaults make a game, so that starting one takes a preset and a button. */

import { api } from "../shared/api.js";
import { toast, toastError } from "../shared/dialog.js";
import { el, fill, keepingFocus } from "../shared/dom.js";
import { fileButton, saveFile, taskButton } from "../shared/forms.js";
import { showRules } from "../shared/rules-dialog.js";
import { openTable, seatList, settingsFields } from "../shared/seating.js";
import { counted } from "../shared/words.js";
import { islandCard } from "./island-card.js";
import { showMyGames } from "./my-games.js";
import { optionsForm } from "./options-form.js";
import { showPlaytest } from "./playtest.js";
import { combinations, presetCards } from "./presets.js";
import { playerRange, Setup } from "./setup.js";

/** @param {HTMLElement} main */
export async function showLobby(main) {
  const games = el("section", { class: "card stack", hidden: true });
  const [{ rules: presets, bots }] = await Promise.all([
    api("/api/rules"),
    showMyGames(games).catch(toastError),
  ]);
  const setup = new Setup(presets);
  const start = startBar(setup);
  const page = [
    games,
    presetCards(setup),
    combinations(setup),
    el(
      "div",
      { class: "columns" },
      el(
        "div",
        { class: "stack" },
        playersCard(setup, bots, start.update),
        rulesCard(setup),
        tableCard(),
      ),
      el("div", { class: "stack" }, islandCard(setup), workshopCard(setup)),
    ),
    start.node,
  ];
  await setup.change({});
  fill(main, page);
  // Coming back from a game may restore this page as it was left.
  addEventListener("pageshow", (event) => event.persisted && showMyGames(games).catch(toastError));
}

/**
 * @param {Setup} setup
 * @param {string[]} bots
 * @param {() => void} onchange
 */
function playersCard(setup, bots, onchange) {
  const counts = el("div", { class: "segments", role: "group", "aria-label": "Number of players" });
  const list = el("div");
  const invite = el("button", { class: "small", onclick: swapCompany });
  const inviting = () => setup.seats.some((seat) => seat.kind === "open");
  function swapCompany() {
    const withFriends = inviting();
    for (const seat of setup.allSeats) {
      if (withFriends && seat.kind === "open") seat.kind = "normal";
      else if (!withFriends && seat !== setup.seats[0]) seat.kind = "open";
    }
    fill(list, seatList(setup.seats, bots, seatsChanged));
    seatsChanged();
  }
  function seatsChanged() {
    fill(invite, inviting() ? "Play against bots" : "Play with friends");
    setup.saveSeats();
    onchange();
  }
  function draw() {
    const { min, max } = playerRange(setup.chosen);
    const buttons = Array.from({ length: max - min + 1 }, (_, more) => min + more).map((players) =>
      el(
        "button",
        {
          "aria-pressed": players === setup.choice.players,
          "aria-label": `${players} players`,
          "data-key": `players ${players}`,
          onclick: () => setup.change({ players }),
        },
        players,
      ),
    );
    keepingFocus(() => fill(counts, buttons));
    // Rows that are drawn again would interrupt the typing of a name.
    if (list.querySelectorAll("li").length !== setup.seats.length)
      fill(list, seatList(setup.seats, bots, seatsChanged));
    seatsChanged();
  }
  setup.onchange(draw);
  return el(
    "section",
    { class: "card stack" },
    el("div", { class: "row heading" }, el("h2", {}, "Players"), counts),
    list,
    el(
      "div",
      { class: "row heading" },
      el("p", { class: "muted" }, "Seats play in this order."),
      invite,
    ),
  );
}

/** @param {Setup} setup */
function rulesCard(setup) {
  const reset = el("button", { onclick: () => setup.change({ options: {} }) }, "Reset the options");
  setup.onchange(() => {
    reset.disabled = !setup.changedOptions;
  });
  const content = [optionsForm(setup), el("div", {}, reset)];
  return foldingCard("Options and house rules", content);
}

function tableCard() {
  return foldingCard("Pace, timer and hints", settingsFields());
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function foldingCard(title, content) {
  return el(
    "details",
    { class: "card folding" },
    el("summary", {}, el("h2", {}, title)),
    el("div", { class: "stack" }, content),
  );
}

/** @param {Setup} setup */
function workshopCard(setup) {
  async function exportRules() {
    const text = await api("/api/rules/export", { body: setup.choice });
    saveFile(`${setup.choice.rules}.toml`, text);
  }
  /** @param {File} file */
  async function importRules(file) {
    await setup.change({ board: null, ...(await api("/api/rules/import", { body: file })) });
    toast(`The rules of ${file.name} are set up.`);
  }
  /** @param {File} file */
  async function openRecord(file) {
    const { id } = await api("/api/records", { body: file });
    location.assign(`/replay/${id}`);
  }
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, "Workshop"),
    el(
      "div",
      { class: "workshop" },
      taskButton("Playtest these rules", () => showPlaytest(setup.choice)),
      fileButton("Replay a record", ".json", openRecord),
      taskButton("Export a rule file", exportRules),
      fileButton("Import a rule file", ".toml", importRules),
    ),
  );
}

/** @param {Setup} setup */
function startBar(setup) {
  const title = el("strong");
  const details = el("p", { class: "muted" });
  const problem = el("p", { class: "problem", role: "alert" });
  const random = el(
    "button",
    { class: "small", onclick: () => setup.change({ board: null }) },
    "Deal one instead",
  );
  const rules = el("button", { onclick: () => setup.rules && showRules(setup.rules) }, "Rules");
  const start = taskButton("", begin, { class: "primary" });
  function begin() {
    const { rules, options, board } = setup.choice;
    return openTable({ rules, options, board }, setup.seats);
  }
  function update() {
    const { seats, changedOptions, choice } = setup;
    /** @param {string} kind */
    const count = (kind) => seats.filter((seat) => seat.kind === kind).length;
    const [here, invited] = [count("human"), count("open")];
    const bots = seats.length - here - invited;
    const facts = [
      here > 0 && (here > 1 ? `${here} on this screen` : "You"),
      invited && counted(invited, "friend"),
      bots && counted(bots, "bot"),
      changedOptions && counted(changedOptions, "changed option"),
      choice.board && "your own island",
    ];
    fill(title, setup.chosen.map((preset) => preset.title).join(" + "));
    fill(details, facts.filter(Boolean).join(" · "));
    if (problem.textContent !== setup.problem) fill(problem, setup.problem);
    fill(start, invited ? "Invite friends" : here ? "Start game" : "Watch the bots");
    random.hidden = !setup.misfit;
    rules.disabled = start.disabled = !setup.rules;
  }
  setup.onchange(update);
  const node = el(
    "section",
    { class: "start-bar", "aria-label": "Start" },
    el("div", { class: "row trouble" }, problem, random),
    el("div", {}, title, details),
    rules,
    start,
  );
  return { node, update };
}
