// One try at a scenario: the engine's scenes so far, stacked for undo.

import { cachedReply } from "../engine/cached.js";
import { call } from "../engine/client.js";
import { chosenRules, settingsOf, siteRules } from "../site/house-rules.js";

/** @import { Answer, Reply, Rung, Scene } from "../types.js" */

/**
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {string} [action] the one that led here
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
  #rules;
  #isClean = true;
  #wasSolved = false;

  /**
   * @param {string | object} lesson the id of one of the site's, or a whole lesson
   * @param {string} game
   * @param {Scene} opening one that the build drew has no state, and is under the site's rules
   * @param {Record<string, boolean | number | string>} [fixedRules] to play by in place of the reader's
   */
  constructor(lesson, game, opening, fixedRules) {
    this.#fixedRules = fixedRules;
    this.#rules = JSON.stringify((opening.state && fixedRules) || siteRules(game));
    this.#lesson = lesson;
    this.#game = game;
    this.#moments = [{ scene: opening }];
  }

  get now() {
    return this.#moments[this.#moments.length - 1];
  }

  /** What the engine needs to know this table again. */
  get table() {
    return { lesson: this.#lesson, state: this.now.scene.state, rules: this.#wantedRules };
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

  /**
   * Take the build's opening for the house rules to play by, since Python may wait for a touch.
   * @returns {Promise<boolean>} false if there is none, or if it is too late for one
   */
  async preview() {
    /** @type {{openings: {when: string[], scene: Scene}[]} | undefined} */
    const reply = await cachedReply({ lesson: this.#lesson, call: "openings" });
    const holding = settingsOf(this.#game, this.#wantedRules);
    const opening = reply?.openings.find(({ when }) =>
      when.every((each) => holding.includes(each)),
    );
    if (!opening || this.canUndo || !this.isOutdated) return false;
    this.#moments = [{ scene: opening.scene }];
    return true;
  }

  /**
   * Make the moves so far again under the house rules to play by, or begin anew if they come out otherwise.
   * @returns {Promise<{isUndone: boolean, answer?: Answer}>} with the answer to the last move that was kept
   */
  async follow() {
    const [lesson, rules] = [this.#lesson, this.#wantedRules];
    const [first, ...later] = this.#moments;
    /** @type {Moment[]} */
    const moments = [{ scene: await call({ lesson, call: "open", rules }) }];
    /** @type {Answer | undefined} */
    let answer;
    for (const { scene, action } of isAlike(first.scene, moments[0].scene) ? later : []) {
      const { state } = moments[moments.length - 1].scene;
      /** @type {Reply} */
      const reply = await call({ lesson, call: "act", state, action });
      if (reply.state === state || !isAlike(scene, reply)) break;
      const isOpen = !reply.solved && !reply.step;
      const reach = isOpen ? await call({ lesson, call: "reach", state, action }) : {};
      moments.push({ scene: reply, action, outOfReach: reach.answer });
      answer = reach.answer ?? reply.answer;
    }
    const isUndone = moments.length <= later.length;
    if (isUndone && this.#wasSolved) this.#beginTry();
    this.#moments = isUndone ? moments.slice(0, 1) : moments;
    this.#rules = JSON.stringify(rules);
    return isUndone ? { isUndone } : { isUndone, answer };
  }

  /**
   * @param {string} action
   * @returns {Promise<{reply: Reply, outOfReach: Promise<Answer | null>}>}
   */
  async act(action) {
    const state = await this.#state();
    /** @type {Reply} */
    const reply = await call({ lesson: this.#lesson, call: "act", state, action });
    // A reader who cannot change the rules here is not told of others.
    if (this.#fixedRules && !reply.imposed) reply.answer.houseRules = [];
    if (isMistake(reply.answer)) this.#isClean = false;
    this.#wasSolved ||= reply.solved;
    if (reply.state === state) return { reply, outOfReach: Promise.resolve(null) };
    /** @type {Moment} */
    const moment = { scene: reply, action };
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
    if (!this.now.scene.state) await this.follow();
    return this.now.scene.state;
  }
}

/**
 * Whether the reader would see the same task and cards.
 * @param {Scene[]} scenes
 */
function isAlike(...scenes) {
  const [one, other] = scenes.map(({ task, solved, view, choices }) =>
    JSON.stringify([task, solved, choices, view.zones, view.nameplates]),
  );
  return one === other;
}
