/** The front page. Its defaults make a game, so that starting one takes a preset and a button. */

import { goTo, onSite, pageAddress, WORKBENCH } from "../shared/addresses.js";
import { api, PATIENCE_SECONDS, pause, untilAnswered } from "../shared/api.js";
import { importButton } from "../shared/controls/game-file.js";
import { explainServer } from "../shared/controls/needs-server.js";
import { toast, toastError } from "../shared/dialog.js";
import { el, fill, keepingFocus } from "../shared/dom.js";
import { checkbox, fileButton, saveFile, taskButton } from "../shared/forms.js";
import { t, tn } from "../shared/language.js";
import { seatList, settingsFields } from "../shared/seating.js";
import { remember } from "../shared/storage.js";
import { islandCard } from "./island/card.js";
import { kitButton } from "./kit-button.js";
import { showMyGames } from "./my-games.js";
import { optionsForm } from "./options-form.js";
import { showPlaytest } from "./playtest.js";
import { combinations, foldedGames, presetCards } from "./presets.js";
import { realTableButton } from "./real-table.js";
import { Setup } from "./setup.js";
import { shelfCard } from "./shelf.js";
import { drawsLots, startBar } from "./start-bar.js";

/** On the site, listing the stored games has to wait for Python, and the lobby should not. */
const GAMES_WAIT_MS = 700;

/** @param {HTMLElement} main */
export async function showLobby(main) {
  const games = el("section", { class: "card stack", hidden: true });
  const {
    rules: presets,
    bots,
    plugin_faults,
  } = await untilAnswered(
    () => api("/api/rules", { seconds: PATIENCE_SECONDS }),
    ({ message }) => fill(main, el("p", { class: "card notice", role: "alert" }, message)),
  );
  const setup = new Setup(presets, bots);
  const start = startBar(setup);
  const page = [
    ...plugin_faults.map((/** @type {string} */ fault) =>
      el("p", { class: "card problem", role: "alert" }, fault),
    ),
    games,
    presetCards(setup),
    combinations(setup),
    foldedGames(setup, "courses"),
    foldedGames(setup, "sea"),
    shelfCard(setup),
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
  const answered = new Promise((resolve) => setup.onchange(() => resolve(null)));
  setup.change({});
  const listed = showMyGames(games).catch(toastError);
  await Promise.all([answered, onSite ? Promise.race([listed, pause(GAMES_WAIT_MS)]) : listed]);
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
  const counts = el("div", {
    class: "segments player-counts",
    role: "group",
    "aria-label": t("Number of players"),
  });
  const list = el("div");
  const invite = el("button", { class: "small", onclick: swapCompany });
  const inviting = () => setup.seats.some((seat) => seat.kind === "open");
  function swapCompany() {
    const withFriends = inviting();
    if (onSite && !withFriends) return explainServer("friends");
    for (const seat of setup.allSeats) {
      if (withFriends && seat.kind === "open") seat.kind = "normal";
      else if (!withFriends && seat !== setup.seats[0]) seat.kind = "open";
    }
    fill(list, seatList(setup.seats, bots, seatsChanged));
    seatsChanged();
  }
  function seatsChanged() {
    fill(invite, inviting() ? t("Play against bots") : t("Play with friends"));
    setup.saveSeats();
    onchange();
  }
  function draw() {
    const { min, max } = setup.playerRange;
    const buttons = Array.from({ length: max - min + 1 }, (_, more) => min + more).map((players) =>
      el(
        "button",
        {
          "aria-pressed": players === setup.choice.players,
          "aria-label": tn("{count} player", "{count} players", players),
          "data-key": `players ${players}`,
          onclick: () => setup.setPlayers(players),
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
    el("div", { class: "row heading" }, el("h2", {}, t("Players")), counts),
    list,
    el(
      "div",
      { class: "row heading" },
      el(
        "label",
        { class: "lot" },
        checkbox(drawsLots(), (on) => remember("lot", on)),
        t("Draw the first player by lot"),
      ),
      el("div", { class: "row" }, invite, realTableButton(setup)),
    ),
  );
}

/** @param {Setup} setup */
function rulesCard(setup) {
  function onclick() {
    const { map } = setup.wishes.options;
    setup.change({}, { options: map ? { map } : {} });
  }
  const reset = el("button", { onclick }, t("Reset the options"));
  setup.onchange(() => {
    reset.disabled = Object.keys(setup.wishes.options).every((name) => name === "map");
  });
  const content = [optionsForm(setup), el("div", {}, reset)];
  return foldingCard(t("Options and house rules"), content);
}

function tableCard() {
  return foldingCard(t("Pace, timer and hints"), settingsFields());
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
  const undo = el("div", { class: "undo-import" });
  async function exportRules() {
    await setup.checked;
    const text = await api("/api/rules/export", { body: setup.choice });
    saveFile(`${setup.choice.rules}.toml`, text);
  }
  /** @param {File} file */
  async function importRules(file) {
    const goBack = await setup.load(await api("/api/rules/import", { body: file }));
    toast(t("The rules of {file} are set up.", { file: file.name }));
    fill(
      undo,
      (setup.verdict.rules?.map?.notes ?? []).map((note) => el("p", {}, note)),
      taskButton(t("Undo the import"), () => goBack().then(() => fill(undo))),
    );
  }
  /** @param {File} file */
  async function openRecord(file) {
    const { id } = await api("/api/records", { body: file });
    goTo(pageAddress("replay", id));
  }
  return el(
    "section",
    { class: "card stack" },
    el("h2", {}, t("Workshop")),
    el(
      "div",
      { class: "workshop" },
      taskButton(t("Playtest these rules"), () =>
        setup.checked.then(() => showPlaytest(setup.choice)),
      ),
      fileButton(t("Replay a record"), ".json", openRecord),
      importButton(),
      taskButton(t("Export a rule file"), exportRules),
      fileButton(t("Import a rule file"), ".toml,.game", importRules),
      kitButton(setup),
      onSite && el("a", { class: "button", href: WORKBENCH }, t("Write a variant")),
    ),
    undo,
  );
}
