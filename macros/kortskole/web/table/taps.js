// What a tap does, whether a finger, a mouse, a key or a screen reader made it.

import { affordances, carrying, spelt, tapAt, toggled } from "./gestures.js";

/** @import { Intent, Touch } from "./gestures.js" */
/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Listener
 * @property {() => boolean} isOpen whether moves are wanted
 * @property {(intent: Intent) => void} intend
 * @property {() => void} nothingPicked a target was tapped with no card to put there
 */

const GRACE = 500;

/**
 * @param {Surface} surface
 * @param {Listener} listener
 * @param {Touch | string | undefined} what a place, a button's action, or the bare felt
 */
export function tap(surface, listener, what) {
  if (!listener.isOpen()) return;
  if (typeof what === "object") return tapPlace(surface, listener, what);
  if (what) listener.intend({ action: spelt(what, surface.picked) });
  // Cards that are picked for a button stay picked, so that a near miss is quick to mend.
  // With two people at the table, one must not put down the other's card.
  if (surface.view.picks.length === 0 && !surface.view.farButtonBox) surface.pick([]);
}

/**
 * @param {Surface} surface
 * @param {Listener} listener
 * @param {Touch} touch
 */
function tapPlace(surface, listener, touch) {
  const { view } = surface;
  const can = affordances(view, touch.zone, touch.card);
  const tapped = tapAt(view, touch);
  if (tapped?.grace && performance.now() - (surface.offeredAt.get(tapped.action) ?? 0) < GRACE)
    return;
  const picked = tapped?.grace ? [] : pickedFor(surface.picked, touch);
  const others = surface.picked.filter((each) => !picked.includes(each));
  const intent =
    carrying(view, picked, touch, false) ?? (tapped && { action: tapped.action, target: touch });
  if (intent) {
    const left = intent.cards ? others.map((each) => ({ ...each, rivalled: true })) : others;
    surface.pick(tapped?.grace ? [] : left);
    listener.intend(intent);
  } else if (touch.card && can.picked) {
    surface.pick([...others, ...toggled(view, picked, touch)]);
  } else if (can.receives) {
    listener.nothingPicked();
  }
}

/**
 * The picked cards of whoever tapped. A shared pile goes by which half was touched. A tap in its
 * middle is for the only end that has picked a card, unless it may be the other's second tap.
 * @param {Touch[]} picked
 * @param {Touch} touch
 */
function pickedFor(picked, touch) {
  const sameEnd = picked.filter((each) => Boolean(each.far) === Boolean(touch.far));
  return sameEnd.length > 0 || !touch.midway ? sameEnd : picked.filter((each) => !each.rivalled);
}
