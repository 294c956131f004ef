// The JSON that `cardrules.bridge.matches` takes and sends.

/** @import { Answer, Frame, Pointer, View } from "../types.js" */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {Record<string, boolean | number | string>} rules
 * @property {number} seed
 * @property {number} seats
 * @property {number} people
 * @property {string} strength
 * @property {boolean} clock
 * @property {boolean} refill
 * @property {number | null} target
 * @property {number} [round]
 * @property {number[]} [scores]
 * @property {number} [lead] who begins the first round
 * @property {boolean} [first] a beginner's, which has no countdown and may end early
 */

/**
 * What is stored. It holds only public notation, so that any later engine can read it.
 * @typedef {object} Saved
 * @property {string} [id] tells it from another game of the same deal
 * @property {Setup} setup
 * @property {string} pace
 * @property {string[]} moves
 * @property {{told: string[]}} [coach] if it is on, the topics that it has been through
 * @property {number} [ended] the number of moves with which the whole game or match ended
 * @property {{after: number, actions: string[]}} [pending] unanswered when the page closed
 */

/** @typedef {{text: string, topics: string[], show?: Pointer | null, look?: Pointer | null}} Tip */

/**
 * @typedef {object} Turn
 * @property {string} state opaque, and never put in the page
 * @property {number} deal the number that gives this round's cards
 * @property {number} [lead] who has begun it, in a game whose lead moves on
 * @property {View} view
 * @property {Frame[]} frames
 * @property {Answer | null} answer
 * @property {string[]} moves those that this call made
 * @property {string | null} task what the reader has to do before play can begin
 * @property {string[]} standing
 * @property {string | null} countdown the move that starts a race
 * @property {"glance" | "thought" | null} computer what its next move takes, if it has one
 * @property {boolean} over
 * @property {boolean} cheer
 * @property {Setup | null} nextRound
 * @property {Tip | null} [tip] what the coach says
 */

export {};
