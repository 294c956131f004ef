// What the address says of a game: its deal, its seats, who leads, and its house rules.

import { query, setQueries, withQueries } from "../site/address.js";
import { chosenRules, useOwnRules, writtenFor } from "../site/house-rules.js";
import { texts } from "../site/settings.js";
import { filled, shortened } from "../text.js";

/** @import { Round } from "./round.js" */
/** @import { SetupForm } from "./setup.js" */
/** @import { Saved, Setup } from "./types.js" */

export class Link {
  #seed;
  #seats;
  #lead;
  #ignored;

  /** @param {SetupForm} form it is filled in from the address */
  constructor(form) {
    const { seed, ignored } = form.followLink();
    this.#seed = seed === null ? null : Number(seed);
    this.#seats = query("seats") === null ? null : form.read().setup.seats;
    this.#lead = form.read().setup.lead ?? 1;
    this.#ignored = ignored;
  }

  /**
   * Whether it may be a link to this game. Only the engine knows a later round's deal number.
   * @param {Saved} saved
   */
  mayMean({ setup, moves, ended }) {
    if (this.#seed === null && (this.#ignored.length > 0 || ended === moves.length)) return false;
    const mayBeDeal = [null, setup.seed].includes(this.#seed) || Number(setup.round) > 1;
    return mayBeDeal && [null, setup.seats].includes(this.#seats) && !hasOtherRules(setup);
  }

  /** @param {Round} round one that it may mean */
  means({ saved, now, isFinished }) {
    if (this.#seed === null) return !isFinished;
    const rounds = [
      [saved.setup.seed, saved.setup.lead],
      [now.deal, now.lead],
    ];
    return rounds.some(([seed, lead = 1]) => seed === this.#seed && lead === this.#lead);
  }

  /** @param {Setup} [setup] the saved game's */
  remarks(setup) {
    const notes = this.#ignored.map((each) =>
      filled(texts.game_ignored, { query: shortened(each, 60) }),
    );
    if (this.#seed !== null) notes.push(filled(texts.game_linked, { seed: this.#seed }));
    if (setup && hasOtherRules(setup)) notes.push(texts.game_other_rules);
    return notes.join(" ");
  }
}

/**
 * Make the address true of the round on the table.
 * @param {Round} round
 * @param {boolean} hasSeats whether their number can vary
 */
export function showInAddress(round, hasSeats) {
  if (hasOtherRules(round.saved.setup)) useOwnRules();
  setQueries(dealOf(round, hasSeats));
}

/**
 * @param {Round} round
 * @param {boolean} hasSeats
 */
export function linkTo(round, hasSeats) {
  const { game, rules = {} } = round.saved.setup;
  const queries = { ...dealOf(round, hasSeats), rules: writtenFor(game, rules) };
  return withQueries(location.pathname, queries);
}

/**
 * @param {Round} round
 * @param {boolean} hasSeats
 */
function dealOf({ saved, now }, hasSeats) {
  return {
    seed: `${now.deal}`,
    seats: hasSeats ? `${saved.setup.seats}` : null,
    lead: Number(now.lead) > 1 ? `${now.lead}` : null,
  };
}

/**
 * Whether the address carries house rules, and they are not this game's.
 * @param {Setup} setup
 */
function hasOtherRules({ game, rules }) {
  const own = writtenFor(game, rules ?? {});
  return query("rules") !== null && own !== writtenFor(game, chosenRules(game));
}
