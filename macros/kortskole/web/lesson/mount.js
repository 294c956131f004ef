// A scenario that the build has not drawn.

import { one } from "../dom.js";
import { withCards } from "../html.js";
import { settings } from "../site/settings.js";
import { Scenario } from "./scenario.js";

/** @import { Opening, Watcher } from "./scenario.js" */

/**
 * Fill an empty scenario element, and start it.
 * @param {HTMLElement} root a fresh one each time, since a scenario never stops listening to it
 * @param {Opening} opening
 * @param {Watcher} [watcher]
 */
export function mount(root, opening, watcher) {
  one(root, ".ks-task-text").innerHTML = withCards(opening.scene.task, settings.cardNames);
  return new Scenario(root, watcher, opening);
}
