// What the build says can be assigned besides written tasks: each game's rules and first game.

import { one } from "../dom.js";
import { settings } from "../site/settings.js";

/** @import { Setup } from "../game/types.js" */

/**
 * @typedef {object} Syllabus
 * @property {{id: string, title: string, isPractised: boolean, switch?: string}[]} rules in the order they are taught. One with a `switch` is a house rule.
 * @property {{game: string, setup: Setup, isRace: boolean}[]} firstGames
 * @property {{overview?: string, form?: string, maker?: string, projector?: string}} pages those that the project has, from the site's root
 */

/** @type {Syllabus} */
export const syllabus = JSON.parse(one(document, "#kortskole-syllabus").textContent ?? "");

/** @param {string} id */
export function findRule(id) {
  return syllabus.rules.find((rule) => rule.id === id);
}

/** @param {string} rule */
export function gameOfRule(rule) {
  return rule.split(".")[0];
}

/**
 * A card may name a rule that this site does not have, which then goes by its id.
 * @param {string} rule
 * @param {string[]} among if these are of several games, the game is named too
 */
export function titleOfRule(rule, among = []) {
  const [found, game] = [findRule(rule), gameOfRule(rule)];
  if (!found) return rule;
  const isMixed = among.some((other) => gameOfRule(other) !== game);
  return isMixed ? `${settings.games[game].name}: ${found.title}` : found.title;
}
