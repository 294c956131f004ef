// The tasks that a page of the class kit can show. Each is fetched from the page that teaches it.

import { all, one } from "../dom.js";
import { fetchText, withRetries } from "../engine/download.js";
import { siteUrl } from "../site/settings.js";

/**
 * A lesson's scenario, or a question with the scenario that proves its answer.
 * @typedef {object} Task
 * @property {string} id
 * @property {string} scenario
 * @property {string} game
 * @property {string} rule the one that it asks about. A worked example has none.
 * @property {string} address relative to the site's root
 * @property {string} text the scenario's task, or the question
 * @property {boolean} isQuestion
 */

/** @type {Task[]} */
export const tasks = JSON.parse(one(document, "#kortskole-tasks").textContent ?? "");
/** @type {Map<string, Document>} */
const pages = new Map();

/** @param {string | null} id a task's, or any scenario's */
export function findTask(id) {
  return tasks.find((task) => task.id === id) ?? tasks.find((task) => task.scenario === id);
}

/**
 * The tasks that an address lists, each once, and the words that name none.
 * @param {string | null} written
 */
export function readTasks(written) {
  const words = [...new Set(written?.split(/[,\s]+/).filter(Boolean))];
  return {
    known: [...new Set(words.flatMap((word) => findTask(word) ?? []))],
    unknown: words.filter((word) => !findTask(word)),
  };
}

/**
 * A fresh copy of the task's scenario, as the build drew it.
 * @param {Task} task
 */
export async function fetchScenario(task) {
  const page = await pageOf(task);
  const root = document.importNode(one(page, `[data-scenario="${task.scenario}"]`), true);
  root.classList.add("ks-current");
  // These would lead to places on the other page.
  for (const link of all(root, "[data-control=next]")) link.setAttribute("href", "#");
  return root;
}

/**
 * A fresh copy of the answers on a question's page.
 * @param {Task} task
 */
export async function fetchVerdicts(task) {
  return document.importNode(one(await pageOf(task), ".ks-verdicts"), true);
}

/** @param {Task} task */
async function pageOf(task) {
  const address = siteUrl(task.address.split("#")[0]).href;
  const known = pages.get(address);
  if (known) return known;
  const html = await withRetries(() => fetchText(address));
  const page = new DOMParser().parseFromString(html, "text/html");
  pages.set(address, page);
  return page;
}
