// What the build tells every page's scripts.

import { one } from "../dom.js";

/**
 * Addresses are relative to the site's root.
 * @typedef {object} Settings
 * @property {string} language
 * @property {{folder: string, bytes: number, games: Record<string, string>}} runtime
 * @property {Record<string, string>} texts
 * @property {import("../types.js").CardNames} cardNames
 * @property {Record<string, GamePages>} games
 * @property {Record<string, Record<string, boolean | number | string>>} houseRules each game's usual switches
 * @property {Record<string, import("../types.js").Rules>} siteRules by game, for a reader with none of their own
 * @property {Record<string, (false | number | string)[]>} houseRuleValues for each `game.switch` that takes one
 * @property {Record<string, SwitchFacts>} switches by `game.switch`
 * @property {Record<string, string>} rankNames as in "a seven", for those that can be given a power
 * @property {Record<string, string>} rules the address of each rule
 * @property {string | null} maker where a task is made, if the site has that page
 * @property {Record<string, string[]>} sections the scenarios at each address
 */

/**
 * All but the name are by a value's word, such as `7`, `on` or `off`.
 * @typedef {object} SwitchFacts
 * @property {string} name
 * @property {Record<string, string>} [labels]
 * @property {Record<string, string>} [ranks] the rank that gets a power
 * @property {Record<string, string>} [needs] the switch that brings that rank into the deck
 */

/** @typedef {{name: string, rules: string, learn?: string, practice?: string, play?: string}} GamePages */

/** @type {Settings} */
export const settings = JSON.parse(one(document, "#kortskole-settings").textContent ?? "");
export const { texts } = settings;

/** @param {string} name */
export function assetUrl(name) {
  return new URL(`../${name}`, import.meta.url);
}

/** @param {string} address */
export function siteUrl(address) {
  return new URL(address, assetUrl("../../"));
}
