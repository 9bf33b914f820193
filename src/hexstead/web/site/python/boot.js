/**
 * Starts Python from bytes, in a worker. This file imports and fetches nothing, so it also runs
 * where there is no network and no origin.
 *
 * A start from source takes seconds, nearly all of them spent on imports. So it can leave a
 * *snapshot* of Python's memory, from which the next start goes on.
 */

/**
 * @typedef {Blob | Uint8Array<ArrayBuffer>} Bytes
 *
 * @typedef {object} Files None of them is gzipped.
 * @property {Bytes} loader pyodide.mjs
 * @property {Bytes} runtime pyodide.asm.mjs
 * @property {Bytes} wasm
 * @property {Bytes} stdlib
 * @property {Bytes} lock
 * @property {Bytes[]} archives Tar files, to unpack into site-packages.
 *
 * @typedef {object} Snapshot
 * @property {Blob} memory Without the zeros at its end.
 * @property {number} length With them.
 * @property {number} checksum
 * @property {string} layout Where the compiled modules were put.
 */

const BLOCK = 512;
const ENGINE = "hexstead_engine";
const NOWHERE = "https://pyodide.invalid/";

/**
 * @param {Files} files
 * @param {Snapshot | null} [snapshot] One that was taken with the same files.
 * @returns {Promise<{pyodide: any, takeSnapshot: () => Snapshot}>} A snapshot can be taken only
 *   after a start without one, and before Python has been handed any object of JavaScript's.
 */
export async function boot(files, snapshot) {
  const [{ loadPyodide }, runtime, lock, archives, memory] = await Promise.all([
    imported(files.loader),
    imported(files.runtime),
    new Response(files.lock).json(),
    Promise.all(files.archives.map(bytesOf)),
    snapshot ? memoryOf(snapshot) : undefined,
  ]);
  let layout = "";
  /** @param {any} module Emscripten's, with Python yet to start. */
  function prepare(module) {
    const paths = archives.flatMap((tar) => unpack(module.FS, module.API.sitePackages, tar));
    // Linking changes more than memory. Done first, it comes out the same at every start.
    for (const path of paths.filter((path) => path.endsWith(".so")))
      module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
    layout = `${module._malloc(1)} ${module.wasmTable.length}`;
    if (!snapshot) return;
    if (layout !== snapshot.layout) throw new Error("The snapshot is of another Python.");
    if (module.HEAP8.length < snapshot.length) module.growMemory(snapshot.length);
  }
  const pyodide = await withFetchOf(files, () =>
    loadPyodide({
      indexURL: NOWHERE,
      lockFileContents: lock,
      env: { HEXSTEAD_INTERPRETED_OK: "1", PYTHONDONTWRITEBYTECODE: "1" },
      _makeSnapshot: !snapshot,
      _loadSnapshot: memory,
      createPyodideModule: (/** @type {any} */ settings) =>
        new Promise((resolve, reject) => {
          settings.onRuntimeInitialized = () => {
            try {
              prepare(settings);
            } catch (error) {
              reject(error);
              throw error;
            }
          };
          runtime.default(settings).then(resolve, reject);
        }),
    }),
  );
  // Or every start would go on with the same random numbers.
  if (snapshot) pyodide.runPython("import random; random.seed()");
  // The compiled engine has to stand in for its sources before any of them is imported.
  else if (pyodide.FS.analyzePath(`${pyodide._api.sitePackages}/${ENGINE}.so`).exists)
    pyodide.runPython(`import ${ENGINE}`);
  // Pyodide lists a site's own plug-ins here, and takes no snapshot unless the list is empty.
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
  return { pyodide, takeSnapshot: () => snapshotOf(pyodide.makeMemorySnapshot(), layout) };
}

/**
 * Add a library to a running Python.
 * @param {any} pyodide
 * @param {Bytes} archive
 */
export async function install(pyodide, archive) {
  unpack(pyodide.FS, pyodide._api.sitePackages, await bytesOf(archive));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/**
 * Write out the regular files of a tar archive in the ustar format, and return their paths.
 * @param {any} fileSystem Emscripten's.
 * @param {string} folder
 * @param {Uint8Array} tar
 */
export function unpack(fileSystem, folder, tar) {
  const decoder = new TextDecoder();
  const paths = [];
  for (let at = 0; tar[at]; ) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
    const end = at + BLOCK + Number.parseInt(field(124, 12), 8);
    if (field(257, 5) !== "ustar" || !(end <= tar.length))
      throw new Error("An archive of Python files is damaged.");
    if (field(156, 1) === "0") {
      const path = [folder, field(345, 155), field(0, 100)].filter(Boolean).join("/");
      fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fileSystem.writeFile(path, tar.subarray(at + BLOCK, end), { canOwn: true });
      paths.push(path);
    }
    at = Math.ceil(end / BLOCK) * BLOCK;
  }
  return paths;
}

/**
 * Pyodide fetches two of its files itself, and waits for ever if it cannot compile one of them.
 * @param {Files} files
 * @param {() => Promise<any>} load
 */
async function withFetchOf({ wasm, stdlib }, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : stdlib);
      WebAssembly.instantiateStreaming = async (response, imports) => {
        const made = WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
        made.catch(reject);
        return made;
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {Bytes} script */
async function imported(script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

/** @param {Bytes} bytes */
async function bytesOf(bytes) {
  return bytes instanceof Blob ? new Uint8Array(await bytes.arrayBuffer()) : bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} memory
 * @param {string} layout
 * @returns {Snapshot}
 */
function snapshotOf(memory, layout) {
  const words = new Int32Array(memory.buffer);
  let used = words.length;
  while (used && !words[used - 1]) used--;
  const kept = words.subarray(0, used);
  return { memory: new Blob([kept]), length: memory.length, checksum: checksumOf(kept), layout };
}

/** @param {Snapshot} snapshot */
async function memoryOf({ memory, length, checksum }) {
  const kept = new Int32Array(await memory.arrayBuffer());
  if (checksumOf(kept) !== checksum) throw new Error("The snapshot is damaged.");
  const words = new Int32Array(length / 4);
  words.set(kept);
  return new Uint8Array(words.buffer);
}

/** @param {Int32Array} words */
function checksumOf(words) {
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}
