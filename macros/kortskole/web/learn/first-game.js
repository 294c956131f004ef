// The coached first game, which is kept as it goes.

import { one } from "../dom.js";
import { isReady, Unreadable } from "../engine/client.js";
import { Match } from "../game/match.js";
import { Sitting } from "../game/sitting.js";
import { firstGameName, note } from "../site/learning.js";
import { texts } from "../site/settings.js";

/** @import { Frame } from "../course/frame.js" */
/** @import { Round } from "../game/round.js" */
/** @import { Setup } from "../game/types.js" */

export class FirstGame {
  #next = "";
  /** Set while the game is on show. @type {((error: unknown) => void) | undefined} */
  #onFailure;
  #sitting;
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
    this.#sitting = new Sitting(firstGameName(frame.game), {
      show: (round, isFollowing) => this.#showTable(round, isFollowing),
      fail: (error) => this.#onFailure?.(error),
      onMoved: (round) => round.now.over && this.#noteEnd(round),
    });
  }

  /**
   * @param {URL} next
   * @param {boolean} anew a game that is under way is not given up without a question
   * @param {(error: unknown) => void} onFailure called if Python cannot be had
   */
  show(next, anew, onFailure) {
    this.#next = next.href;
    this.#onFailure = onFailure;
    if (!isReady()) this.#frame.showWaiting();
    this.#open(anew).catch((error) => this.#onFailure?.(error));
  }

  hint() {
    this.#sitting.match?.hint();
  }

  leave() {
    this.#onFailure = undefined;
    this.#sitting.leave();
  }

  /** @param {boolean} anew */
  async #open(anew) {
    try {
      if (!anew && (await this.#sitting.resume())) return;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#frame.notify("game", texts.learn_unreadable);
    }
    const fresh = { setup: this.#setup, pace: "wait", moves: [], coach: { told: [] } };
    await this.#sitting.begin(fresh, texts.learn_give_up, texts.restart);
  }

  /**
   * @param {Round} round
   * @param {boolean} isFollowing
   */
  #showTable(round, isFollowing) {
    const root = this.#frame.show("match");
    root.dataset.scenario = "first-game";
    one(root, "[data-control=next]").setAttribute("href", this.#next);
    return new Match(root, round, this.#frame.isRace, isFollowing);
  }

  /** @param {Round} round */
  #noteEnd({ told, now }) {
    note(this.#frame.game, "met", ...told);
    note(this.#frame.game, "seen", "game", ...(now.cheer ? ["won"] : []));
    this.#onOver();
  }
}
