// How well the reader knows a rule, and when one that was missed comes back. Days are whole numbers.

/**
 * @typedef {object} Standing
 * @property {number} points
 * @property {number} [missed] the day of the latest miss, until the rule is right on a later one
 * @property {number} [righted] the day it was right again, if that was the day of the miss
 */

/** A guesser must be lucky seven times running at a yes or no. */
export const KNOWN = 7;
const MOST = 9;
const WRONG = 4;
/** A slip in a lesson or a race says less than a wrong answer to a question. */
const SLIP = 2;
const UNLIKELY = 1 / 4;

/** @type {Standing} */
export const NEW = { points: 0 };

/** @param {Standing} standing */
export function isKnown({ points }) {
  return points >= KNOWN;
}

/**
 * @param {Standing} standing
 * @param {number} today
 */
export function isDue({ missed, righted }, today) {
  return missed !== undefined && righted !== today;
}

/**
 * After a task that was right at the first try, with no help.
 * @param {Standing} standing
 * @param {number} chance of a right guess
 * @param {number} today
 * @returns {Standing}
 */
export function afterRight({ points, missed }, chance, today) {
  const more = Math.min(MOST, points + (chance > UNLIKELY ? 1 : 2));
  return missed === today ? { points: more, missed, righted: today } : { points: more };
}

/**
 * @param {Standing} standing
 * @param {"wrong" | "slip" | "helped"} how asking for help costs nothing
 * @param {number} today
 * @returns {Standing}
 */
export function afterMiss({ points }, how, today) {
  const cost = { wrong: WRONG, slip: SLIP, helped: 0 }[how];
  return { points: Math.max(0, points - cost), missed: today };
}

/** By the reader's own clock, so that "a later day" begins at their midnight. */
export function today(now = new Date()) {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}
