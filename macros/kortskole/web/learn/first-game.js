// The coached first game, which is kept as it goes.

import { one } from "../dom.js";
import { isReady, Unreadable } from "../engine/client.js";
import { Match } from "../game/match.js";
import { isWhole, Round } from "../game/round.js";
import { firstGameName, note } from "../site/learning.js";
import { texts } from "../site/settings.js";
import { Store } from "../site/store.js";

/** @import { Frame } from "../course/frame.js" */
/** @import { Saved, Setup } from "../game/types.js" */

export class FirstGame {
  /** @type {Match | undefined} */
  #match;
  /** @type {Store<{game?: Saved}>} */
  #store;
  #showings = 0;
  #frame;
  #setup;
  #onOver;

  /**
   * @param {Frame} frame
   * @param {Setup} setup
   * @param {() => void} onOver
   */
  constructor(frame, setup, onOver) {
    this.#frame = frame;
    this.#setup = setup;
    this.#onOver = onOver;
    this.#store = new Store(firstGameName(frame.game), 1, {}, isWhole);
  }

  /**
   * Rejects if Python cannot be had.
   * @param {URL} next
   * @param {boolean} [anew]
   */
  async show(next, anew = false) {
    this.leave();
    const showing = this.#showings;
    const fresh = { setup: this.#setup, pace: "wait", moves: [], coach: { told: [] } };
    if (!isReady()) this.#frame.showWaiting();
    const round = await this.#deal(anew ? fresh : (this.#store.data.game ?? fresh))
      .catch((error) => (error instanceof Unreadable ? this.#deal(fresh) : Promise.reject(error)))
      .catch((error) => (showing === this.#showings ? Promise.reject(error) : null));
    if (!round || showing !== this.#showings) return;
    const root = this.#frame.show("match");
    root.dataset.scenario = "first-game";
    one(root, "[data-control=next]").setAttribute("href", next.href);
    this.#match = new Match(root, round, this.#frame.isRace);
  }

  hint() {
    this.#match?.hint();
  }

  /** A game that is under way is not given up by a stray tap. */
  get mayGiveUp() {
    const round = this.#match?.round;
    return !round || round.now.over || !round.saved.moves.length || confirm(texts.learn_give_up);
  }

  leave() {
    this.#showings += 1;
    this.#match?.close();
    this.#match = undefined;
  }

  /** @param {Saved} saved */
  async #deal(saved) {
    /** @type {Round | undefined} */
    let round;
    round = await Round.deal(saved, (game) => {
      this.#store.data = { game };
      if (round?.now.over) this.#noteEnd(round);
    });
    return round;
  }

  /** @param {Round} round */
  #noteEnd({ told, now }) {
    note(this.#frame.game, "met", ...told);
    note(this.#frame.game, "seen", "game", ...(now.cheer ? ["won"] : []));
    this.#onOver();
  }
}
