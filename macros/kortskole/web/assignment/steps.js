// What a pupil does in an assignment, in order: lessons, first games, own tasks and practice.

import { readTasks } from "../classroom/tasks.js";
import { settings, texts } from "../site/settings.js";
import { BadLink, readPayload } from "../task/payload.js";
import { filled } from "../text.js";
import { digest } from "./digest.js";
import { TASKS_A_RULE } from "./plan.js";
import { gameOfRule, titleOfRule } from "./syllabus.js";

/** @import { Task } from "../classroom/tasks.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @typedef {object} Step
 * @property {string} id its mark's
 * @property {"written" | "game" | "own" | "practice"} kind
 * @property {string} game
 * @property {string} rule none for a game or a worked example, which ask nothing
 * @property {string} text
 * @property {Task} [task] for a written one
 * @property {string} [payload] for an own task, whose game, rule and text only the engine can read
 */

const SEEDS = 1_000_000_000;

/**
 * @param {Plan} plan
 * @returns {Promise<{steps: Step[], faults: string[]}>} with a sentence for each own task that is left out
 */
export async function stepsOf({ tasks, first, own, practice }) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {string[]} */
  const faults = [];
  for (const task of readTasks(tasks.join(",")).known) {
    const { id, game, rule, text } = task;
    steps.push({ id, kind: "written", game, rule, text, task });
  }
  for (const game of first) {
    const text = filled(texts.result_first_game, { game: settings.games[game].name });
    steps.push({ id: `first:${game}`, kind: "game", game, rule: "", text });
  }
  for (const [at, payload] of own.entries()) {
    const text = filled(texts.result_own_task, { number: at + 1 });
    try {
      await readPayload(payload);
      steps.push({ id: `own:${digest(payload)}`, kind: "own", game: "", rule: "", text, payload });
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      faults.push(`${filled(texts.result_left_out, { task: text })} ${error.message}`);
    }
  }
  // One rule after another, so that no answer is still fresh in the mind.
  for (let round = 1; round <= TASKS_A_RULE; round += 1) {
    for (const rule of practice) {
      const text = filled(texts.result_practice, { rule: titleOfRule(rule, practice) });
      const id = `practice:${rule}:${round}`;
      steps.push({ id, kind: "practice", game: gameOfRule(rule), rule, text });
    }
  }
  return { steps, faults };
}

/**
 * Each pupil has their own cards, and the same ones after a reload.
 * @param {string} pupil
 * @param {string} step
 */
export function seedFor(pupil, step) {
  return Number.parseInt(digest(`${pupil} ${step}`), 36) % SEEDS;
}
