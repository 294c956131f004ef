// All waiting in a game: the computer's thinking time, the countdown, and the pause.

import { one } from "../dom.js";
import { texts } from "../site/settings.js";

/** Milliseconds for a move that takes thought. `turns` is for a game that is no race. */
const PACES = { wait: 900, slow: 4200, steady: 2600, quick: 1400, turns: 1000 };
const GLANCE = 0.3;
const BEAT = 700;
const COUNT_FROM = 3;

export class Clock {
  /** Whether a curtain hides the cards, for a pause or a countdown. */
  isStopped = false;
  #timer = 0;
  #pace;
  #curtain;

  /**
   * @param {HTMLElement} curtain
   * @param {string} pace
   */
  constructor(curtain, pace) {
    this.#curtain = curtain;
    this.#pace = PACES[/** @type {keyof typeof PACES} */ (pace)] ?? PACES.steady;
  }

  get isPaused() {
    return this.isStopped && this.#curtain.dataset.look === "paused";
  }

  /**
   * Unless the computer is thinking already, let it think and then act.
   * @param {"glance" | "thought"} effort
   * @param {() => void} act
   * @param {number} [extra] milliseconds that the reader is given first
   */
  think(effort, act, extra = 0) {
    if (this.#timer || this.isStopped) return;
    this.#after(this.#pace * (effort === "glance" ? GLANCE : 1) + extra, act);
  }

  /** @param {() => void} go */
  countDown(go, count = COUNT_FROM) {
    if (count === 0) {
      this.resume();
      return go();
    }
    this.#drawCurtain("counting", `${count}`);
    this.#after(BEAT, () => this.countDown(go, count - 1));
  }

  pause() {
    this.#drawCurtain("paused", texts.game_paused);
  }

  resume() {
    this.isStopped = false;
    this.#curtain.hidden = true;
  }

  /** For good, and with no curtain. */
  stop() {
    clearTimeout(this.#timer);
    this.isStopped = true;
  }

  /** Forget what the computer was about to do. */
  interrupt() {
    if (this.isStopped) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /**
   * @param {"counting" | "paused"} look
   * @param {string} text
   */
  #drawCurtain(look, text) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.isStopped = true;
    this.#curtain.hidden = false;
    this.#curtain.dataset.look = look;
    one(this.#curtain, "b").textContent = text;
  }

  /**
   * @param {number} delay
   * @param {() => void} job
   */
  #after(delay, job) {
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      job();
    }, delay);
  }
}
