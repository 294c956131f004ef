// One scenario on the page: it takes what the reader does to the engine, and shows what came of it.

import { mayAnimate, one, pause } from "../dom.js";
import { isReady } from "../engine/client.js";
import { setQueries } from "../site/address.js";
import { markSolved } from "../site/progress.js";
import { settings, texts } from "../site/settings.js";
import { celebrate } from "../table/confetti.js";
import { listenForDrags } from "../table/drag.js";
import { actOut, highlight, stopPointing } from "../table/finger.js";
import { listenForTaps } from "../table/input.js";
import { morph, playFrames, shake } from "../table/motion.js";
import { Surface } from "../table/surface.js";
import { instructions } from "./answer.js";
import { Attempt } from "./attempt.js";
import { Autoplay } from "./autoplay.js";
import { Panel } from "./panel.js";

/** @import { Answer, Pointer, Rung, Scene } from "../types.js" */
/** @import { Intent } from "../table/gestures.js" */

/** As long as a sent card takes to reach its target, in `cards.css`. */
const SENDING = 200;

export class Scenario {
  /** Jobs run one at a time, so a move made early or in a hurry just waits its turn. */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {{ladder: Rung[], rung: number} | undefined} */
  #hints;
  #attempt;
  #surface;
  #panel;
  #autoplay;

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {{game: string, scene: Scene, pointer: Pointer | null}} */
    const { game, scene, pointer } = JSON.parse(one(root, "script").textContent ?? "");
    this.root = root;
    this.#attempt = new Attempt(root.id, game, scene);
    this.#surface = new Surface(one(root, ".ks-felt"), scene.view, settings.cardNames);
    this.#panel = new Panel(root, scene, (control, choice) => this.#press(control, choice));
    this.#autoplay = new Autoplay(
      () => this.#stepBy(1),
      (playing) => this.#panel.showAutoplay(playing),
    );
    const listener = {
      isOpen: () => !this.#scene.solved,
      intend: (/** @type {Intent} */ intent) => this.#intend(intent),
      nothingPicked: () => this.#note(texts.pick_first),
    };
    listenForTaps(this.#surface, listener);
    listenForDrags(this.#surface, listener);
    this.#panel.showScene(scene, false);
    this.#panel.invite(instructions(scene));
    if (pointer) actOut(this.#surface, pointer);
  }

  /** Start again if the reader's house rules have changed. */
  followHouseRules() {
    if (!this.#attempt.isOutdated) return;
    this.#enqueue(async () => {
      if (!this.#attempt.isOutdated) return;
      await this.#attempt.open();
      await this.#rewind();
    });
  }

  /** @param {number} step of a worked example; one past its end gives the last */
  showStep(step) {
    const last = this.#scene.step?.[1];
    if (last) this.#enqueue(() => this.#act({ action: `step ${Math.min(step, last)}` }, false));
  }

  leave() {
    this.#autoplay.stop();
  }

  get #scene() {
    return this.#attempt.now.scene;
  }

  /**
   * @param {string} control
   * @param {string} [choice]
   */
  #press(control, choice) {
    if (control !== "autoplay") this.#autoplay.stop();
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      choose: () => this.#intend({ action: `choose ${choice}` }),
      take_over: () =>
        this.#enqueue(async () => this.#scene.step && this.#act({ action: "take_over" })),
      back: () => this.#stepBy(-1),
      forward: () => this.#stepBy(1),
      autoplay: () => this.#autoplay.toggle(),
      hint: () => this.#enqueue(() => this.#hint()),
      undo: () => this.#enqueue(() => this.#goBack(() => this.#attempt.undo(), texts.undone)),
      restart: () =>
        this.#enqueue(() => this.#goBack(() => this.#attempt.restart(), texts.restarted)),
    };
    jobs[control]();
  }

  /** @param {Intent} intent */
  #intend(intent) {
    const surface = this.#surface;
    stopPointing(surface);
    surface.pending.add(intent);
    surface.markPending();
    if (!isReady()) this.#note(texts.kept);
    const arrived = pause(intent.cards && mayAnimate() ? SENDING : 0);
    this.#enqueue(async () => {
      try {
        await arrived;
        if (!this.#scene.solved) await this.#act(intent);
      } finally {
        surface.pending.delete(intent);
        surface.markPending();
      }
    });
  }

  /**
   * @param {Intent} intent
   * @param {boolean} [earned] false when a link, not the reader, has led here
   */
  async #act(intent, earned = true) {
    const { reply, outOfReach } = await this.#attempt.act(intent.action);
    const { answer, frames, view } = reply;
    const surface = this.#surface;
    if (answer.kind === "refused") {
      this.#answer(answer);
      await shake(surface, intent);
    }
    if (!intent.cards) surface.pending.delete(intent);
    if (frames.length > 0) await playFrames(surface, frames, view, () => this.#waiting > 1);
    else await morph(surface, view);
    this.#showScene();
    if (answer.kind !== "refused") this.#answer(answer);
    if (reply.solved && earned) this.#solved();
    const moment = this.#attempt.now;
    outOfReach.then((verdict) => verdict && moment === this.#attempt.now && this.#answer(verdict));
    return answer;
  }

  #solved() {
    markSolved(this.root.id);
    celebrate(this.#surface.felt);
    // The reader may have moved on to another part of the page.
    const { activeElement, body } = document;
    if (activeElement === body || this.root.contains(activeElement)) this.#panel.focusNext();
  }

  /**
   * @param {number} steps
   * @returns {Promise<string | undefined>} what was said, unless there is no step after it
   */
  #stepBy(steps) {
    return this.#enqueue(async () => {
      const [shown, last] = this.#scene.step ?? [0, 0];
      if (shown + steps < 0 || shown + steps > last) return;
      const answer = await this.#act({ action: `step ${shown + steps}` });
      return shown + steps < last ? answer.text : undefined;
    });
  }

  async #hint() {
    const { outOfReach } = this.#attempt.now;
    if (outOfReach) return this.#answer(outOfReach);
    this.#hints ??= { ladder: await this.#attempt.hints(), rung: -1 };
    const { ladder } = this.#hints;
    this.#hints.rung = Math.min(this.#hints.rung + 1, ladder.length - 1);
    const { text, rule, look, show } = ladder[this.#hints.rung];
    this.#answer({ kind: "hint", text, rule });
    this.#panel.offerMoreHints(this.#hints.rung < ladder.length - 1);
    if (look) highlight(this.#surface, look);
    if (show) actOut(this.#surface, show);
  }

  /**
   * @param {() => void} change
   * @param {string} text
   */
  async #goBack(change, text) {
    change();
    const rewound = this.#rewind();
    this.#panel.say(this.#attempt.now.outOfReach ?? { kind: "note", text });
    await rewound;
  }

  async #rewind() {
    this.#surface.pick([]);
    this.#showScene();
    this.#panel.invite(instructions(this.#scene));
    await morph(this.#surface, this.#scene.view);
  }

  #showScene() {
    const { step } = this.#scene;
    this.#hints = undefined;
    stopPointing(this.#surface);
    this.#panel.showScene(this.#scene, this.#attempt.canUndo);
    if (step) setQueries({ scenario: this.root.id, step: `${step[0]}` });
  }

  /** @param {Answer} answer */
  #answer(answer) {
    this.#panel.say(answer);
    this.#panel.reveal();
  }

  /** @param {string} text */
  #note(text) {
    this.#answer({ kind: "note", text });
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T | undefined>}
   */
  #enqueue(job) {
    this.#waiting += 1;
    this.root.toggleAttribute("data-busy", true);
    const done = this.#queue.then(job).catch((error) => {
      console.warn(error);
      this.#note(texts.crashed);
      return undefined;
    });
    this.#queue = done.then(() => {
      this.#waiting -= 1;
      this.root.toggleAttribute("data-busy", this.#waiting > 0);
    });
    return done;
  }
}
