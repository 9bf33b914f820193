/**
 * A Python that does one slow job at a time, so that the tables' own is always free. It starts
 * with its first job, and keeps nothing that matters, so it can be ended at any moment.
 */

/** @import { Python } from "./python.js" */

export class Thinker {
  #launcher;
  #idleMs;
  /** @type {Python | null} */
  #python = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #idle = 0;
  /** Rises at each `end`, which calls off the jobs that wait. */
  #era = 0;

  /**
   * @param {import("./launcher.js").Launcher} launcher
   * @param {number} idleSeconds After this long with no job, it gives its memory back.
   */
  constructor(launcher, idleSeconds) {
    this.#launcher = launcher;
    this.#idleMs = 1000 * idleSeconds;
  }

  /**
   * @param {Uint8Array} job
   * @param {number | null} seconds Counted from when the work begins.
   * @returns {Promise<Uint8Array | null>} Null if it took longer.
   */
  run(job, seconds) {
    const era = this.#era;
    const answer = this.#queue.then(() => this.#run(job, seconds, era));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  end() {
    this.#era++;
    this.#python?.end();
  }

  /** @type {(job: Uint8Array, seconds: number | null, era: number) => Promise<Uint8Array | null>} */
  async #run(job, seconds, era) {
    clearTimeout(this.#idle);
    if (era === this.#era && (!this.#python || this.#python.ended))
      this.#python = await this.#launcher.launch();
    const python = this.#python;
    if (!python || era !== this.#era) {
      python?.end();
      throw new Error("The job was called off.");
    }
    let [timer, late] = [0, false];
    try {
      await this.#launcher.equip(python);
      if (seconds)
        timer = setTimeout(() => {
          late = true;
          python.end();
        }, 1000 * seconds);
      return await python.call("answer", job);
    } catch (error) {
      python.end();
      if (late) return null;
      throw error;
    } finally {
      clearTimeout(timer);
      this.#idle = setTimeout(() => python.end(), this.#idleMs);
    }
  }
}
