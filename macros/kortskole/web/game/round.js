// One round as the engine knows it: its latest state, and the moves that are saved.

import { call, Unreadable } from "../engine/client.js";

/** @import { Rung } from "../types.js" */
/** @import { Saved, Turn } from "./types.js" */

/** For so many milliseconds after a rival's move, a player may not yet have noticed it. */
const REACTION = 2000;

/**
 * @typedef {object} Keeper
 * @property {(before: Saved, after: Saved) => boolean} keep false if `before` is out of date
 * @property {(round: Round) => void} [onMoved]
 */

export class Round {
  /** The latest moves, each with the table before it. @type {{seat: number, state: string, at: number}[]} */
  #recent = [];
  #keeper;

  /**
   * @param {Saved} saved
   * @param {Keeper} keeper
   */
  static async deal({ pending: _, ...saved }, keeper) {
    const { setup, moves, coach } = saved;
    const turn = await call({ call: "deal", setup, moves, told: coach?.told });
    return new Round(saved, turn, keeper);
  }

  /**
   * @param {Saved} saved
   * @param {Turn} turn
   * @param {Keeper} keeper
   */
  constructor(saved, turn, keeper) {
    this.saved = saved;
    this.now = turn;
    this.#keeper = keeper;
  }

  /** A round of a match that is still open is not. */
  get isFinished() {
    return this.now.over && !this.now.nextRound;
  }

  /** @param {number} seat the move that started the race is nobody's */
  hasMoved(seat) {
    return this.saved.moves.slice(1).some((move) => seatOf(move) === seat);
  }

  /** @param {string[]} actions those that had no answer when the page closed */
  async makeUp(actions) {
    try {
      for (const action of actions) if (!this.now.over) await this.move(action);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  }

  /** @param {string} action */
  move(action) {
    const ownLast = this.#recent.findLastIndex(({ seat }) => seat === seatOf(action));
    const unnoticed = this.#recent.slice(ownLast + 1).filter(isRecent);
    const seen = unnoticed.map(({ state }) => state);
    return this.#advance({ call: "move", action, seen });
  }

  /** @param {string} seen the state at which the computer began to think */
  computerMoves(seen) {
    return this.#advance({ call: "computer", seen });
  }

  /** All that the coach has told, with what it is saying now. */
  get told() {
    return [...new Set([...(this.saved.coach?.told ?? []), ...(this.now.tip?.topics ?? [])])];
  }

  /** @param {boolean} isOn */
  async switchCoach(isOn) {
    const { coach, ...uncoached } = this.saved;
    const asked = { call: "coach", setup: uncoached.setup, state: this.now.state, told: [] };
    this.now = { ...this.now, tip: isOn ? (await call(asked)).tip : null };
    this.saved = isOn ? { ...uncoached, coach: { told: [] } } : uncoached;
    this.#keeper.keep(this.saved, this.saved);
  }

  /** @returns {Promise<Rung[]>} */
  async hints() {
    return (await call({ call: "advise", setup: this.saved.setup, state: this.now.state })).ladder;
  }

  /** @returns {Promise<string[]>} what was said of each move so far */
  async story() {
    return (await call({ call: "story", setup: this.saved.setup, moves: this.saved.moves })).lines;
  }

  /** @returns {Promise<{lesson: object, file: string}>} */
  record() {
    return call({ call: "record", setup: this.saved.setup, moves: this.saved.moves });
  }

  /**
   * @param {Record<string, unknown>} request
   * @returns {Promise<Turn | undefined>} none if another tab has taken the game on meanwhile
   */
  async #advance(request) {
    const { state, tip } = this.now;
    const { setup, coach } = this.saved;
    // Advice is not told until the reader has had the chance to follow it.
    const isStillAdvice = request.call === "computer" && tip?.show;
    const told = coach && (isStillAdvice ? coach.told : this.told);
    /** @type {Turn} */
    const turn = await call({ ...request, setup, state, told });
    const moves = [...this.saved.moves, ...turn.moves];
    const ended = turn.over && !turn.nextRound && { ended: moves.length };
    const saved = { ...this.saved, moves, ...ended, ...(told && { coach: { told } }) };
    if (!this.#keeper.keep(this.saved, saved)) return;
    this.now = turn;
    this.saved = saved;
    if (turn.moves.length === 0) return turn;
    const latest = { seat: seatOf(turn.moves[0]), state, at: performance.now() };
    this.#recent = [...this.#recent.filter(isRecent), latest];
    this.#keeper.onMoved?.(this);
    return turn;
  }
}

/** @param {{at: number}} move */
function isRecent({ at }) {
  return performance.now() - at < REACTION;
}

/** @param {string} action one that names no seat is the first person's */
function seatOf(action) {
  return Number.parseInt(action, 10) || 1;
}
