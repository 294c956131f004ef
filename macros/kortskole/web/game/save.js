// The place where one game is saved. No tab writes there without looking at what it holds.

import { Store } from "../site/store.js";
import { whichWins } from "./copies.js";

/** @import { Saved } from "./types.js" */

export class Save {
  /** @param {Store<{game?: Saved}>} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {string} name */
  static named(name) {
    return new Save(new Store(name, 1, {}, isWhole));
  }

  get game() {
    return this.store.data.game;
  }

  /**
   * Save what has followed from a copy, unless another tab has come further or dealt anew.
   * @param {Saved} before
   * @param {Saved} after
   */
  advance(before, after) {
    return this.#write(after, (stored) => ["same", "mine"].includes(whichWins(before, stored)));
  }

  /**
   * Put a game in the place of the one that the reader was asked about, if it is still as it was.
   * @param {Saved | undefined} old
   * @param {Saved} game
   */
  replace(old, game) {
    return this.#write(game, (stored) => !stored || whichWins(old, stored) === "same");
  }

  /**
   * @param {Saved} game
   * @param {(stored: Saved | undefined) => boolean} mayReplace
   */
  #write(game, mayReplace) {
    if (!mayReplace(this.game)) return false;
    // With storage full the writing comes later, and by then another tab may have written.
    this.store.change((data) => (mayReplace(data.game) ? { game } : data));
    return true;
  }
}

/** @param {any} data a stored game. The engine judges the rest. */
export function isWhole(data) {
  const game = data?.game;
  const isCoachWhole = !game?.coach || Array.isArray(game.coach.told);
  return game?.setup?.constructor === Object && Array.isArray(game.moves) && isCoachWhole;
}
