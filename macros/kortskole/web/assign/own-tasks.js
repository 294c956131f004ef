// The teacher's own tasks in the form: those in its address, those made here, and pasted ones.

import { MOST_OWN_TASKS } from "../assignment/plan.js";
import { all, fromHtml, one } from "../dom.js";
import { escaped, tag, withCards } from "../html.js";
import { settings, texts } from "../site/settings.js";
import { BadLink, madeTasks, ownTask, sendersMark } from "../task/own.js";
import { readPayload } from "../task/payload.js";
import { filled } from "../text.js";

/** In a link to the task, or to a page that shows some. */
const PAYLOADS = /(?:task\/(?:index\.html)?(?:\?[^#\s]*)?#|#task=)([\w~-]*)/g;

export class OwnTasks {
  #root;
  #list;
  #onChange;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(root, onChange) {
    this.#root = root;
    this.#list = one(root, "[data-own-tasks]");
    this.#onChange = onChange;
    this.#listMade();
    for (const type of ["storage", "pageshow"])
      window.addEventListener(type, () => this.#listMade());
    const field = /** @type {HTMLInputElement} */ (one(root, "[name=pasted]"));
    field.addEventListener("input", () => this.#take(field));
    this.#list.addEventListener("input", ({ target }) => {
      const isOver = this.ticked.length > MOST_OWN_TASKS;
      if (isOver && target instanceof HTMLInputElement) target.checked = false;
      this.#say(isOver ? filled(texts.assign_most_own, { most: MOST_OWN_TASKS }) : "");
    });
  }

  get ticked() {
    return this.#boxes.filter((box) => box.checked).map((box) => box.value);
  }

  /** @param {string[]} payloads these and no others, in this order */
  tick(payloads) {
    const boxes = payloads.map((payload) => this.#boxOf(payload) ?? this.#addUnknown(payload));
    for (const box of this.#boxes) box.checked = boxes.includes(box);
    this.#list.prepend(...boxes.flatMap((box) => box.closest("label") ?? []));
  }

  get #boxes() {
    return /** @type {HTMLInputElement[]} */ (all(this.#list, "input"));
  }

  /** @param {string} payload */
  #boxOf(payload) {
    return this.#boxes.find((box) => box.value === payload);
  }

  #listMade() {
    for (const { payload, text, game } of madeTasks())
      if (!this.#boxOf(payload)) this.#add(payload, wordsOf(text, game));
  }

  /**
   * @param {string} payload
   * @param {string} html
   */
  #add(payload, html) {
    const box = `<input type="checkbox" name="own" value="${escaped(payload)}">`;
    const row = fromHtml(tag("label", { class: "ks-task-row" }, box + tag("span", {}, html)));
    this.#list.append(row);
    return /** @type {HTMLInputElement} */ (one(row, "input"));
  }

  /** @param {string} payload one that was made elsewhere, and which the engine must read */
  #addUnknown(payload) {
    const box = this.#add(payload, escaped(texts.assign_unread));
    const row = /** @type {HTMLElement} */ (box.parentElement);
    ownTask(payload).then(
      ({ text, game }) => {
        one(row, "span").innerHTML = wordsOf(text, game) + tag("small", {}, sendersMark());
      },
      (error) => {
        // With no Python it is still as good a task as it was.
        if (!(error instanceof BadLink)) return;
        row.remove();
        this.#say(error.message);
        this.#onChange();
      },
    );
    return box;
  }

  /** @param {HTMLInputElement} field */
  async #take(field) {
    const { value } = field;
    const pasted = [...value.matchAll(PAYLOADS)].flatMap(([, some]) => some.split("~"));
    const isBad = (/** @type {string} */ payload) =>
      readPayload(payload).then(
        () => "",
        ({ message }) => message,
      );
    const faults = await Promise.all(pasted.slice(0, MOST_OWN_TASKS + 1).map(isBad));
    if (value !== field.value) return;
    const payloads = [...new Set([...this.ticked, ...pasted])];
    const tooMany = filled(texts.assign_most_own, { most: MOST_OWN_TASKS });
    const fault =
      (pasted.length === 0 && texts.assign_no_task) ||
      faults.find(Boolean) ||
      (payloads.length > MOST_OWN_TASKS && tooMany);
    this.#say((value && fault) || "");
    if (fault) return;
    field.value = "";
    this.tick(payloads);
    this.#onChange();
  }

  /** @param {string} text */
  #say(text) {
    one(this.#root, "[data-own-fault]").textContent = text;
  }
}

/**
 * @param {string} text
 * @param {string} game
 */
function wordsOf(text, game) {
  return withCards(`${settings.games[game].name}: ${text}`, settings.cardNames);
}
