// One try at a scenario: the engine's scenes so far, stacked for undo.

import { call } from "../engine/client.js";
import { chosenRules } from "../site/house-rules.js";

/** @import { Answer, Reply, Rung, Scene } from "../types.js" */

/**
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {Answer | null} [outOfReach]
 */

/** @param {Answer | null} answer a note names a rule only when the reader has said a wrong thing */
export function isMistake(answer) {
  return answer?.kind === "refused" || (answer?.kind === "note" && Boolean(answer.rule));
}

export class Attempt {
  /** @type {Moment[]} */
  #moments;
  #lesson;
  #game;
  #fixedRules;
  #rules = "{}";
  #isClean = true;
  #wasSolved = false;

  /**
   * @param {string | object} lesson the id of one of the site's, or a whole lesson
   * @param {string} game
   * @param {Scene} opening one that the build drew has no state, and is under the usual rules
   * @param {Record<string, boolean | number | string>} [fixedRules] to play by in place of the reader's
   */
  constructor(lesson, game, opening, fixedRules) {
    this.#fixedRules = fixedRules;
    if (fixedRules && opening.state) this.#rules = JSON.stringify(fixedRules);
    this.#lesson = lesson;
    this.#game = game;
    this.#moments = [{ scene: opening }];
  }

  get now() {
    return this.#moments[this.#moments.length - 1];
  }

  get canUndo() {
    return this.#moments.length > 1;
  }

  /** Whether this try has had no refusal, wrong answer or hint, and no move taken back. */
  get isClean() {
    return this.#isClean;
  }

  /** Whether the house rules to play by are others than those of this attempt. */
  get isOutdated() {
    return this.#rules !== JSON.stringify(this.#wantedRules);
  }

  /** Begin anew under the house rules to play by. */
  async open() {
    const rules = this.#wantedRules;
    if (this.#wasSolved) this.#beginTry();
    this.#moments = [{ scene: await call({ lesson: this.#lesson, call: "open", rules }) }];
    this.#rules = JSON.stringify(rules);
  }

  /**
   * @param {string} action
   * @returns {Promise<{reply: Reply, outOfReach: Promise<Answer | null>}>}
   */
  async act(action) {
    const state = await this.#state();
    /** @type {Reply} */
    const reply = await call({ lesson: this.#lesson, call: "act", state, action });
    if (this.#fixedRules) reply.answer.houseRules = [];
    if (isMistake(reply.answer)) this.#isClean = false;
    this.#wasSolved ||= reply.solved;
    if (reply.state === state) return { reply, outOfReach: Promise.resolve(null) };
    /** @type {Moment} */
    const moment = { scene: reply };
    this.#moments.push(moment);
    if (reply.solved || reply.step) return { reply, outOfReach: Promise.resolve(null) };
    const outOfReach = call({ lesson: this.#lesson, call: "reach", state, action }).then(
      ({ answer }) => (moment.outOfReach = answer),
      () => null,
    );
    return { reply, outOfReach };
  }

  /** @returns {Promise<Rung[]>} */
  async hints() {
    this.#isClean = false;
    return (await call({ lesson: this.#lesson, call: "hint", state: await this.#state() })).ladder;
  }

  undo() {
    if (!this.canUndo) return;
    this.#moments.pop();
    this.#isClean = false;
  }

  /** A worked example that was taken over goes back to the step where that happened. */
  restart() {
    if (this.canUndo) this.#isClean = false;
    const lastStep = this.#moments.findLastIndex(({ scene }) => scene.step);
    this.#moments.length = 1 + (this.now.scene.step ? 0 : Math.max(0, lastStep));
    if (this.#wasSolved) this.#beginTry();
  }

  #beginTry() {
    this.#isClean = true;
    this.#wasSolved = false;
  }

  get #wantedRules() {
    return this.#fixedRules ?? chosenRules(this.#game);
  }

  async #state() {
    if (!this.now.scene.state) await this.open();
    return this.now.scene.state;
  }
}
