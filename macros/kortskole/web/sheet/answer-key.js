// A worksheet's tables and answers. The build gives those for the usual rules, and the engine the rest.

import { nextAction } from "../classroom/solution.js";
import { all, one } from "../dom.js";
import { call } from "../engine/client.js";
import { tag, withCards } from "../html.js";
import { chosenRules } from "../site/house-rules.js";
import { settings, texts } from "../site/settings.js";
import { renderTable } from "../table/render.js";
import { filled } from "../text.js";

/** @import { Reply, Scene } from "../types.js" */

const MOST_MOVES = 60;

export class AnswerKey {
  #root;
  #game;
  /** The house rules that the sheet is right for, or is being worked out for. */
  #rules = "{}";

  /**
   * @param {HTMLElement} root
   * @param {string} game
   */
  constructor(root, game) {
    this.#root = root;
    this.#game = game;
  }

  async follow() {
    const rules = chosenRules(this.#game);
    const wanted = JSON.stringify(rules);
    if (wanted === this.#rules) return;
    this.#rules = wanted;
    this.#show("working");
    try {
      for (const exercise of all(this.#root, "[data-exercise]")) {
        const id = exercise.dataset.exercise ?? "";
        const { opening, lines } = await workOut(id, rules);
        if (wanted !== this.#rules) return;
        one(exercise, ".ks-felt").innerHTML = renderTable(opening.view, settings.cardNames);
        one(this.#root, `[data-answer-to="${id}"]`).innerHTML = lines
          .map((line) => tag("li", {}, withCards(line, settings.cardNames)))
          .join("");
      }
      this.#show("ready");
    } catch (error) {
      console.warn(error);
      if (wanted !== this.#rules) return;
      this.#rules = "";
      this.#show("failed");
    }
  }

  /** @param {"working" | "ready" | "failed"} state only a key that is ready is shown or printed */
  #show(state) {
    this.#root.dataset.key = state;
    one(this.#root, "[data-print]").setAttribute("aria-disabled", String(state === "working"));
  }
}

/**
 * The same lines as the build's `worked_solution`.
 * @param {string} lesson
 * @param {Record<string, boolean | number | string>} rules
 */
async function workOut(lesson, rules) {
  /** @type {Scene} */
  const opening = await call({ lesson, call: "open", rules });
  /** @type {string[]} */
  const lines = [];
  for (let scene = opening; !scene.solved; ) {
    const action = lines.length < MOST_MOVES && (await nextAction(lesson, scene));
    if (!action) return { opening, lines: [texts.kit_no_solution] };
    const choice = scene.choices[Number(action.split(" ")[1]) - 1];
    if (choice) lines.push(filled(texts.kit_answer_is, { choice }));
    /** @type {Reply} */
    const reply = await call({ lesson, call: "act", state: scene.state, action });
    lines.push(`${reply.answer.earlier} ${reply.answer.text}`.trim());
    scene = reply;
  }
  return { opening, lines };
}
