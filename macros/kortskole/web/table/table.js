// A table to play at, in a lesson or a whole game: it queues moves and shows what came of them.

import { mayAnimate, one, pause } from "../dom.js";
import { isReady, Unavailable } from "../engine/client.js";
import { settings, texts } from "../site/settings.js";
import { AnswerBox } from "./answer.js";
import { actOut, highlight, stopPointing } from "./finger.js";
import { listenForKeys } from "./keys.js";
import { morph, playFrames, shake } from "./motion.js";
import { listenForPresses } from "./press.js";
import { Surface } from "./surface.js";

/** @import { Answer, Frame, Rung, View } from "../types.js" */
/** @import { Intent } from "./gestures.js" */

/**
 * @typedef {object} Owner
 * @property {() => boolean} isOpen whether moves are wanted
 * @property {(intent: Intent) => Promise<unknown>} act called when the move's turn has come
 */

/** As long as a sent card takes to reach its target, in `3-cards.css`. */
const SENDING = 200;
/** A move that the build has the reply to is answered sooner than this. */
const NOTICEABLE = 500;

export class Table {
  /** Jobs run one at a time, so a move made early or in a hurry just waits its turn. */
  #queue = Promise.resolve();
  #waiting = 0;
  #noteTimer = 0;
  /** The engine is asked while a sent card travels, and its reply is shown on arrival. @type {unknown} */
  #arrived;
  /** @type {{ladder: Rung[], rung: number} | undefined} */
  #hints;
  #root;
  #owner;

  /**
   * @param {HTMLElement} root holds the felt, the answer and a hint button
   * @param {View} view the one that is drawn already
   * @param {Owner} owner
   */
  constructor(root, view, owner) {
    this.#root = root;
    this.#owner = owner;
    this.surface = new Surface(one(root, ".ks-felt"), view, settings.cardNames);
    this.answer = new AnswerBox(root);
    const listener = {
      isOpen: owner.isOpen,
      intend: (/** @type {Intent} */ intent) => this.intend(intent),
      nothingPicked: () => this.answer.note(texts.pick_first),
    };
    listenForPresses(this.surface, listener);
    listenForKeys(this.surface);
    repeatEarlyTaps(this.surface.felt);
  }

  /** @param {Intent} intent */
  intend(intent) {
    const { surface } = this;
    stopPointing(surface);
    this.#root.dispatchEvent(new Event("kortskole-move", { bubbles: true }));
    surface.pending.add(intent);
    surface.markPending();
    const arrived = intent.cards && mayAnimate() && pause(SENDING);
    this.enqueue(async () => {
      try {
        this.#arrived = arrived;
        if (!this.#owner.isOpen()) return;
        this.#sayWhileWaiting(texts.kept);
        await this.#owner.act(intent);
      } finally {
        clearInterval(this.#noteTimer);
        surface.pending.delete(intent);
        surface.markPending();
      }
    });
  }

  /**
   * Tell and show what a move caused. The news of a win waits until the cards have landed.
   * @param {{answer: Answer | null, frames: Frame[], view: View}} reply
   * @param {Intent} [intent]
   */
  async showReply({ answer, frames, view }, intent) {
    const { surface } = this;
    clearInterval(this.#noteTimer);
    await this.#arrived;
    this.forgetHints();
    if (answer?.kind === "solved") this.answer.invite("");
    else if (answer) this.answer.say(answer);
    if (intent && answer?.kind === "refused") await shake(surface, intent);
    if (intent && !intent.cards) surface.pending.delete(intent);
    if (frames.length > 0) await playFrames(surface, frames, view, () => this.#waiting > 1);
    else await morph(surface, view);
    if (answer?.kind === "solved") this.answer.say(answer);
    if (answer?.show) actOut(surface, answer.show);
  }

  /**
   * Show the next rung of the ladder of hints.
   * @param {() => Promise<Rung[]>} fetchLadder
   */
  async hint(fetchLadder) {
    this.#sayWhileWaiting(texts.loading);
    try {
      this.#hints ??= { ladder: await fetchLadder(), rung: -1 };
    } finally {
      clearInterval(this.#noteTimer);
    }
    const { ladder } = this.#hints;
    this.#hints.rung = Math.min(this.#hints.rung + 1, ladder.length - 1);
    const { text, rule, look, show } = ladder[this.#hints.rung];
    this.answer.say({ kind: "hint", text, rule });
    this.#labelHintButton(this.#hints.rung < ladder.length - 1 ? texts.more_hint : texts.hint);
    if (look) highlight(this.surface, look);
    if (show) actOut(this.surface, show);
  }

  forgetHints() {
    this.#hints = undefined;
    stopPointing(this.surface);
    this.#labelHintButton(texts.hint);
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T | undefined>}
   */
  enqueue(job) {
    this.#waiting += 1;
    this.#root.toggleAttribute("data-busy", true);
    const done = this.#queue.then(job).catch((error) => {
      if (!(error instanceof Unavailable)) console.warn(error);
      this.answer.note(error instanceof Unavailable ? texts.needs_engine : texts.crashed);
      return undefined;
    });
    this.#queue = done.then(() => {
      this.#waiting -= 1;
      this.#root.toggleAttribute("data-busy", this.#waiting > 0);
    });
    return done;
  }

  /** @param {string} text for when Python has yet to start, or turns out to need starting again */
  #sayWhileWaiting(text) {
    this.#noteTimer = window.setInterval(() => {
      if (isReady()) return;
      clearInterval(this.#noteTimer);
      this.answer.note(text);
    }, NOTICEABLE);
  }

  /** @param {string} label */
  #labelHintButton(label) {
    one(this.#root, "[data-control=hint] span").textContent = label;
  }
}

/** @param {HTMLElement & {earlyTaps?: HTMLElement[] | null}} felt see the theme's `first.js` */
async function repeatEarlyTaps(felt) {
  const taps = felt.earlyTaps ?? [];
  felt.earlyTaps = null;
  // The table's owner must first have finished making it.
  await Promise.resolve();
  for (const element of taps) element.click();
}
