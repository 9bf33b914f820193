/** Fetches the files that the site's index lists, each once, and unzips them as they arrive. */

import { fileAddress } from "../shared/addresses.js";

/**
 * @typedef {{url: string, bytes: number}} Entry
 *
 * @typedef {object} Index
 * @property {number} format
 * @property {string} build Differs whenever any file does.
 * @property {Record<string, Entry>} files
 * @property {Record<string, Entry>} extras Libraries, by the name that imports them.
 * @property {Record<string, Entry>} answers By language.
 */

const FORMAT = 1;
/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;
/** Unzipping runs on the page's own thread, which gets a turn after each piece of this size. */
const PIECE_BYTES = 1 << 18;

export class DownloadError extends Error {}

export class Downloads {
  /** Told how much of Python has arrived, from 0 to 1. @type {(share: number) => void} */
  onprogress = () => {};
  #address;
  /** A file never changes at its address, whatever the host says. @type {RequestCache} */
  #cache = "force-cache";
  /** @type {Map<string, Promise<any>>} */
  #fetched = new Map();

  /** @param {URL} [address] The index's. */
  constructor(address = new URL(fileAddress("engine/index.json"), location.href)) {
    this.#address = address;
  }

  /** @returns {Promise<Index>} */
  index() {
    return this.#once("index", async () => {
      const index = JSON.parse(await (await download(this.#address, this.#cache)).text());
      if (index.format !== FORMAT) throw new Error(`The index has format ${index.format}.`);
      return index;
    });
  }

  /**
   * @param {string[]} [libraries] To unpack beside Hexstead.
   * @returns {Promise<import("./python/boot.js").Files>}
   */
  async python(libraries = []) {
    const { files, extras } = await this.index();
    const parts = ["loader", "runtime", "wasm", "stdlib", "lock", "hexstead"];
    const entries = [...parts.map((name) => files[name]), ...libraries.map((name) => extras[name])];
    const total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
    const arrived = entries.map(() => 0);
    const [loader, runtime, wasm, stdlib, lock, ...archives] = await Promise.all(
      entries.map(async (entry, n) => {
        /** @param {number} bytes */
        const count = (bytes) => {
          if (arrived[n] === entry.bytes) return;
          arrived[n] = Math.min(bytes, entry.bytes);
          this.onprogress(arrived.reduce((sum, some) => sum + some) / total);
        };
        const file = await this.#file(entry, count);
        count(entry.bytes);
        return file;
      }),
    );
    return { loader, runtime, wasm, stdlib, lock, archives };
  }

  /** @param {string} name */
  async library(name) {
    const entry = (await this.index()).extras[name];
    if (!entry) throw new Error(`The site has no library ${name}.`);
    return this.#file(entry);
  }

  /**
   * @param {string} language
   * @returns {Promise<import("./answers.js").Answer[]>}
   */
  answers(language) {
    return this.#once(`answers ${language}`, async () => {
      const entry = (await this.index()).answers[language];
      return entry ? JSON.parse(await (await this.#file(entry)).text()) : [];
    });
  }

  /** Fetch everything anew when it is next asked for. */
  forget() {
    this.#fetched.clear();
    this.#cache = "reload";
  }

  /** @type {(entry: Entry, count?: (bytes: number) => void) => Promise<Blob>} */
  #file({ url }, count) {
    return this.#once(url, () => download(new URL(url, this.#address), this.#cache, count));
  }

  /** @type {(name: string, get: () => Promise<any>) => Promise<any>} */
  #once(name, get) {
    const fetched = this.#fetched.get(name) ?? get();
    this.#fetched.set(name, fetched);
    fetched.catch(() => this.#fetched.delete(name));
    return fetched;
  }
}

/**
 * @param {URL} address
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [count] Told how many have arrived so far.
 */
async function download(address, cache, count) {
  const stall = new AbortController();
  let timer = 0;
  function alive() {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  }
  try {
    alive();
    const response = await fetch(address, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    let [arrived, waiting] = [0, new Uint8Array()];
    /** @returns {Promise<boolean>} Whether more came. */
    async function more() {
      const { value } = await reader.read();
      if (!value) return false;
      alive();
      waiting = waiting.length ? Uint8Array.from([...waiting, ...value]) : value;
      arrived += value.length;
      count?.(arrived);
      return true;
    }
    while (waiting.length < 2 && (await more()));
    // The name does not tell: some hosts have the browser unzip a .gz file on the way.
    const zipped = waiting[0] === 0x1f && waiting[1] === 0x8b;
    const stream = new ReadableStream({
      async pull(controller) {
        if (waiting.length) await nextTask();
        else if (!(await more())) return controller.close();
        controller.enqueue(waiting.subarray(0, PIECE_BYTES));
        waiting = waiting.subarray(PIECE_BYTES);
      },
    });
    const plain = zipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
    return await new Response(plain).blob();
  } catch (error) {
    const name = address.pathname.split("/").at(-1);
    throw new DownloadError(`${name}: ${error instanceof Error ? error.message : error}`);
  } finally {
    clearTimeout(timer);
  }
}

/** Unlike a timer, this is not slowed down in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
