/** Requests to the server. Every failure becomes an `ApiError` whose message can be shown as it is. */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status The HTTP status, or 0 when the server did not answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @typedef {object} Request
 * @property {string} [method] GET, or POST when there is a body.
 * @property {unknown} [body] Sent as JSON; a `Blob` or `File` goes as its bytes.
 * @property {string | null} [token]
 */

/**
 * @param {string} path Such as "/api/tables".
 * @param {Request} [request]
 * @returns {Promise<any>} The reply's JSON, or its text when it is not JSON.
 */
export async function api(path, { method, body, token } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  /** @type {RequestInit} */
  const init = { method: method ?? (body === undefined ? "GET" : "POST"), headers };
  if (body !== undefined) {
    const raw = body instanceof Blob;
    headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
    init.body = raw ? body : JSON.stringify(body);
  }
  const { response, reply } = await exchange(path, init);
  if (response.ok) return reply;
  const reason = typeof reply?.detail === "string" ? reply.detail : null;
  throw new ApiError(reason ?? `The server refused that (${response.status}).`, response.status);
}

/**
 * @param {string} path
 * @param {RequestInit} init
 */
async function exchange(path, init) {
  try {
    const response = await fetch(path, init);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { response, reply: await (isJson ? response.json() : response.text()) };
  } catch {
    throw new ApiError("The server cannot be reached. Is it still running?", 0);
  }
}
