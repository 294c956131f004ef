// One scenario on the page: it takes what the reader does to the engine.

import { one } from "../dom.js";
import { fetchWhenNear } from "../engine/cached.js";
import { isReady } from "../engine/client.js";
import { texts } from "../site/settings.js";
import { actOut, showAsked } from "../table/finger.js";
import { morph } from "../table/motion.js";
import { Attempt, isMistake } from "./attempt.js";
import { Autoplay } from "./autoplay.js";
import { pageTable } from "./page-table.js";
import { instructions, Panel } from "./panel.js";

/** @import { Pointer, Scene } from "../types.js" */
/** @import { Intent } from "../table/gestures.js" */

/**
 * What the root's embedded JSON holds.
 * @typedef {object} Opening
 * @property {string} game
 * @property {Scene} scene
 * @property {Pointer | null} [pointer]
 * @property {object} [lesson] only for one that is not among the site's own
 * @property {Record<string, boolean | number | string>} [rules] house rules to play by, whatever the reader's are
 * @property {string} [invitation] shown before the first move, in place of how to play
 * @property {Pointer | null} [look] the move that is asked about, which glows until it is solved
 */

/**
 * @typedef {object} Watcher
 * @property {(isClean: boolean) => void} [onSolved] called before the last move is shown
 * @property {boolean} [givesStars] whether a clean solution is shown to earn one
 * @property {(rule: string) => void} [onMistake]
 * @property {() => void} [onHint]
 * @property {(step: number) => void} [onStep]
 */

export class Scenario {
  #watcher;
  #opening;
  #attempt;
  #table;
  #panel;
  #autoplay;

