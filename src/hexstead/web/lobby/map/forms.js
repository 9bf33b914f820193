/** The forms for a map's pools and its settings. They are not drawn again while they are typed in. */

import { el } from "../../shared/dom.js";
import { checkbox, field, menu } from "../../shared/forms.js";
import { t, tc } from "../../shared/language.js";
import { COLOURS } from "../../shared/players.js";
import { harbourFace } from "../stamps.js";
import { terrainNames } from "./brushes.js";
import { dealtFrom, freeName, MAIN, poolNames, removePool, setPool } from "./edits.js";
import { hexCount, numbersIn, poolNameIn } from "./typed.js";

/**
 * @import { Counts, Drawing, Pool } from "./edits.js"
 *
 * @typedef {object} Desk What a form works on.
 * @property {() => Drawing} map
 * @property {Pick<import("../../types.js").Rules, "terrains" | "harbours" | "cards">} components
 * @property {(map: Drawing, typing?: string) => void} change `typing` names the field, which then
 *   stays as it is. Without it the form is drawn again.
 */

const PIECES = ["road", "settlement", "city", "ship"];
const NEW_POOL = poolNameIn(tc("name of a pool", "far"));

/**
 * @param {string} key
 * @param {string | number | undefined} value
 * @param {(text: string) => void} oninput
 * @param {import("../../shared/dom.js").Attributes} [attributes]
 */
function input(key, value, oninput, attributes = {}) {
  const node = el("input", { value, "data-key": key, autocomplete: "off", ...attributes });
  node.addEventListener("input", () => oninput(node.value));
  return node;
}

/**
 * @param {string} key
 * @param {number | undefined} value
 * @param {(value: number | undefined) => void} oninput
 * @param {string} [placeholder] What an empty field stands for.
 */
function numberInput(key, value, oninput, placeholder = t("usual")) {
  const attributes = { type: "number", min: 0, placeholder };
  return input(key, value, (text) => oninput(text ? Number(text) : undefined), attributes);
}

/**
 * A number for each name. Those that are left empty are left out.
 * @param {string} key
 * @param {string} label Of them all.
 * @param {string[]} names
 * @param {Counts} counts
 * @param {(counts: Counts, typing: string) => void} oninput
 * @param {string} [placeholder]
 */
function countFields(key, label, names, counts, oninput, placeholder) {
  let latest = counts;
  const fields = [...new Set([...names, ...Object.keys(counts)])].map((name) => {
    /** @param {number | undefined} count */
    const typed = (count) => {
      const { [name]: _before, ...others } = latest;
      latest = count === undefined ? others : { ...latest, [name]: count };
      oninput(latest, `${key} ${name}`);
    };
    const control = numberInput(`${key} ${name}`, counts[name], typed, placeholder);
    return el("label", {}, harbourFace(name).label, control);
  });
  return el("div", { class: "map-counts", role: "group", "aria-label": label }, fields);
}

/**
 * @param {string} label
 * @param {string} key
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onpick
 */
function tick(label, key, checked, onpick) {
  const box = checkbox(checked, onpick);
  box.dataset.key = key;
  return field(label, box);
}

/**
 * @param {Desk} desk
 * @param {string} name
 */
function poolForm({ map, components, change }, name) {
  const pool = map().pools?.[name] ?? {};
  /** @type {(changes: Pool, typing?: string) => void} */
  const set = (changes, typing) => change(setPool(map(), name, changes), typing);
  /** @type {(part: "terrains" | "harbours", names: string[], choose: string, label: string) => (HTMLElement | undefined)[]} */
  const mix = (part, names, choose, label) => [
    tick(choose, `${name} ${part}`, Boolean(pool[part]), (on) =>
      set({ [part]: on ? {} : undefined }),
    ),
    pool[part] &&
      countFields(
        `${name} ${part}:`,
        label,
        names,
        pool[part],
        (counts, typing) => set({ [part]: counts }, typing),
        "0",
      ),
  ];
  const key = `${name} numbers`;
  const numbers = input(
    key,
    pool.numbers?.join(" "),
    (text) => set({ numbers: numbersIn(text) }, key),
    {
      placeholder: t("usual"),
    },
  );
  const hexes = map().hexes.filter((cell) => cell.terrain === dealtFrom(name)).length;
  return el(
    "fieldset",
    { class: "option-group", "data-pool": name },
    el("legend", {}, `${t("Pool {name}", { name })}: ${hexCount(hexes)}`),
    mix(
      "terrains",
      terrainNames(components),
      t("Choose its terrains"),
      t("Terrains of {name}", { name }),
    ),
    field(t("Numbers"), numbers, t("Such as 4 5 9")),
    mix(
      "harbours",
      components.harbours,
      t("Choose its harbours"),
      t("Harbours of {name}", { name }),
    ),
    name !== MAIN && [
      tick(t("Hide its hexes in fog"), `${name} fog`, Boolean(pool.fog), (fog) => set({ fog })),
      el(
        "button",
        { class: "small", onclick: () => change(removePool(map(), name)) },
        t("Remove {name}", { name }),
      ),
    ],
  );
}

