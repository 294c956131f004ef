// Sentences that hold only under certain house rules. The build shows those for the usual ones.

import { all } from "../dom.js";
import { settingsOf } from "../site/house-rules.js";

/**
 * `data-when` lists settings that must all hold, as in `vandtia.free_chance vandtia.two_plays_again:off`.
 * @param {HTMLElement} root
 * @param {string[]} games sentences about other games are hidden
 */
export function showConditionals(root, games) {
  const holding = games.flatMap((game) => settingsOf(game).map((word) => `${game}.${word}`));
  for (const element of all(root, "[data-when]")) {
    element.hidden = !element.dataset.when?.split(" ").every((each) => holding.includes(each));
  }
}