  /**
   * @param {HTMLElement} root
   * @param {Watcher} [watcher]
   * @param {Opening} [opening]
   */
  constructor(root, watcher = {}, opening = JSON.parse(one(root, "script").textContent ?? "")) {
    const { game, scene, pointer, lesson, rules } = opening;
    this.root = root;
    this.game = game;
    this.#watcher = watcher;
    this.#opening = opening;
    this.#attempt = new Attempt(lesson ?? root.id, game, scene, rules);
    if (!lesson) fetchWhenNear(root);
    this.#table = pageTable(root, {
      view: scene.view,
      isOpen: () => !this.#scene.solved,
      act: (intent) => this.#act(intent),
    });
    this.#panel = new Panel(root, scene, Boolean(watcher.onStep), (control, choice) =>
      this.press(control, choice),
    );
    this.#autoplay = new Autoplay(
      () => this.#stepBy(1),
      (playing) => this.#panel.showAutoplay(playing),
    );
    this.#panel.showScene(scene, false);
    this.#invite();
    this.#showAsked();
    if (pointer) actOut(this.#table.surface, pointer);
    if (rules) this.followHouseRules();
  }

  /** Play on under the reader's house rules, if they have changed. */
  followHouseRules() {
    if (!this.#attempt.isOutdated) return;
    if (!isReady()) this.#preview();
    this.#table.enqueue(async () => {
      if (!this.#attempt.isOutdated) return;
      const { isUndone, answer } = await this.#attempt.follow();
      const rewound = this.#rewind();
      if (isUndone) this.#table.answer.note(texts.rules_changed);
      else if (answer) this.#table.answer.say(answer);
      await rewound;
    });
  }

  async #preview() {
    if (await this.#attempt.preview()) await this.#rewind();
  }

  /** @param {number} step of a worked example; one past its end gives the last */
  showStep(step) {
    const last = this.#scene.step?.[1];
    if (last)
      this.#table.enqueue(() => this.#act({ action: `step ${Math.min(step, last)}` }, false));
  }

  get table() {
    return this.#attempt.table;
  }

  leave() {
    this.#autoplay.stop();
  }

  /**
   * @param {string} control a button's `data-control`
   * @param {string} [choice]
   */
  press(control, choice) {
    const table = this.#table;
    if (control !== "autoplay") this.#autoplay.stop();
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      choose: () => table.intend({ action: `choose ${choice}` }),
      take_over: () =>
        table.enqueue(async () => this.#scene.step && this.#act({ action: "take_over" })),
      back: () => this.#stepBy(-1),
      forward: () => this.#stepBy(1),
      autoplay: () => this.#autoplay.toggle(),
      hint: () => table.enqueue(() => this.#hint()),
      undo: () => this.#goBack(() => this.#attempt.undo(), texts.undone),
      restart: () => this.#goBack(() => this.#attempt.restart(), texts.restarted),
    };
    jobs[control]();
  }

  get #scene() {
    return this.#attempt.now.scene;
  }

  /**
   * @param {Intent} intent
   * @param {boolean} [earned] false when a link, not the reader, has led here
   */
  async #act(intent, earned = true) {
    const { reply, outOfReach } = await this.#attempt.act(intent.action);
    const { answer } = reply;
    // Stepping through an example cannot go wrong, and so earns nothing.
    const isClean = this.#attempt.isClean && !this.#opening.scene.step;
    const hasStar = reply.solved && isClean && Boolean(this.#watcher.givesStars);
    const praise = [reply.solved && texts.solved, hasStar && texts.star_won];
    answer.earlier = [answer.earlier, ...praise].filter(Boolean).join(" ");
    if (this.#watcher.givesStars) answer.hasStar = hasStar;
    // Told at once, since the reader may leave the page while the cards are still moving.
    if (reply.solved && earned) this.#watcher.onSolved?.(isClean);
    if (isMistake(answer)) this.#mistake(answer.rule);
    outOfReach.then((verdict) => verdict && !verdict.blameless && this.#mistake());
    await this.#table.showReply(reply, intent);
    this.#showScene();
    this.#showAsked();
    if (reply.solved && earned) this.#celebrate();
    const moment = this.#attempt.now;
    outOfReach.then(
      (verdict) => verdict && moment === this.#attempt.now && this.#table.answer.say(verdict),
    );
    return answer;
  }

  /** @param {string | null} [rule] the scenario's own, unless the answer names one */
  #mistake(rule) {
    this.#watcher.onMistake?.(rule ?? this.root.dataset.rule ?? "");
  }

  #celebrate() {
    this.#table.celebrate();
    // One more press of the key that steps forward must not lead away from the ending.
    if (this.#scene.step) return;
    // The reader may have moved on to another part of the page.
    const { activeElement, body } = document;
    if (activeElement === body || this.root.contains(activeElement)) this.#panel.focusNext();
  }

  /**
   * @param {number} steps
   * @returns {Promise<string | undefined>} what was said, unless there is no step after it
   */
  #stepBy(steps) {
    return this.#table.enqueue(async () => {
      const [shown, last] = this.#scene.step ?? [0, 0];
      if (shown + steps < 0 || shown + steps > last) return;
      const answer = await this.#act({ action: `step ${shown + steps}` });
      return shown + steps < last ? answer.text : undefined;
    });
  }

  async #hint() {
    const { outOfReach } = this.#attempt.now;
    if (outOfReach) return this.#table.answer.say(outOfReach);
    await this.#table.hint(() => this.#attempt.hints());
    this.#watcher.onHint?.();
  }

  /**
   * @param {() => void} change
   * @param {string} text
   */
  #goBack(change, text) {
    this.#table.enqueue(async () => {
      change();
      this.#table.surface.pick([]);
      const rewound = this.#rewind();
      this.#table.answer.say(this.#attempt.now.outOfReach ?? { kind: "note", text });
      await rewound;
    });
  }

  async #rewind() {
    const table = this.#table;
    table.forgetHints();
    this.#invite();
    this.#showScene();
    await morph(table.surface, this.#scene.view);
    this.#showAsked();
  }

  #invite() {
    this.#table.answer.invite(this.#opening.invitation ?? instructions(this.#scene));
  }

  #showAsked() {
    const { look } = this.#opening;
    if (look) showAsked(this.#table.surface, this.#scene.solved ? null : look);
  }

  #showScene() {
    const { step } = this.#scene;
    this.#panel.showScene(this.#scene, this.#attempt.canUndo);
    if (step) this.#watcher.onStep?.(step[0]);
  }
}
