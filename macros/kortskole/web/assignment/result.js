// The card that a pupil shows the teacher.

import { one } from "../dom.js";
import { escaped, icon, tag, withCards } from "../html.js";
import { settings, texts } from "../site/settings.js";
import { filled } from "../text.js";

/** @import { Task } from "../classroom/tasks.js" */
/** @import { AssignmentRecord, Mark } from "./record.js" */

/**
 * @param {HTMLElement} card
 * @param {Task[]} tasks
 * @param {AssignmentRecord} record
 */
export function showResult(card, tasks, record) {
  const marks = tasks.map((task) => record.of(task.id));
  const solved = marks.filter((mark) => mark.status === "solved").length;
  const hints = marks.reduce((sum, mark) => sum + mark.hints, 0);
  one(card, "h2").textContent = solved === tasks.length ? texts.kit_all_solved : texts.kit_result;
  one(card, "[data-solved]").textContent = `${solved} / ${tasks.length}`;
  one(card, "[data-hints]").textContent = `${hints}`;
  one(card, "ol").innerHTML = tasks.map((task, index) => row(task, marks[index])).join("");
  card.hidden = false;
}

/**
 * @param {Task} task
 * @param {Mark} mark
 */
function row(task, { status, hints }) {
  const isSolved = status === "solved";
  const used = hints === 1 ? texts.kit_one_hint : filled(texts.kit_hints, { count: hints });
  const notes = [isSolved ? texts.kit_solved : texts.kit_skipped, ...(hints > 0 ? [used] : [])];
  const words =
    withCards(task.text, settings.cardNames) + tag("small", {}, escaped(notes.join(" · ")));
  const retry = { type: "button", class: "ks-link", "data-retry-task": task.id };
  const parts = [
    icon(isSolved ? "good" : "forward"),
    tag("span", {}, words),
    isSolved ? "" : tag("button", retry, escaped(texts.retry)),
  ];
  return tag("li", { "data-status": status }, parts.join(""));
}
