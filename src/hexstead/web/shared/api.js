/** Requests to the server. Every failure becomes an `ApiError` whose message can be shown as it is. */

import { request } from "./backend.js";
import { language, t } from "./language.js";

const RETRY_MS = 1000;
/** How long a quick request may take before it counts as lost. */
export const PATIENCE_SECONDS = 8;

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status The HTTP status, or 0 when the server did not answer.
   * @param {Record<string, any>} [facts] The whole refusal, which may say where the fault lies.
   */
  constructor(message, status, facts = {}) {
    super(message);
    this.status = status;
    this.facts = facts;
  }
}

/**
 * Whether a failure says nothing about the request, which may well work when it is sent again.
 * @param {unknown} error
 */
export function isOutage(error) {
  return error instanceof ApiError && [0, 408, 502, 503, 504].includes(error.status);
}

/**
 * Send a request that is safe to repeat until the server answers it.
 * @template Reply
 * @param {() => Promise<Reply>} send
 * @param {(error: ApiError) => void} [onoutage] Called after each attempt that got no answer.
 * @returns {Promise<Reply>}
 */
export async function untilAnswered(send, onoutage) {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!isOutage(error)) throw error;
      onoutage?.(/** @type {ApiError} */ (error));
      await pause(RETRY_MS);
    }
  }
}

/**
 * An address of the API that asks for answers in the reader's language.
 * @param {string} address
 */
export function inOurLanguage(address) {
  if (language === "en" || /[?&]lang=/.test(address)) return address;
  return `${address}${address.includes("?") ? "&" : "?"}lang=${language}`;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @typedef {object} Request
 * @property {string} [method] GET, or POST when there is a body.
 * @property {unknown} [body] Sent as JSON; a `Blob` or `File` goes as its bytes.
 * @property {string | null} [token]
 * @property {number} [seconds] How long to wait for the reply, if not for as long as it takes.
 * @property {boolean} [text] Leave a reply of JSON unread.
 */

/**
 * @param {string} path Such as "/api/tables".
 * @param {Request} [request]
 * @returns {Promise<any>} The reply's JSON, or its text when it is not JSON.
 */
export async function api(path, { method, body, token, seconds, text } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  /** @type {RequestInit} */
  const init = { method: method ?? (body === undefined ? "GET" : "POST"), headers };
  if (seconds) init.signal = AbortSignal.timeout(1000 * seconds);
  if (body !== undefined) {
    const raw = body instanceof Blob;
    headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
    init.body = raw ? body : JSON.stringify(body);
  }
  const { response, reply } = await exchange(path, init, text);
  if (response.ok) return reply;
  if (typeof reply?.detail === "string") throw new ApiError(reply.detail, response.status, reply);
  throw new ApiError(
    t("The server refused that ({status}).", { status: response.status }),
    response.status,
  );
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {boolean} [text]
 */
async function exchange(path, init, text) {
  try {
    const response = await request(inOurLanguage(path), init);
    const isJson = response.headers.get("Content-Type")?.includes("json") && !(text && response.ok);
    return { response, reply: await (isJson ? response.json() : response.text()) };
  } catch {
    throw new ApiError(t("The server cannot be reached. Is it still running?"), 0);
  }
}
