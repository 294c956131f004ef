// What to do about the rules that the class missed most.

import { LONGEST_TITLE, NOTHING, withPlan } from "../assignment/plan.js";
import { findRule, syllabus, titleOfRule } from "../assignment/syllabus.js";
import { tasks } from "../classroom/tasks.js";
import { withQueries } from "../site/address.js";
import { siteUrl, texts } from "../site/settings.js";
import { filled, shortened } from "../text.js";

const LESSONS_A_RULE = 2;

/**
 * The form, with a few lessons and practice on these rules, unless the site has neither.
 * @param {string[]} rules
 * @param {{title: string, house: string}} assignment the one that is followed up
 */
export function followUp(rules, { title, house }) {
  const plan = {
    ...NOTHING,
    tasks: rules.flatMap((rule) => lessonsOn(rule).slice(0, LESSONS_A_RULE)),
    practice: rules.filter((rule) => findRule(rule)?.isPractised),
  };
  if (!syllabus.pages.form || plan.tasks.length + plan.practice.length === 0) return;
  // The old title may name the class, whose cards must not be mixed with another's.
  const about = title || rules.map((rule) => titleOfRule(rule)).join(", ");
  plan.title = shortened(filled(texts.class_follow_up_title, { about }), LONGEST_TITLE - 1);
  return withQueries(withPlan(siteUrl(syllabus.pages.form), plan), { rules: house });
}

/**
 * A table that no pupil has seen, or else the rule's first lesson.
 * @param {string} rule
 * @param {string} house
 * @param {number} seed
 */
export function projected(rule, house, seed) {
  const [lesson] = lessonsOn(rule);
  const isPractised = findRule(rule)?.isPractised;
  if (!syllabus.pages.projector || !(isPractised || lesson)) return;
  /** @type {Record<string, string>} */
  const task = isPractised ? { practice: rule, seed: `${seed}` } : { scenario: lesson };
  return withQueries(siteUrl(syllabus.pages.projector), { ...task, rules: house });
}

/** @param {string} rule */
function lessonsOn(rule) {
  return tasks.filter((task) => task.rule === rule && !task.isQuestion).map((task) => task.id);
}
