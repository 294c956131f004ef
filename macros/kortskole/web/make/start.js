// The first screen: a game to choose, and what has been made or begun before.

import { fragmentOf, MOST_ON_A_SHEET } from "../classroom/fragment.js";
import { closest, one } from "../dom.js";
import { escaped, tag, withCards } from "../html.js";
import { chosenRules } from "../site/house-rules.js";
import { settings } from "../site/settings.js";
import { forgetMade, keepMade, madeTasks } from "../task/made.js";
import { filled } from "../text.js";
import { draftAt, drafts, findDraft, forgetDraft, keepDraft, newId, unfinished } from "./drafts.js";
import { maker, words } from "./page.js";
import { newSeed } from "./seed.js";

/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export function listenAtStart(editor) {
  const start = one(editor.root, ".ks-make-start");
  const removed = one(start, ".ks-make-removed");
  let bringBack = () => {};
  start.addEventListener("click", ({ target, detail }) => {
    const { new: game, remove, payload, back } = closest(target, "button")?.dataset ?? {};
    if (game) begin(editor, game);
    // The second tap of a double tap would land on the next row's button.
    if (remove && detail < 2) {
      bringBack = removeTask(remove, payload);
      const button = { type: "button", class: "ks-link", "data-back": "yes" };
      removed.innerHTML = `${escaped(words.removed)} ${tag("button", button, escaped(words.bring_back))}`;
      listTasks(editor);
      one(removed, "button").focus({ preventScroll: true });
    } else if (back) {
      bringBack();
      removed.replaceChildren();
      listTasks(editor);
      one(start, "li a").focus({ preventScroll: true });
    }
  });
}

/**
 * @param {Editor} editor
 * @param {string} game
 */
function begin(editor, game) {
  editor.wait();
  editor.run(async () => {
    const { draft } = await editor.ask("new", { game, rules: chosenRules(game), seed: newSeed() });
    editor.keep({ id: newId(), draft });
    editor.go("table");
  });
}

/**
 * @param {string} id a draft's
 * @param {string} [payload] if it is the finished task that is meant
 * @returns {() => void} undoes it
 */
function removeTask(id, payload) {
  const made = madeTasks().find((task) => task.payload === payload);
  const found = findDraft(id);
  const entry = !made || found?.isDone ? found : undefined;
  if (made) forgetMade(made.payload);
  if (entry) forgetDraft(id);
  return () => {
    if (made) keepMade(made);
    if (entry) keepDraft(entry);
  };
}

/** @param {Editor} editor */
export function listTasks({ root }) {
  const begun = unfinished().map(({ id, draft: { game, task, ask } }) => {
    const text = task || words[`ask_${ask}`] || words.untitled;
    return row(draftAt(id, task ? "words" : ask ? "ask" : "table"), game, text, id);
  });
  const made = madeTasks().map(({ payload, game, text, draft }) => {
    const href = findDraft(draft)?.isDone ? draftAt(draft, "done") : `#task=${payload}`;
    return row(href, game, text, draft, payload);
  });
  const kept = begun.length + made.length > 0 ? words.kept_here : "";
  one(root, ".ks-make-lists").innerHTML =
    list(words.drafts, begun) +
    list(words.made, made) +
    Object.keys(settings.games).map(worksheetLink).join("") +
    tag("p", {}, escaped(drafts.trouble === "blocked" ? words.not_kept : kept));
}

/**
 * For a game with several tasks to fill in: the latest of them, in the order they were made.
 * @param {string} game
 */
function worksheetLink(game) {
  const page = maker.worksheets[game];
  const payloads = madeTasks()
    .filter((task) => task.game === game && findDraft(task.draft)?.draft.ask !== "example")
    .slice(0, MOST_ON_A_SHEET)
    .map((task) => task.payload)
    .reverse();
  if (!page || payloads.length < 2) return "";
  const text = filled(words.worksheet_of_all, {
    count: payloads.length,
    game: settings.games[game].name,
  });
  const link = tag("a", { href: page + fragmentOf(payloads) }, escaped(text));
  return tag("p", { class: "ks-make-sheet" }, link);
}

/**
 * @param {string} title
 * @param {string[]} rows
 */
function list(title, rows) {
  return rows.length > 0 ? tag("h2", {}, escaped(title)) + tag("ul", {}, rows.join("")) : "";
}

/**
 * @param {string} href
 * @param {string} game
 * @param {string} text
 * @param {string} id
 * @param {string} [payload]
 */
function row(href, game, text, id, payload) {
  const name = tag("b", {}, escaped(settings.games[game].name));
  const link = tag("a", { href }, `${name} ${withCards(text, settings.cardNames)}`);
  const data = { "data-remove": id, "data-payload": payload };
  const button = { type: "button", class: "ks-link", "aria-label": `${words.remove}: ${text}` };
  return tag("li", {}, link + tag("button", { ...button, ...data }, escaped(words.remove)));
}
