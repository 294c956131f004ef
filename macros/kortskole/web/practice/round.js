// One round of practice. It lives in the tab's history, so a reload keeps it and another tab has its own.

import { changeStanding, learnt } from "../site/learning.js";
import { afterMiss, afterRight, today } from "./memory.js";
import { planRound, without, withReturn } from "./plan.js";

/** @import { Turn } from "./plan.js" */

export class PracticeRound {
  #game;
  #rules;

  /**
   * @param {string} game
   * @param {string[]} rules those to choose among
   * @param {number} seed the first task's, from which the others count on
   * @param {Turn[]} [turns]
   */
  constructor(game, rules, seed, turns = planRound(rules, learnt(game).rules, today())) {
    this.#game = game;
    this.#rules = rules;
    this.seed = seed;
    this.turns = turns;
  }

  /**
   * The round of this place in the history, if it is one of these rules.
   * @param {string} game
   * @param {string[]} rules
   */
  static kept(game, rules) {
    const { seed, turns } = history.state?.round ?? {};
    const isOurs = Array.isArray(turns) && turns.every((turn) => rules.includes(turn.rule));
    return isOurs ? new PracticeRound(game, rules, seed, turns) : undefined;
  }

  /** The place of the first task that is not solved, which is past the last when all are. */
  get at() {
    return this.turns.filter(({ isOver }) => isOver).length;
  }

  /**
   * Only the first that happens in a task counts.
   * @param {number} at
   * @param {NonNullable<Turn["result"]>} result
   * @param {number} chance of a right guess
   */
  judge(at, result, chance) {
    const turn = this.turns[at];
    if (turn.result) return;
    turn.result = result;
    changeStanding(turn.rule, (standing) =>
      result === "right"
        ? afterRight(standing, chance, today())
        : afterMiss(standing, result, today()),
    );
    if (result !== "right") this.turns = withReturn(this.turns, at);
    this.keep();
  }

  /** @param {number} at */
  finish(at) {
    this.turns[at].isOver = true;
    this.keep();
  }

  /** @param {string} rule one that has no task under the reader's house rules */
  drop(rule) {
    this.#rules = this.#rules.filter((each) => each !== rule);
    const others = planRound(this.#rules, learnt(this.#game).rules, today());
    const { at } = this;
    this.turns = [...this.turns.slice(0, at), ...without(this.turns.slice(at), rule, others)];
    this.keep();
  }

  keep() {
    history.replaceState({ round: { seed: this.seed, turns: this.turns } }, "");
  }
}
