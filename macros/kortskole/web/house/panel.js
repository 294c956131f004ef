// "How do you play?" Only a page that has the panel loads this.

import { all } from "../dom.js";
import { startOurRules } from "./our-rules.js";
import { startPowers } from "./powers.js";
import { startWays } from "./ways.js";

/** @param {HTMLElement} root */
export function startPanel(root) {
  const game = root.dataset.panel ?? "";
  if (root.querySelector(".ks-ways")) startWays(root, game);
  if (root.querySelector(".ks-power-row")) startPowers(root, game);
  if (root.querySelector(".ks-naming")) startOurRules(root, game);
  for (const control of all(root, ":disabled")) control.removeAttribute("disabled");
}
