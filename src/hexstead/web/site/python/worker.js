/** A worker's script: one Python, which hosts the tables, thinks for them or runs drafts. */

import { boot, install } from "./boot.js";
import { Channel } from "./channel.js";

const PULSE_MS = 1000;

/** @type {any} */
let pyodide;
/** @type {any} */
let host;
/** @type {any} */
let jobs;
/** @type {any} */
let bench;
/** @type {Map<number, any>} */
const sockets = new Map();

/** @param {number} number */
function forget(number) {
  const socket = sockets.get(number);
  sockets.delete(number);
  // Python may still be inside one of its methods.
  if (socket) queueMicrotask(() => socket.destroy());
}

/** @type {Channel} */
const page = new Channel(self, {
  /** Returns a snapshot if it was given none. */
  async boot(files, snapshot) {
    const booted = await boot(files, snapshot);
    pyodide = booted.pyodide;
    pyodide._api.on_fatal = (/** @type {unknown} */ error) => page.tell("died", String(error));
    if (snapshot) return null;
    pyodide.runPython("from hexstead.site.warm_up import warm_up; warm_up()");
    try {
      return booted.takeSnapshot();
    } catch (error) {
      // There may be no memory for the copy. The next start is then slower, and no more.
      console.warn(error);
      return null;
    }
  },

  install: (archive) => install(pyodide, archive),

  answer(job) {
    jobs ??= pyodide.pyimport("hexstead.site.jobs");
    return jobs.answer(job);
  },

  host() {
    /** @type {(name: string) => (...values: unknown[]) => Promise<unknown>} */
    const ask =
      (name) =>
      (...values) =>
        page.call(name, ...values);
    const store = { read: ask("read"), heads: ask("heads"), write: ask("write") };
    const { BrowserHost } = pyodide.pyimport("hexstead.site.browser_host");
    host = BrowserHost(store, { run: ask("think") }, ask("need"));
    setInterval(() => page.tell("pulse"), PULSE_MS);
  },

  bench() {
    bench = pyodide.pyimport("hexstead.site.workbench.bench").open_bench(
      (/** @type {string[]} */ ...news) => page.tell("news", ...news),
      (/** @type {string} */ name) => page.call("need", name),
    );
    host = bench.host;
  },

  run: (task) => bench.run(task),

  request: (method, url, token, body) => host.request(method, url, token, body),

  changed: (id) => host.changed(id),

  connect(number, url) {
    /** @param {string} text */
    const onmessage = (text) => page.tell("message", number, text);
    /** @type {(code: number, reason: string) => void} */
    const onclose = (code, reason) => {
      forget(number);
      page.tell("closed", number, code, reason);
    };
    sockets.set(number, host.connect(url, onmessage, onclose));
  },

  send: (number, text) => sockets.get(number)?.send(text),

  close(number) {
    sockets.get(number)?.close();
    forget(number);
  },
});
