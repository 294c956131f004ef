// The referee's page: taps fill a form, and a complete form is put to the engine at once.

import { all, closest, one } from "../dom.js";
import { fetchReplies, verdictsOf } from "../engine/cached.js";
import * as engine from "../engine/client.js";
import { escaped, tag } from "../html.js";
import { openShare } from "../sharing/dialog.js";
import { withHouseRules } from "../sharing/link.js";
import { offerMaking } from "../sharing/make-button.js";
import { query, setQueries } from "../site/address.js";
import { showConditionals } from "../site/conditionals.js";
import { chosenRules, houseRules, settingsOf } from "../site/house-rules.js";
import { texts } from "../site/settings.js";
import { filled, shortened } from "../text.js";
import { Form } from "./form.js";
import { showForm } from "./pickers.js";
import { showNote, showVerdict } from "./verdict.js";

const LONGEST_QUOTE = 30;
/** A verdict that the build has worked out comes sooner than this. */
const NOTICEABLE = 300;

/** @param {HTMLElement} root */
export function start(root) {
  const referee = new Referee(root);
  referee.openAddress();
  engine.start(referee.verdicts);
}

class Referee {
  /** The download of the build's verdicts for the question on show. @type {Promise<unknown> | undefined} */
  verdicts;
  #root;
  #status;
  /** The queries that are this page's to write. Others, such as `rules`, are left alone. */
  #queries;
  #game = "";
  #ask = "";
  #form = new Form([], []);
  /** Counts the changes, so that a verdict on cards that have since changed is dropped. */
  #version = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#status = one(root, "[role=status]");
    this.#queries = new Set(this.#named("slot"));
    root.addEventListener("click", ({ target }) => this.#press(closest(target, "button")));
    root.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#form.pending) this.#dropPending();
    });
    offerMaking(
      (button) => one(root, ".ks-ref-make").append(button),
      () => this.#request,
    );
    houseRules.addEventListener("change", () => {
      this.#form.follow(this.#deck, settingsOf(this.#game));
      this.#dropPending();
      this.#judge(false);
    });
  }

  openAddress() {
    const [game, ask] = ["game", "ask"].map((name) => query(name)?.trim().toLowerCase());
    const games = this.#named("game");
    this.#open(games.find((each) => each === game) ?? games[0], ask);
    // Cards that were meant for another game or question would get a verdict that nobody asked for.
    const isAsMeant = (game ?? this.#game) === this.#game && (ask ?? this.#ask) === this.#ask;
    const ignored = [...new URLSearchParams(location.search)].filter(([name, value]) => {
      if (name === "game") return game !== this.#game;
      if (name === "ask") return ask !== this.#ask;
      if (!this.#queries.has(name)) return false;
      return !(isAsMeant && this.#form.restore(name, value));
    });
    const parts = ignored
      .map(([name, value]) => `${name}=${shortened(value, LONGEST_QUOTE)}`)
      .join(", ");
    this.#show(parts && filled(texts.referee_ignored, { parts }));
  }

  /** @param {HTMLElement | null} button */
  #press(button) {
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const { game, ask, slot, rank, pick, option } = button.dataset;
    if ("shareVerdict" in button.dataset) return this.#share();
    if ("retry" in button.dataset) return this.#judge(true);
    if ("back" in button.dataset) return this.#dropPending();
    if (slot) {
      this.#form.select(slot);
      return this.#showForm();
    }
    const before = JSON.stringify(this.#form.given);
    if (game) this.#open(game, this.#ask);
    else if (ask || "clear" in button.dataset) this.#open(this.#game, ask ?? this.#ask);
    else if (rank) this.#form.addRank(rank);
    else if (pick) this.#form.addCard(pick);
    else if (option) this.#form.choose(option);
    else if ("remove" in button.dataset) this.#form.removeCard();
    else return;
    // Half a card is no news, and a screen reader would hear the old verdict again.
    if (this.#form.pending && JSON.stringify(this.#form.given) === before) return this.#showForm();
    const unset = Object.fromEntries([...this.#queries].map((name) => [name, null]));
    setQueries({ ...unset, game: this.#game, ask: this.#ask, ...this.#form.given });
    this.#show("");
  }

  /**
   * @param {string} game
   * @param {string | undefined} ask the game's first question, if it has none of this name
   */
  #open(game, ask) {
    const questions = all(this.#root, `[data-of="${game}"] [data-ask]`);
    const chosen = questions.find((each) => each.dataset.ask === ask) ?? questions[0];
    this.#game = game;
    this.#ask = chosen.dataset.ask ?? "";
    const cached = verdictsOf(game, this.#ask);
    this.verdicts = cached ? fetchReplies(cached) : undefined;
    const inputs = JSON.parse(this.#sheet.dataset.inputs ?? "");
    this.#form = new Form(inputs, this.#deck, settingsOf(game));
    for (const part of all(this.#root, "[data-of]")) part.hidden = part.dataset.of !== game;
    for (const tab of all(this.#root, "[data-game], [data-ask]")) {
      tab.setAttribute("aria-pressed", String(tab === chosen || tab.dataset.game === game));
    }
  }

  /** @param {string} ignored what to say of a broken link */
  #show(ignored) {
    const notice = one(this.#root, ".ks-ref-ignored");
    notice.hidden = !ignored;
    notice.textContent = ignored;
    this.#showForm();
    this.#judge(true);
  }

  #showForm() {
    showConditionals(this.#sheet, [this.#game]);
    showForm(one(this.#root, ".ks-ref-felt"), this.#sheet, this.#form);
  }

  #dropPending() {
    this.#form.pending = "";
    this.#showForm();
  }

  /** @param {boolean} reveal whether to scroll, should the verdict be out of sight */
  async #judge(reveal) {
    const version = ++this.#version;
    const { isComplete } = this.#form;
    const share = one(this.#root, "[data-share-verdict]");
    share.setAttribute("aria-disabled", String(!isComplete));
    this.#status.setAttribute("aria-busy", String(isComplete));
    if (!isComplete) return showNote(this.#status, "");
    const waiting = setInterval(() => {
      if (engine.isReady() || version !== this.#version) return;
      clearInterval(waiting);
      this.#status.setAttribute("aria-busy", "false");
      showNote(this.#status, escaped(texts.referee_kept));
    }, NOTICEABLE);
    const verdict = await engine.call({ call: "referee", ...this.#request }).catch(() => null);
    clearInterval(waiting);
    if (version !== this.#version) return;
    this.#status.setAttribute("aria-busy", "false");
    if (!verdict) return showNote(this.#status, crashed());
    showVerdict(this.#status, verdict);
    if (reveal) this.#status.scrollIntoView({ block: "nearest" });
  }

  #share() {
    const game = one(this.#root, `[data-game="${this.#game}"]`).textContent;
    const queries = new URLSearchParams({ game: this.#game, ask: this.#ask, ...this.#form.given });
    const title = `${game}: ${this.#sheet.getAttribute("aria-label")}`;
    openShare({ url: withHouseRules(`?${queries}`), title });
  }

  /** The game's cards under the house rules in force. */
  get #deck() {
    /** @type {{settings: string[], cards: string}[]} */
    const decks = JSON.parse(one(this.#root, `[data-game="${this.#game}"]`).dataset.decks ?? "");
    const inForce = settingsOf(this.#game);
    const deck = decks.find(({ settings }) => settings.every((each) => inForce.includes(each)));
    return (deck ?? decks[0]).cards.split(" ");
  }

  get #request() {
    const { given } = this.#form;
    return { game: this.#game, ask: this.#ask, rules: chosenRules(this.#game), given };
  }

  get #sheet() {
    return one(this.#root, `[data-form="${this.#game}.${this.#ask}"]`);
  }

  /** The values of one data attribute, in the order of the page. @param {string} attribute */
  #named(attribute) {
    return all(this.#root, `[data-${attribute}]`).map((each) => each.dataset[attribute] ?? "");
  }
}

function crashed() {
  const attributes = { type: "button", class: "ks-link", "data-retry": "" };
  return `${escaped(texts.referee_crashed)} ${tag("button", attributes, escaped(texts.retry))}`;
}
