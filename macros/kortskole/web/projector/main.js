// One table that fills the screen, stepped with the arrow keys or a clicker.

import { readChosen } from "../classroom/chosen.js";
import { Stage, sayIgnored } from "../classroom/stage.js";
import { tasks } from "../classroom/tasks.js";
import { closest, one } from "../dom.js";
import { openShare } from "../sharing/dialog.js";
import { withHouseRules } from "../sharing/link.js";
import { setQueries, withQueries } from "../site/address.js";
import { siteUrl, texts } from "../site/settings.js";
import { Presentation } from "./presentation.js";

/** @import { Task } from "../classroom/tasks.js" */
/** @import { Scene } from "../types.js" */

/** @type {Record<string, string>} */
const KEYS = {
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  ArrowUp: "back",
  PageUp: "back",
  Home: "restart",
};

/** @param {HTMLElement} root */
export function start(root) {
  const { task, step } = readChosen(root);
  if (task) new Projector(root).show(task, step);
  else new Stage(root).close();
}

class Projector {
  #root;
  #stage;
  /** @type {Presentation | undefined} */
  #presentation;
  #wasPointed = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#stage = new Stage(root);
    one(root, "[data-remote=full_screen]").hidden = !document.fullscreenEnabled;
    root.addEventListener("click", ({ target }) => {
      const name = closest(target, "[data-remote]")?.dataset.remote;
      if (name) this.#press(name);
    });
    document.addEventListener("keydown", (event) => {
      const { key, altKey, ctrlKey, metaKey, target } = event;
      if (!(key in KEYS) || altKey || ctrlKey || metaKey || closest(target, "dialog")) return;
      // Among the cards the arrows move the keyboard's focus, but a click leaves the focus there too.
      if (event.defaultPrevented && !this.#wasPointed) return;
      event.preventDefault();
      if (!event.repeat) this.#press(KEYS[key]);
    });
    document.addEventListener("pointerdown", () => (this.#wasPointed = true));
    document.addEventListener("keyup", ({ key }) => {
      if (key === "Tab") this.#wasPointed = false;
    });
  }

  /**
   * @param {Task} task
   * @param {number} [step]
   */
  show(task, step = 0) {
    this.#presentation = undefined;
    this.#stage.show(task, (element) => {
      holdBackSolution(element);
      this.#presentation = new Presentation(element, (scene) => {
        if (element.isConnected) this.#follow(scene);
      });
      if (step > 0) this.#presentation.showStep(step);
    });
  }

  /** @param {string} name */
  #press(name) {
    const presentation = this.#presentation;
    // A press made while the cards still move must not leave the task before its answer is seen.
    const edges = this.#root.querySelector("[data-busy]") ? undefined : presentation?.edges;
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      forward: () => (edges?.atEnd ? this.#moveOn(1) : presentation?.forward()),
      back: () => (edges?.atStart ? this.#moveOn(-1) : presentation?.back()),
      restart: () => presentation?.restart(),
      share: () => this.#share(),
      full_screen: () =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen(),
    };
    jobs[name]();
  }

  /** @param {number} places */
  #neighbour(places) {
    const { task } = this.#stage;
    const next = task && tasks[tasks.indexOf(task) + places];
    return next?.game === task?.game ? next : undefined;
  }

  /** @param {number} places */
  #moveOn(places) {
    const task = this.#neighbour(places);
    if (!task) return;
    sayIgnored(this.#root, []);
    setQueries({ scenario: task.id, step: null });
    this.show(task);
  }

  /** @param {Scene} scene */
  #follow({ solved, step, choices, view }) {
    const isAsking = choices.length > 0 || view.picks.length > 0;
    const pending = isAsking ? texts.kit_show_answer : texts.kit_show_move;
    const button = one(this.#root, "[data-remote=forward]");
    one(button, "span").textContent = solved ? texts.kit_next_task : pending;
    button.setAttribute("aria-disabled", String(solved && !this.#neighbour(1)));
    if (step) setQueries({ step: step[0] > 0 ? `${step[0]}` : null });
  }

  #share() {
    const { task } = this.#stage;
    if (!task) return;
    const lesson = withQueries(siteUrl(task.address), { scenario: task.scenario });
    openShare({ url: withHouseRules(lesson), title: task.text });
  }
}

/**
 * With no engine the written solution stands in for the steps, and it too waits to be asked for.
 * @param {HTMLElement} scenario
 */
function holdBackSolution(scenario) {
  const steps = one(scenario, ".ks-solution ol");
  const details = Object.assign(document.createElement("details"), { className: "ruling" });
  const summary = document.createElement("summary");
  summary.textContent = texts.kit_show_answer;
  steps.previousElementSibling?.replaceWith(details);
  details.append(summary, steps);
}
