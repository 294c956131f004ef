// An assignment as its link has it. The form writes what the pupil's page reads.

import { readTasks } from "../classroom/tasks.js";
import { withQueries } from "../site/address.js";
import { chosenRules } from "../site/house-rules.js";
import { digest } from "./digest.js";
import { findRule, gameOfRule, syllabus } from "./syllabus.js";

/**
 * @typedef {object} Plan
 * @property {string[]} tasks the ids of lessons and questions
 * @property {string[]} first the games whose first game is played
 * @property {string[]} own the payloads of the teacher's own tasks
 * @property {string[]} practice rules
 * @property {string} title
 */

export const LONGEST_TITLE = 60;
export const MOST_OWN_TASKS = 12;
/** One may be a lucky guess. */
export const TASKS_A_RULE = 2;

/** @type {Plan} */
export const NOTHING = { tasks: [], first: [], own: [], practice: [], title: "" };

/**
 * @param {string | URL} address
 * @returns {{plan: Plan, unknown: string[]}} with the words that are left out
 */
export function readPlan(address) {
  const { searchParams, hash } = new URL(address);
  const { known, unknown } = readTasks(searchParams.get("tasks"));
  const listed = (/** @type {string} */ name, /** @type {(word: string) => unknown} */ isKnown) => {
    const words = unique(searchParams.get(name)?.split(/[,\s]+/));
    unknown.push(...words.filter((word) => !isKnown(word)));
    return words.filter(isKnown);
  };
  // A sentence's full stop must not make another assignment of it.
  const own = unique(hash.match(/^#task=((?:[\w~-]|%7E)*)/i)?.[1].split(/~|%7E/i));
  const plan = {
    tasks: known.map((task) => task.id),
    first: listed("first", (word) => syllabus.firstGames.some(({ game }) => game === word)),
    own: own.slice(0, MOST_OWN_TASKS),
    practice: listed("practice", (word) => findRule(word)?.isPractised),
    title: searchParams.get("title")?.trim().slice(0, LONGEST_TITLE) ?? "",
  };
  return { plan, unknown: [...unknown, ...own.slice(MOST_OWN_TASKS)] };
}

/**
 * @param {string | URL} address
 * @param {Plan} plan
 */
export function withPlan(address, { tasks, first, own, practice, title }) {
  const url = withQueries(address, {
    tasks: tasks.join(",") || null,
    first: first.join(",") || null,
    practice: practice.join(",") || null,
    title: title || null,
  });
  url.hash = own.length > 0 ? `task=${own.join("~")}` : "";
  return url;
}

/** @param {Plan} plan */
export function lengthOf({ tasks, first, own, practice }) {
  return tasks.length + first.length + own.length + TASKS_A_RULE * practice.length;
}

/**
 * The games that are played by the link's house rules. An own task brings its own.
 * @param {Plan} plan
 */
export function gamesOf({ tasks, first, practice }) {
  const written = readTasks(tasks.join(",")).known.map((task) => task.game);
  return unique([...written, ...first, ...practice.map(gameOfRule)]);
}

/**
 * What tells one assignment from another, in every language.
 * With written tasks alone it is what the first release stored.
 * @param {Plan} plan
 */
export function keyOf(plan) {
  const more = [plan.first, plan.own.map(digest), plan.practice];
  const parts = [plan.tasks, gamesOf(plan).map(chosenRules), plan.title];
  return JSON.stringify(more.flat().length > 0 ? [...parts, ...more] : parts);
}

/** @param {string[]} [words] */
function unique(words) {
  return [...new Set(words)].filter(Boolean);
}
