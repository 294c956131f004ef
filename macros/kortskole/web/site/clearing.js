// "Clear my progress", for this game or for all.

import { closest, fromHtml } from "../dom.js";
import { escaped, filled, tag } from "../html.js";
import { firstGameName, forgetLearning } from "./learning.js";
import { forgetSolved, scenariosOf } from "./progress.js";
import { settings, texts } from "./settings.js";
import { Store } from "./store.js";

export function startClearing() {
  document.addEventListener("click", ({ target }) => {
    const game = closest(target, "[data-clear-progress]")?.dataset.clearProgress;
    if (game === undefined) return;
    if (game in settings.games && Object.keys(settings.games).length > 1) ask(game);
    else if (confirm(texts.confirm_clear)) clear();
  });
}

/** @param {string} game */
function ask(game) {
  const choices = Object.entries({
    game: filled(texts.clear_game, { game: settings.games[game].name }),
    all: texts.clear_all,
    nothing: texts.clear_nothing,
  }).map(([value, label]) => {
    const isSafe = value === "nothing";
    const look = `ks-control${isSafe ? " ks-next" : ""}`;
    return tag("button", { class: look, value, autofocus: isSafe && "" }, escaped(label));
  });
  const question = tag("h2", { id: "clear-title" }, escaped(texts.clear_question));
  const form = tag("form", { method: "dialog", class: "ks-dialog-choices" }, choices.join(""));
  const attributes = { class: "ks-dialog md-typeset", "aria-labelledby": "clear-title" };
  const dialog = /** @type {HTMLDialogElement} */ (
    fromHtml(tag("dialog", attributes, tag("div", {}, question + form)))
  );
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "game") clear(game);
    if (dialog.returnValue === "all") clear();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} [game] */
function clear(game) {
  for (const each of game ? [game] : Object.keys(settings.games))
    new Store(firstGameName(each), 1, {}, () => true).clear();
  forgetLearning(game);
  forgetSolved(game ? scenariosOf(game) : undefined);
}
