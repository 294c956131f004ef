// All that a table is told. Nothing else of the page reaches this folder, which `biome.json` sees to.

/** @import { CardNames, View } from "../types.js" */
/** @import { Intent } from "./gestures.js" */

/**
 * @typedef {object} Options
 * @property {View} view the first to show
 * @property {CardNames} cardNames spoken, by code
 * @property {Texts} texts
 * @property {(rule: string) => string | undefined} ruleUrl where an answer's link to a rule leads
 * @property {() => boolean} mayAnimate asked each time, since the reader's wish can change
 * @property {() => boolean} isOpen whether moves are wanted
 * @property {(intent: Intent) => Promise<unknown>} act called when the move's turn has come
 * @property {() => boolean} isReady until it is, a slow move or hint gets a note that it must wait
 * @property {(error: unknown) => string} explain gives the note for a job that has failed
 * @property {() => void} [onMove] a move is made, and has yet to be answered
 * @property {() => void} [onAnswer] an answer is shown
 * @property {(hasMore: boolean) => void} [onHints] whether the next hint would add to one just given
 */

/**
 * @typedef {object} Texts
 * @property {string} pickFirst a target was tapped with no card to put there
 * @property {string} moveWaits
 * @property {string} hintWaits
 * @property {string} why the link to the rule, in any answer but a hint
 * @property {string} readRule the same link in a hint
 */

export {};
