// "What has happened": a line for each move, the latest first.

import { fromHtml } from "../dom.js";
import { tag, withCards } from "../html.js";
import { settings } from "../site/settings.js";

/** @import { Round } from "./round.js" */

export class Log {
  #list;

  /**
   * @param {HTMLElement} root a table's. Not all have a log.
   * @param {Round} round
   */
  constructor(root, round) {
    this.#list = root.querySelector(".ks-log ol");
    if (!this.#list || round.saved.moves.length === 0) return;
    // The table does not wait for these, and the lines of new moves go above them.
    round.story().then((lines) => this.#list?.append(...lines.map(item).reverse()), console.warn);
  }

  /** @param {string} line */
  add(line) {
    this.#list?.prepend(item(line));
  }
}

/** @param {string} line */
function item(line) {
  return fromHtml(tag("li", {}, withCards(line, settings.cardNames)));
}
