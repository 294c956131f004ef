// One round as the engine knows it: its latest state, and the moves that are saved.

import { call } from "../engine/client.js";

/** @import { Rung } from "../types.js" */
/** @import { Saved, Turn } from "./types.js" */

/** For so many milliseconds after a rival's move, a player may not yet have noticed it. */
const REACTION = 2000;

export class Round {
  /** The latest moves, each with the table before it. @type {{seat: number, state: string, at: number}[]} */
  #recent = [];
  #onChange;

  /**
   * @param {Saved} saved
   * @param {(saved: Saved) => void} onChange
   */
  static async deal(saved, onChange) {
    const { setup, moves, coach } = saved;
    const turn = await call({ call: "deal", setup, moves, told: coach?.told });
    onChange(saved);
    return new Round(saved, turn, onChange);
  }

  /**
   * @param {Saved} saved
   * @param {Turn} turn
   * @param {(saved: Saved) => void} onChange
   */
  constructor(saved, turn, onChange) {
    this.saved = saved;
    this.now = turn;
    this.#onChange = onChange;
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
    this.#onChange(this.saved);
  }

  /** @returns {Promise<Rung[]>} */
  async hints() {
    return (await call({ call: "advise", setup: this.saved.setup, state: this.now.state })).ladder;
  }

  /** @returns {Promise<{lesson: object, file: string}>} */
  record() {
    return call({ call: "record", setup: this.saved.setup, moves: this.saved.moves });
  }

  /** @param {Record<string, unknown>} request */
  async #advance(request) {
    const { state, tip } = this.now;
    const { setup, coach } = this.saved;
    // Advice is not told until the reader has had the chance to follow it.
    const isStillAdvice = request.call === "computer" && tip?.show;
    const told = coach && (isStillAdvice ? coach.told : this.told);
    /** @type {Turn} */
    const turn = await call({ ...request, setup, state, told });
    this.now = turn;
    if (told) this.saved = { ...this.saved, coach: { told } };
    if (turn.moves.length === 0) return turn;
    const latest = { seat: seatOf(turn.moves[0]), state, at: performance.now() };
    this.#recent = [...this.#recent.filter(isRecent), latest];
    this.saved = { ...this.saved, moves: [...this.saved.moves, ...turn.moves] };
    this.#onChange(this.saved);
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

/** @param {any} data a stored game. The engine judges the rest. */
export function isWhole(data) {
  const game = data?.game;
  const isCoachWhole = !game?.coach || Array.isArray(game.coach.told);
  return game?.setup?.constructor === Object && Array.isArray(game.moves) && isCoachWhole;
}
