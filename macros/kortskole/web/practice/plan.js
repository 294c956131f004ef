// Which rules a round asks about.

import { isDue, NEW } from "./memory.js";

/** @import { Standing } from "./memory.js" */

/**
 * @typedef {object} Turn
 * @property {string} rule
 * @property {boolean} [returns] it is here because it was missed, and so keeps its place
 * @property {"right" | "wrong" | "helped"} [result] of the first try
 * @property {boolean} [isOver]
 */

export const LENGTH = 8;
/** A rule comes back so many tasks later, or the answer would just be fresh in the mind. */
const LATER = 3;

/**
 * The rules that were missed, then those that are least known. A new reader gets them in the order
 * they are taught.
 * @param {string[]} rules
 * @param {Record<string, Standing>} standings
 * @param {number} today
 * @param {() => number} [random]
 * @returns {Turn[]}
 */
export function planRound(rules, standings, today, random = Math.random) {
  const ranked = rules
    .map((rule) => {
      const standing = standings[rule] ?? NEW;
      const returns = isDue(standing, today);
      // Chance decides among equals, or the last rules would never be asked again.
      const need = standings[rule] ? standing.points + random() : 0;
      return { rule, returns, need: returns ? need - 100 : need };
    })
    .sort((first, second) => first.need - second.need);
  return Array.from({ length: ranked.length > 0 ? LENGTH : 0 }, (_, at) => {
    const { rule, returns } = ranked[at % ranked.length];
    return returns && at < ranked.length ? { rule, returns } : { rule };
  });
}

/**
 * The round with a missed rule brought back. It takes the place of another task if one can be
 * spared. A rule that is missed when it has come back waits for the next round.
 * @param {Turn[]} turns
 * @param {number} at
 * @returns {Turn[]}
 */
export function withReturn(turns, at) {
  const { rule } = turns[at];
  if (turns.slice(0, at).some((turn) => turn.rule === rule && turn.result !== "right"))
    return turns;
  const planned = turns.findIndex((turn, place) => place > at && turn.rule === rule);
  const back = { rule, returns: true };
  if (planned >= 0) return turns.map((turn, place) => (place === planned ? back : turn));
  const spare = turns.findLastIndex((turn, place) => place > at + 1 && !turn.returns);
  const kept = turns.filter((_, place) => place !== spare);
  return [...kept.slice(0, at + LATER), back, ...kept.slice(at + LATER)];
}

/**
 * The round without a rule that has no task under the reader's house rules. Others fill the gap.
 * @param {Turn[]} turns
 * @param {string} rule
 * @param {Turn[]} others
 */
export function without(turns, rule, others) {
  const kept = turns.filter((turn) => turn.rule !== rule);
  const fresh = others.filter((other) => !kept.some((turn) => turn.rule === other.rule));
  return [...kept, ...fresh, ...others].slice(0, turns.length);
}