/** @param {Desk} desk */
export function poolsForm(desk) {
  const name = el("input", {
    "aria-label": t("Name of the new pool"),
    "data-key": "new pool",
    placeholder: NEW_POOL,
    maxlength: 20,
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const map = desk.map();
    desk.change(setPool(map, freeName(map, poolNameIn(name.value) || NEW_POOL), {}));
  }
  return [
    el(
      "p",
      { class: "muted" },
      t(
        "Each pool is shuffled by itself, and gets the usual mix of whatever you do not choose. Paint with it under Land, Numbers and Harbours.",
      ),
    ),
    el(
      "form",
      { class: "map-new-pool", onsubmit },
      name,
      el("button", { "data-key": "add pool" }, t("Add a pool")),
    ),
    ...poolNames(desk.map()).map((pool) => poolForm(desk, pool)),
  ];
}

/** @param {Desk} desk */
export function settingsForm({ map, components, change }) {
  const now = map();
  /** @type {(changes: Partial<Drawing>, typing?: string) => void} */
  const set = (changes, typing) => change({ ...map(), ...changes }, typing);
  /** @type {[number, string][]} */
  const seats = COLOURS.slice(1).map((_, n) => [n + 2, String(n + 2)]);
  const [fewest, most] = now.players ?? [0, 0];
  /** @type {(key: string, value: number, range: (count: number) => number[]) => HTMLElement} */
  const players = (key, value, range) =>
    menu(
      [[0, t("Any")], ...seats],
      value,
      (count) => set({ players: count ? range(count) : undefined }),
      {
        "data-key": key,
      },
    );
  const notes = el("textarea", { rows: 3, "data-key": "notes" }, now.notes?.join("\n"));
  notes.addEventListener("input", () =>
    set({ notes: notes.value.split("\n").filter((line) => line.trim()) }, "notes"),
  );
  const islands = input(
    "new_islands",
    now.new_islands?.join(" "),
    (text) => set({ new_islands: numbersIn(text) }, "islands"),
    {
      placeholder: t("none"),
    },
  );
  return [
    field(
      t("Title"),
      input("title", now.title, (title) => set({ title }, "title")),
    ),
    field(
      t("Fewest players"),
      players("players", fewest, (count) => [count, Math.max(count, most)]),
    ),
    field(
      t("Most players"),
      players("most players", most, (count) => [Math.min(count, fewest || 2), count]),
    ),
    field(
      t("Points to win"),
      numberInput("target", now.target, (target) => set({ target }, "target")),
    ),
    field(t("Points for new islands"), islands, t("Such as 2 1. The last repeats.")),
    tick(t("With the pirate"), "pirate", now.pirate !== false, (pirate) => set({ pirate })),
    field(
      t("Cards of each resource"),
      numberInput("bank", now.bank, (bank) => set({ bank }, "bank")),
    ),
    el("strong", {}, t("Each player's pieces")),
    countFields("pieces", t("Pieces"), PIECES, now.supply ?? {}, (supply, typing) =>
      set({ supply }, typing),
    ),
    el("strong", {}, t("Development cards")),
    countFields(
      "cards",
      t("Cards"),
      Object.keys(components.cards),
      now.cards ?? {},
      (cards, typing) => set({ cards }, typing),
    ),
    el("label", { class: "map-notes" }, t("Notes, shown with the rules"), notes),
  ];
}
