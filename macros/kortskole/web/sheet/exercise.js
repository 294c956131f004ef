// One task on a worksheet and its answer in the key, as the engine works them out.

import { nextAction } from "../classroom/solution.js";
import { one } from "../dom.js";
import { call } from "../engine/client.js";
import { escaped, tag, withCards } from "../html.js";
import { renderImposed } from "../lesson/imposed.js";
import { settings, texts } from "../site/settings.js";
import { describeTable } from "../table/describe.js";
import { renderTable } from "../table/render.js";
import { filled } from "../text.js";

/** @import { Reply, Scene } from "../types.js" */

const MOST_MOVES = 60;

/**
 * @param {HTMLElement} exercise
 * @param {HTMLElement} key its place in the answer key
 * @param {{opening: Scene, lines: string[]}} worked
 */
export function fillExercise(exercise, key, { opening, lines }) {
  const names = settings.cardNames;
  one(exercise, ".ks-felt").innerHTML = renderTable(opening.view, names);
  one(exercise, ".ks-picture").setAttribute(
    "aria-label",
    describeTable(opening.view, names, texts),
  );
  one(exercise, "[data-to-fill-in]").innerHTML = toFillIn(opening);
  for (const place of [exercise, key]) {
    one(place, "[data-task]").innerHTML = withCards(opening.task, names);
    one(place, ".ks-exercise-rule").innerHTML = renderImposed(opening);
  }
  const items = lines.map((line) => tag("li", {}, withCards(line, names)));
  one(key, "[data-answer-to]").innerHTML = items.join("");
}

/**
 * @param {HTMLElement} root
 * @param {"working" | "ready" | "failed"} state only a key that is ready is shown or printed
 */
export function showKeyState(root, state) {
  root.dataset.key = state;
  one(root, "[data-print]").setAttribute("aria-disabled", String(state === "working"));
}

/**
 * As in `worksheet.html`.
 * @param {Scene} scene
 */
function toFillIn({ choices, view }) {
  const boxes = choices.map((choice) => tag("p", { class: "ks-tick-box" }, escaped(choice)));
  if (boxes.length > 0) return boxes.join("");
  if (view.picks.length > 0) return tag("p", {}, escaped(texts.kit_circle));
  return tag("p", {}, escaped(texts.kit_write)) + tag("p", { class: "ks-lines" });
}

/**
 * The same lines as the build's `worked_solution`.
 * @param {string | object} lesson
 * @param {Record<string, boolean | number | string>} rules
 */
export async function workOut(lesson, rules) {
  /** @type {Scene} */
  const opening = await call({ lesson, call: "open", rules });
  /** @type {string[]} */
  const lines = [];
  for (let scene = opening; !scene.solved; ) {
    const action = lines.length < MOST_MOVES && (await nextAction(lesson, scene));
    if (!action) return { opening, lines: [texts.kit_no_solution] };
    const choice = scene.choices[Number(action.split(" ")[1]) - 1];
    if (choice) lines.push(filled(texts.kit_answer_is, { choice }));
    /** @type {Reply} */
    const reply = await call({ lesson, call: "act", state: scene.state, action });
    lines.push(`${reply.answer.earlier} ${reply.answer.text}`.trim());
    scene = reply;
  }
  return { opening, lines };
}
