/**
 * Keeps the whole site for use offline. `hexstead site` puts the constant SITE before this code.
 *
 * A version takes over only once all of its files are kept. Each has a folder and a cache of its
 * own, so a page that is open goes on getting the files of the version that it began with.
 */

const ROOT = self.registration.scope;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `hexstead ${ROOT} `;
const CACHE = PREFIX + SITE.app;
const AT_ONCE = 4;

self.addEventListener("install", (event) => {
  event.waitUntil(keepAll().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(dropOldVersions));
});

// A page asks whether all is kept. What the browser has thrown out since is fetched again.
self.addEventListener("message", (event) => {
  const answer = (kept) => event.ports[0]?.postMessage({ app: SITE.app, kept });
  event.waitUntil(
    keepAll().then(
      () => answer(true),
      () => answer(false),
    ),
  );
});

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).split(/[?#]/)[0];
  // Some hosts redirect table.html to table.
  const page = [path || "index.html", `${path}.html`].find((one) => Object.hasOwn(SITE.pages, one));
  if (page) {
    const type = page.endsWith(".html") ? "text/html" : "application/json";
    const headers = { "Content-Type": `${type}; charset=utf-8` };
    event.respondWith(new Response(SITE.pages[page], { headers }));
  } else if (/^app-[0-9a-f]+\//.test(path)) {
    const kept = caches.match(ROOT + path, { cacheName: PREFIX + path.split("/")[0] });
    event.respondWith(kept.catch(() => null).then((found) => found ?? fetch(event.request)));
  }
});

async function versionsKept() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return names.map((name) => name.slice(PREFIX.length));
}

/** An attempt that was cut short is taken up where it stopped. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const others = (await versionsKept()).filter((app) => app !== SITE.app);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(SITE.files).filter((name) => !kept.has(addressOf(SITE.app, name)));
  async function work() {
    for (let name = missing.shift(); name; name = missing.shift())
      await cache.put(addressOf(SITE.app, name), await soundCopy(name, others));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

function addressOf(app, name) {
  return new URL(`${app}/${name}`, ROOT).href;
}

/** From another version if it has not changed, since Python alone is most of the download. */
async function soundCopy(name, others) {
  const address = addressOf(SITE.app, name);
  const sources = [
    ...others.map((app) => () => caches.match(addressOf(app, name), { cacheName: PREFIX + app })),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    if ((await digestOf(bytes)) !== SITE.files[name]) continue;
    const type = response.headers.get("Content-Type") ?? "application/octet-stream";
    return new Response(bytes, { headers: { "Content-Type": type } });
  }
  throw new Error(`The host does not have ${address} as it was built.`);
}

async function digestOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Each open page holds a lock with its cache's name. One that is still loading has none yet. */
async function dropOldVersions() {
  const { held } = await navigator.locks.query();
  const older = (await versionsKept()).filter((app) => app !== SITE.app).slice(0, -1);
  const unused = older.filter((app) => !held.some(({ name }) => name === PREFIX + app));
  await Promise.all(unused.map((app) => caches.delete(PREFIX + app)));
}
