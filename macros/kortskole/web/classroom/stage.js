// The place where a page of the class kit shows one task, with the site's menus out of the way.

import { one } from "../dom.js";
import * as engine from "../engine/client.js";
import { escaped, withCards } from "../html.js";
import { showConditionals } from "../site/conditionals.js";
import { settings, texts } from "../site/settings.js";
import { BadLink, sendersMark } from "../task/own.js";
import { shortened } from "../text.js";
import { answerWhenSolved } from "./question.js";
import { fetchScenario, fetchVerdicts } from "./tasks.js";

/** @import { Opening } from "../lesson/scenario.js" */
/** @import { Task } from "./tasks.js" */

/**
 * A task that is on no page of the site: an `OwnTask`, or one that Practice has found.
 * @typedef {object} Made
 * @property {string} game
 * @property {string} rule
 * @property {Opening} opening
 * @property {string} [payload] only for one whose words are a sender's
 */

/**
 * Starts the task, as `new Scenario(element, watcher, opening)` does.
 * @typedef {(element: HTMLElement, opening: Opening) => void} BringToLife
 */

const LONGEST_QUOTE = 200;

export class Stage {
  #root;
  #boards;
  /** Counts the requests, since a slow one may be overtaken. */
  #showings = 0;
  /** The task that is on stage, or on its way there. @type {Task | Made | undefined} */
  task;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#boards = one(root, ".ks-boards");
  }

  /**
   * @param {Task | Made} task
   * @param {BringToLife} bringToLife
   */
  async show(task, bringToLife) {
    const isWanted = this.#begin(task);
    if ("opening" in task) return this.#mount(task, bringToLife);
    const fetching = fetchScenario(task).catch(() => undefined);
    engine.start(fetching);
    const scenario = await fetching;
    const verdicts = scenario && task.isQuestion && (await fetchVerdicts(task));
    if (!isWanted()) return;
    if (!scenario) return this.#offerRetry(() => this.show(task, bringToLife));
    if (verdicts) answerWhenSolved(scenario, verdicts);
    this.#boards.replaceChildren(scenario);
    bringToLife(scenario, JSON.parse(one(scenario, "script").textContent ?? ""));
  }

  /**
   * Show a task that the engine must first read or find, with Python's progress meanwhile.
   * @param {() => Promise<Made | null>} find gives null if the house rules leave nothing to ask.
   * A `BadLink` that it throws is told in the task's place.
   * @param {BringToLife} bringToLife
   * @param {(message: string) => void} [onBadLink] to tell it in another way
   */
  async find(find, bringToLife, onBadLink = (message) => this.tell(message)) {
    const isWanted = this.#begin(undefined);
    this.#boards.replaceChildren(this.#copy("waiting"));
    let task;
    try {
      task = await find();
    } catch (error) {
      if (!isWanted()) return;
      if (error instanceof BadLink) return onBadLink(error.message);
      if (!(error instanceof engine.Unavailable)) console.warn(error);
      return this.#offerRetry(() => this.find(find, bringToLife, onBadLink));
    }
    if (!isWanted()) return;
    if (task) await this.show(task, bringToLife);
    else this.tell(texts.practice_nothing_more);
  }

  /** @param {string} game Python's progress is shown, until the caller has a whole game to put there */
  waitFor(game) {
    this.#begin(undefined);
    showConditionals(one(this.#root, ".ks-on-stage"), [game]);
    this.#boards.replaceChildren(this.#copy("waiting"));
  }

  /** @param {string} message stands in the task's place */
  tell(message) {
    this.#boards.innerHTML = `<p class="ks-kit-note" role="alert">${escaped(message)}</p>`;
  }

  /** Give the page back to the site's menus, and to what it shows when there is no task. */
  close() {
    this.task = undefined;
    this.#showings += 1;
    this.#boards.replaceChildren();
    this.#root.dataset.view = "page";
  }

  /**
   * @param {Task | Made | undefined} task
   * @returns {() => boolean} whether it is still the one that was last asked for
   */
  #begin(task) {
    const showing = ++this.#showings;
    const [written, made] = task && "opening" in task ? [undefined, task] : [task, undefined];
    this.task = task;
    this.#root.dataset.view = "task";
    const question = written?.isQuestion ? withCards(written.text, settings.cardNames) : "";
    one(this.#root, ".ks-asked").innerHTML = made?.payload ? sendersMark() : question;
    const onStage = one(this.#root, ".ks-on-stage");
    showConditionals(onStage, task ? [task.game] : [], made?.opening.rules);
    this.#boards.innerHTML = `<p>${escaped(texts.loading)}</p>`;
    return () => showing === this.#showings;
  }

  /**
   * @param {Made} task
   * @param {BringToLife} bringToLife
   */
  #mount({ rule, opening, payload }, bringToLife) {
    const element = this.#copy("task");
    element.id = element.dataset.scenario = payload ? "own-task" : "practice-task";
    element.dataset.rule = rule;
    one(element, ".ks-task-text").innerHTML = withCards(opening.scene.task, settings.cardNames);
    engine.start();
    this.#boards.replaceChildren(element);
    bringToLife(element, opening);
  }

  /** @param {string} name */
  #copy(name) {
    const template = /** @type {HTMLTemplateElement} */ (
      one(this.#root, `[data-template=${name}]`)
    );
    return one(document.importNode(template.content, true), "*");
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
