// What the projector can show: a written task, an own task, or one of Practice's on a rule.

import { isNumber } from "../classroom/chosen.js";
import { tasks } from "../classroom/tasks.js";
import { one } from "../dom.js";
import { newSeed } from "../game/setup.js";
import { taskFor } from "../practice/tasks.js";
import { inThisLanguage, withHouseRules } from "../sharing/link.js";
import { query, withQueries } from "../site/address.js";
import { settings, siteUrl } from "../site/settings.js";
import { ownTask } from "../task/own.js";

/** @import { Made } from "../classroom/stage.js" */
/** @import { Task } from "../classroom/tasks.js" */

/**
 * @typedef {object} Item
 * @property {Task | (() => Promise<Made | null>)} task or how the engine gets it
 * @property {Record<string, string>} queries that name it in the projector's address
 * @property {(places: number) => Item | undefined} neighbour
 * @property {() => URL} link where a pupil can try it
 */

const LAST_SEED = 999_999_999;

/**
 * @param {Task} task
 * @returns {Item}
 */
export function writtenItem(task) {
  return {
    task,
    queries: { scenario: task.id },
    neighbour(places) {
      const next = tasks[tasks.indexOf(task) + places];
      return next?.game === task.game ? writtenItem(next) : undefined;
    },
    link: () => withHouseRules(withQueries(siteUrl(task.address), { scenario: task.scenario })),
  };
}

/**
 * @param {string} payload
 * @param {boolean} hasTaskPage an older project has no `task/`, but its projector shows the task
 * @returns {Item}
 */
export function ownItem(payload, hasTaskPage) {
  return {
    task: () => ownTask(payload),
    queries: {},
    neighbour: () => undefined,
    link: () => (hasTaskPage ? inThisLanguage(`task/#${payload}`) : new URL(location.href)),
  };
}

/**
 * What `?practice=` and `seed` ask for, and what of them could not be used.
 * @param {HTMLElement} root
 * @returns {{item?: Item, ignored: string[]}}
 */
export function readPractice(root) {
  const [rule, seed] = [query("practice"), query("seed")];
  if (!rule) return { ignored: [] };
  /** The game of each rule that has tables to practise on. @type {Record<string, string>} */
  const games = JSON.parse(one(root, "[data-practised]").textContent ?? "");
  if (!Object.hasOwn(games, rule)) return { ignored: [`practice=${rule}`] };
  const first = isNumber(seed) ? Number(seed) : newSeed();
  const ignored = seed && !isNumber(seed) ? [`seed=${seed}`] : [];
  return { item: practiceItem(games[rule], rule, first, first), ignored };
}

/**
 * @param {string} game
 * @param {string} rule
 * @param {number} seed
 * @param {number} first the seed that the class began with, before which there is nothing
 * @returns {Item}
 */
function practiceItem(game, rule, seed, first) {
  const page = settings.games[game].practice;
  return {
    async task() {
      const found = await taskFor(game, rule, seed);
      if (!found) return null;
      const { lesson, scene, look, rules } = found;
      return { game, rule, opening: { game, lesson, scene, look, rules } };
    },
    queries: { practice: rule, seed: `${seed}` },
    neighbour(places) {
      if (places < 0 && seed === first) return;
      return practiceItem(game, rule, (seed + places + LAST_SEED + 1) % (LAST_SEED + 1), first);
    },
    link: () =>
      withHouseRules(page ? withQueries(siteUrl(page), { rule, seed: `${seed}` }) : location.href),
  };
}
