// The place where a page of the class kit shows one task, with the site's menus out of the way.

import { one } from "../dom.js";
import * as engine from "../engine/client.js";
import { escaped, withCards } from "../html.js";
import { showConditionals } from "../site/conditionals.js";
import { settings, texts } from "../site/settings.js";
import { shortened } from "../text.js";
import { fetchScenario } from "./tasks.js";

/** @import { Task } from "./tasks.js" */

const LONGEST_QUOTE = 200;

export class Stage {
  #root;
  #boards;
  /** The task that was last asked for, since a slow fetch may be overtaken.
   * @type {Task | undefined} */
  task;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#boards = one(root, ".ks-boards");
  }

  /**
   * @param {Task} task
   * @param {(scenario: HTMLElement) => void} bringToLife
   */
  async show(task, bringToLife) {
    this.task = task;
    this.#root.dataset.view = "task";
    const fetching = fetchScenario(task).catch(() => undefined);
    engine.start(fetching);
    const question = one(this.#root, ".ks-asked");
    question.innerHTML = task.isQuestion ? withCards(task.text, settings.cardNames) : "";
    showConditionals(this.#root, [task.game]);
    this.#boards.innerHTML = `<p>${escaped(texts.loading)}</p>`;
    const scenario = await fetching;
    if (this.task !== task) return;
    if (!scenario) return this.#offerRetry(() => this.show(task, bringToLife));
    this.#boards.replaceChildren(scenario);
    bringToLife(scenario);
  }

  /** Give the page back to the site's menus, and to what it shows when there is no task. */
  close() {
    this.task = undefined;
    this.#boards.replaceChildren();
    this.#root.dataset.view = "page";
  }

  /** @param {() => void} retry */
  #offerRetry(retry) {
    this.#boards.innerHTML = `<p class="ks-kit-note" role="alert">${escaped(texts.kit_not_fetched)}
      <button type="button" class="ks-link">${escaped(texts.retry)}</button></p>`;
    one(this.#boards, "button").addEventListener("click", retry);
  }
}

/**
 * Say what in the address could not be used.
 * @param {HTMLElement} root
 * @param {string[]} words
 */
export function sayIgnored(root, words) {
  const quote = words.join(", ");
  const shown = shortened(quote, LONGEST_QUOTE);
  one(root, ".ks-left-out").textContent = quote && `${texts.kit_ignored} ${shown}`;
}
