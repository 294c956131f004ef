// What a pupil's work leaves on the rest of the site, and taking it back for the next pupil.

import { learnt, slips, takeBack } from "../site/learning.js";
import { forgetSolved, markSolved, solvedIds } from "../site/progress.js";
import { gameOfRule } from "./syllabus.js";

/** @import { Task } from "../classroom/tasks.js" */
/** @import { AssignmentRecord } from "./record.js" */

/**
 * Tick a solved task on its own page. Call it before the record has the task as solved.
 * @param {AssignmentRecord} record
 * @param {Task} task
 * @param {boolean} isClean
 */
export function tick(record, { id, scenario, game }, isClean) {
  if (record.of(id).status !== "solved") {
    const hadStar = learnt(game).stars.includes(scenario);
    record.mark(id, { hadTick: solvedIds().includes(scenario), hadStar });
  }
  markSolved(scenario, game, isClean);
}

/** @param {AssignmentRecord} record notes each slip on this page, in a task or in a game */
export function watchSlips(record) {
  slips.addEventListener("slip", (event) => {
    const { rule, before, after } = /** @type {CustomEvent} */ (event).detail;
    const earlier = record.pupil.slips;
    const isInARow = isAlike(earlier[rule]?.after, before);
    const slip = { before: isInARow ? earlier[rule].before : before, after };
    record.changePupil({ slips: { ...earlier, [rule]: slip } });
  });
}

/**
 * What was there before the pupil came, or has been done elsewhere since, stays.
 * @param {AssignmentRecord} record
 * @param {Task[]} tasks
 */
export function wipeTraces(record, tasks) {
  const solved = tasks.filter(({ id }) => record.of(id).status === "solved");
  const ticked = solved.filter(({ id }) => !record.of(id).hadTick);
  if (ticked.length > 0) forgetSolved(ticked.map((task) => task.scenario));
  for (const { id, game, scenario } of solved)
    takeBack(game, { star: record.of(id).hadStar ? undefined : scenario });
  for (const [rule, { before, after }] of Object.entries(record.pupil.slips)) {
    const game = gameOfRule(rule);
    if (isAlike(learnt(game).rules[rule], after)) takeBack(game, { rule, standing: before });
  }
}

/** @param {unknown[]} standings */
function isAlike(...standings) {
  const [one, other] = standings.map((standing) => JSON.stringify(standing));
  return one === other;
}
