// The second half of a double tap must not land on whatever the first half has brought up.

import { fromHtml } from "../dom.js";

/** In milliseconds. A child's double tap is slower than the usual 500. */
export const DOUBLE_TAP = 600;

/**
 * Cover the place of a tap for a moment. Call it after any dialog that the tap opens.
 * @param {MouseEvent} tap
 */
export function shield({ detail, clientX, clientY }) {
  // A key has no place.
  if (detail === 0) return;
  const cover = fromHtml('<div class="ks-shield"></div>');
  cover.style.clipPath = `circle(48px at ${clientX}px ${clientY}px)`;
  // Or it would take the focus.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP);
}
