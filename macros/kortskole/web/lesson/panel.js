// All that surrounds a scenario's felt: the task and the buttons.

import { all, closest, mayAnimate, one } from "../dom.js";
import { escaped, icon, tag, withCards } from "../html.js";
import { withQueries } from "../site/address.js";
import { settings, texts } from "../site/settings.js";
import { renderImposed } from "./imposed.js";

/** @import { Scene } from "../types.js" */

export class Panel {
  #root;
  #task;
  #linksSteps;

  /**
   * @param {HTMLElement} root
   * @param {Scene} opening
   * @param {boolean} linksSteps whether the address can name a step
   * @param {(control: string, choice?: string) => void} onPress
   */
  constructor(root, opening, linksSteps, onPress) {
    this.#linksSteps = linksSteps;
    this.#root = root;
    this.#task = opening.task;
    one(root, ".ks-controls").addEventListener("click", ({ target }) => {
      const button = closest(target, "button:not([aria-disabled=true])");
      if (button?.dataset.control) onPress(button.dataset.control, button.dataset.choice);
    });
  }

  /**
   * @param {Scene} scene
   * @param {boolean} canUndo
   */
  showScene(scene, canUndo) {
    const root = this.#root;
    const hadFocus =
      closest(document.activeElement, ".ks-controls") && root.contains(document.activeElement);
    root.dataset.state = scene.solved ? "solved" : "playing";
    root.dataset.mode = scene.step ? "steps" : scene.choices.length > 0 ? "choices" : "moves";
    this.#showTally(scene);
    for (const line of all(root, ".ks-fixed")) line.innerHTML = renderImposed(scene);
    this.#showChoices(scene.choices);
    this.#enable("undo", canUndo);
    root.toggleAttribute("data-over", Boolean(scene.view.result));
    if (scene.step) {
      this.#enable("back", scene.step[0] > 0);
      this.#enable("forward", !scene.solved);
    }
    // The button that was pressed may just have been hidden.
    if (hadFocus && !closest(document.activeElement, "*")?.offsetParent)
      root.focus({ preventScroll: true });
    if (scene.task === this.#task) return;
    this.#task = scene.task;
    const task = one(root, ".ks-task-text");
    task.setAttribute("aria-live", "polite");
    task.innerHTML = withCards(scene.task, settings.cardNames);
    if (mayAnimate()) task.animate({ opacity: [0, 1], translate: ["0 8px", "0"] }, 450);
  }

  /** @param {boolean} playing */
  showAutoplay(playing) {
    const button = this.#control("autoplay");
    button.innerHTML = icon(playing ? "pause" : "play");
    button.title = playing ? texts.pause : texts.autoplay;
    button.setAttribute("aria-label", button.title);
  }

  focusNext() {
    this.#control("next").focus({ preventScroll: true });
  }

  /** @param {string[]} choices */
  #showChoices(choices) {
    const shown = all(this.#root, "[data-choice]");
    const labels = shown.map((button) => button.textContent);
    if (JSON.stringify(labels) === JSON.stringify(choices)) return;
    for (const button of shown) button.remove();
    const attributes = { type: "button", class: "ks-control ks-choice", "data-control": "choose" };
    const buttons = choices.map((label, at) =>
      tag("button", { ...attributes, "data-choice": at + 1 }, escaped(label)),
    );
    one(this.#root, ".ks-controls").insertAdjacentHTML("afterbegin", buttons.join(""));
  }

  /** @param {Scene} scene in a worked example the tally is a link to its step */
  #showTally({ tally: [done, total], step }) {
    const tally = one(this.#root, ".ks-tally");
    tally.textContent = total > 1 ? `${done} / ${total}` : "";
    if (!step || !this.#linksSteps) return tally.removeAttribute("href");
    const url = withQueries(location.href, { scenario: this.#root.id, step: `${step[0]}` });
    tally.setAttribute("href", url.href);
    tally.title = texts.step_link;
  }

  /**
   * Not `disabled`, which would drop the keyboard's focus.
   * @param {string} name
   * @param {boolean} enabled
   */
  #enable(name, enabled) {
    for (const button of all(this.#root, `[data-control=${name}]`)) {
      button.setAttribute("aria-disabled", String(!enabled));
    }
  }

  /** @param {string} name */
  #control(name) {
    return one(this.#root, `[data-control=${name}]`);
  }
}

/**
 * How to play, for a table where nothing has happened yet.
 * @param {Scene} scene
 */
export function instructions({ view, choices, step }) {
  if (step) return texts.how_to_step;
  if (choices.length > 0) return texts.how_to_choose;
  if (view.picks.length > 0) return texts.how_to_pick;
  return view.taps.some((tap) => tap.repeats) ? texts.how_to_deal : texts.how_to_move;
}
