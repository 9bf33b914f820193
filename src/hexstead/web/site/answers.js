/** The lobby's first questions, which Python answered when the site was built. */

/** @typedef {{method: string, path: string, body: object | null, reply: unknown}} Answer */

/**
 * @param {() => Promise<Answer[]>} load
 * @param {string} method
 * @param {string} path Without its query.
 * @param {unknown} body JSON text, if it is to be found.
 * @returns {Promise<unknown>} The reply, if there is one.
 */
export async function preparedAnswer(load, method, path, body) {
  if (!/^\/api\/rules(\/describe|\/board)?$/.test(path)) return undefined;
  const asked = canonical(typeof body === "string" ? JSON.parse(body) : null);
  // Without the file, Python answers, or says why it cannot.
  const answers = await load().catch(() => []);
  return answers.find(
    (answer) =>
      answer.method === method && answer.path === path && canonical(answer.body) === asked,
  )?.reply;
}

/**
 * The same text for two choices that differ only in order, or in parts that say nothing.
 * @param {unknown} value
 * @returns {string}
 */
function canonical(value) {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const parts = Object.entries(value)
    .map(([key, part]) => `${JSON.stringify(key)}:${canonical(part)}`)
    .filter((part) => part !== '"options":{}' && part !== '"board":null');
  return `{${parts.sort()}}`;
}
