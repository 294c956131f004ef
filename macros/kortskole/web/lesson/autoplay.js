// Stepping through a worked example by itself, at a reading pace.

import { pause } from "../dom.js";

const GLANCE = 900;
const PER_CHARACTER = 45;

export class Autoplay {
  /** Stands for the current run, so that a run which was stopped cannot wake up again.
   * @type {object | undefined} */
  #run;
  #forward;
  #onChange;

  /**
   * @param {() => Promise<string | undefined>} forward takes a step, and gives the text to be
   *   read before the next one, if there is a next one
   * @param {(playing: boolean) => void} onChange
   */
  constructor(forward, onChange) {
    this.#forward = forward;
    this.#onChange = onChange;
  }

  async toggle() {
    if (this.#run) return this.stop();
    const run = {};
    this.#run = run;
    this.#onChange(true);
    while (this.#run === run) {
      const text = await this.#forward();
      if (text !== undefined) await pause(GLANCE + PER_CHARACTER * text.length);
      else if (this.#run === run) this.stop();
    }
  }

  stop() {
    if (this.#run) this.#onChange(false);
    this.#run = undefined;
  }
}
