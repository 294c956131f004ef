// Sentences that hold only under certain house rules. The build shows those for the site's.

import { all } from "../dom.js";
import { houseRules, settingsOf } from "./house-rules.js";
import { settings } from "./settings.js";

/**
 * `data-when` lists settings that must all hold, as in `vandtia.free_chance vandtia.two_plays_again:off`.
 * @param {HTMLElement} root
 * @param {string[]} games sentences about other games are hidden
 * @param {import("../types.js").Rules} [rules] to go by in place of the reader's
 */
export function showConditionals(root, games, rules) {
  const holding = games.flatMap((game) => settingsOf(game, rules).map((word) => `${game}.${word}`));
  for (const element of all(root, "[data-when]")) {
    element.hidden = !element.dataset.when?.split(" ").every((each) => holding.includes(each));
  }
}

/** Keeps the notes true that say what the reader's house rules make of the prose. */
export function startRulesInForce() {
  const notes = all(document, ".ks-in-force");
  const show = () => {
    for (const note of notes) showConditionals(note, Object.keys(settings.games));
  };
  show();
  houseRules.addEventListener("change", show);
}
