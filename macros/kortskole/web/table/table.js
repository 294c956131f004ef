// A table to play at: it queues moves and shows what came of them.

import { one, pause } from "../dom.js";
import { AnswerBox } from "./answer.js";
import { ChooserPanel, chooserFor } from "./chooser.js";
import { celebrate } from "./confetti.js";
import { actOut, highlight, stopPointing } from "./finger.js";
import { listenForKeys } from "./keys.js";
import { morph, playFrames, shake } from "./motion.js";
import { listenForPresses } from "./press.js";
import { Surface } from "./surface.js";

/** @import { Answer, Frame, Rung, View } from "../types.js" */
/** @import { Intent } from "./gestures.js" */
/** @import { Options } from "./options.js" */

/** As long as a sent card takes to reach its target, in `3-cards.css`. */
const SENDING = 200;
/** A move whose reply is at hand is answered sooner than this. */
const NOTICEABLE = 500;

export class Table {
  /** Jobs run one at a time, so a move made early or in a hurry just waits its turn. */
  #queue = Promise.resolve();
  #waiting = 0;
  #noteTimer = 0;
  /** A move is acted on while its card travels, and the reply is shown on arrival. @type {unknown} */
  #arrived;
  /** @type {{ladder: Rung[], rung: number} | undefined} */
  #hints;
  #root;
  #options;
  #chooser;

  /**
   * The page must have the styles, the deck's sprite and the icons.
   * @param {HTMLElement} root holds a `.ks-felt`, a `[role=status]` and a `.ks-invitation`
   * @param {Options} options
   */
  constructor(root, options) {
    this.#root = root;
    this.#options = options;
    this.surface = new Surface(one(root, ".ks-felt"), options);
    this.answer = new AnswerBox(root, options);
    this.#chooser = new ChooserPanel(this.surface);
    this.surface.onDraw = () => this.#chooser.follow();
    const listener = {
      isOpen: options.isOpen,
      intend: (/** @type {Intent} */ intent) => this.#complete(intent),
      nothingPicked: () => this.answer.note(options.texts.pickFirst),
    };
    listenForPresses(this.surface, listener);
    listenForKeys(this.surface);
  }

  /** @param {Intent} intent it may lack a choice, which is then asked for */
  #complete(intent) {
    const chooser = chooserFor(this.surface.view, intent.action);
    if (!chooser) return this.intend(intent);
    this.#chooser.ask(chooser, intent, (whole) => this.intend(whole));
  }

  /** @param {Intent} intent */
  intend(intent) {
    const { surface } = this;
    this.#chooser.close();
    stopPointing(surface);
    this.#options.onMove?.();
    surface.pending.add(intent);
    surface.markPending();
    const arrived = intent.cards && surface.mayAnimate() && pause(SENDING);
    this.enqueue(async () => {
      try {
        this.#arrived = arrived;
        if (!this.#options.isOpen()) return;
        this.#sayWhileWaiting(this.#options.texts.moveWaits);
        await this.#options.act(intent);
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
    this.#sayWhileWaiting(this.#options.texts.hintWaits);
    try {
      this.#hints ??= { ladder: await fetchLadder(), rung: -1 };
    } finally {
      clearInterval(this.#noteTimer);
    }
    const { ladder } = this.#hints;
    this.#hints.rung = Math.min(this.#hints.rung + 1, ladder.length - 1);
    const { text, rule, rules, look, show } = ladder[this.#hints.rung];
    this.answer.say({ kind: "hint", text, rule, rules });
    this.#options.onHints?.(this.#hints.rung < ladder.length - 1);
    if (look) highlight(this.surface, look);
    if (show) actOut(this.surface, show);
  }

  forgetHints() {
    this.#hints = undefined;
    stopPointing(this.surface);
    this.#options.onHints?.(false);
  }

  celebrate() {
    if (this.surface.mayAnimate()) celebrate(this.surface.felt);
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
      this.answer.note(this.#options.explain(error));
      return undefined;
    });
    this.#queue = done.then(() => {
      this.#waiting -= 1;
      this.#root.toggleAttribute("data-busy", this.#waiting > 0);
    });
    return done;
  }

  /** @param {string} text for when the owner is not ready, now or at any time before the reply */
  #sayWhileWaiting(text) {
    this.#noteTimer = window.setInterval(() => {
      if (this.#options.isReady()) return;
      clearInterval(this.#noteTimer);
      this.answer.note(text);
    }, NOTICEABLE);
  }
}
