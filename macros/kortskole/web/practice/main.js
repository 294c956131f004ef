// Practice: rounds of fresh tasks on the rules that the reader knows least.

import { Frame } from "../course/frame.js";
import * as engine from "../engine/client.js";
import { newSeed } from "../game/setup.js";
import { escaped, tag } from "../html.js";
import { openShare } from "../sharing/dialog.js";
import { withHouseRules } from "../sharing/link.js";
import { query, setQueries, withQueries } from "../site/address.js";
import { chosenRules, houseRules, writtenFor } from "../site/house-rules.js";
import { siteUrl, texts } from "../site/settings.js";
import { filled, shortened } from "../text.js";
import { howManyKnown, meters } from "./meters.js";
import { PracticeRound } from "./round.js";
import { stockOf, taskFor } from "./tasks.js";

/** @import { Rule } from "./meters.js" */
/** @import { Task } from "./tasks.js" */

/** A task that is found sooner than this needs no screen before it. */
const NOTICEABLE = 400;

/** @param {HTMLElement} root */
export function start(root) {
  engine.start();
  new PracticePage(root).open();
}

class PracticePage {
  #frame;
  /** @type {Rule[]} */
  #rules;
  #round;
  /** The rule and the seed of the task on show. @type {Record<string, string>} */
  #shown = {};
  #showings = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#frame = new Frame(root, {
      press: (control, element) => this.#press(control, element),
      map: () => this.#map(),
    });
    this.#rules = this.#frame.data.rules;
    this.#mendAddress();
    this.#round = this.#keptOrNew();
  }

  open() {
    window.addEventListener("popstate", () => this.#play(this.#keptOrNew()));
    let rules = writtenFor(this.#frame.game);
    houseRules.addEventListener("change", () => {
      if (rules !== writtenFor(this.#frame.game)) this.#play(this.#keptOrNew());
      rules = writtenFor(this.#frame.game);
    });
    this.#play(this.#round);
  }

  #mendAddress() {
    const [rule, seed] = [query("rule"), query("seed")];
    const found = this.#rules.find(({ id }) => [id, id.split(".")[1]].includes(rule ?? ""));
    if (rule !== null && !found) {
      const value = shortened(rule, 40);
      this.#frame.notify("rule", filled(texts.practice_unknown_rule, { value }));
    }
    const isSeed = seed === null || /^\d{1,9}$/.test(seed);
    if (!isSeed) {
      const ignored = shortened(`seed=${seed}`, 60);
      this.#frame.notify("seed", filled(texts.game_ignored, { query: ignored }));
    }
    setQueries({ rule: found?.id ?? null, seed: isSeed ? seed : null });
  }

  /** The reader's house rules come first, so that even a first round has them. */
  get #mainRules() {
    const chosen = chosenRules(this.#frame.game);
    const own = this.#rules.filter((rule) => rule.switch && rule.switch in chosen);
    return [...new Set([...own, ...this.#rules.filter(({ isMain }) => isMain)])];
  }

  get #chosenRules() {
    const rule = query("rule");
    return rule ? [rule] : this.#mainRules.map(({ id }) => id);
  }

  get #title() {
    return filled(texts.practice_title, { game: this.#frame.pages.name });
  }

  #keptOrNew() {
    const [{ game }, rules] = [this.#frame, this.#chosenRules];
    const seed = Number(query("seed") ?? newSeed());
    return PracticeRound.kept(game, rules) ?? new PracticeRound(game, rules, seed);
  }

  /**
   * @param {string} control
   * @param {HTMLElement} element
   */
  #press(control, element) {
    const anew = () => {
      history.pushState(null, "", element.getAttribute("href"));
      this.#play(this.#keptOrNew());
    };
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      next: () => this.#showNext(),
      retry: () => this.#showNext(),
      again: anew,
      choose_rule: anew,
      share: () => {
        const url = withQueries(location.href, { seed: null, ...this.#shown });
        openShare({ url: withHouseRules(url), title: this.#title });
      },
    };
    jobs[control]?.();
    return control in jobs;
  }

  /** @param {PracticeRound} round */
  #play(round) {
    this.#round = round;
    round.keep();
    for (const { rule } of round.turns) stockOf(rule);
    this.#showNext();
  }

  async #showNext() {
    const showing = ++this.#showings;
    const round = this.#round;
    const { at } = round;
    this.#shown = {};
    this.#showWay(at);
    if (at === round.turns.length) return this.#showEnd();
    const { rule } = round.turns[at];
    const wait = () => showing === this.#showings && this.#frame.showWaiting();
    const timer = setTimeout(wait, engine.isReady() ? NOTICEABLE : 0);
    try {
      const task = await taskFor(this.#frame.game, rule, round.seed + at);
      if (showing !== this.#showings) return;
      if (task) return this.#showTask(task, at);
      round.drop(rule);
      this.#showNext();
    } catch (error) {
      if (!(error instanceof engine.Unavailable)) console.warn(error);
      const href = siteUrl(this.#frame.pages.rules);
      if (showing === this.#showings)
        this.#frame.showFailure({ control: "rules", label: texts.course_rules, href });
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {Task} task
   * @param {number} at
   */
  #showTask({ lesson, scene, look, chance, seed, rules }, at) {
    const [{ game }, round] = [this.#frame, this.#round];
    const { rule } = round.turns[at];
    const judge = (/** @type {"right" | "wrong" | "helped"} */ result) => {
      round.judge(at, result, chance);
      this.#showWay(at);
    };
    this.#shown = { rule, seed: `${seed}` };
    this.#frame.showTask(
      { id: `practice-${seed}`, rule, next: new URL(location.href) },
      { game, scene, lesson, look, rules },
      {
        // A reload gives no second first try.
        givesStars: !round.turns[at].result,
        onMistake: () => round === this.#round && judge("wrong"),
        onHint: () => round === this.#round && judge("helped"),
        onSolved: (isClean) => {
          if (round !== this.#round) return;
          judge(isClean ? "right" : "helped");
          round.finish(at);
          this.#prepare(round.at);
        },
      },
    );
    this.#prepare(at + 1);
  }

  /** @param {number} at */
  #prepare(at) {
    const turn = this.#round.turns[at];
    if (turn) taskFor(this.#frame.game, turn.rule, this.#round.seed + at);
  }

  /** @param {number} at */
  #showWay(at) {
    const marks = this.#round.turns.map(({ result }) =>
      result === "right" ? "star" : result ? "done" : "ahead",
    );
    this.#frame.showWay(marks, at);
  }

  #showEnd() {
    const { game, pages } = this.#frame;
    const { turns } = this.#round;
    const again = { control: "again", label: texts.practice_again, href: addressOf(query("rule")) };
    const ofAll = { control: "again", label: texts.practice_all_rules, href: addressOf(null) };
    const elsewhere = pages.play
      ? { control: "play", label: texts.course_play, href: siteUrl(pages.play) }
      : { control: "rules", label: texts.course_rules, href: siteUrl(pages.rules) };
    const other = query("rule") ? ofAll : elsewhere;
    if (turns.length === 0) {
      const [title, text] = [texts.practice_nothing, texts.practice_nothing_more];
      return this.#frame.showScreen("nothing", { title, text, actions: [other] });
    }
    const right = turns.filter(({ result }) => result === "right").length;
    const score = right > 0 ? filled(texts.practice_right, { right, total: turns.length }) : "";
    this.#frame.showScreen("round-over", {
      title: texts.practice_round_over,
      text: `${score} ${howManyKnown(game, this.#mainRules)}`.trim(),
      picture: meters(game, this.#mainRules),
      actions: [again, other],
    });
  }

  #map() {
    const { game } = this.#frame;
    const words = `${howManyKnown(game, this.#mainRules)} ${texts.practice_choose}`;
    return {
      title: this.#title,
      html: tag("p", {}, escaped(words)) + meters(game, this.#mainRules),
    };
  }
}

/** @param {string | null} rule */
function addressOf(rule) {
  return withQueries(location.href, { rule, seed: null });
}
