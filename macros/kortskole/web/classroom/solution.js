// The engine's own way through a scenario, under the house rules of the scene that it is given.

import { call } from "../engine/client.js";
import { carrying, spelt, tapAt } from "../table/gestures.js";

/** @import { Pointer, Rung, Scene, Spot, View } from "../types.js" */

/**
 * The next action towards the goal. There is none once the goal is out of reach.
 * @param {string | object} lesson the id of one of the site's, or a whole lesson
 * @param {Scene} scene one that is not solved
 * @returns {Promise<string | undefined>}
 */
export async function nextAction(lesson, { state, step, choices, view }) {
  if (step) return `step ${step[0] + 1}`;
  // No hint gives a choice away, but calls change nothing, so each can be tried.
  for (const index of choices.keys()) {
    const action = `choose ${index + 1}`;
    if ((await call({ lesson, call: "act", state, action })).solved) return action;
  }
  /** @type {{ladder: Rung[]}} */
  const { ladder } = await call({ lesson, call: "hint", state });
  const pointer = ladder.at(-1)?.show;
  return pointer && actionAt(view, pointer);
}

/**
 * What following a hint's finger does.
 * @param {View} view
 * @param {Pointer} pointer
 */
function actionAt(view, { sources, target, button }) {
  const touch = (/** @type {Spot} */ { zone, index }) => ({
    zone,
    card: view.zones.find(({ id }) => id === zone)?.cards.find((card) => card.index === index),
  });
  const cards = sources.map(touch);
  if (button) return spelt(button, cards);
  return (target ? carrying(view, cards, touch(target), true) : tapAt(view, cards[0]))?.action;
}
