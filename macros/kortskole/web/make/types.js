// The JSON that `cardrules.bridge.making` takes and sends.

/** @import { Answer, Frame, Pointer, Rules, Scene, View } from "../types.js" */

/**
 * A game that has been played. The example has the steps after `first`, up to and with `last`.
 * @typedef {{position: object, steps: {do: string[], say: string}[], first: number, last: number}} Story
 */

/**
 * What is stored. It holds only public notation, so that any later engine can read it.
 * @typedef {object} Draft
 * @property {string} game
 * @property {Rules} rules
 * @property {object} position
 * @property {string} ask
 * @property {string[]} moves
 * @property {string} goal
 * @property {string} teaches empty for the one that the engine suggests, as are the texts
 * @property {string} task
 * @property {string} solved
 * @property {Story | null} story
 */

/** @typedef {{name: string, label: string, chosen: string, ways: {word: string, label: string}[], isHouseRule: boolean}} Option */

/**
 * @typedef {object} Laid
 * @property {Draft} draft
 * @property {View} view with the chosen cards face up, and the others face down
 * @property {{id: string, name: string, cards: (string | null)[]}[]} places
 * @property {{code: string, rank: string, suit: string, suitName: string}[]} deck
 * @property {Option[]} options
 * @property {string[]} houseRules what holds that is not as usual
 * @property {{text: string, place: string | null} | null} fault
 * @property {string[]} asks
 * @property {View} [seen] as the pupil will see it
 * @property {boolean} [isDealt] whether the pupil sees cards that the teacher did not choose
 */

/**
 * @typedef {object} Rehearsed
 * @property {string[]} moves
 * @property {View} view
 * @property {Frame[]} frames
 * @property {Answer | null} answer
 * @property {boolean} mayWait
 * @property {{word: string, text: string}[]} aims
 * @property {Story | null} story
 */

/**
 * @typedef {object} Proved
 * @property {string} [fault] with this, it has nothing else
 * @property {string} game
 * @property {string} rule
 * @property {object} lesson
 * @property {Rules} rules
 * @property {Scene} scene
 * @property {Pointer | null} look
 * @property {string} written what its link packs
 * @property {string} suggested the task's words, were none typed
 * @property {string} answer
 * @property {{id: string, text: string}[]} teachable
 */

export {};
