// Showing the coach's tips. The engine decides what they are.

import { actOut, highlight } from "../table/finger.js";

/** @import { Surface } from "../table/surface.js" */
/** @import { Tip, Turn } from "./types.js" */

/** Milliseconds for a young reader. */
const A_CHARACTER = 60;

export class Coach {
  /** @type {Tip | null} */
  #tip = null;
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  get words() {
    return this.#tip?.text ?? "";
  }

  /**
   * Take a turn's tip, and point. One about what has happened stays until the reader moves.
   * @param {Turn} turn
   * @param {boolean} byReader
   * @returns {number} how long the computer should wait, so that a new tip can be read
   */
  follow({ tip = null }, byReader) {
    const isNew = tip && tip.text !== this.words;
    if (tip || byReader || this.#tip?.show) this.#tip = tip;
    if (tip?.show) actOut(this.#surface, tip.show);
    else if (tip?.look) highlight(this.#surface, tip.look);
    return isNew ? A_CHARACTER * tip.text.length : 0;
  }
}
