// Shows what the reader's house rules make of the answer, when they change it.

import { all, one } from "../dom.js";
import { houseRules, settingsOf } from "../site/house-rules.js";

/** @param {HTMLElement} root */
export function start(root) {
  show(root);
  houseRules.addEventListener("change", () => show(root));
}

/** @param {HTMLElement} root */
function show(root) {
  const { game = "", settings = "" } = root.dataset;
  const turned = settings.split(" ").filter((word) => settingsOf(game).includes(word));
  const variants = all(root, "[data-turned]");
  for (const variant of variants) variant.hidden = variant.dataset.turned !== turned.join(" ");
  one(root, ".ks-usual small").hidden = variants.every((variant) => variant.hidden);
}
