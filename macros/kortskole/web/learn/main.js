// Learn: the aim, a few tasks, the first game, and what the game did not bring up.

import { Frame } from "../course/frame.js";
import { all, mayAnimate, one } from "../dom.js";
import { fetchReplies } from "../engine/cached.js";
import * as engine from "../engine/client.js";
import { instructions } from "../lesson/panel.js";
import { openShare } from "../sharing/dialog.js";
import { showNotice } from "../sharing/notices.js";
import { scenarioPages } from "../sharing/places.js";
import { query, withQueries } from "../site/address.js";
import { chosenRules, siteRules } from "../site/house-rules.js";
import { learnt, note, noteSlip } from "../site/learning.js";
import { markSolved, solvedIds } from "../site/progress.js";
import { siteUrl, texts } from "../site/settings.js";
import { celebrate } from "../table/confetti.js";
import { filled, shortened } from "../text.js";
import { FirstGame } from "./first-game.js";
import { aimPicture, mapPicture, rulesPicture, starsPicture } from "./pictures.js";
import { Way } from "./way.js";

/** @import { Action } from "../course/frame.js" */
/** @import { Place } from "./pictures.js" */
/** @import { Course, Step, Task } from "./way.js" */

/** @param {HTMLElement} root */
export function start(root) {
  new LearnPage(root).open();
}

class LearnPage {
  /** Solved on the page that led here. With storage blocked, nothing else tells of it. */
  #solvedBefore = query("after");
  #frame;
  /** @type {Course} */
  #course;
  #way;
  #firstGame;
  #here;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#frame = new Frame(root, {
      press: (control, element) => this.#press(control, element),
      map: () => ({ title: this.#title, html: mapPicture(this.#places()) }),
    });
    this.#course = this.#frame.data;
    this.#way = new Way(this.#course);
    this.#firstGame = new FirstGame(this.#frame, this.#course.setup, () => this.#showWay());
    this.#here = this.#way.steps[0];
    window.addEventListener("popstate", () => this.#show(this.#named() ?? this.#way.steps[0]));
  }

  open() {
    const named = this.#named();
    const lost = named ? null : (query("scenario") ?? query("at"));
    const page = lost && scenarioPages().get(lost);
    if (page) return location.replace(page + location.search);
    // The notice of a link's house rules would be untrue here.
    showNotice("rules", "");
    const { game } = this.#frame;
    const isUsual = Object.keys(siteRules(game)).length === 0;
    if (JSON.stringify(chosenRules(game)) !== JSON.stringify(siteRules(game)))
      this.#frame.notify("rules", isUsual ? texts.learn_usual_rules : texts.house_learn_site);
    if (lost) {
      const value = shortened(lost, 40);
      this.#frame.notify("step", filled(texts.link_unknown_scenario, { value }));
    }
    const step = named ?? this.#way.steps[0];
    if (named || lost) history.replaceState(null, "", addressOf(step));
    const first = step.task ? step : this.#next(step);
    engine.start(first.task && step.id !== "game" ? fetchReplies(first.id) : undefined);
    this.#show(step);
  }

