// A worksheet's tables and answers. The build gives those for the site's rules, and the engine the rest.

import { all, one } from "../dom.js";
import { chosenRules, siteRules } from "../site/house-rules.js";
import { fillExercise, showKeyState, workOut } from "./exercise.js";

export class AnswerKey {
  #root;
  #game;
  /** The house rules that the sheet is right for, or is being worked out for. */
  #rules;

  /**
   * @param {HTMLElement} root
   * @param {string} game
   */
  constructor(root, game) {
    this.#root = root;
    this.#game = game;
    this.#rules = JSON.stringify(siteRules(game));
  }

  async follow() {
    const rules = chosenRules(this.#game);
    const wanted = JSON.stringify(rules);
    if (wanted === this.#rules) return;
    this.#rules = wanted;
    showKeyState(this.#root, "working");
    try {
      for (const exercise of all(this.#root, "[data-exercise]")) {
        const id = exercise.dataset.exercise ?? "";
        const worked = await workOut(id, rules);
        if (wanted !== this.#rules) return;
        fillExercise(exercise, one(this.#root, `[data-key-to="${id}"]`), worked);
      }
      showKeyState(this.#root, "ready");
    } catch (error) {
      console.warn(error);
      if (wanted !== this.#rules) return;
      this.#rules = "";
      showKeyState(this.#root, "failed");
    }
  }
}
