import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { preparedAnswer } from "../../src/hexstead/web/site/answers.js";
import { DownloadError, Downloads } from "../../src/hexstead/web/site/download.js";
import { unpack } from "../../src/hexstead/web/site/python/boot.js";

const PLAIN = randomBytes(700_000);
const ZIPPED = gzipSync(PLAIN);
const PARTS = ["loader", "runtime", "wasm", "stdlib", "lock", "hexstead"];

/** Downloads whose every file comes in the pieces that `pieces` gives; null is a 404. */
function downloads(pieces) {
  const entry = (url) => ({ url, bytes: ZIPPED.length });
  const files = Object.fromEntries(PARTS.map((name) => [name, entry(name)]));
  const index = { format: 1, files, extras: { toml: entry("toml") } };
  globalThis.fetch = async ({ pathname }) => {
    if (pathname === "/a/index.json") return Response.json(index);
    const body = pieces();
    return body ? new Response(ReadableStream.from(body)) : new Response("", { status: 404 });
  };
  return new Downloads(new URL("http://localhost/a/index.json"));
}

const holdsAll = async (blob) => PLAIN.equals(Buffer.from(await blob.arrayBuffer()));

test("a file is the same however it is cut up, and whether or not the host has unzipped it", async () => {
  const cut = [ZIPPED.subarray(0, 1), ZIPPED.subarray(1, 9), ZIPPED.subarray(9)];
  for (const pieces of [[ZIPPED], cut, [PLAIN]])
    assert.ok(await holdsAll(await downloads(() => pieces).library("toml")));
});

test("a missing or cut-off file is named, and fetched again at the next try", async () => {
  const tries = [null, [ZIPPED.subarray(0, 5000)], [ZIPPED]];
  const site = downloads(() => tries.shift());
  await assert.rejects(site.library("toml"), /toml: status 404/);
  await assert.rejects(site.library("toml"), DownloadError);
  assert.ok(await holdsAll(await site.library("toml")));
  assert.ok(await holdsAll(await site.library("toml")));
});

test("progress rises to the whole", async () => {
  const site = downloads(() => [ZIPPED.subarray(0, 1000), ZIPPED.subarray(1000)]);
  const shares = [];
  site.onprogress = (share) => shares.push(share);
  await site.python();
  assert.deepEqual(shares, shares.toSorted());
  assert.deepEqual([shares.length, shares.at(-1)], [12, 1]);
});

test("what is not a whole tar file is refused", () => {
  const header = Buffer.alloc(512);
  for (const [text, at] of Object.entries({ "a.py": 0, 1750: 124, 0: 156, ustar: 257, pkg: 345 }))
    header.write(text, at);
  const files = { mkdirTree() {}, writeFile() {} };
  const whole = Buffer.concat([header, Buffer.alloc(1024, "#")]);
  assert.deepEqual(unpack(files, "/lib", whole), ["/lib/pkg/a.py"]);
  assert.throws(() => unpack(files, "/lib", whole.subarray(0, 1000)), /damaged/);
  assert.throws(() => unpack(files, "/lib", Buffer.from("<!doctype html>")), /damaged/);
});

test("only the very question that was prepared gets its answer", async () => {
  const body = { rules: "rally", players: 4 };
  const load = async () => [{ method: "POST", path: "/api/rules/describe", body, reply: "ready" }];
  const ask = (choice, path = "/api/rules/describe") =>
    preparedAnswer(load, "POST", path, JSON.stringify(choice));
  assert.equal(await ask({ options: {}, players: 4, board: null, rules: "rally" }), "ready");
  assert.equal(await ask({ ...body, options: { push: true } }), undefined);
  assert.equal(await ask({ ...body, players: 3 }), undefined);
  assert.equal(await ask(body, "/api/rules/board"), undefined);
});
