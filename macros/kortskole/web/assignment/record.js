// How far this browser has come in an assignment.

import { Store } from "../site/store.js";

/** @typedef {{status: "open" | "solved" | "skipped", hints: number}} Mark */
/** @typedef {Record<string, Record<string, Mark>>} Marks by assignment, then by task */

/** @type {Mark} */
const UNMARKED = { status: "open", hints: 0 };

/** @type {Store<Marks>} */
const store = new Store("assignments", 1, {}, (data) => holdsOnly(data, isAssignment));

export class AssignmentRecord {
  #key;

  /** @param {string} key tells this assignment from others, and is the same in every language */
  constructor(key) {
    this.#key = key;
  }

  get isBegun() {
    return this.#key in store.data;
  }

  get isKept() {
    return store.keeps;
  }

  /**
   * @param {string} task
   * @returns {Mark}
   */
  of(task) {
    return store.data[this.#key]?.[task] ?? UNMARKED;
  }

  /**
   * @param {string} task
   * @param {Partial<Mark>} change
   */
  mark(task, change) {
    store.change((data) => {
      const marks = data[this.#key];
      const mark = { ...(marks?.[task] ?? UNMARKED), ...change };
      return { ...data, [this.#key]: { ...marks, [task]: mark } };
    });
  }

  clear() {
    store.change(({ [this.#key]: _, ...others }) => others);
  }
}

/** @param {unknown} marks */
function isAssignment(marks) {
  return holdsOnly(
    marks,
    (mark) => ["open", "solved", "skipped"].includes(mark?.status) && Number.isInteger(mark.hints),
  );
}

/**
 * @param {any} data
 * @param {(value: any) => boolean} isValid
 */
function holdsOnly(data, isValid) {
  return data?.constructor === Object && Object.values(data).every(isValid);
}
