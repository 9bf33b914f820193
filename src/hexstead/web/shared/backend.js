/** Who answers the API: a server, Python in a worker on the site, or the workbench's sandbox. */

import { onSite, trial } from "./addresses.js";
import { t } from "./language.js";

/**
 * As much of a WebSocket as the client uses.
 * @typedef {object} SocketLike
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {(() => void) | null} onopen
 * @property {((event: {data: string}) => void) | null} onmessage
 * @property {((event: {code: number, reason: string}) => void) | null} onclose
 *
 * @typedef {{status: number, type: string, body: string}} Reply
 *
 * What stands in for a server.
 * @typedef {object} Backend
 * @property {(method: string, url: string, token: string | null, body: string | Uint8Array | null)
 *   => Promise<Reply>} request
 * @property {(socket: SocketLike, url: string) => Promise<void>} connect
 */

// Not awaited here, since the site's modules use this one.
/** @type {Promise<Backend> | null} */
const local = trial ? Promise.resolve(trial.backend) : onSite ? import("../site/main.js") : null;

/**
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<Response>}
 */
export async function request(path, init) {
  if (!local) return fetch(path, init);
  const { method = "GET", headers, body } = init;
  const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "") ?? null;
  const sent = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
  const reply = await (await local)
    .request(method, path, token, /** @type {string | Uint8Array} */ (sent) ?? null)
    .catch(() => null);
  if (!reply) {
    const detail = t("The game stopped before it could answer.");
    return Response.json({ detail }, { status: 503 });
  }
  const { status, type } = reply;
  return new Response(reply.body || null, { status, headers: { "Content-Type": type } });
}

/**
 * @param {URL} address
 * @returns {SocketLike}
 */
export function openSocket(address) {
  if (!local) return /** @type {SocketLike} */ (new WebSocket(address));
  const socket = { send() {}, close() {}, onopen: null, onmessage: null, onclose: null };
  local.then((backend) => backend.connect(socket, address.pathname + address.search));
  return socket;
}
