// The tasks that were made lately in this browser.

import { settings } from "../site/settings.js";
import { Store } from "../site/store.js";

/**
 * @typedef {object} MadeTask
 * @property {string} payload
 * @property {string} text
 * @property {string} game
 * @property {string} rule
 * @property {string} draft the id of the draft that it was made from
 */

const MOST = 30;
const KEYS = ["payload", "text", "game", "rule", "draft"];

/** @type {Store<MadeTask[]>} */
const store = new Store(
  "made-tasks",
  1,
  /** @type {MadeTask[]} */ ([]),
  (data) =>
    Array.isArray(data) && data.every((task) => KEYS.every((key) => typeof task[key] === "string")),
);

/** The newest first. */
export function madeTasks() {
  return store.data.filter(({ game }) => Object.hasOwn(settings.games, game));
}

/** @param {MadeTask} task takes the place of what its draft made before */
export function keepMade(task) {
  const isOther = (/** @type {MadeTask} */ each) =>
    each.draft !== task.draft && each.payload !== task.payload;
  store.change((tasks) => [task, ...tasks.filter(isOther)].slice(0, MOST));
}

/** @param {string} payload */
export function forgetMade(payload) {
  store.change((tasks) => tasks.filter((task) => task.payload !== payload));
}
