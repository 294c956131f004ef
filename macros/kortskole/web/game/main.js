// The page for a whole game: it shows the choices, the table, or the game that was played.

import { closest, one } from "../dom.js";
import * as engine from "../engine/client.js";
import { openShare } from "../sharing/dialog.js";
import { offerMaking } from "../sharing/make-button.js";
import { setQueries } from "../site/address.js";
import { texts } from "../site/settings.js";
import { offerSpeech } from "../site/speech.js";
import { tellOf } from "../site/unsaved.js";
import { Link, linkTo, showInAddress } from "./link.js";
import { Match } from "./match.js";
import { download, review } from "./review.js";
import { newSeed, SetupForm } from "./setup.js";
import { Sitting } from "./sitting.js";

/** @import { Scenario } from "../lesson/scenario.js" */
/** @import { Round } from "./round.js" */

/** @param {HTMLElement} root */
export function start(root) {
  engine.start();
  new GamePage(root).open();
}

class GamePage {
  /** The one that is on the table or is being stepped through. @type {Round | undefined} */
  #round;
  /** @type {Scenario | undefined} */
  #review;
  #isLogOpen = false;
  #hasSeats;
  #sitting;
  #root;
  #form;

  /** @param {HTMLElement} root */
  constructor(root) {
    const game = root.dataset.game ?? "";
    const form = /** @type {HTMLFormElement} */ (one(root, "form"));
    this.#root = root;
    this.#hasSeats = Boolean(root.querySelector("[name=seats]"));
    this.#form = new SetupForm(form, game);
    this.#sitting = new Sitting(`game.${game}`, {
      show: (round, isFollowing) => this.#showTable(round, isFollowing),
      fail: (error) => this.#fail(error),
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#attempt(() => this.#sitting.begin(this.#form.read()));
    });
    root.addEventListener("click", ({ target }) => {
      const control = closest(target, "[data-control]")?.dataset.control;
      if (control && !closest(target, ".ks-review > .ks-scenario"))
        this.#attempt(() => this.#press(control));
      if (closest(target, ".ks-why")) this.#sitting.match?.pause();
      if (closest(target, "[data-retry]") && !form.hidden) this.open();
    });
    one(root, ".ks-stage").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#sitting.match?.switchCoach(target.checked);
    });
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.#sitting.match?.pause(),
    );
    for (const type of ["storage", "pageshow"])
      window.addEventListener(type, () => this.#offerSaved());
  }

  /** Go on with the saved game, unless the link is for another. */
  open() {
    const { game: saved, store } = this.#sitting.save;
    if (store.trouble !== "blocked") tellOf(store);
    if (saved) this.#form.recall(saved);
    const link = new Link(this.#form);
    const offer = () => this.#showChoices(link.remarks(saved?.setup));
    if (!saved || !link.mayMean(saved)) return offer();
    this.#stage("fetching");
    this.#attempt(async () => (await this.#sitting.resume((each) => link.means(each))) || offer());
  }

  /** @param {string} control */
  async #press(control) {
    const [sitting, round] = [this.#sitting, this.#round];
    if (control === "go_on") {
      this.#stage("fetching");
      if (!(await sitting.resume())) this.#showChoices("");
      return;
    }
    if (!round) return;
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      hint: () => sitting.match?.hint(),
      pause: () => sitting.match?.pause(),
      game_resume: () => sitting.match?.resume(),
      game_new: () => this.#chooseAgain(round),
      game_again: () => this.#playAgain(round),
      game_review: () => this.#stepThrough(round),
      game_back: () => sitting.show(round),
      game_save: () => download(round),
      game_share: () => {
        sitting.match?.pause();
        openShare({ url: linkTo(round, this.#hasSeats), title: document.title });
      },
    };
    await jobs[control]?.();
  }

  /**
   * @param {Round} round
   * @param {boolean} isFollowing another tab, so that the reader is left where they are
   */
  #showTable(round, isFollowing) {
    const hadFocus = this.#root.contains(document.activeElement);
    const table = this.#stage("match");
    const match = new Match(table, round, "race" in this.#root.dataset, isFollowing);
    this.#round = round;
    one(table, "[name=coach]").toggleAttribute("checked", Boolean(round.saved.coach));
    one(table, ".ks-log").toggleAttribute("open", this.#isLogOpen);
    offerSpeech((button) => one(table, ".ks-game-links").append(button), "ks-share");
    offerMaking(
      (button) => one(table, "[data-control=game_share]").after(button),
      () => {
        match.pause();
        return { setup: round.saved.setup, moves: round.saved.moves };
      },
    );
    showInAddress(round, this.#hasSeats);
    if (!isFollowing || hadFocus) table.focus({ preventScroll: true });
    if (!isFollowing) table.scrollIntoView();
    return match;
  }

  /** @param {Round} round */
  #playAgain({ saved, now }) {
    if (now.nextRound)
      return this.#sitting.goOn(saved, { ...saved, setup: now.nextRound, moves: [] });
    const { pace, coach } = saved;
    const setup = { ...saved.setup, seed: newSeed(), round: 1, scores: [], lead: undefined };
    return this.#sitting.begin({ setup, pace, moves: [], coach });
  }

  /** @param {Round} round */
  async #stepThrough(round) {
    this.#sitting.leave();
    const root = one(this.#stage("review"), ".ks-scenario");
    const scenario = await review(root, round);
    this.#review = scenario;
    offerMaking(
      (button) => root.nextElementSibling?.append(button),
      () => scenario.table,
    );
    root.focus({ preventScroll: true });
    root.scrollIntoView();
  }

  /** @param {Round} round */
  #chooseAgain({ saved }) {
    this.#form.recall(saved);
    this.#showChoices("");
    setQueries({ seed: null, seats: null, lead: null });
    one(this.#root, "[type=submit]").focus();
  }

  /** @param {string} notice */
  #showChoices(notice) {
    this.#sitting.leave();
    this.#clearStage(notice);
    one(this.#root, "form").hidden = false;
    this.#offerSaved();
  }

  #offerSaved() {
    one(this.#root, "[data-control=go_on]").hidden = !this.#sitting.hasGame;
  }

  /** @param {"fetching" | "match" | "review"} name */
  #stage(name) {
    const template = /** @type {HTMLTemplateElement} */ (
      one(this.#root, `[data-template=${name}]`)
    );
    const stage = this.#clearStage("");
    stage.append(template.content.cloneNode(true));
    one(this.#root, "form").hidden = true;
    return one(stage, "*");
  }

  /** @param {string} notice */
  #clearStage(notice) {
    const stage = one(this.#root, ".ks-stage");
    this.#isLogOpen = stage.querySelector(".ks-log")?.hasAttribute("open") ?? this.#isLogOpen;
    this.#review?.leave();
    stage.replaceChildren();
    one(this.#root, ".ks-game-notice").textContent = notice;
    return stage;
  }

  /** @param {() => Promise<unknown>} job */
  #attempt(job) {
    job().catch((error) => this.#fail(error));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof engine.Unreadable) return this.#showChoices(texts.game_unreadable);
    // That the engine could not be had is told at the top of the page.
    const isTold = error instanceof engine.Unavailable;
    if (!isTold) console.warn(error);
    if (!this.#sitting.match) this.#showChoices(isTold ? "" : texts.game_failed);
  }
}
