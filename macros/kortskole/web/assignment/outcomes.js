// How the tasks on one rule add up. A card carries the counts, and both its readers judge them here.

/** @import { Mark } from "./record.js" */

/**
 * `missed` is tried or skipped, and not solved. `ahead` is not come to.
 * @typedef {"first" | "helped" | "missed" | "ahead"} Outcome
 */
/** @typedef {[first: number, helped: number, missed: number, ahead: number]} Tally of one rule's tasks */

/** In a tally's order. @type {Outcome[]} */
export const OUTCOMES = ["first", "helped", "missed", "ahead"];

/**
 * @param {Mark} mark
 * @returns {Outcome}
 */
export function outcomeOfTask({ status, hints, wrong, isClean, isUnseen }) {
  if (status === "solved") return isClean ? "first" : "helped";
  return hints || wrong || (status === "skipped" && !isUnseen) ? "missed" : "ahead";
}

/**
 * The weakest task decides. A pupil who only ran out of time has missed nothing.
 * @param {Tally} tally
 * @returns {Outcome}
 */
export function outcomeOfRule([, helped, missed, ahead]) {
  if (missed > 0) return "missed";
  if (ahead > 0) return helped > 0 ? "missed" : "ahead";
  return helped > 0 ? "helped" : "first";
}

/**
 * @param {{rule: string, mark: Mark}[]} tasks one with no rule says nothing of any
 * @returns {[string, Tally][]} in the order that the rules first come up
 */
export function tallied(tasks) {
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  for (const { rule, mark } of tasks.filter(({ rule }) => rule)) {
    const tally = tallies.get(rule) ?? [0, 0, 0, 0];
    tally[OUTCOMES.indexOf(outcomeOfTask(mark))] += 1;
    tallies.set(rule, tally);
  }
  return [...tallies];
}

/** @param {Tally} tally */
export function tasksIn(tally) {
  return tally.reduce((sum, count) => sum + count);
}

/**
 * Whether it adds anything to say how many of a rule's tasks were right at first try.
 * @param {Tally} tally
 */
export function isMixed(tally) {
  return tally[0] > 0 && tally[0] < tasksIn(tally);
}
