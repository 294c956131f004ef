// What a touch means. The view lists the gestures, so nothing here knows a game.

import { filled } from "../text.js";

/** @import { Card, Carry, Tap, View, Zone } from "../types.js" */

/**
 * A zone that was touched, and the card there if any.
 * @typedef {object} Touch
 * @property {string} zone
 * @property {string} [key]
 * @property {Card} [card]
 * @property {boolean} [far] with two people at the table, whose end the touch is nearer
 * @property {boolean} [midway] it is so near the middle of a shared pile that it may be either's
 * @property {boolean} [rivalled] it was picked while the other end played a card
 */

/**
 * A move that the reader wants to make.
 * @typedef {object} Intent
 * @property {string} action
 * @property {Touch[]} [cards] those that travel
 * @property {Touch} [target] where they go, or the place that was tapped
 */

/**
 * A name for a card that holds while others come and go in its zone.
 * @param {Zone} zone
 * @param {Card} card
 */
export function keyOf(zone, card) {
  if (!card.code) return `back-${card.index}`;
  const twins = zone.cards.filter((other) => other.code === card.code && other.index < card.index);
  return `${card.code}-${twins.length}`;
}

/**
 * What can be done with a zone, or with one card in it.
 * @param {View} view
 * @param {string} zone
 * @param {Card} [card]
 */
export function affordances(view, zone, card) {
  const from = view.carries.filter((carry) => carry.source === zone);
  return {
    tapped: Boolean(tapAt(view, { zone, card })),
    picked: view.picks.includes(zone) || from.some((carry) => !carry.dragOnly),
    dragged: from.length > 0,
    receives: view.carries.some((carry) => carry.target === zone && !carry.dragOnly),
  };
}

/**
 * @param {View} view
 * @param {Touch} touch
 * @returns {Tap | undefined}
 */
export function tapAt(view, { zone, card, far = false }) {
  return view.taps.find(
    (tap) =>
      tap.zone === zone && [null, card?.index].includes(tap.index) && [null, far].includes(tap.far),
  );
}

/**
 * The move that bringing the picked cards to a target makes, if any.
 * @param {View} view
 * @param {Touch[]} cards
 * @param {Touch} target
 * @param {boolean} dragged
 * @returns {Intent | undefined}
 */
export function carrying(view, cards, target, dragged) {
  const carry = carriesOf(view, cards, dragged).find((each) => each.target === target.zone);
  if (!carry) return;
  if (!carry.action.includes("{onto}")) {
    return { action: spelt(carry.action, cards), cards, target: { zone: target.zone } };
  }
  const onto = target.card?.code;
  if (onto) return { action: spelt(carry.action, cards, onto), cards, target };
}

/**
 * The gestures that can take all these cards at once.
 * @param {View} view
 * @param {Touch[]} cards
 * @param {boolean} dragged
 * @returns {Carry[]}
 */
export function carriesOf(view, cards, dragged) {
  const usable = view.carries.filter(
    (carry) => (dragged || !carry.dragOnly) && (carry.several || cards.length === 1),
  );
  const takes = (/** @type {Carry} */ carry, /** @type {Touch} */ { zone }) =>
    usable.some((other) => other.source === zone && other.action === carry.action);
  return usable.filter(
    (carry) => carry.source === cards[0]?.zone && cards.every((card) => takes(carry, card)),
  );
}

/**
 * The selection after a card is tapped: it leaves, joins or replaces it.
 * @param {View} view
 * @param {Touch[]} picked
 * @param {Touch} touch
 */
export function toggled(view, picked, touch) {
  const others = picked.filter((each) => !isSame(each, touch));
  if (others.length < picked.length) return others;
  const joined = [...picked, touch];
  const alike = picked.every((each) => each.card?.group === touch.card?.group);
  const joins = view.picks.includes(touch.zone) || (alike && carriesOf(view, joined, false).length);
  return joins ? joined : [touch];
}

/**
 * A gesture's action with its cards named, as the engine reads it.
 * @param {string} action
 * @param {Touch[]} cards
 * @param {string} [onto] the code of the card that they are put on
 */
export function spelt(action, cards, onto) {
  return filled(action, { cards: cards.map(({ card }) => card?.code).join(" "), onto }).trim();
}

/**
 * @param {Touch} first
 * @param {Touch} second
 */
export function isSame(first, second) {
  return first.zone === second.zone && first.key === second.key;
}
