// What the reader has learnt of each game, beyond which tasks are solved.

import { afterMiss, NEW, today } from "../practice/memory.js";
import { Store } from "./store.js";

/** @import { Standing } from "../practice/memory.js" */

/**
 * @typedef {object} Learnt
 * @property {string[]} stars the scenarios that were solved cleanly
 * @property {string[]} seen the steps of Learn that are done and are no scenarios
 * @property {string[]} met the rules that the coach told in the first game
 * @property {Record<string, Standing>} rules
 */

/** @type {Learnt} */
const NOTHING = { stars: [], seen: [], met: [], rules: {} };

/** By game, the latest last. @type {Store<Record<string, Learnt>>} */
const store = new Store(
  "learning",
  1,
  {},
  (data) => data?.constructor === Object && Object.values(data).every(isWhole),
);

/** @param {string} game */
export function learnt(game) {
  return store.data[game] ?? NOTHING;
}

/** The games that the reader has begun, the latest last. */
export function begunGames() {
  return Object.keys(store.data);
}

/**
 * @param {string} game
 * @param {"stars" | "seen" | "met"} list
 * @param {string[]} ids
 */
export function note(game, list, ...ids) {
  change(game, (before) => ({ [list]: [...new Set([...before[list], ...ids])] }));
}

/**
 * @param {string} rule
 * @param {(standing: Standing) => Standing} after
 */
export function changeStanding(rule, after) {
  const [game] = rule.split(".");
  change(game, ({ rules }) => ({ rules: { ...rules, [rule]: after(rules[rule] ?? NEW) } }));
}

/** Sends `slip`, whose `detail` has the `rule` and its standing `before` and `after`. */
export const slips = new EventTarget();

/** @param {string} rule missed in a lesson or a whole game, so that Practice brings it back */
export function noteSlip(rule) {
  if (!rule) return;
  const standing = () => learnt(rule.split(".")[0]).rules[rule] ?? null;
  const before = standing();
  changeStanding(rule, (standing) => afterMiss(standing, "slip", today()));
  slips.dispatchEvent(new CustomEvent("slip", { detail: { rule, before, after: standing() } }));
}

/**
 * Remove a star, or put a rule's standing back. A game with nothing left is no longer begun.
 * @param {string} game
 * @param {{star?: string, rule?: string, standing?: Standing | null}} what
 */
export function takeBack(game, { star, rule = "", standing }) {
  store.change((data) => {
    const { [game]: before = NOTHING, ...others } = data;
    const { [rule]: _, ...rules } = before.rules;
    const stars = before.stars.filter((id) => id !== star);
    const after = { ...before, stars, rules: standing ? { ...rules, [rule]: standing } : rules };
    const isEmpty = Object.values(after).every((part) => Object.keys(part).length === 0);
    return isEmpty ? others : { ...data, [game]: after };
  });
}

/** @param {string} [game] all of them, if none is named */
export function forgetLearning(game) {
  if (game) store.change(({ [game]: _, ...others }) => others);
  else store.clear();
}

/** The reader's first game. It is kept apart, so that it never takes a saved game's place. */
export const firstGameName = (/** @type {string} */ game) => `first-game.${game}`;

/**
 * @param {string} game
 * @param {(before: Learnt) => Partial<Learnt>} changes
 */
function change(game, changes) {
  store.change(({ [game]: before = NOTHING, ...others }) => ({
    ...others,
    [game]: { ...before, ...changes(before) },
  }));
}

/** @param {any} each */
function isWhole(each) {
  return (
    [each?.stars, each?.seen, each?.met].every(Array.isArray) &&
    each.rules?.constructor === Object &&
    Object.values(each.rules).every((standing) => Number.isFinite(standing?.points))
  );
}