  /** The step that the address names. */
  #named() {
    if (query("at") === "next") return this.#way.firstUndone(this.#progress);
    return this.#way.step(query("scenario") ?? query("at"));
  }

  get #progress() {
    const { seen, met } = learnt(this.#frame.game);
    return { done: new Set([...solvedIds(), ...seen, this.#solvedBefore ?? ""]), met };
  }

  get #title() {
    return filled(texts.course_learn, { game: this.#frame.pages.name });
  }

  /**
   * @param {string} control
   * @param {HTMLElement} element
   */
  #press(control, element) {
    const here = this.#here;
    /** @type {Record<string, () => unknown>} */
    const ofGame = {
      hint: () => this.#firstGame.hint(),
      restart: () => this.#showGame(true),
    };
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      next: () => this.#follow(element, true),
      cards: () => this.#follow(element, true),
      onward: () => this.#follow(element, true),
      go: () => this.#follow(element, false),
      retry: () => this.#show(here),
      share: () => {
        const url = withQueries(addressOf(here), { rules: null, after: null });
        openShare({ url, title: `${this.#title}: ${titleOf(here)}` });
      },
      ...(here.id === "game" && ofGame),
    };
    jobs[control]?.();
    return control in jobs;
  }

  /**
   * @param {HTMLElement} link
   * @param {boolean} isOnward whether a screen that is only read is now done
   */
  #follow(link, isOnward) {
    const { searchParams } = new URL(link.getAttribute("href") ?? "", location.href);
    const step = this.#way.step(searchParams.get("scenario") ?? searchParams.get("at"));
    const { id } = this.#here;
    if (isOnward && ["aim", "summary"].includes(id)) note(this.#frame.game, "seen", id);
    if (!step || step === this.#here) return;
    history.pushState(null, "", addressOf(step));
    this.#show(step);
  }

  /** @param {Step} step */
  #next(step) {
    const progress = this.#progress;
    const isAgain = step.id !== "aim" && step.part !== "game" && progress.done.has(step.id);
    // The end of the first game always shows what it brought up.
    return this.#way.after(progress, step, !isAgain && step.id !== "game");
  }

  /** @param {Step} step */
  #show(step) {
    this.#firstGame.leave();
    this.#here = step;
    const next = this.#next(step);
    if (next.task) fetchReplies(next.id);
    if (step.task) this.#showTask(step.task, addressOf(next));
    else if (step.id === "aim") this.#showAim(next);
    else if (step.id === "game") this.#showGame(false);
    else if (step.id === "summary") this.#showSummary(next);
    else this.#showFinish();
    this.#showWay();
  }

  #showWay() {
    const steps = this.#way.taken(this.#progress, this.#here);
    const marks = steps.map((step) => this.#markOf([step]));
    this.#frame.showWay(marks, steps.indexOf(this.#here));
  }

  /** @param {Step} next */
  #showAim(next) {
    const { done } = this.#progress;
    const isBack = done.has("aim") && next !== this.#way.taken(this.#progress)[1];
    const cards = this.#way.steps.filter(({ part }) => part === "cards").slice(0, 1);
    const screen = this.#frame.showScreen("aim", {
      title: this.#course.aim,
      picture: aimPicture(this.#course.picture, this.#course.aimEnd),
      actions: [
        { control: "next", label: isBack ? texts.go_on : texts.learn_start, href: addressOf(next) },
        ...cards.map((step) => ({
          control: "cards",
          label: texts.learn_new_to_cards,
          href: addressOf(step),
        })),
      ],
    });
    one(screen, "h2").dataset.above = this.#title;
    for (const offer of all(document, ".ks-map .ks-offered"))
      one(screen, ".ks-screen-words").prepend(offer.cloneNode(true));
  }

  /**
   * @param {Task} task
   * @param {URL} next
   */
  #showTask({ id, rule, scene, line, pointer }, next) {
    const { game } = this.#frame;
    const isAboutCards = this.#here.part === "cards";
    const how = isAboutCards ? texts.learn_tap_a_card : instructions(scene);
    // How to move is shown by the finger, and how to choose needs no telling.
    const isPlain = [texts.how_to_move, texts.how_to_choose].includes(how);
    const invitation = line ? `${line} ${isPlain ? "" : how}`.trim() : how;
    this.#frame.showTask(
      { id, rule, next },
      { game, scene, pointer, invitation, rules: isAboutCards ? {} : siteRules(game) },
      {
        onMistake: isAboutCards ? undefined : noteSlip,
        onSolved: (isClean) => {
          markSolved(id, game, isClean);
          this.#showWay();
        },
      },
    );
  }

  /** @param {boolean} anew */
  #showGame(anew) {
    const summary = addressOf(this.#next(this.#here));
    this.#firstGame.show(summary, anew, (error) => {
      if (!(error instanceof engine.Unavailable)) console.warn(error);
      this.#frame.showFailure({ control: "go", label: texts.learn_skip, href: summary });
    });
  }

  /** @param {Step} next */
  #showSummary(next) {
    const { done, met } = this.#progress;
    const rules = this.#course.stops.filter(({ rule }) => rule);
    const ahead = this.#way.steps.filter(({ part }) => part === "later");
    const stops = new Set(ahead.flatMap(({ stop }) => stop ?? []));
    const left = [...stops].filter((stop) => stop.rule && !this.#way.isMet(stop, met));
    const played = done.has("game") ? texts.learn_played : texts.learn_summary;
    const more = next.stop?.rule ? texts.learn_more : "";
    this.#frame.showScreen("summary", {
      title: done.has("won") ? texts.learn_won : played,
      text: next.stop?.deals ? texts.learn_dealing : more,
      picture: rulesPicture(
        rules.filter((stop) => !left.includes(stop)),
        left.map(({ title, tasks }) => {
          const first = ahead.find(({ task }) => task && tasks.includes(task)) ?? next;
          return { title, address: addressOf(first) };
        }),
      ),
      actions: [{ control: "next", label: texts.next, href: addressOf(next) }],
    });
  }

  #showFinish() {
    const { game, pages } = this.#frame;
    const progress = this.#progress;
    const left = this.#way.firstUndone(progress);
    const isFinished = left === this.#here;
    if (isFinished) note(game, "seen", "finish");
    const solved = this.#way.steps.filter(({ id, task }) => task && progress.done.has(id));
    const stars = solved.map(({ id }) => learnt(game).stars.includes(id));
    const count = stars.filter(Boolean).length;
    // "No stars" would only discourage.
    const caption = count > 0 ? texts.learn_stars : texts.learn_how_to_star;
    const picture = starsPicture(stars, filled(caption, { count, total: stars.length }));
    const ways = [
      !isFinished && { control: "go", label: texts.go_on, href: addressOf(left) },
      pages.practice && onTo("practise", texts.course_practise, pages.practice),
      pages.play && onTo("play", texts.course_play, pages.play),
      onTo("rules", texts.course_rules, pages.rules),
    ];
    const screen = this.#frame.showScreen("finish", {
      title: isFinished
        ? filled(texts.learn_finished, { game: pages.name })
        : texts.learn_unfinished,
      text: isFinished ? texts.learn_finished_more : texts.learn_unfinished_more,
      picture: stars.length > 0 ? picture : "",
      actions: /** @type {Action[]} */ (ways.filter(Boolean)).slice(0, 2),
    });
    if (isFinished && mayAnimate()) celebrate(screen);
  }

  /**
   * Neighbouring steps of one title are one place on the map.
   * @returns {Place[]}
   */
  #places() {
    const progress = this.#progress;
    const taken = this.#way.taken(progress, this.#here);
    /** @type {Step[][]} */
    const groups = [];
    for (const step of this.#way.steps) {
      const last = groups.at(-1);
      if (last?.[0].part === step.part && titleOf(last[0]) === titleOf(step)) last.push(step);
      else groups.push([step]);
    }
    return groups.map((steps) => ({
      steps,
      title: titleOf(steps[0]),
      address: addressOf(steps.find(({ id }) => !progress.done.has(id)) ?? steps[0]),
      isHere: steps.includes(this.#here),
      isAside: !taken.includes(steps[0]),
      mark: this.#markOf(steps),
    }));
  }

  /** @param {Step[]} steps */
  #markOf(steps) {
    const [{ done }, { stars }] = [this.#progress, learnt(this.#frame.game)];
    if (steps.every(({ id }) => stars.includes(id))) return "star";
    return steps.every(({ id }) => done.has(id)) ? "done" : "ahead";
  }
}

/** @param {Step} step */
function addressOf({ id, task }) {
  const at = task || id === "aim" ? null : id;
  return withQueries(location.pathname + location.search, { scenario: task ? id : null, at });
}

/** @param {Step} step */
function titleOf({ part, stop }) {
  return stop?.title ?? texts[`learn_${part}`];
}

/**
 * @param {string} control
 * @param {string} label
 * @param {string} address another page's
 */
function onTo(control, label, address) {
  return { control, label, href: siteUrl(address) };
}
