// Asking the engine for tasks. The next is asked for while the reader thinks about this one.

import { call, Unavailable } from "../engine/client.js";
import { fetchText } from "../engine/download.js";
import { chosenRules } from "../site/house-rules.js";
import { assetUrl } from "../site/settings.js";

/** @import { Pointer, Scene } from "../types.js" */
/** @typedef {{lesson: object, scene: Scene, look: Pointer | null, chance: number}} Found */
/** @typedef {Found & {seed: number, rules: Record<string, boolean | number | string>}} Task */

/** A seed may give nothing by bad luck, so a rule is given up only after so many. */
const TRIES = 3;
const SEEDS_APART = 1_000_003;

/** @type {Map<string, Promise<unknown>>} */
const stocks = new Map();
/** @type {{key: string, task: Promise<Task | null>} | undefined} */
let latest;

/**
 * @param {string} game
 * @param {string} rule
 * @param {number} seed
 * @returns {Promise<Task | null>} null if the reader's house rules leave nothing to ask
 */
export function taskFor(game, rule, seed) {
  const rules = chosenRules(game);
  const key = JSON.stringify([rule, seed, rules]);
  if (latest?.key === key) return latest.task;
  const task = find({ game, rules, rule }, seed);
  latest = { key, task };
  task.catch(() => {
    if (latest?.key === key) latest = undefined;
  });
  return task;
}

/**
 * The tables that the build has found for a rule.
 * @param {string} rule
 */
export function stockOf(rule) {
  const stock = stocks.get(rule) ?? fetchText(assetUrl(`stocks/${rule}.json`)).then(JSON.parse);
  if (!stocks.has(rule)) stock.catch(() => stocks.delete(rule));
  stocks.set(rule, stock);
  return stock;
}

/**
 * @param {{game: string, rules: Record<string, boolean | number | string>, rule: string}} request
 * @param {number} first
 */
async function find(request, first) {
  const stock = await stockOf(request.rule).catch((error) => {
    throw new Unavailable(String(error));
  });
  for (let tried = 0; tried < TRIES; tried += 1) {
    const seed = first + tried * SEEDS_APART;
    const found = await call({ ...request, call: "practise", stock, seed });
    if (found.lesson) return { ...found, seed, rules: request.rules };
  }
  return null;
}
