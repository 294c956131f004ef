// One assignment's cards as pupils by rules.

import { outcomeOfRule } from "../assignment/outcomes.js";

/** @import { Tally } from "../assignment/outcomes.js" */
/** @import { Card } from "./card.js" */

/**
 * @typedef {object} Column
 * @property {string} rule
 * @property {number} tried the pupils who have come to it
 * @property {number} missed those of them who were not right at first try
 * @property {number} unsolved those of these who have not solved it even with help
 */

/**
 * @typedef {object} Overview
 * @property {Column[]} columns
 * @property {{card: Card, label: string, tallies: (Tally | undefined)[]}[]} rows by name
 * @property {Column[]} mostMissed several in a tie, and none if nobody has missed anything
 * @property {boolean} hasGames
 */

/**
 * @param {Card[]} cards the latest last
 * @returns {Card[][]} each assignment's, that of the latest card first
 */
export function byAssignment(cards) {
  /** @type {Map<string, Card[]>} */
  const groups = new Map(cards.map(({ assignment }) => [assignment, []]));
  for (const card of cards) groups.get(card.assignment)?.push(card);
  const latestFirst = new Set(cards.map(({ assignment }) => assignment).reverse());
  return [...latestFirst].map((id) => groups.get(id) ?? []);
}

/**
 * @param {Card[]} cards
 * @param {string} locale whose alphabet orders the names
 * @returns {Overview}
 */
export function overviewOf(cards, locale) {
  const rules = [...new Set(cards.flatMap((card) => card.rules.map(([rule]) => rule)))];
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const sorted = [...cards].sort(
    (one, other) => compare(one.name, other.name) || (one.pupil < other.pupil ? -1 : 1),
  );
  const labels = labelled(sorted.map(({ name }) => name));
  const rows = sorted.map((card, at) => {
    const tallies = new Map(card.rules);
    return { card, label: labels[at], tallies: rules.map((rule) => tallies.get(rule)) };
  });
  const columns = rules.map((rule, at) => {
    const outcomes = rows.flatMap(({ tallies: { [at]: tally } }) =>
      tally ? outcomeOfRule(tally) : [],
    );
    const count = (/** @type {string[]} */ ...some) =>
      outcomes.filter((outcome) => some.includes(outcome)).length;
    const [missed, unsolved] = [count("helped", "missed"), count("missed")];
    return { rule, tried: missed + count("first"), missed, unsolved };
  });
  const hasGames = cards.some(({ games }) => games[1] > 0);
  return { columns, rows, mostMissed: mostMissed(columns), hasGames };
}

/** @param {Column[]} columns */
function mostMissed(columns) {
  const worse = (/** @type {Column} */ one, /** @type {Column} */ other) =>
    other.missed - one.missed || other.unsolved - one.unsolved;
  const [worst] = [...columns].sort(worse);
  return columns.filter((column) => column.missed > 0 && worse(column, worst) === 0);
}

/**
 * Namesakes get a number each.
 * @param {string[]} names in order
 */
function labelled(names) {
  let number = 0;
  return names.map((name, at) => {
    number = name === names[at - 1] ? number + 1 : 1;
    return number > 1 || name === names[at + 1] ? `${name} (${number})` : name;
  });
}
