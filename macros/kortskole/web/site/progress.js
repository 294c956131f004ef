// The scenarios that the reader has solved, and their ticks and stars in menus and lists.

import { all, fromHtml } from "../dom.js";
import { escaped, icon, tag } from "../html.js";
import { inThisLanguage } from "../sharing/link.js";
import { filled } from "../text.js";
import { pageOf } from "./address.js";
import { learnt, note } from "./learning.js";
import { settings, siteUrl, texts } from "./settings.js";
import { Store, stores } from "./store.js";

/** @type {Store<string[]>} */
const solved = new Store(
  "progress",
  1,
  /** @type {string[]} */ ([]),
  (data) => Array.isArray(data) && data.every((id) => typeof id === "string"),
);

/** Each address is parsed once, since every link in the menu is compared with them all. */
const sections = Object.entries(settings.sections).map(([address, ids]) => {
  const url = siteUrl(address);
  return { page: pageOf(url), anchor: url.hash, ids };
});

/** In the order they were first solved. */
export function solvedIds() {
  return solved.data;
}

/**
 * @param {string} id
 * @param {string} game
 * @param {boolean} isClean
 */
export function markSolved(id, game, isClean) {
  note(game, "stars", ...(isClean ? [id] : []));
  solved.change((ids) => (ids.includes(id) ? ids : [...ids, id]));
}

/** @param {string[]} [ids] all of them, if none are named */
export function forgetSolved(ids) {
  if (ids) solved.change((before) => before.filter((id) => !ids.includes(id)));
  else solved.clear();
}

export function startProgress() {
  findMenuEntries();
  showTicks();
  window.addEventListener("storage", showTicks);
  window.addEventListener("pageshow", showTicks);
  stores.addEventListener("change", (event) => {
    if (/** @type {CustomEvent} */ (event).detail === solved) showTicks();
  });
}

/**
 * The scenarios on a page or in one section of it.
 * @param {URL} url
 */
export function tasksAt(url) {
  const [page, anchor] = [pageOf(url), url.hash];
  const found = sections.filter((each) => each.page === page && ["", each.anchor].includes(anchor));
  return [...new Set(found.flatMap(({ ids }) => ids))];
}

/** @param {string} game those on all the pages in its folder */
export function scenariosOf(game) {
  const folder = inThisLanguage(`${game}/`).href;
  return sections.flatMap(({ page, ids }) => (page.startsWith(folder) ? ids : []));
}

/**
 * A game has one count, wherever it is shown: that of the tasks on its rule page.
 * @param {string} game
 */
export function howFar(game) {
  const ids = tasksAt(siteUrl(settings.games[game].rules));
  const ticked = solved.data;
  const done = ids.filter((id) => ticked.includes(id)).length;
  const text = filled(texts.progress, { done, total: ids.length });
  return { done, total: ids.length, text };
}

/** @param {boolean} isStar */
export function doneMark(isStar) {
  const word = tag("span", { class: "ks-unseen" }, ` ${escaped(isStar ? texts.star : texts.done)}`);
  if (isStar) return tag("span", { class: "ks-tick ks-star" }, icon("solved") + word);
  return tag("span", { class: "ks-tick ks-done" }, word);
}

/** Tell each menu link which scenarios it leads to. */
function findMenuEntries() {
  for (const link of all(document, "a.md-nav__link")) {
    const ids = tasksAt(new URL(link.getAttribute("href") ?? "", location.href));
    if (ids.length > 0) link.dataset.ticks = ids.join(" ");
  }
}

function showTicks() {
  const done = new Set(solved.data);
  const stars = new Set(Object.keys(settings.games).flatMap((game) => learnt(game).stars));
  for (const element of all(document, "[data-ticks]")) {
    const ids = element.dataset.ticks?.split(" ") ?? [];
    const count = ids.filter((id) => done.has(id)).length;
    const mark =
      count < ids.length
        ? tag("span", { class: "ks-tick" }, ` ${count}/${ids.length}`)
        : doneMark(ids.every((id) => stars.has(id)));
    element.querySelector(".ks-tick")?.remove();
    element.toggleAttribute("data-done", count === ids.length);
    if (count > 0) element.append(fromHtml(mark));
  }
  for (const summary of all(document, "[data-progress-summary]")) {
    const game = summary.dataset.progressSummary ?? "";
    const text = game in settings.games ? howFar(game).text : "";
    summary.textContent = solved.keeps ? text : `${text} ${texts.progress_not_kept}`;
  }
}
