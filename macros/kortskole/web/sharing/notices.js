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
  if (!box.matches(".ks-floating")) place.style.minHeight = "";
  if (!box.querySelector("[data-notice]")) place.remove();
  else if (!place.isConnected) one(document, "article").prepend(place);
}

/**
 * A link to the middle of a page would scroll past the notices, so they float until the reader
 * does something else. Their room is kept, so that nothing jumps when they go back.
 */
export function floatNotices() {
  const target = document.getElementById(query("scenario") ?? location.hash.slice(1));
  const isPassed = target && !closest(target, "h1, [data-feature]");
  // Learn and Practice cover the whole article.
  if (!place.isConnected || !(isPassed || document.querySelector(".ks-course"))) return;
  place.style.minHeight = `${place.offsetHeight}px`;
  box.classList.add("ks-floating");
  const floating = new AbortController();
  const settle = (/** @type {Event} */ { target }) => {
    if (closest(target, ".ks-notice")) return;
    box.classList.remove("ks-floating");
    floating.abort();
  };
  // On Close, it waits for the click, which would otherwise land on what lies beneath.
  const options = { capture: true, signal: floating.signal };
  document.addEventListener("click", settle, options);
  for (const type of ["pointerdown", "keydown"]) {
    const outside = (/** @type {Event} */ event) =>
      closest(event.target, ".ks-notices") || settle(event);
    document.addEventListener(type, outside, options);
  }
}
