/**
 * The reader's language. The English in the source is each message's id, and stands in for any
 * translation that is missing. Importing this module also translates the page's own HTML.
 */

import { recall } from "./storage.js";

/**
 * @typedef {{plurals: number[], messages: Record<string, string[]>}} Catalogue
 * @typedef {{code: string, name: string}} Language
 * @typedef {Record<string, string | number>} Values
 */

const ENGLISH = "en";
const PATIENCE_MS = 4000;
const BLANK = /\{(\w+)\}/g;
const READ_ATTRIBUTES = ["title", "alt", "aria-label", "placeholder"];

// Found before the wait below, during which other modules may add people's own words.
const written = globalThis.document ? writtenText() : [];
const { code, catalogue } = await chosen();
/** @type {Map<string, string[]>} */
const messages = new Map(Object.entries(catalogue?.messages ?? {}));
/** @type {Map<string, string[]>} */
let pluginWords = new Map();

/** Such as "de". It is "en" if the catalogue could not be had. */
export const language = code;
/** For `Intl`. Our English lists have no comma before "and". */
export const locale = code === ENGLISH ? "en-GB" : code;

if (catalogue && globalThis.document) {
  document.documentElement.lang = language;
  for (const node of written) {
    const [found] = messages.get((node.nodeValue ?? "").trim().replace(/\s+/g, " ")) ?? [];
    if (found) node.nodeValue = (node.nodeValue ?? "").replace(/\S.*\S|\S/s, () => found);
  }
}

/**
 * @param {string} english
 * @param {Values} [values]
 */
export function t(english, values) {
  return filled(messages.get(english)?.[0] ?? english, values);
}

/**
 * A message that depends on a number, which fills the blank {count}.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, many, count, values) {
  const template = formFor(messages.get(one), count) ?? (count === 1 ? one : many);
  return filled(template, { count, ...values });
}

/**
 * A message whose English has several meanings. The context tells a translator which.
 * @param {string} context
 * @param {string} english
 * @param {Values} [values]
 */
export function tc(context, english, values) {
  return filled(messages.get(`${context}\x04${english}`)?.[0] ?? english, values);
}

/**
 * A message in parts, so that its values may be elements.
 * @template Value
 * @param {string} english
 * @param {Record<string, Value>} values
 * @returns {(string | Value)[]}
 */
export function tParts(english, values) {
  return (messages.get(english)?.[0] ?? english)
    .split(BLANK)
    .map((piece, index) => (index % 2 ? (values[piece] ?? `{${piece}}`) : piece))
    .filter((part) => part !== "");
}

/**
 * An id such as "year_of_plenty" in words, in the form that goes with a number of them.
 * @param {string} id
 */
export function spoken(id, count = 1) {
  const english = id.replaceAll("_", " ");
  /** @type {(word: string, count: number) => string | undefined} */
  const find = (word, count) =>
    formFor(pluginWords.get(word) ?? messages.get(`word\x04${word}`), count);
  // Such as "2 and 1", if every word of it is known.
  const words = english.split(" ").map((word) => (/^\d+$/.test(word) ? word : find(word, 1)));
  return find(english, count) ?? (words.every(Boolean) ? words.join(" ") : english);
}

/**
 * From now on, know the words that this rule set's plug-ins bring.
 * @param {{words?: Record<string, string[]>}} rules
 */
export function useWordsOf({ words = {} }) {
  pluginWords = new Map(Object.entries(words));
}

/**
 * All that there are, English first.
 * @returns {Promise<Language[]>}
 */
export async function languages() {
  return (await fetched("index")).languages;
}

/**
 * @param {string} template
 * @param {Values} [values]
 */
function filled(template, values) {
  return values ? template.replace(BLANK, (all, name) => String(values[name] ?? all)) : template;
}

/**
 * @param {string[] | undefined} forms
 * @param {number} count
 */
function formFor(forms, count) {
  const n = Number.isInteger(count) ? Math.abs(count) : 2;
  return forms?.[catalogue?.plurals[n < 100 ? n : 100 + (n % 100)] ?? 0] ?? forms?.at(-1);
}

/** @param {string} name */
async function fetched(name) {
  const address = new URL(`../locales/${name}.json`, import.meta.url);
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${address} answers ${response.status}`);
  return response.json();
}

/**
 * The language that was picked here, or else the browser's favourite among those that there are.
 * @returns {Promise<{code: string, catalogue?: Catalogue}>}
 */
async function chosen() {
  if (!globalThis.document) return { code: ENGLISH };
  try {
    const code = recall("language", "") || (await preferred());
    return code === ENGLISH ? { code } : { code, catalogue: await fetched(code) };
  } catch {
    return { code: ENGLISH };
  }
}

async function preferred() {
  const wanted = (globalThis.navigator?.languages ?? []).flatMap((tag) => [tag, tag.split("-")[0]]);
  if ((wanted[1] ?? ENGLISH) === ENGLISH) return ENGLISH;
  const known = (await languages()).map(({ code }) => code);
  return wanted.find((tag) => known.includes(tag)) ?? ENGLISH;
}

/** The nodes and attributes that hold the text of the page's HTML. */
function writtenText() {
  const elements = document.querySelectorAll?.("title, body *:not(script, style, noscript)") ?? [];
  return [...elements].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE),
    ...[...element.attributes].filter(({ name }) => READ_ATTRIBUTES.includes(name)),
  ]);
}
