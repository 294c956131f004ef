// Learn's coached game as a step of an assignment. It is the pupil's own, and leaves Learn's alone.

import { closest, one } from "../dom.js";
import { Unreadable } from "../engine/client.js";
import { Match } from "../game/match.js";
import { Sitting } from "../game/sitting.js";
import { chosenRules } from "../site/house-rules.js";

/** @import { Round } from "../game/round.js" */
/** @import { Syllabus } from "./syllabus.js" */

/**
 * @typedef {object} Watcher
 * @property {(table: HTMLElement) => void} onShown it must put the table on the page
 * @property {() => void} onMoved
 * @property {() => void} onOver
 * @property {(error: unknown) => void} onFailure
 */

export class FirstGame {
  #template;
  #first;
  #sitting;
  /** Set while the game is on show. @type {Watcher | undefined} */
  #watcher;

  /**
   * @param {HTMLTemplateElement} template
   * @param {string} assignment its id
   * @param {Syllabus["firstGames"][number]} first
   */
  constructor(template, assignment, first) {
    this.#template = template;
    this.#first = first;
    this.#sitting = new Sitting(`assignment-game.${assignment}.${first.game}`, {
      show: (round, isFollowing) => this.#showTable(round, isFollowing),
      fail: (error) => this.#watcher?.onFailure(error),
      onMoved: (round) => (round.now.over ? this.#watcher?.onOver() : this.#watcher?.onMoved()),
    });
  }

  /** @param {Watcher} watcher */
  show(watcher) {
    this.#watcher = watcher;
    this.#open().catch((error) => watcher === this.#watcher && watcher.onFailure(error));
  }

  leave() {
    this.#watcher = undefined;
    this.#sitting.leave();
  }

  clear() {
    this.leave();
    this.#sitting.save.store.clear();
  }

  async #open() {
    try {
      if (await this.#sitting.resume()) return;
    } catch (error) {
      // The sitting knows that it cannot be read, and deals over it.
      if (!(error instanceof Unreadable)) throw error;
    }
    if (!this.#watcher) return;
    const setup = { ...this.#first.setup, rules: chosenRules(this.#first.game) };
    await this.#sitting.begin({ setup, pace: "wait", moves: [], coach: { told: [] } });
  }

  /**
   * @param {Round} round
   * @param {boolean} isFollowing
   */
  #showTable(round, isFollowing) {
    const table = one(document.importNode(this.#template.content, true), "*");
    table.dataset.scenario = "first-game";
    this.#watcher?.onShown(table);
    const match = new Match(table, round, this.#first.isRace, isFollowing);
    table.addEventListener("click", ({ target }) => {
      if (closest(target, "[data-control=hint]")) match.hint();
    });
    if (round.now.over) this.#watcher?.onOver();
    return match;
  }
}
