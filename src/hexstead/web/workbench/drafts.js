/** The files on the workbench: the originals, and what this browser keeps of changes and others. */

import { t } from "../shared/language.js";
import { isSaved, recall, remember } from "../shared/storage.js";

/**
 * @typedef {{file: string, title: Record<string, string>, code: string}} Original
 * @typedef {object} Draft
 * @property {string} file
 * @property {string} code
 * @property {boolean} foreign Whether it has code from elsewhere that nobody has agreed to run.
 */

const MOST_BYTES = 200_000;
const IN_ADDRESS = /^#([\w-]+\.py)=(.*)$/;

export class Drafts {
  /** @param {Original[]} originals */
  constructor(originals) {
    this.originals = originals;
  }

  /** The names of the files that came from elsewhere. */
  get others() {
    return Object.keys(kept()).filter((file) => !this.original(file));
  }

  /** @param {string} file */
  original(file) {
    return this.originals.find((one) => one.file === file);
  }

  /**
   * @param {string} file
   * @returns {Draft} The first original, if there is no such file.
   */
  get(file) {
    const original = this.original(file) ?? this.originals[0];
    const changed = kept()[file] ?? kept()[original.file];
    return changed ?? { file: original.file, code: original.code, foreign: false };
  }

  /**
   * @param {Draft} draft
   * @returns {boolean} Whether it will still be here once the tab is closed.
   */
  keep(draft) {
    if (draft.code === this.original(draft.file)?.code) this.discard(draft.file);
    else remember("drafts", { ...kept(), [draft.file]: draft });
    return isSaved("drafts");
  }

  /** @param {string} file */
  discard(file) {
    const { [file]: _, ...rest } = kept();
    remember("drafts", rest);
  }

  /**
   * Take in code from elsewhere, under a name that no other code has.
   * @param {string} name
   * @param {ReadableStream<Uint8Array>} bytes
   * @returns {Promise<string>} That name.
   */
  async add(name, bytes) {
    const code = (await textIn(name, bytes)).replace(/\r\n?/g, "\n");
    const stem = name.replace(/\.\w*$/, "").replace(/[^\w-]/g, "_") || "variant";
    for (let n = 1; ; n++) {
      const file = n > 1 ? `${stem}_${n}.py` : `${stem}.py`;
      const isTaken = this.original(file) || kept()[file];
      if (!isTaken) this.keep({ file, code, foreign: true });
      if (this.get(file).code === code) return file;
    }
  }

  /** Take in the draft that this page's address carries, if it has one. */
  async addFromAddress() {
    const [, name, packed] = IN_ADDRESS.exec(location.hash) ?? [];
    if (!name) return null;
    history.replaceState(history.state, "", location.pathname);
    try {
      const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
      return await this.add(name, stream);
    } catch (error) {
      if (error instanceof Unfit) throw error;
      throw new Error(t("This link is damaged or cut short. Ask for the file instead."));
    }
  }
}

/**
 * A link that carries the code after its #, so that no host ever sees it.
 * @param {Draft} draft
 */
export async function linkTo({ file, code }) {
  const packed = new Blob([code]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${location.origin}${location.pathname}#${file}=${text}`;
}

class Unfit extends Error {}

/** @returns {Record<string, Draft>} */
function kept() {
  return recall("drafts", {});
}

/** @type {(name: string, stream: ReadableStream<Uint8Array>) => Promise<string>} */
async function textIn(name, stream) {
  const reader = stream.getReader();
  let bytes = new Uint8Array();
  for (let read = await reader.read(); read.value; read = await reader.read()) {
    if (bytes.length + read.value.length > MOST_BYTES)
      throw new Unfit(
        t("{file} is larger than the limit of {size} KB.", { file: name, size: MOST_BYTES / 1000 }),
      );
    bytes = Uint8Array.from([...bytes, ...read.value]);
  }
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text))
    throw new Unfit(t("{file} is not text in UTF-8, which Python needs.", { file: name }));
  return text;
}
