// Shows what the reader's house rules make of the answer, when they change it.

import { all } from "../dom.js";
import { showConditionals } from "../site/conditionals.js";
import { houseRules, settingsOf } from "../site/house-rules.js";

/** @param {HTMLElement} root */
export function start(root) {
  showVerdicts(root);
  houseRules.addEventListener("change", () => showVerdicts(root));
}

/** @param {HTMLElement} root */
export function showVerdicts(root) {
  const { game = "", settings = "" } = root.dataset;
  const turned = settings.split(" ").filter((word) => settingsOf(game).includes(word));
  for (const variant of all(root, "[data-turned]"))
    variant.hidden = variant.dataset.turned !== turned.join(" ");
  showConditionals(root, [game]);
}
