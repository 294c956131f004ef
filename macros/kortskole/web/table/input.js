// Taps and keys. Enter and Space reach this as clicks, and so does a screen reader's touch.

import { closest } from "../dom.js";
import { affordances, carrying, filled, tapAt, toggled } from "./gestures.js";

/** @import { Intent, Touch } from "./gestures.js" */
/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Listener
 * @property {() => boolean} isOpen whether moves are wanted
 * @property {(intent: Intent) => void} intend
 * @property {() => void} nothingPicked a target was tapped with no card to put there
 */

const GRACE = 500;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Surface} surface
 * @param {Listener} listener
 */
export function listenForTaps(surface, listener) {
  surface.felt.addEventListener("click", ({ target }) => {
    if (!listener.isOpen()) return;
    const action = closest(target, "[data-action]")?.dataset.action;
    const touch = surface.touchAt(target);
    if (action) press(surface, listener, action);
    else if (touch) tap(surface, listener, touch);
    else if (surface.view.picks.length === 0) surface.pick([]);
  });
  surface.felt.addEventListener("keydown", (event) => {
    if (event.key === "Escape") surface.pick([]);
    const from = closest(event.target, "button");
    if (!from || !(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    neighbour(surface, from, ARROWS[event.key])?.focus();
  });
}

/**
 * @param {Surface} surface
 * @param {Listener} listener
 * @param {string} action
 */
function press(surface, listener, action) {
  listener.intend({ action: filled(action, surface.picked) });
  // Cards that are picked for a button stay picked, so that a near miss is quick to mend.
  if (surface.view.picks.length === 0) surface.pick([]);
}

/**
 * @param {Surface} surface
 * @param {Listener} listener
 * @param {Touch} touch
 */
export function tap(surface, listener, touch) {
  const { view, picked } = surface;
  const can = affordances(view, touch.zone, touch.card);
  const tapped = tapAt(view, touch);
  const early =
    tapped?.grace && performance.now() - (surface.offeredAt.get(tapped.action) ?? 0) < GRACE;
  if (early) return;
  const intent =
    carrying(view, picked, touch, false) ?? (tapped && { action: tapped.action, target: touch });
  if (intent) {
    surface.pick([]);
    listener.intend(intent);
  } else if (touch.card && can.picked) {
    surface.pick(toggled(view, picked, touch));
  } else if (can.receives) {
    listener.nothingPicked();
  }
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
