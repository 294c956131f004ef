// What a page says about the link that led to it. It stands at the top of the article.

import { closest, fromHtml, one } from "../dom.js";
import { tag } from "../html.js";
import { query } from "../site/address.js";
import { texts } from "../site/settings.js";
import { symbol } from "./icons.js";

const label = { "aria-label": texts.close, title: texts.close };
const close = tag("button", { type: "button", class: "ks-share-close", ...label }, symbol("close"));
const place = fromHtml(tag("div", { class: "ks-notices" }, tag("div", { role: "status" }, close)));
const box = one(place, "div");
/** Ends what listens while the notices float. @type {AbortController | undefined} */
let floating;

/**
 * @param {string} name a notice replaces the one of the same name
 * @param {string} html none removes it
 */
export function showNotice(name, html) {
  box.querySelector(`[data-notice=${name}]`)?.remove();
  if (html)
    box.append(
      fromHtml(tag("div", { class: "ks-notice", "data-notice": name, tabindex: -1 }, html)),
    );
  if (!box.querySelector("[data-notice]")) {
    settle(() => place.remove());
    return;
  }
  if (!box.matches(".ks-floating")) place.style.minHeight = "";
  if (!place.isConnected) one(document, "article").prepend(place);
}

/** For when a notice's button has gone: the focus moves to what the link led to. */
export function focusPage() {
  const target = linkTarget() ?? document.querySelector("article h1");
  if (!(target instanceof HTMLElement)) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * A link to the middle of a page would scroll past the notices, so they float until the reader
 * does something else. Their room is kept, so that nothing jumps when they go back.
 */
export function floatNotices() {
  const target = linkTarget();
  const isPassed = target && !closest(target, "h1, [data-feature]");
  // Learn and Practice cover the whole article.
  const isCourse = document.querySelector(".ks-course");
  if (!place.isConnected || floating || !(isPassed || isCourse)) return;
  place.style.minHeight = `${place.offsetHeight}px`;
  box.classList.add("ks-floating");
  floating = new AbortController();
  const options = { capture: true, signal: floating.signal };
  if (target && !isCourse) {
    dock(options);
    stayWith(target, options);
    return;
  }
  // This one asks a question, and is too tall to lie over Practice's task.
  if (box.querySelector("[data-keep-rules]")) {
    dock(options);
    settleAt("click", "[data-control=next]", options);
    return;
  }
  // On Close, it waits for the click, which would otherwise land on what lies beneath.
  settleOn("click", ".ks-notice", options);
  for (const type of ["pointerdown", "keydown"]) settleOn(type, ".ks-notices", options);
}

/**
 * The notices take the header's place, and the tables make room, so that nothing is covered.
 * They stay while the reader plays, since a table must not move under a finger.
 * @param {{signal: AbortSignal}} options
 */
function dock(options) {
  const { classList, style } = document.documentElement;
  const measure = () => style.setProperty("--notices", `${box.offsetHeight}px`);
  classList.add("ks-docked");
  measure();
  const size = new ResizeObserver(measure);
  size.observe(box);
  settleOn("click", ".ks-notice, .ks-scenario, dialog", options);
  settleAt("focusin", ".md-header, .ks-bar", options);
  options.signal.addEventListener("abort", () => {
    size.disconnect();
    classList.remove("ks-docked");
  });
}

/**
 * Show what the link led to, and keep the notices docked for as long as it is in sight.
 * @param {HTMLElement} target
 * @param {{signal: AbortSignal}} options
 */
function stayWith(target, options) {
  target.scrollIntoView();
  let wasSeen = false;
  const sight = new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) {
      if (wasSeen && !isIntersecting && document.readyState === "complete") settle();
      wasSeen = isIntersecting;
    }
  });
  sight.observe(target);
  options.signal.addEventListener("abort", () => sight.disconnect());
}

/**
 * @param {string} type
 * @param {string} where a selector for where the event counts
 * @param {AddEventListenerOptions} options
 */
function settleAt(type, where, options) {
  document.addEventListener(type, ({ target }) => closest(target, where) && settle(), options);
}

/**
 * @param {string} type
 * @param {string} spared a selector for where the event does not count
 * @param {AddEventListenerOptions} options
 */
function settleOn(type, spared, options) {
  document.addEventListener(type, ({ target }) => closest(target, spared) || settle(), options);
}

/**
 * Put the notices back in the article. What the link led to stays in its place.
 * @param {() => void} [then]
 */
function settle(then) {
  const target = floating && linkTarget();
  const top = target ? target.getBoundingClientRect().top : -1;
  const isAtTop = target && top >= 0 && top < box.offsetHeight + 60;
  box.classList.remove("ks-floating");
  floating?.abort();
  floating = undefined;
  then?.();
  if (isAtTop) target.scrollIntoView();
}

function linkTarget() {
  return document.getElementById(query("scenario") ?? location.hash.slice(1));
}
