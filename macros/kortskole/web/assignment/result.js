// The card that a pupil shows the teacher, or hands in.

import { cleanName, cleanText } from "../class/card.js";
import { one } from "../dom.js";
import { escaped, icon, tag, withCards } from "../html.js";
import { settings, texts } from "../site/settings.js";
import { sendersMark } from "../task/own.js";
import { filled } from "../text.js";
import { isMixed, outcomeOfRule, outcomeOfTask, tallied, tasksIn } from "./outcomes.js";
import { titleOfRule } from "./syllabus.js";
import { dateOf, signFor, wordsFor } from "./words.js";

/** @import { Card } from "../class/card.js" */
/** @import { Tally } from "./outcomes.js" */
/** @import { AssignmentRecord, Mark } from "./record.js" */
/** @import { Step } from "./steps.js" */

/**
 * @param {Step[]} steps
 * @param {AssignmentRecord} record
 * @param {{title: string, house: string}} assignment
 * @returns {Card}
 */
export function cardOf(steps, record, { title, house }) {
  const marked = markedSteps(steps, record);
  const { id, name, day, edition } = record.pupil;
  const games = marked.filter(({ kind }) => kind === "game");
  const solved = (/** @type {typeof marked} */ some) =>
    some.filter(({ mark }) => mark.status === "solved").length;
  return {
    assignment: record.id,
    title: cleanText(title),
    house,
    pupil: id,
    name: cleanName(name),
    day,
    edition,
    tasks: [solved(marked), marked.length],
    games: [solved(games), games.length],
    rules: tallied(marked),
  };
}

/**
 * @param {HTMLElement} element
 * @param {Card} card
 * @param {Step[]} steps
 * @param {AssignmentRecord} record
 */
export function showResult(element, { tasks: [solved, total], rules, day }, steps, record) {
  const marked = markedSteps(steps, record);
  const hints = marked.reduce((sum, { mark }) => sum + mark.hints, 0);
  const isUnderWay = marked.some(({ mark }) => mark.status === "open");
  const ending = solved === total && total > 0 ? texts.kit_all_solved : texts.kit_result;
  const ids = rules.map(([rule]) => rule);
  one(element, "h2").textContent = isUnderWay ? texts.result_so_far : ending;
  one(element, "[data-date]").textContent = dateOf(day);
  one(element, "[data-solved]").textContent = `${solved} / ${total}`;
  one(element, "[data-hints]").textContent = `${hints}`;
  one(element, "[data-go-on]").hidden = !isUnderWay;
  one(element, ".ks-result-rules").innerHTML = rules.map((each) => ruleRow(each, ids)).join("");
  one(element, "ol").innerHTML = marked.map(taskRow).join("");
  element.hidden = false;
}

/**
 * @param {Step[]} steps
 * @param {AssignmentRecord} record
 */
function markedSteps(steps, record) {
  const marked = steps.map((step) => {
    const mark = record.of(step.id);
    return { ...step, rule: step.rule || (mark.rule ?? ""), mark };
  });
  return marked.filter(({ mark }) => !mark.isVoid);
}

/**
 * @param {[string, Tally]} result
 * @param {string[]} among
 */
function ruleRow([rule, tally], among) {
  const [outcome, total] = [outcomeOfRule(tally), tasksIn(tally)];
  const share = filled(texts.result_share, { first: tally[0], total });
  const notes = [wordsFor(outcome), ...(isMixed(tally) ? [share] : [])];
  const words = escaped(titleOfRule(rule, among)) + tag("small", {}, escaped(notes.join(" · ")));
  const attributes = { "data-result": rule, "data-outcome": outcome };
  return tag("li", attributes, signFor(outcome) + tag("span", {}, words));
}

/** @param {Step & {mark: Mark}} step */
function taskRow({ id, kind, game, rule, text, mark }) {
  const { status, hints, wrong = 0 } = mark;
  const isSolved = status === "solved";
  const solved = rule ? wordsFor(outcomeOfTask(mark)) : texts.kit_solved;
  const notes = [
    { solved, skipped: texts.kit_skipped, open: texts.result_open }[status],
    wrong === 1 ? texts.result_one_wrong : wrong && filled(texts.result_wrong, { count: wrong }),
    hints === 1 ? texts.kit_one_hint : hints && filled(texts.kit_hints, { count: hints }),
  ].filter(Boolean);
  const words =
    (kind === "own" && game ? tag("small", {}, sendersMark()) : "") +
    withCards(text, settings.cardNames) +
    tag("small", {}, escaped(notes.join(" · ")));
  const retry = { type: "button", class: "ks-link", "data-retry-task": id };
  const parts = [
    icon(isSolved ? "good" : "forward"),
    tag("span", {}, words),
    status === "skipped" ? tag("button", retry, escaped(texts.retry)) : "",
  ];
  return tag("li", { "data-status": status }, parts.join(""));
}
