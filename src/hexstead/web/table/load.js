/** Loads the table page's code. If one of its files is lost on the way, the page starts afresh. */

const RETRY_MS = 2000;
// This file imports nothing, since an import could be lost too.
const REACHABLE = document.querySelector('meta[name="hexstead-site"]') ? location.href : "/healthz";

async function reloadOnceReachable() {
  const reply = await fetch(REACHABLE).catch(() => null);
  if (reply?.ok) location.reload();
  else setTimeout(reloadOnceReachable, RETRY_MS);
}

// The companion's page names its own.
const main = document.querySelector("script[data-main]")?.getAttribute("data-main");

import(main ? new URL(main, location.href).href : "./main.js").catch((error) => {
  // That is what browsers call a failed download. Anything else would only fail again.
  if (!(error instanceof TypeError)) throw error;
  setTimeout(reloadOnceReachable, RETRY_MS);
});
