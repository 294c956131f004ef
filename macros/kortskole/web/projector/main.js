// One table that fills the screen, stepped with the keyboard or a clicker.

import { readChosen, refuse } from "../classroom/chosen.js";
import { reloadForOtherTasks } from "../classroom/fragment.js";
import { Stage, sayIgnored } from "../classroom/stage.js";
import { all, closest, one } from "../dom.js";
import { openShare } from "../sharing/dialog.js";
import { setQueries } from "../site/address.js";
import { texts } from "../site/settings.js";
import { Presentation } from "./presentation.js";
import { ownItem, readPractice, writtenItem } from "./programme.js";

/** @import { BringToLife } from "../classroom/stage.js" */
/** @import { Scene } from "../types.js" */
/** @import { Item } from "./programme.js" */

/** @type {Record<string, string>} */
const KEYS = {
  " ": "forward",
  Enter: "forward",
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  ArrowUp: "back",
  PageUp: "back",
  Home: "restart",
};
/** Space and Enter are theirs while they have the focus. */
const CONTROLS = "a[href], button, summary, input, select, textarea";

/** @param {HTMLElement} root */
export function start(root) {
  const practice = readPractice(root);
  const { task, payload, step } = readChosen(root, practice.ignored);
  const own = payload === undefined ? undefined : ownItem(payload, "hasTaskPage" in root.dataset);
  const item = own ?? (task ? writtenItem(task) : practice.item);
  reloadForOtherTasks();
  if (item) new Projector(root).show(item, step);
  else new Stage(root).close();
}

class Projector {
  #root;
  #stage;
  /** @type {Presentation | undefined} */
  #presentation;
  /** @type {Item | undefined} */
  #item;
  #wasPointed = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#stage = new Stage(root);
    one(root, "[data-remote=full_screen]").hidden = !document.fullscreenEnabled;
    root.addEventListener("click", ({ target, detail }) => {
      const button = closest(target, "[data-remote]");
      // Or else Space, after a click on Full screen, would leave it again.
      if (detail > 0) button?.blur();
      if (button?.dataset.remote) this.#press(button.dataset.remote);
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("pointerdown", () => (this.#wasPointed = true));
    document.addEventListener("keyup", ({ key }) => {
      if (key === "Tab") this.#wasPointed = false;
    });
  }

  /**
   * @param {Item} item
   * @param {number} [step]
   */
  show(item, step = 0) {
    const [root, stage] = [this.#root, this.#stage];
    this.#item = item;
    this.#presentation = undefined;
    setQueries(item.queries);
    /** @type {BringToLife} */
    const bringToLife = (element, opening) => {
      holdBackSolution(element);
      this.#presentation = new Presentation(element, opening, (scene) => {
        if (element.isConnected) this.#follow(scene);
      });
      if (step > 0) this.#presentation.showStep(step);
    };
    if (typeof item.task !== "function") stage.show(item.task, bringToLife);
    else stage.find(item.task, bringToLife, (message) => refuse(root, stage, message));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, altKey, ctrlKey, metaKey, shiftKey, target } = event;
    if (!(key in KEYS) || altKey || ctrlKey || metaKey || closest(target, "dialog")) return;
    if (this.#root.dataset.view !== "task") return;
    if ([" ", "Enter"].includes(key) && closest(target, CONTROLS)) return;
    // Among the cards the arrows move the keyboard's focus, but a click leaves the focus there too.
    if (event.defaultPrevented && !this.#wasPointed) return;
    event.preventDefault();
    if (!event.repeat) this.#press(key === " " && shiftKey ? "back" : KEYS[key]);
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
  #moveOn(places) {
    const item = this.#item?.neighbour(places);
    if (!item) return;
    sayIgnored(this.#root, []);
    setQueries({ step: null });
    this.show(item);
  }

  /** @param {Scene} scene */
  #follow({ solved, step, choices, view }) {
    const isAsking = choices.length > 0 || view.picks.length > 0;
    const pending = isAsking ? texts.kit_show_answer : texts.kit_show_move;
    const button = one(this.#root, "[data-remote=forward]");
    one(button, "span").textContent = solved ? texts.kit_next_task : pending;
    button.setAttribute("aria-disabled", String(solved && !this.#item?.neighbour(1)));
    if (step) setQueries({ step: step[0] > 0 ? `${step[0]}` : null });
  }

  #share() {
    const { task } = this.#stage;
    if (!task || !this.#item) return;
    const title = "opening" in task ? task.opening.scene.task : task.text;
    openShare({ url: this.#item.link(), title });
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
  details.append(summary, steps, ...all(scenario, ".ks-solution .ks-verdicts"));
}
