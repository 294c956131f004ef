// A pupil's way through an assignment. All that defines it is in the address.

import { Stage, sayIgnored } from "../classroom/stage.js";
import { readTasks } from "../classroom/tasks.js";
import { closest, one } from "../dom.js";
import { tag } from "../html.js";
import { Scenario } from "../lesson/scenario.js";
import { query } from "../site/address.js";
import { showConditionals } from "../site/conditionals.js";
import { chosenRules } from "../site/house-rules.js";
import { noteSlip } from "../site/learning.js";
import { markSolved } from "../site/progress.js";
import { texts } from "../site/settings.js";
import { offerSpeech } from "../site/speech.js";
import { filled } from "../text.js";
import { AssignmentRecord } from "./record.js";
import { showResult } from "./result.js";

/** @import { Task } from "../classroom/tasks.js" */

/** As in the form that makes the link. */
const LONGEST_TITLE = 60;

/** @param {HTMLElement} root */
export function start(root) {
  const { known, unknown } = readTasks(query("tasks"));
  sayIgnored(root, unknown);
  if (known.length === 0) return new Stage(root).close();
  const title = query("title")?.trim().slice(0, LONGEST_TITLE) ?? "";
  new Assignment(root, known, title).begin();
}

class Assignment {
  #root;
  #tasks;
  #games;
  #stage;
  #record;
  /** @type {Scenario | undefined} */
  #scenario;

  /**
   * @param {HTMLElement} root
   * @param {Task[]} tasks
   * @param {string} title
   */
  constructor(root, tasks, title) {
    this.#root = root;
    this.#tasks = tasks;
    this.#games = [...new Set(tasks.map((task) => task.game))];
    this.#stage = new Stage(root);
    const ids = tasks.map((task) => task.id);
    this.#record = new AssignmentRecord(JSON.stringify([ids, this.#games.map(chosenRules), title]));
    const heading = one(document, "article h1");
    // The cut may have gone through an emoji. The stored key above keeps that half.
    const shown = title.replace(/\p{Surrogate}$/u, "");
    heading.textContent = shown || heading.textContent;
    one(root, "[data-title]").textContent = heading.textContent;
    if (shown) document.title = `${shown} - ${document.title}`;
    one(root, ".ks-no-task").hidden = true;
    root.addEventListener("click", (event) => this.#onClick(event));
    offerSpeech((button) => one(root, "[data-skip]").before(button), "ks-share");
  }

  begin() {
    one(this.#root, "[data-resumed]").hidden = !this.#record.isBegun || !this.#firstOpen;
    this.#show();
  }

  get #firstOpen() {
    return this.#tasks.find((task) => this.#record.of(task.id).status === "open");
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const { target } = event;
    const { task } = this.#stage;
    const retried = closest(target, "[data-retry-task]")?.dataset.retryTask;
    if (retried) this.#record.mark(retried, { status: "open" });
    else if (closest(target, "[data-afresh]") && confirm(texts.kit_confirm_afresh)) {
      this.#record.clear();
    } else if (task && closest(target, "[data-skip], [data-control=next]")) {
      const isOpen = this.#record.of(task.id).status === "open";
      if (isOpen) this.#record.mark(task.id, { status: "skipped" });
    } else return;
    event.preventDefault();
    one(this.#root, "[data-resumed]").hidden = true;
    sayIgnored(this.#root, []);
    scrollTo(0, 0);
    this.#show(true);
  }

  /** @param {boolean} [takesFocus] */
  #show(takesFocus = false) {
    const task = this.#firstOpen;
    const card = one(this.#root, ".ks-result-card");
    this.#scenario?.leave();
    one(this.#root, "[data-not-kept]").hidden = this.#record.isKept;
    card.hidden = true;
    if (task) return this.#showTask(task, takesFocus);
    this.#stage.close();
    showConditionals(this.#root, this.#games);
    showResult(card, this.#tasks, this.#record);
    if (takesFocus) card.focus({ preventScroll: true });
  }

  /**
   * @param {Task} task
   * @param {boolean} takesFocus
   */
  #showTask(task, takesFocus) {
    const record = this.#record;
    this.#showPlace(task);
    this.#stage.show(task, (element) => {
      this.#scenario = new Scenario(element, {
        onHint: () => record.mark(task.id, { hints: record.of(task.id).hints + 1 }),
        givesStars: true,
        onMistake: noteSlip,
        onSolved: (isClean) => {
          record.mark(task.id, { status: "solved" });
          markSolved(task.scenario, task.game, isClean);
          if (element.isConnected) this.#showPlace(task);
        },
      });
      this.#scenario.followHouseRules();
      if (takesFocus) element.focus({ preventScroll: true });
    });
  }

  /** @param {Task} task */
  #showPlace(task) {
    const dots = this.#tasks.map((each) =>
      tag("i", {
        "data-status": this.#record.of(each.id).status,
        "data-here": each === task && "",
      }),
    );
    one(this.#root, ".ks-dots").innerHTML = dots.join("");
    const place = { number: this.#tasks.indexOf(task) + 1, total: this.#tasks.length };
    one(this.#root, "[data-place]").textContent = filled(texts.kit_place, place);
    const isSolved = this.#record.of(task.id).status === "solved";
    one(this.#root, "[data-skip]").textContent = isSolved ? texts.next : texts.kit_skip;
  }
}
