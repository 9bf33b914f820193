/**
 * Asking for a seat. The page makes the token and stores the request before it sends it, so that
 * neither a lost reply nor a reload can leave a seat that nobody holds.
 */

import { ApiError, api, PATIENCE_SECONDS, pause, untilAnswered } from "../../shared/api.js";
import { t } from "../../shared/language.js";
import { dropSeat, keepSeats, recall, remember } from "../../shared/storage.js";

/**
 * @typedef {object} Request
 * @property {"join" | "claim"} route An open seat is joined, and any other is claimed.
 * @property {{token?: string, seat?: number, name?: string, colour?: string}} body
 */

const CLAIM_POLL_MS = 1000;
/** After these the server may still have seated us, in answer to an earlier attempt. */
const INCONCLUSIVE = [429, 500];

/** @type {() => Record<string, Request | undefined>} */
const requests = () => recall("seat-requests", {});

/**
 * The request that was under way when this table's page was last closed.
 * @param {string} id
 */
export const unsettledRequest = (id) => requests()[id];

/**
 * Ask until the seat is this browser's. Throws when it is refused.
 * @param {string} id
 * @param {Request} request
 * @param {(news: {code?: string, trouble?: string}) => void} report
 * @param {AbortSignal} [signal] Gives up on a claim.
 */
export async function requestSeat(id, { route, body }, report, signal) {
  const token = unsettledRequest(id)?.body.token ?? newToken();
  const sent = { body: { ...body, token }, seconds: PATIENCE_SECONDS };
  remember("seat-requests", { ...requests(), [id]: { route, body: sent.body } });
  // "Your games" leads back here from now on.
  keepSeats(id, []);
  /** @param {boolean} granted */
  function settle(granted) {
    if (granted) keepSeats(id, [token]);
    else dropSeat(id, token);
    remember("seat-requests", { ...requests(), [id]: undefined });
  }
  try {
    for (;;) {
      const { status = "granted", code } = await untilAnswered(
        () => api(`/api/tables/${id}/${route}`, sent),
        ({ message }) => report({ trouble: message }),
      );
      if (status === "refused") throw new Error(t("The people at the table said no."));
      if (status === "granted" || signal?.aborted) return settle(status === "granted");
      report({ code });
      await pause(CLAIM_POLL_MS);
    }
  } catch (error) {
    if (!(error instanceof ApiError && INCONCLUSIVE.includes(error.status))) settle(false);
    throw error;
  }
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
