// One round as the engine knows it: its latest state, and the moves that are saved.

import { call } from "../engine/client.js";

/** @import { Rung } from "../types.js" */
/** @import { Saved, Turn } from "./types.js" */

/** For so many milliseconds after a rival's move, a player may not yet have noticed it. */
const REACTION = 2000;

export class Round {
  /** By seat, the table before the others' latest moves. @type {Map<number, {state: string, at: number}>} */
  #unnoticed = new Map();
  #onChange;

  /**
   * @param {Saved} saved
   * @param {(saved: Saved) => void} onChange
   */
  static async deal(saved, onChange) {
    const turn = await call({ call: "deal", setup: saved.setup, moves: saved.moves });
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
    const before = this.#unnoticed.get(seatOf(action));
    const seen = before && performance.now() - before.at < REACTION ? before.state : this.now.state;
    return this.#advance({ call: "move", action, seen });
  }

  /** @param {string} seen the state at which the computer began to think */
  computerMoves(seen) {
    return this.#advance({ call: "computer", seen });
  }

  /** @returns {Promise<Rung[]>} */
  async hints() {
    return (await call({ call: "advise", setup: this.saved.setup, state: this.now.state })).ladder;
  }

  /** @returns {Promise<{lesson: object, file: string}>} */
  record() {
    return call({ call: "record", setup: this.saved.setup, moves: this.saved.moves });
  }

  /** @param {Record<string, string>} request */
  async #advance(request) {
    const { state } = this.now;
    /** @type {Turn} */
    const turn = await call({ ...request, setup: this.saved.setup, state });
    this.now = turn;
    if (turn.moves.length === 0) return turn;
    this.#noteRival(seatOf(turn.moves[0]), state);
    this.saved = { ...this.saved, moves: [...this.saved.moves, ...turn.moves] };
    this.#onChange(this.saved);
    return turn;
  }

  /**
   * @param {number} mover
   * @param {string} before
   */
  #noteRival(mover, before) {
    const at = performance.now();
    for (let seat = 1; seat <= this.saved.setup.people; seat++) {
      const earlier = this.#unnoticed.get(seat);
      const state = earlier && at - earlier.at < REACTION / 2 ? earlier.state : before;
      if (seat === mover) this.#unnoticed.delete(seat);
      else this.#unnoticed.set(seat, { state, at });
    }
  }
}

/** @param {string} action one that names no seat is the first person's */
function seatOf(action) {
  return Number.parseInt(action, 10) || 1;
}
