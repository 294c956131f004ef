// The choices before a game, and the part of them that a link can carry.

import { all } from "../dom.js";
import { query } from "../site/address.js";
import { chosenRules } from "../site/house-rules.js";

/** @import { Saved } from "./types.js" */

const SEEDS = 1_000_000;

export function newSeed() {
  return 1 + Math.floor(Math.random() * (SEEDS - 1));
}

export class SetupForm {
  #form;
  #game;

  /**
   * @param {HTMLFormElement} form
   * @param {string} game
   */
  constructor(form, game) {
    this.#form = form;
    this.#game = game;
    form.addEventListener("change", () => this.#showWhatApplies());
    this.#showWhatApplies();
  }

  /** @returns {Saved} a game that is about to begin */
  read() {
    const data = new FormData(this.#form);
    const people = data.get("opponent") === "friend" ? 2 : 1;
    const pace = String(data.get("pace") ?? "turns");
    const seats = Number(data.get("seats") ?? 2);
    // A link's lead belongs to its deal.
    const lead = data.get("seed") === query("seed") ? Number(data.get("lead")) : 1;
    const setup = {
      game: this.#game,
      rules: chosenRules(this.#game),
      seed: data.get("seed") ? Number(data.get("seed")) : newSeed(),
      seats,
      people,
      strength: String(data.get("strength") ?? "gentle"),
      clock: pace !== "wait",
      refill: data.has("refill"),
      target: data.has("match") ? Number(data.get("target")) : null,
      ...(lead > 1 && lead <= seats && { lead }),
    };
    return { setup, pace, moves: [], ...(data.has("coach") && { coach: { told: [] } }) };
  }

  /**
   * Offer the same choices as last time, but a new deal.
   * @param {Saved} saved
   */
  recall({ setup, pace, coach }) {
    this.#choose("opponent", setup.people > 1 ? "friend" : "computer");
    this.#choose("pace", pace);
    this.#choose("seats", `${setup.seats}`);
    this.#choose("strength", setup.strength);
    this.#choose("seed", "");
    this.#choose("lead", "1");
    if (setup.target) this.#choose("target", `${setup.target}`);
    for (const input of this.#inputs("coach")) input.checked = Boolean(coach);
    for (const input of this.#inputs("refill")) input.checked = setup.refill;
    for (const input of this.#inputs("match")) input.checked = Boolean(setup.target);
    this.#showWhatApplies();
  }

  /**
   * Take the deal from the address.
   * @returns {{seed: string | null, ignored: string[]}}
   */
  followLink() {
    const ignored = ["seed", "seats", "lead"].flatMap((name) => {
      const value = query(name);
      return value === null || (/^\d{1,12}$/.test(value) && this.#choose(name, value))
        ? []
        : `${name}=${value}`;
    });
    const { seats } = this.read().setup;
    const lead = this.#inputs("lead").find((input) => input.checked)?.value;
    if (Number(lead) > seats) ignored.push(`lead=${lead}`);
    const [seed] = this.#inputs("seed");
    // A match's later rounds have higher numbers than can be typed.
    seed.max = `${Math.max(Number(seed.max), Number(seed.value))}`;
    return { seed: seed.value || null, ignored };
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {boolean} whether the form offers it
   */
  #choose(name, value) {
    const input = this.#inputs(name).find((each) => each.type !== "radio" || each.value === value);
    if (input?.type === "radio") input.checked = true;
    else if (input) input.value = value;
    return Boolean(input);
  }

  /** @param {string} name */
  #inputs(name) {
    return [...this.#form.querySelectorAll("input")].filter((input) => input.name === name);
  }

  #showWhatApplies() {
    const checked = (/** @type {string} */ name) =>
      this.#inputs(name).find((input) => input.checked);
    const holds = {
      computer: checked("opponent")?.value !== "friend",
      friend: checked("opponent")?.value === "friend",
      match: Boolean(checked("match")),
    };
    for (const part of all(this.#form, "[data-needs]")) {
      part.hidden = !holds[/** @type {keyof typeof holds} */ (part.dataset.needs)];
      // A hidden field with a bad value must not stop the form.
      for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
    }
  }
}
