// The scenarios that the reader has solved, and their ticks in menus and lists.

import { all, closest, fromHtml } from "../dom.js";
import { escaped, tag } from "../html.js";
import { pageOf } from "./address.js";
import { settings, siteUrl, texts } from "./settings.js";
import { Store } from "./store.js";

/** @type {Store<string[]>} */
const solved = new Store(
  "progress",
  1,
  /** @type {string[]} */ ([]),
  (data) => Array.isArray(data) && data.every((id) => typeof id === "string"),
);

/** @param {string} id */
export function markSolved(id) {
  if (!solved.data.includes(id)) solved.data = [...solved.data, id];
  showTicks();
}

export function startProgress() {
  findMenuEntries();
  showTicks();
  window.addEventListener("storage", showTicks);
  window.addEventListener("pageshow", showTicks);
  document.addEventListener("click", ({ target }) => {
    if (!closest(target, "[data-clear-progress]") || !confirm(texts.confirm_clear)) return;
    solved.clear();
    showTicks();
  });
}

/** Tell each menu link which scenarios it leads to. */
function findMenuEntries() {
  const sections = Object.entries(settings.sections).map(([address, ids]) => ({
    url: siteUrl(address),
    ids,
  }));
  for (const link of all(document, "a.md-nav__link")) {
    const url = new URL(link.getAttribute("href") ?? "", location.href);
    const ids = sections
      .filter((section) => pageOf(section.url) === pageOf(url))
      .filter((section) => ["", section.url.hash].includes(url.hash))
      .flatMap((section) => section.ids);
    if (ids.length > 0) link.dataset.ticks = ids.join(" ");
  }
}

function showTicks() {
  const done = new Set(solved.data);
  for (const element of all(document, "[data-ticks]")) {
    const ids = idsOf(element);
    const count = ids.filter((id) => done.has(id)).length;
    element.querySelector(".ks-tick")?.remove();
    element.toggleAttribute("data-done", count === ids.length);
    if (count > 0) element.append(fromHtml(tick(count, ids.length)));
  }
  for (const summary of all(document, "[data-progress-summary]")) {
    const ids = all(closest(summary, ".ks-path") ?? document, "[data-ticks]").flatMap(idsOf);
    const count = ids.filter((id) => done.has(id)).length;
    const sentence = texts.progress
      .replace("{done}", `${count}`)
      .replace("{total}", `${ids.length}`);
    summary.textContent = solved.keeps ? sentence : `${sentence} ${texts.progress_not_kept}`;
  }
}

/**
 * @param {number} count
 * @param {number} total
 */
function tick(count, total) {
  if (count < total) return tag("span", { class: "ks-tick" }, ` ${count}/${total}`);
  return tag(
    "span",
    { class: "ks-tick ks-done" },
    tag("span", { class: "ks-unseen" }, ` ${escaped(texts.done)}`),
  );
}

/** @param {HTMLElement} element */
function idsOf(element) {
  return element.dataset.ticks?.split(" ") ?? [];
}
