// The JSON that `cardrules.bridge` sends. Lengths are in card widths.

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * @typedef {object} Card
 * @property {number} index its place in the zone, as the engine counts
 * @property {string} [code] missing for a card that lies face down
 * @property {number} [group] cards of one group stack, and may be picked together
 */

/**
 * @typedef {object} Zone
 * @property {string} id
 * @property {"pile" | "row" | "hand"} shape
 * @property {Box} box
 * @property {number} scale
 * @property {string | null} label written on the felt
 * @property {boolean} spent its cards have left the game
 * @property {boolean} far turned to face a second person
 * @property {string} name spoken, with the count
 * @property {number} count
 * @property {Card[]} cards those to draw, which in a pile is only the top
 */

/**
 * @typedef {object} Tap
 * @property {string} zone
 * @property {string} action
 * @property {number | null} index
 * @property {boolean} grace
 * @property {boolean} repeats
 * @property {boolean | null} far with two people, which half of the zone
 */

/**
 * @typedef {object} Carry
 * @property {string} source
 * @property {string} target
 * @property {string} action with `{cards}` and `{onto}` to fill in
 * @property {boolean} several
 * @property {boolean} dragOnly
 */

/**
 * @typedef {object} View
 * @property {number} width
 * @property {number} height
 * @property {Zone[]} zones
 * @property {{box: Box, name: string, status: string | null, score?: string, far?: boolean}[]} nameplates
 * @property {Box} buttonBox
 * @property {Box | null} farButtonBox only with a person at each end
 * @property {string | null} result shown in place of the buttons once the game is over
 * @property {{action: string, label: string, far: boolean, idle?: true}[]} buttons
 * @property {Tap[]} taps
 * @property {Carry[]} carries
 * @property {string[]} picks
 * @property {Box} [factBox]
 * @property {{name: string, text: string, sign?: string}[]} [facts]
 * @property {Chooser[]} [choosers]
 */

/**
 * What must be chosen before an action is a whole move.
 * @typedef {object} Chooser
 * @property {string} action with one card at most
 * @property {string} prompt
 * @property {string} cancel
 * @property {{word: string, label: string, sign?: string}[]} options the word ends the action
 */

/** @typedef {Record<string, boolean | number | string>} Rules a game's unusual switches, by name */
/** @typedef {{zone: string, index: number}} Spot */
/** @typedef {{zones: Zone[], flights: {source: Spot, target: Spot}[], fullTrick?: boolean}} Frame */
/** @typedef {{sources: Spot[], target: Spot | null, button: string | null, choice?: string}} Pointer */
/** @typedef {{text: string, rule?: string, rules?: Rules, look?: Pointer, show?: Pointer}} Rung */

/**
 * @typedef {object} Answer
 * @property {"refused" | "out_of_reach" | "good" | "solved" | "note" | "hint"} kind
 * @property {string} text
 * @property {string} [earlier] what there was no room for; it is still read aloud
 * @property {string} [before] earlier news, which is shown but not read aloud again
 * @property {string | null} [rule]
 * @property {{name: string, strip: {label: string, fits: boolean, suit?: string}[]} | null} [ranks]
 * @property {Rules} [rules] the table's, where it names a rule
 * @property {{switch: string, text: string}[]} [houseRules]
 * @property {Pointer} [show] the move that it tells the reader to make
 * @property {boolean} [hasStar] set by the page, for a clean solution
 * @property {boolean} [blameless] the goal is out of reach through no fault of the reader's
 */

/**
 * @typedef {object} Scene
 * @property {string} [state] opaque, and never put in the page
 * @property {View} view
 * @property {string} task
 * @property {boolean} solved
 * @property {[done: number, total: number]} tally
 * @property {string[]} choices
 * @property {[shown: number, last: number] | null} step
 * @property {{on: boolean, name: string}[]} [imposed] where it departs from the reader's house rules
 */

/** @typedef {Scene & {answer: Answer, frames: Frame[]}} Reply */
/** @typedef {Record<string, string>} CardNames */

export {};
