// The page for a whole game: it shows the choices, the table, or the game that was played.

import { closest, one } from "../dom.js";
import * as engine from "../engine/client.js";
import { shortened } from "../html.js";
import { openShare } from "../sharing/dialog.js";
import { setQueries, withQueries } from "../site/address.js";
import { writtenFor } from "../site/house-rules.js";
import { texts } from "../site/settings.js";
import { offerSpeech } from "../site/speech.js";
import { Store } from "../site/store.js";
import { Match } from "./match.js";
import { download, review } from "./review.js";
import { isWhole, Round } from "./round.js";
import { newSeed, SetupForm } from "./setup.js";

/** @import { Scenario } from "../lesson/scenario.js" */
/** @import { Saved } from "./types.js" */

/** @param {HTMLElement} root */
export function start(root) {
  engine.start();
  new GamePage(root).open();
}

class GamePage {
  /** @type {Match | undefined} */
  #match;
  /** @type {Scenario | undefined} */
  #review;
  /** @type {Store<{game?: Saved}>} */
  #store;
  #root;
  #form;

  /** @param {HTMLElement} root */
  constructor(root) {
    const game = root.dataset.game ?? "";
    const form = /** @type {HTMLFormElement} */ (one(root, "form"));
    this.#root = root;
    this.#store = new Store(`game.${game}`, 1, {}, isWhole);
    this.#form = new SetupForm(form, game);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#attempt(() => this.#play(this.#form.read()));
    });
    root.addEventListener("click", ({ target }) => {
      const control = closest(target, "[data-control]")?.dataset.control;
      if (control && !closest(target, ".ks-review > .ks-scenario"))
        this.#attempt(() => this.#press(control));
      if (closest(target, ".ks-why")) this.#match?.pause();
    });
    one(root, ".ks-stage").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#match?.switchCoach(target.checked);
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.#match?.pause());
  }

  /** Go on with the saved game, unless the link is for another deal. */
  open() {
    const saved = this.#store.data.game;
    if (saved) this.#form.recall(saved);
    const { seed, ignored } = this.#form.followLink();
    const linked = this.#form.read().setup;
    const isSameDeal = saved?.setup.seed === linked.seed && saved.setup.seats === linked.seats;
    const resumes = saved && (seed === null ? ignored.length === 0 : isSameDeal);
    const notes = ignored.map((query) =>
      texts.game_ignored.replace("{query}", () => shortened(query, 60)),
    );
    if (seed !== null && !resumes) notes.push(texts.game_linked.replace("{seed}", seed));
    this.#showChoices(notes.join(" "));
    if (resumes) this.#attempt(() => this.#play(saved, seed === null));
  }

  /** @param {string} control */
  async #press(control) {
    const match = this.#match;
    const saved = this.#store.data.game;
    if (control === "go_on" && saved) await this.#play(saved);
    if (!match) return;
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      hint: () => match.hint(),
      pause: () => match.pause(),
      game_resume: () => match.resume(),
      game_new: () => this.#chooseAgain(match.round.saved),
      game_again: () => this.#playAgain(match.round),
      game_review: () => this.#stepThrough(match.round),
      game_back: () => this.#play(match.round.saved),
      game_save: () => download(match.round),
      game_share: () => this.#share(match),
    };
    await jobs[control]?.();
  }

  /**
   * @param {Saved} saved
   * @param {boolean} [onlyIfUnfinished]
   */
  async #play(saved, onlyIfUnfinished = false) {
    this.#match?.close();
    const round = await Round.deal(saved, (game) => {
      this.#store.data = { game };
    });
    if (onlyIfUnfinished && round.now.over && !round.now.nextRound) return;
    // Another deal may have come to the table while this one was being asked for.
    this.#match?.close();
    const table = this.#stage("match");
    this.#match = new Match(table, round, "race" in this.#root.dataset);
    one(table, "[name=coach]").toggleAttribute("checked", Boolean(saved.coach));
    offerSpeech((button) => one(table, ".ks-game-links").append(button), "ks-share");
    setQueries(dealOf(saved, this.#root));
    this.#notify(this.#store.keeps ? "" : texts.game_not_kept);
    table.focus({ preventScroll: true });
    table.scrollIntoView();
  }

  /** @param {Round} round */
  #playAgain({ saved, now }) {
    const anew = { ...saved.setup, seed: newSeed(), round: 1, scores: [] };
    return this.#play({ ...saved, setup: now.nextRound ?? anew, moves: [] });
  }

  /** @param {Round} round */
  async #stepThrough(round) {
    const root = one(this.#stage("review"), ".ks-scenario");
    this.#review = await review(root, round);
    root.focus({ preventScroll: true });
    root.scrollIntoView();
  }

  /** @param {Saved} saved */
  #chooseAgain(saved) {
    this.#match?.close();
    this.#form.recall(saved);
    this.#showChoices("");
    setQueries({ seed: null, seats: null });
    one(this.#root, "[type=submit]").focus();
  }

  /** @param {Match} match */
  #share(match) {
    const { saved } = match.round;
    match.pause();
    const rules = writtenFor(saved.setup.game, saved.setup.rules);
    const url = withQueries(location.pathname, { ...dealOf(saved, this.#root), rules });
    openShare({ url, title: document.title });
  }

  /** @param {string} notice */
  #showChoices(notice) {
    one(this.#root, ".ks-stage").replaceChildren();
    one(this.#root, "form").hidden = false;
    one(this.#root, "[data-control=go_on]").hidden = !this.#store.data.game;
    this.#notify(notice);
  }

  /** @param {"match" | "review"} name */
  #stage(name) {
    const template = /** @type {HTMLTemplateElement} */ (
      one(this.#root, `[data-template=${name}]`)
    );
    const stage = one(this.#root, ".ks-stage");
    this.#review?.leave();
    stage.replaceChildren(template.content.cloneNode(true));
    one(this.#root, "form").hidden = true;
    return one(stage, "*");
  }

  /** @param {string} text */
  #notify(text) {
    one(this.#root, ".ks-game-notice").textContent = text;
  }

  /** @param {() => Promise<unknown>} job */
  async #attempt(job) {
    try {
      await job();
    } catch (error) {
      if (error instanceof engine.Unreadable) this.#showChoices(texts.game_unreadable);
      else console.warn(error);
    }
  }
}

/**
 * The queries that give this deal.
 * @param {Saved} saved
 * @param {HTMLElement} root
 */
function dealOf({ setup }, root) {
  return { seed: `${setup.seed}`, seats: root.querySelector("[name=seats]") && `${setup.seats}` };
}
