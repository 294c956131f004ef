// One scenario, for a frame in another site.

import { readChosen, refuse } from "../classroom/chosen.js";
import { reloadForOtherTasks } from "../classroom/fragment.js";
import { Stage } from "../classroom/stage.js";
import { one } from "../dom.js";
import { Scenario } from "../lesson/scenario.js";
import { withHouseRules } from "../sharing/link.js";
import { withQueries } from "../site/address.js";
import { writtenFor } from "../site/house-rules.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { ownTask } from "../task/own.js";
import { readPayload } from "../task/payload.js";
import { filled } from "../text.js";

/** @import { BringToLife, Made } from "../classroom/stage.js" */
/** @import { Task } from "../classroom/tasks.js" */

/** @param {HTMLElement} root */
export function start(root) {
  const stage = new Stage(root);
  const { task, payload, step } = readChosen(root);
  reloadForOtherTasks();
  if (!task && payload === undefined) return stage.close();

  // The rest of the site would not fit in the frame.
  document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
  const more = one(root, "[data-more]");
  /** @type {BringToLife} */
  const bringToLife = (element, opening) => {
    if (stage.task) more.setAttribute("href", pageAbout(stage.task).href);
    one(element, "[data-control=next]").setAttribute("href", more.getAttribute("href") ?? "");
    const scenario = new Scenario(element, {}, opening);
    scenario.followHouseRules();
    if (step > 0) scenario.showStep(step);
  };
  if (task) {
    more.setAttribute("href", pageAbout(task).href);
    stage.show(task, bringToLife);
  } else {
    const onBadLink = (/** @type {string} */ message) => refuse(root, stage, message);
    stage.find(() => ownTask(payload ?? ""), bringToLife, onBadLink);
    nameTheGame(one(root, ".ks-awaited"), payload ?? "");
  }
}

/**
 * An own task has no table until Python has read it, and here Python waits for a touch.
 * @param {HTMLElement} place
 * @param {string} payload
 */
async function nameTheGame(place, payload) {
  // The stage tells of a bad link.
  const written = await readPayload(payload).catch(() => "");
  if (!written) return;
  const [game] = JSON.parse(written);
  place.textContent = filled(texts.task_in_game, { game: settings.games[game].name });
}

/**
 * Where the task's rule is taught, under the house rules that the task is played by.
 * @param {Task | Made} task
 */
function pageAbout(task) {
  if (!("opening" in task)) return withHouseRules(siteUrl(task.address));
  const { game, rule, opening } = task;
  const page = siteUrl(settings.rules[rule] ?? settings.games[game].rules);
  return withQueries(page, { rules: writtenFor(game, opening.rules ?? {}) });
}
