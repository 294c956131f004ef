// Arrow keys move between the cards. Tab does too, and Enter and Space arrive as clicks.

import { closest } from "../dom.js";

/** @import { Surface } from "./surface.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Surface} surface */
export function listenForKeys(surface) {
  surface.felt.addEventListener("keydown", (event) => {
    if (event.key === "Escape") surface.pick([]);
    const from = closest(event.target, "button");
    if (!from || !(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    neighbour(surface, from, ARROWS[event.key])?.focus();
  });
}

/**
 * The nearest button in a direction. Left and right keep to the row while it lasts.
 * @param {Surface} surface
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 */
function neighbour(surface, from, [dx, dy]) {
  const buttons = surface.focusable();
  if (dx) return buttons[buttons.indexOf(from) + dx];
  const here = from.getBoundingClientRect();
  const scored = buttons.flatMap((button) => {
    const there = button.getBoundingClientRect();
    const ahead = (there.y - here.y) * dy;
    return ahead > here.height / 2 ? { button, cost: ahead * 2 + Math.abs(there.x - here.x) } : [];
  });
  return scored.sort((first, second) => first.cost - second.cost)[0]?.button;
}
