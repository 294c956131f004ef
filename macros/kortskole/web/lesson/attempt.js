// One try at a scenario: the engine's scenes so far, stacked for undo.

import { call } from "../engine/client.js";
import { chosenRules } from "../site/house-rules.js";

/** @import { Answer, Reply, Rung, Scene } from "../types.js" */

/**
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {Answer | null} [outOfReach]
 */

export class Attempt {
  /** @type {Moment[]} */
  #moments;
  #lesson;
  #game;
  #rules = "{}";

  /**
   * @param {string | object} lesson the id of one of the site's, or a whole lesson
   * @param {string} game
   * @param {Scene} opening as the build drew it: under the usual rules, and with no state
   */
  constructor(lesson, game, opening) {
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

  /** Whether the reader's house rules are others than those of this attempt. */
  get isOutdated() {
    return this.#rules !== JSON.stringify(chosenRules(this.#game));
  }

  /** Begin anew under the reader's house rules. */
  async open() {
    const rules = chosenRules(this.#game);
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
    return (await call({ lesson: this.#lesson, call: "hint", state: await this.#state() })).ladder;
  }

  undo() {
    if (this.canUndo) this.#moments.pop();
  }

  restart() {
    this.#moments.length = 1;
  }

  async #state() {
    if (!this.now.scene.state) await this.open();
    return this.now.scene.state;
  }
}
