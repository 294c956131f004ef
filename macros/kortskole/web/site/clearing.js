// "Clear my progress", for this game or for all.

import { closest } from "../dom.js";
import { filled } from "../text.js";
import { ask } from "./confirm.js";
import { firstGameName, forgetLearning } from "./learning.js";
import { forgetSolved, scenariosOf } from "./progress.js";
import { settings, texts } from "./settings.js";
import { Store } from "./store.js";

export function startClearing() {
  document.addEventListener("click", async ({ target }) => {
    const game = closest(target, "[data-clear-progress]")?.dataset.clearProgress;
    if (game === undefined) return;
    const choice = await askWhat(game);
    if (choice === "game") clear(game);
    if (choice === "all") clear();
  });
}

/** @param {string} game */
function askWhat(game) {
  const nothing = texts.clear_nothing;
  if (!(game in settings.games) || Object.keys(settings.games).length === 1)
    return ask(texts.confirm_clear, { all: texts.clear_progress, nothing }, "nothing");
  const only = filled(texts.clear_game, { game: settings.games[game].name });
  return ask(texts.clear_question, { game: only, all: texts.clear_all, nothing }, "nothing");
}

/** @param {string} [game] */
function clear(game) {
  for (const each of game ? [game] : Object.keys(settings.games))
    new Store(firstGameName(each), 1, {}, () => true).clear();
  forgetLearning(game);
  forgetSolved(game ? scenariosOf(game) : undefined);
}
