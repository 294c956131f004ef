// A worksheet's tables and answers. The build gives those for the site's rules, and the engine the rest.

import { nextAction } from "../classroom/solution.js";
import { all, one } from "../dom.js";
import { call } from "../engine/client.js";
import { escaped, tag, withCards } from "../html.js";
import { renderImposed } from "../lesson/imposed.js";
import { chosenRules, siteRules } from "../site/house-rules.js";
import { settings, texts } from "../site/settings.js";
import { renderTable } from "../table/render.js";
import { filled } from "../text.js";

/** @import { Reply, Scene } from "../types.js" */

const MOST_MOVES = 60;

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
    this.#show("working");
    try {
      for (const exercise of all(this.#root, "[data-exercise]")) {
        const id = exercise.dataset.exercise ?? "";
        const { opening, lines } = await workOut(id, rules);
        if (wanted !== this.#rules) return;
        one(exercise, ".ks-felt").innerHTML = renderTable(opening.view, settings.cardNames);
        one(exercise, "[data-to-fill-in]").innerHTML = toFillIn(opening);
        for (const place of [exercise, one(this.#root, `[data-key-to="${id}"]`)]) {
          one(place, "[data-task]").innerHTML = withCards(opening.task, settings.cardNames);
          one(place, ".ks-exercise-rule").innerHTML = renderImposed(opening);
        }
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
 * As in `worksheet.html`.
 * @param {Scene} scene
 */
function toFillIn({ choices, view }) {
  const boxes = choices.map((choice) => tag("p", { class: "ks-tick-box" }, escaped(choice)));
  if (boxes.length > 0) return boxes.join("");
  if (view.picks.length > 0) return tag("p", {}, escaped(texts.kit_circle));
  return tag("p", {}, escaped(texts.kit_write)) + tag("p", { class: "ks-blank" });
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
