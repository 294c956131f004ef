// Two tabs may each hold a copy of a saved game. This tells which of them counts.

/** @import { Saved } from "./types.js" */

/**
 * The copy that has come further wins. Of two that have parted and come as far, the stored one
 * does, so that both tabs reach the same verdict.
 * @param {Saved | undefined} mine
 * @param {Saved | undefined} stored
 * @returns {"same" | "mine" | "stored" | "other"} `other` if the stored one is another game
 */
export function whichWins(mine, stored) {
  if (!stored) return mine ? "mine" : "same";
  if (!mine || mine.id !== stored.id || mine.setup.seed !== stored.setup.seed) return "other";
  const rounds = (mine.setup.round ?? 1) - (stored.setup.round ?? 1);
  if (rounds === 0 && JSON.stringify(mine.setup) !== JSON.stringify(stored.setup)) return "other";
  const lead = rounds || mine.moves.length - stored.moves.length;
  if (lead !== 0) return lead > 0 ? "mine" : "stored";
  const hasParted = mine.moves.some((move, at) => move !== stored.moves[at]);
  return hasParted || unanswered(stored).length > unanswered(mine).length ? "stored" : "same";
}

/**
 * What the reader had done when the page closed, with no answer yet.
 * @param {Saved} saved
 * @returns {string[]}
 */
export function unanswered({ pending, moves }) {
  // A release that does not know of them carries them along while the game goes on.
  return pending?.after === moves.length && Array.isArray(pending.actions) ? pending.actions : [];
}
