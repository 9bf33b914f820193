/** Who answers the API: a server, or on the static site Python in a worker. */

import { onSite } from "./addresses.js";

/**
 * As much of a WebSocket as the client uses.
 * @typedef {object} SocketLike
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {(() => void) | null} onopen
 * @property {((event: {data: string}) => void) | null} onmessage
 * @property {((event: {code: number, reason: string}) => void) | null} onclose
 */

// Not awaited here, since the site's modules use this one.
const site = onSite ? import("../site/main.js") : null;

/**
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<Response>}
 */
export async function request(path, init) {
  return site ? (await site).request(path, init) : fetch(path, init);
}

/**
 * @param {URL} address
 * @returns {SocketLike}
 */
export function openSocket(address) {
  if (!site) return /** @type {SocketLike} */ (new WebSocket(address));
  const socket = { send() {}, close() {}, onopen: null, onmessage: null, onclose: null };
  site.then(({ connect }) => connect(socket, address));
  return socket;
}
