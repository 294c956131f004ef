// How far this browser has come in an assignment, and whose work that is.

import { today } from "../practice/memory.js";
import { Store } from "../site/store.js";
import { digest } from "./digest.js";

/** @import { Standing } from "../practice/memory.js" */

/**
 * The first release stored only the status and the hints.
 * @typedef {object} Mark
 * @property {"open" | "solved" | "skipped"} status
 * @property {number} hints
 * @property {number} [wrong] refused moves, wrong answers and dead ends
 * @property {boolean} [isClean] solved with none of those, no hint and no undo
 * @property {boolean} [isUnseen] skipped before it had loaded
 * @property {boolean} [isUnderWay] a game in which a move is made
 * @property {boolean} [isVoid] there is no such task to be had
 * @property {string} [rule] an own task's, so that the card has it also when Python does not start
 * @property {boolean} [hadTick] its lesson was ticked before, and so stays ticked for the next pupil
 * @property {boolean} [hadStar]
 */
/** @typedef {Record<string, Record<string, Mark>>} Marks by assignment, then by task */

/**
 * @typedef {object} Pupil
 * @property {string} id made by chance. It tells namesakes apart, and chooses the cards in practice.
 * @property {string} name
 * @property {number} day of the latest work, since 1970
 * @property {number} edition counts the changes, since a tablet's clock cannot say which card is later
 * @property {Record<string, {before: Standing | null, after: Standing}>} slips what they did to Practice's memory
 */

/** @type {Mark} */
const UNMARKED = { status: "open", hints: 0 };

/** @type {Store<Marks>} */
const store = new Store("assignments", 1, {}, (data) => holdsOnly(data, isAssignment));
/** By assignment. @type {Store<Record<string, Pupil>>} */
const pupils = new Store("assignment-pupils", 1, {}, (data) => holdsOnly(data, isPupil));

export class AssignmentRecord {
  #key;
  /** Who the pupil is until there is something to keep. */
  #newcomer = newPupil();

  /** @param {string} key tells this assignment from others, and is the same in every language */
  constructor(key) {
    this.#key = key;
    this.id = digest(key);
  }

  get isBegun() {
    const isTouched = (/** @type {Mark} */ { status, hints, wrong, isUnderWay, isVoid }) =>
      !isVoid && (status !== "open" || hints || wrong || isUnderWay);
    return Object.values(store.data[this.#key] ?? {}).some(isTouched) || Boolean(this.pupil.name);
  }

  get isKept() {
    return store.keeps && pupils.keeps;
  }

  get pupil() {
    return pupils.data[this.id] ?? this.#newcomer;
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
    this.changePupil({ day: today() });
  }

  /**
   * @param {string} task
   * @param {string} rule
   */
  noteRule(task, rule) {
    if (this.of(task).rule !== rule) this.mark(task, { rule });
  }

  /**
   * What happens after a task is solved is only play.
   * @param {string} task
   * @param {"hints" | "wrong"} what
   */
  count(task, what) {
    const mark = this.of(task);
    if (mark.status !== "solved") this.mark(task, { [what]: (mark[what] ?? 0) + 1 });
  }

  /**
   * A reload or a skip gives no second first try.
   * @param {string} task
   * @param {boolean} isClean whether this try was
   */
  solve(task, isClean) {
    const { status, hints, wrong } = this.of(task);
    if (status !== "solved")
      this.mark(task, { status: "solved", isClean: isClean && !hints && !wrong });
  }

  /** @param {Partial<Pupil>} [change] with none, the pupil is only kept */
  changePupil(change) {
    const newcomer = this.#newcomer;
    // Whoever comes when this one is cleared away, in this tab or another, is someone else.
    if (!(this.id in pupils.data)) this.#newcomer = newPupil();
    pupils.change((data) => {
      const pupil = data[this.id] ?? newcomer;
      const edition = pupil.edition + (change ? 1 : 0);
      return { ...data, [this.id]: { ...pupil, ...change, edition } };
    });
  }

  clear() {
    this.#newcomer = newPupil();
    store.change(({ [this.#key]: _, ...others }) => others);
    pupils.change(({ [this.id]: _, ...others }) => others);
  }
}

/** @returns {Pupil} */
function newPupil() {
  const id = digest(crypto.getRandomValues(new Uint32Array(2)).join());
  return { id, name: "", day: today(), edition: 0, slips: {} };
}

/** @param {unknown} marks */
function isAssignment(marks) {
  return holdsOnly(
    marks,
    (mark) =>
      ["open", "solved", "skipped"].includes(mark?.status) &&
      [mark.hints, mark.wrong ?? 0].every(Number.isInteger) &&
      typeof (mark.rule ?? "") === "string",
  );
}

/** @param {any} pupil */
function isPupil(pupil) {
  return (
    [pupil?.id, pupil?.name].every((text) => typeof text === "string") &&
    [pupil.day, pupil.edition].every(Number.isInteger) &&
    holdsOnly(pupil.slips, (slip) => Number.isFinite(slip?.after?.points))
  );
}

/**
 * @param {any} data
 * @param {(value: any) => boolean} isValid
 */
function holdsOnly(data, isValid) {
  return data?.constructor === Object && Object.values(data).every(isValid);
}
