import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Engine } from "../../src/hexstead/web/site/engine.js";
import { Channel } from "../../src/hexstead/web/site/python/channel.js";
import { Launcher } from "../../src/hexstead/web/site/python/launcher.js";
import { Thinker } from "../../src/hexstead/web/site/python/thinker.js";

let workers;
let snapshot;
let online;

const never = () => new Promise(() => {});
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Answers as worker.js does, with no Python behind it. */
class FakeWorker {
  installed = [];
  constructor() {
    workers.push(this);
    const relay = (to) => (data) => queueMicrotask(() => this.gone || to.onmessage({ data }));
    const inner = { postMessage: relay(this) };
    this.postMessage = relay(inner);
    this.page = new Channel(inner, {
      boot: (_, from) => {
        this.from = from;
        if (from === "damaged") throw new Error("The snapshot is damaged.");
        return from ? null : "fresh";
      },
      install: (archive) => this.installed.push(archive),
      answer: (job) => (job === "endless" ? never() : `${job} done`),
      host() {},
      connect() {},
      request: (_, url) => (url === "/endless" ? never() : '{"status": 200}'),
    });
  }
  terminate() {
    this.gone = true;
  }
}

beforeEach(() => {
  [workers, snapshot, online, globalThis.Worker] = [[], null, true, FakeWorker];
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});
afterEach(() => mock.timers.reset());

function launcher() {
  const downloads = {
    index: async () => (online ? { build: "b" } : Promise.reject(new Error("offline"))),
    python: async () => ({}),
    library: async (name) => `${name}.tar`,
  };
  return new Launcher(downloads, {
    read: async () => snapshot,
    write: async (_, taken) => {
      snapshot = taken;
    },
    discard: async () => {
      snapshot = null;
    },
  });
}

/** An engine, and the failures that it has shown, each with its button. */
function engine() {
  const failures = [];
  const onfailure = (error, started) =>
    new Promise((retry) => failures.push({ reason: error.message, started, retry }));
  return [new Engine(launcher(), {}, { onstarting() {}, onready() {}, onfailure }), failures];
}

async function seconds(count, each = () => {}) {
  for (let second = 0; second < count; second++) {
    each();
    await settled();
    mock.timers.tick(1000);
  }
  await settled();
}

test("the first start leaves a snapshot for the next, and a damaged one is replaced", async () => {
  await launcher().launch();
  await launcher().launch();
  snapshot = "damaged";
  await launcher().launch();
  assert.deepEqual(
    workers.map(({ from }) => from),
    [null, "fresh", "damaged", null],
  );
  assert.ok(workers[2].gone);
  assert.equal(snapshot, "fresh");
});

test("a job that overruns is ended, and the next gets a new worker with its full time", async () => {
  const thinker = new Thinker(launcher(), 60);
  const [slow, next] = [thinker.run("endless", 5), thinker.run("hint", 1)];
  await seconds(4);
  assert.ok(!workers[0].gone);
  await seconds(1);
  assert.deepEqual([await slow, await next], [null, "hint done"]);
  assert.deepEqual(
    workers.map(({ gone }) => Boolean(gone)),
    [true, false],
  );
});

test("a thinker that dies fails only its own job, and an idle one gives its memory back", async () => {
  const thinker = new Thinker(launcher(), 60);
  const failed = assert.rejects(thinker.run("endless", 5), /out of memory/);
  await settled();
  workers[0].page.tell("died", "out of memory");
  await failed;
  assert.equal(await thinker.run("move", 5), "move done");
  await seconds(60);
  assert.ok(workers.every(({ gone }) => gone));
});

test("a library is installed once in each worker, a later one too", async () => {
  const [site] = engine();
  await site.start();
  const { page } = workers[0];
  await Promise.all([page.call("need", "jinja2"), page.call("need", "jinja2")]);
  await page.call("think", "analysis", "review", 5);
  assert.deepEqual(
    workers.map(({ installed }) => installed),
    [["jinja2.tar"], ["jinja2.tar"]],
  );
});

test("a request waits through a failed download for the next try", async () => {
  const [site, failures] = engine();
  online = false;
  const reply = site.request("GET", "/healthz", null, null);
  await settled();
  assert.deepEqual([failures[0].reason, failures[0].started], ["offline", false]);
  online = true;
  failures[0].retry();
  assert.equal((await reply).status, 200);
});

test("a worker that falls silent is found out, and all that waited for it is told", async () => {
  const [site, failures] = engine();
  const socket = { onopen() {}, onclose: mock.fn() };
  await site.connect(socket, "/live");
  const failed = assert.rejects(site.request("GET", "/endless", null, null));
  await seconds(40, () => workers[0].page.tell("pulse"));
  assert.equal(failures.length, 0);
  await seconds(40);
  await failed;
  assert.equal(socket.onclose.mock.calls[0].arguments[0].code, 1012);
  assert.deepEqual([failures.length, failures[0].started, workers.length], [1, true, 1]);
  failures[0].retry();
  assert.equal((await site.request("GET", "/healthz", null, null)).status, 200);
  assert.equal(workers[1].from, null);
});

test("a page that is left keeps no worker, and gets one again when it is returned to", async () => {
  const [site, failures] = engine();
  await site.start();
  for (const job of ["endless", "queued"]) workers[0].page.call("think", "bots", job, 5);
  await settled();
  site.stop();
  await settled();
  assert.deepEqual(
    workers.map(({ gone }) => gone),
    [true, true],
  );
  assert.equal((await site.request("GET", "/healthz", null, null)).status, 200);
  assert.deepEqual([failures, workers[2].from], [[], "fresh"]);
});
