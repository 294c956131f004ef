// A result card as data. It comes from a link, a file or storage, and any of them may hold anything.

import { tasksIn } from "../assignment/outcomes.js";

/** @import { Tally } from "../assignment/outcomes.js" */

/**
 * It says all that the overview needs, so the teacher's browser need not know the assignment.
 * @typedef {object} Card
 * @property {string} assignment an id, which is the same in every language
 * @property {string} title
 * @property {string} house the house rules, as an address writes them
 * @property {string} pupil an id, which tells namesakes apart
 * @property {string} name
 * @property {number} day since 1970, by the pupil's clock
 * @property {number} edition of one pupil's cards, the later has the higher
 * @property {[solved: number, total: number]} tasks
 * @property {[played: number, total: number]} games first games
 * @property {[string, Tally][]} rules
 */

/** @typedef {"cut" | "damaged" | "oversized" | "newer" | "unsupported"} Fault */

export const LONGEST_NAME = 30;
/** A link has the values alone, in this order. @type {(keyof Card)[]} */
export const FIELDS = [
  "assignment",
  "title",
  "house",
  "pupil",
  "name",
  "day",
  "edition",
  "tasks",
  "games",
  "rules",
];
const [LONGEST_TITLE, MOST_RULES, MOST_TASKS, LAST_DAY] = [60, 200, 9999, 99_999];
const [ID, RULE, HOUSE] = [/^[0-9a-z]{10}$/, /^[^\s\p{C},]{1,100}$/u, /^[^\s\p{C}]{1,2000}$/u];
/** Controls, halves of characters, and marks that would turn the text round a name backwards. */
const UNWANTED = /[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu;

/** @param {string} text */
export function cleanText(text) {
  return text
    .replace(UNWANTED, (mark) => (/\s/.test(mark) ? " " : ""))
    .replace(/\s+/g, " ")
    .trim();
}

/** @param {string} text */
export function cleanName(text) {
  return [...cleanText(text)].slice(0, LONGEST_NAME).join("").trim();
}

/**
 * @param {any} data
 * @returns {data is Card}
 */
export function isCard(data) {
  return (
    data?.constructor === Object &&
    matches(data.assignment, ID) &&
    matches(data.pupil, ID) &&
    matches(data.house, HOUSE) &&
    isText(data.title, LONGEST_TITLE) &&
    isText(data.name, LONGEST_NAME) &&
    data.name !== "" &&
    isCount(data.day, LAST_DAY) &&
    isCount(data.edition, Number.MAX_SAFE_INTEGER) &&
    [data.tasks, data.games].every((part) => isCounts(part, 2) && part[0] <= part[1]) &&
    Array.isArray(data.rules) &&
    data.rules.length <= MOST_RULES &&
    data.rules.every(isResult) &&
    new Map(data.rules).size === data.rules.length
  );
}

/**
 * With nothing but a card's own fields.
 * @param {Card} card
 */
export function bare(card) {
  return /** @type {Card} */ (Object.fromEntries(FIELDS.map((field) => [field, card[field]])));
}

/** @param {any} result */
function isResult(result) {
  if (!Array.isArray(result) || result.length !== 2) return false;
  return matches(result[0], RULE) && isCounts(result[1], 4) && tasksIn(result[1]) > 0;
}

/**
 * @param {unknown} value
 * @param {RegExp} pattern
 */
function matches(value, pattern) {
  return typeof value === "string" && pattern.test(value);
}

/**
 * @param {unknown} value
 * @param {number} longest
 */
function isText(value, longest) {
  return typeof value === "string" && [...value].length <= longest && value === cleanText(value);
}

/**
 * @param {any} value
 * @param {number} most
 */
function isCount(value, most) {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

/**
 * @param {unknown} value
 * @param {number} length
 */
function isCounts(value, length) {
  return (
    Array.isArray(value) && value.length === length && value.every((n) => isCount(n, MOST_TASKS))
  );
}
