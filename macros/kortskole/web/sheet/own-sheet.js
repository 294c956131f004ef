// A worksheet of the own tasks in its address, in place of the site's.

import { MOST_ON_A_SHEET } from "../classroom/fragment.js";
import { all, fromHtml, one } from "../dom.js";
import { Unavailable } from "../engine/client.js";
import { escaped, tag } from "../html.js";
import { inThisLanguage } from "../sharing/link.js";
import { qrSvg } from "../sharing/qr.js";
import { showConditionals } from "../site/conditionals.js";
import { settings, texts } from "../site/settings.js";
import { BadLink, ownTask, sendersMark } from "../task/own.js";
import { filled } from "../text.js";
import { fillExercise, showKeyState, workOut } from "./exercise.js";

/** @typedef {Awaited<ReturnType<typeof ownTask>>} OwnTask */

/** A longer link makes a code too fine for a school's printer at this size. */
const LONGEST_CODE = 520;

export class OwnSheet {
  #root;
  #payloads;
  #game;
  /** All that the house rules can change, of which each task shows its own. */
  #changes;

  /**
   * @param {HTMLElement} root
   * @param {string[]} payloads
   */
  constructor(root, payloads) {
    this.#root = root;
    this.#payloads = payloads;
    this.#game = root.dataset.game ?? "";
    this.#changes = one(root, ".ks-kit-rules");
    root.dataset.own = "";
    one(root, ".ks-sheet-code").hidden = true;
    for (const line of all(root, ".ks-kit-rules"))
      line.replaceWith(fromHtml(tag("p", { class: "ks-sheet-sender" }, sendersMark())));
  }

  async fill() {
    const root = this.#root;
    if (root.dataset.key === "working") return;
    showKeyState(root, "working");
    for (const old of all(root, "[data-exercise], [data-key-to]")) old.remove();
    one(root, ".ks-own-notes").replaceChildren();
    if (this.#payloads.length > MOST_ON_A_SHEET)
      this.#note(filled(texts.kit_too_many, { most: MOST_ON_A_SHEET }));
    try {
      /** @type {OwnTask[]} */
      const tasks = [];
      for (const [at, payload] of this.#payloads.slice(0, MOST_ON_A_SHEET).entries()) {
        const task = await this.#read(payload, at + 1);
        if (task) await this.#add(task, tasks.push(task));
      }
      if (tasks.length === 1) await this.#showCode(tasks[0]);
      showKeyState(root, "ready");
    } catch (error) {
      if (!(error instanceof Unavailable)) console.warn(error);
      showKeyState(root, "failed");
    }
  }

  /**
   * One that cannot be printed is told of, and the others are kept.
   * @param {string} payload
   * @param {number} number its place in the link
   */
  async #read(payload, number) {
    const leaveOut = (/** @type {string} */ cause) =>
      this.#note(`${filled(texts.kit_left_out, { number })} ${cause}`);
    try {
      const task = await ownTask(payload);
      const game = settings.games[task.game].name;
      if (task.game !== this.#game) leaveOut(filled(texts.kit_other_game, { game }));
      else if (task.opening.scene.step) leaveOut(texts.kit_no_question);
      else return task;
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      leaveOut(error.message);
    }
  }

  /**
   * @param {OwnTask} task
   * @param {number} number
   */
  async #add({ opening: { lesson = {}, rules = {} } }, number) {
    const worked = await workOut(lesson, rules);
    const template = /** @type {HTMLTemplateElement} */ (
      one(this.#root, "[data-template=exercise]")
    );
    const copy = document.importNode(template.content, true);
    const [exercise, key] = [one(copy, "[data-exercise]"), one(copy, "[data-key-to]")];
    fillExercise(exercise, key, worked);
    for (const place of [exercise, key]) {
      one(place, "[data-number]").textContent = `${number}`;
      one(place, ".ks-exercise-rule").replaceWith(this.#changes.cloneNode(true));
      showConditionals(place, [this.#game], rules);
    }
    one(this.#root, ".ks-exercises").append(exercise);
    one(this.#root, ".ks-key-answers").append(key);
  }

  /** @param {OwnTask} task */
  async #showCode({ payload }) {
    const link = inThisLanguage(`task/#${payload}`).href;
    if (!("hasTaskPage" in this.#root.dataset) || link.length > LONGEST_CODE) return;
    one(this.#root, ".ks-kit-qr").innerHTML = await qrSvg(link);
    one(this.#root, ".ks-sheet-code").hidden = false;
  }

  /** @param {string} text */
  #note(text) {
    const note = fromHtml(tag("p", { class: "ks-kit-note" }, escaped(text)));
    one(this.#root, ".ks-own-notes").append(note);
  }
}
