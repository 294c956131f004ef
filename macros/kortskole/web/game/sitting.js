// A saved game at this tab's table: taking it up, dealing over it, and following other tabs.

import { Unreadable } from "../engine/client.js";
import { ask } from "../site/confirm.js";
import { texts } from "../site/settings.js";
import { unanswered, whichWins } from "./copies.js";
import { Round } from "./round.js";
import { Save } from "./save.js";

/** @import { Match } from "./match.js" */
/** @import { Saved } from "./types.js" */

/**
 * @typedef {object} Page
 * @property {(round: Round, isFollowing: boolean) => Match} show `isFollowing` another tab
 * @property {(error: unknown) => void} fail the table could not be brought up to date
 * @property {(round: Round) => void} [onMoved] called once the move is saved
 */

export class Sitting {
  /** @type {Match | undefined} */
  match;
  /** Counts what the reader has asked for, so that a late reply takes no table. */
  #wishes = 0;
  /** The game that the reader has been told cannot be opened. @type {Saved | undefined} */
  #unreadable;
  #page;

  /**
   * @param {string} name the record's
   * @param {Page} page
   */
  constructor(name, page) {
    this.save = Save.named(name);
    this.#page = page;
    // A page in the back/forward cache hears of no change, but looks when it comes back.
    for (const type of ["storage", "pageshow", "visibilitychange"])
      window.addEventListener(type, () => this.#follow());
    window.addEventListener("pagehide", () => this.#keepUnanswered());
  }

  /** Whether there is one to go back to, as far as is known. */
  get hasGame() {
    const { game } = this.save;
    return Boolean(game) && whichWins(this.#unreadable, game) !== "same";
  }

  /**
   * Put the saved game on the table. Rejects with `Unreadable` if the engine makes no sense of it.
   * @param {(round: Round) => boolean} [isWanted]
   * @returns {Promise<boolean>} false if there is none, or it is not wanted
   */
  async resume(isWanted = () => true, isFollowing = false) {
    const wish = this.leave();
    const saved = this.save.game;
    if (!saved) return false;
    const round = await this.#deal(saved).catch((error) => {
      if (wish !== this.#wishes) return;
      if (error instanceof Unreadable) this.#unreadable = saved;
      throw error;
    });
    if (!round || wish !== this.#wishes) return true;
    if (!isWanted(round)) return false;
    if (unanswered(saved).length > 0 && this.save.advance(saved, round.saved))
      await round.makeUp(unanswered(saved));
    if (wish === this.#wishes) this.show(round, isFollowing);
    return true;
  }

  /**
   * Deal a new game. If the saved one is unfinished, the reader chooses between them.
   * @param {Saved} fresh
   * @param {string} question
   * @param {string} yes
   * @returns {Promise<unknown>}
   */
  async begin(fresh, question = texts.game_replace, yes = texts.game_replace_yes) {
    const wish = this.leave();
    const old = this.save.game;
    const isUnfinished = old && (await this.#isUnfinished(old));
    if (wish !== this.#wishes) return;
    const choices = { keep: texts.game_go_on, replace: yes };
    const choice = isUnfinished && (await ask(question, choices, "keep"));
    if (wish !== this.#wishes) return;
    if (choice === "keep" && this.save.game) return this.resume();
    const round = await this.#deal({ ...fresh, id: Math.random().toString(36).slice(2, 10) });
    if (wish !== this.#wishes) return;
    if (this.save.replace(old, round.saved)) this.show(round);
    else await this.begin(fresh, question, yes);
  }

  /**
   * Deal a match's next round.
   * @param {Saved} ended
   * @param {Saved} next
   */
  async goOn(ended, next) {
    const wish = this.leave();
    const round = await this.#deal(next);
    if (wish !== this.#wishes) return;
    // If another tab has come first, showing the round finds that out.
    this.save.advance(ended, next);
    this.show(round);
  }

  /** @param {Round} round */
  show(round, isFollowing = false) {
    this.leave();
    this.match = this.#page.show(round, isFollowing);
    this.#follow();
  }

  /** Stop the table, and forget what was on its way there. */
  leave() {
    this.match?.close();
    this.match = undefined;
    this.#wishes += 1;
    return this.#wishes;
  }

  /** @param {Saved} saved */
  #deal(saved) {
    return Round.deal(saved, {
      keep: (before, after) => {
        const isKept = this.save.advance(before, after);
        if (!isKept) this.#follow();
        return isKept;
      },
      onMoved: this.#page.onMoved,
    });
  }

  /** @param {Saved} saved */
  async #isUnfinished(saved) {
    const isBegun =
      saved.moves.length + unanswered(saved).length > 0 || Number(saved.setup.round) > 1;
    if (!isBegun || !this.hasGame) return false;
    try {
      return !(await this.#deal(saved)).isFinished;
    } catch (error) {
      if (error instanceof Unreadable) return true;
      throw error;
    }
  }

  /** Bring the table and the record into line, if another tab has written. */
  #follow() {
    const { match } = this;
    const stored = this.save.game;
    if (!match) return;
    const { round } = match;
    const winner = whichWins(round.saved, stored);
    if (winner === "mine" && stored) this.save.advance(round.saved, round.saved);
    if (winner === "mine" || winner === "same" || (winner === "other" && round.isFinished)) {
      // It was stopped while it was hidden, and the record has come back to it since.
      if (match.isClosed) this.show(round, true);
      return;
    }
    match.close(winner === "stored" ? texts.game_elsewhere : "");
    // Nobody is looking, and the tab that is played in needs the processor.
    if (document.hidden) return;
    const done = winner === "stored" ? this.resume(undefined, true) : this.#choose(round);
    done.catch(this.#page.fail);
  }

  /** @param {Round} round this tab's, whose place another game has taken */
  async #choose(round) {
    const wish = this.leave();
    const choices = { theirs: texts.game_dealt_go, mine: texts.game_dealt_stay };
    const choice = await ask(texts.game_dealt_elsewhere, choices, "theirs");
    if (wish !== this.#wishes || (choice === "theirs" && (await this.resume()))) return;
    this.save.replace(this.save.game, round.saved);
    this.show(round);
  }

  #keepUnanswered() {
    const { match } = this;
    const actions = match?.unanswered ?? [];
    if (!match || actions.length === 0) return;
    const { saved } = match.round;
    this.save.advance(saved, { ...saved, pending: { after: saved.moves.length, actions } });
  }
}
