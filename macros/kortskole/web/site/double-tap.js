// The second half of a double tap must not land on whatever the first half has brought up.

import { fromHtml, one } from "../dom.js";
import { ask } from "./confirm.js";

/** In milliseconds. A child's double tap is slower than the usual 500. */
export const DOUBLE_TAP = 600;

/**
 * Cover the place of a tap for a moment. Call it after any dialog that the tap opens.
 * @param {MouseEvent} tap
 * @param {Element} [over] what the cover must lie over
 */
export function shield(
  { detail, clientX, clientY },
  over = document.querySelector("dialog[open]") ?? document.body,
) {
  // A key has no place.
  if (detail === 0) return;
  const cover = fromHtml('<div class="ks-shield"></div>');
  cover.style.clipPath = `circle(48px at ${clientX}px ${clientY}px)`;
  // Or it would take the focus.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  over.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP);
}

/**
 * A question whose answer is one tap, too.
 * @type {typeof ask}
 */
export function askShielded(question, choices, safe) {
  const answer = ask(question, choices, safe);
  one(document, "dialog[open]").addEventListener("click", (tap) => shield(tap, document.body));
  return answer;
}
