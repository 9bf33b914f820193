/**
 * Where the pages are. A server routes /table/ID to a page. The static site has only real files,
 * such as table.html?id=ID, and may stand under any path.
 */

/** The folder of the client's files: /static/ on a server, app-VERSION/ on the site. */
const FILES = new URL("..", import.meta.url);

const siteTag = globalThis.document?.querySelector('meta[name="hexstead-site"]');

/** Whether this is the static site, where Python runs in the browser and there is no server. */
export const onSite = Boolean(siteTag);

/**
 * @typedef {object} Trial
 * @property {import("./backend.js").Backend} backend
 * @property {Map<string, string>} memory Takes the place of storage.
 */

/**
 * What the workbench gives a page that shows a draft's game. Such a page touches no stored game.
 * @type {Trial | undefined}
 */
export const trial = /** @type {any} */ (globalThis.frameElement)?.trial;

/** The lobby's address, which ends in a slash. */
export const LOBBY = onSite ? new URL(".", location.href).pathname : "/";

/** @typedef {"table" | "companion" | "join" | "replay"} TablePage */

/** @param {string} path Inside the client's folder, such as "shared/favicon.svg". */
export function fileAddress(path) {
  return new URL(path, FILES).pathname;
}

/**
 * @param {TablePage} page "table" does for a companion too, by a detour.
 * @param {string} id
 */
export function pageAddress(page, id) {
  if (!onSite) return `/${page === "companion" ? "table" : page}/${id}`;
  return `${LOBBY}${page === "join" ? "" : `${page}.html`}?id=${encodeURIComponent(id)}`;
}

/** @param {URLSearchParams} query As for /api/kit. */
export function kitAddress(query) {
  return `${onSite ? `${LOBBY}kit.html` : "/api/kit"}?${query}`;
}

/** Only the site has a workbench. */
export const WORKBENCH = `${LOBBY}workbench.html`;

/** The table that this page's address names, or "" if it names none. */
export function tableId() {
  if (!onSite) return location.pathname.split("/")[2] ?? "";
  // It goes into the API's paths, as it does from a server's address.
  return encodeURIComponent(new URLSearchParams(location.search).get("id") ?? "");
}

/** This page's address without what follows the #. */
export function plainAddress() {
  return location.pathname + location.search;
}

/** @param {string} path Of one of the API's sockets, with its query. */
export function socketAddress(path) {
  return new URL(path, location.origin.replace("http", "ws"));
}

/** @param {string} address */
export function goTo(address) {
  location.assign(address);
}

/**
 * Go on without leaving this page for the Back button to return to.
 * @param {string} address
 */
export function redirectTo(address) {
  location.replace(address);
}
