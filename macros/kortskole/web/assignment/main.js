// A pupil's way through an assignment. All that defines it is in the address.

import { Stage, sayIgnored } from "../classroom/stage.js";
import { closest, fromHtml, one } from "../dom.js";
import * as engine from "../engine/client.js";
import { escaped, tag } from "../html.js";
import { Scenario } from "../lesson/scenario.js";
import { taskFor } from "../practice/tasks.js";
import { showConditionals } from "../site/conditionals.js";
import { askShielded, DOUBLE_TAP, shield } from "../site/double-tap.js";
import { chosenRules } from "../site/house-rules.js";
import { noteSlip } from "../site/learning.js";
import { texts } from "../site/settings.js";
import { offerSpeech } from "../site/speech.js";
import { byId, written } from "../site/switches.js";
import { BadLink, ownTask } from "../task/own.js";
import { filled } from "../text.js";
import { FirstGame } from "./first-game.js";
import { HandIn } from "./hand-in.js";
import { gamesOf, keyOf, readPlan } from "./plan.js";
import { AssignmentRecord } from "./record.js";
import { cardOf, showResult } from "./result.js";
import { seedFor, stepsOf } from "./steps.js";
import { syllabus } from "./syllabus.js";
import { tick, watchSlips, wipeTraces } from "./traces.js";
import { dateOf } from "./words.js";

/** @import { BringToLife } from "../classroom/stage.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Step } from "./steps.js" */

/** @param {HTMLElement} root */
export async function start(root) {
  const { plan, unknown } = readPlan(location.href);
  window.addEventListener("hashchange", ({ oldURL }) => {
    // A link that differs only in its own tasks loads no new page by itself.
    if (location.hash.startsWith("#task=")) location.reload();
    // An anchor, as in "Skip to content", must not take their place.
    else if (plan.own.length > 0) history.replaceState(history.state, "", oldURL);
  });
  const { steps, faults } = await stepsOf(plan);
  sayIgnored(root, unknown);
  one(root, "[data-bad-tasks]").textContent = faults.join(" ");
  if (steps.length === 0) return new Stage(root).close();
  new Assignment(root, plan, steps).begin();
}

class Assignment {
  #root;
  #steps;
  #games;
  #stage;
  #record;
  #handIn;
  #card;
  /** @type {Map<string, FirstGame>} */
  #firstGames = new Map();
  /** The step on stage, and whether its table has come. @type {{step: Step, isSeen: boolean} | undefined} */
  #here;
  /** Whose work is on show. */
  #pupil = "";
  /** @type {Scenario | undefined} */
  #scenario;
  #settling = 0;

  /**
   * @param {HTMLElement} root
   * @param {Plan} plan
   * @param {Step[]} steps
   */
  constructor(root, plan, steps) {
    this.#root = root;
    this.#steps = steps;
    this.#games = gamesOf(plan);
    this.#stage = new Stage(root);
    const record = new AssignmentRecord(keyOf(plan));
    this.#record = record;
    watchSlips(record);
    const table = /** @type {HTMLTemplateElement} */ (one(root, "[data-template=match]"));
    for (const first of syllabus.firstGames.filter(({ game }) => plan.first.includes(game)))
      this.#firstGames.set(first.game, new FirstGame(table, record.id, first));
    // The cut may have gone through an emoji. The stored key keeps that half.
    const title = plan.title.replace(/\p{Surrogate}$/u, "");
    const house = written(byId(Object.fromEntries(this.#games.map((g) => [g, chosenRules(g)]))));
    this.#card = () => cardOf(steps, record, { title, house });
    this.#handIn = new HandIn(one(root, ".ks-result-card"), this.#card, (name) =>
      record.changePupil({ name }),
    );
    const heading = one(document, "article h1");
    heading.textContent = title || heading.textContent;
    one(root, "[data-title]").textContent = heading.textContent;
    if (title) document.title = `${title} - ${document.title}`;
    one(root, ".ks-no-task").hidden = true;
    root.addEventListener("click", (event) => this.#onClick(event));
    window.addEventListener("storage", () => this.#followOtherTab());
    offerSpeech((button) => one(root, "[data-skip]").before(button), "ks-share");
  }

  begin() {
    this.#resume();
    // The card names every rule, also those of own tasks that the pupil has not come to.
    const reading = this.#steps.filter(({ payload }) => payload).map((step) => this.#readOwn(step));
    if (reading.length > 0) Promise.allSettled(reading).then(() => this.#here || this.#showCard());
  }

  #resume() {
    const { name, day, edition } = this.#card();
    // The first release kept no day.
    const unnamed = edition > 0 ? texts.result_whose_unnamed : texts.kit_resumed;
    const whose = name ? texts.result_whose : unnamed;
    one(this.#root, "[data-whose]").textContent = filled(whose, { name, date: dateOf(day) });
    one(this.#root, "[data-resumed]").hidden = !this.#record.isBegun;
    this.#show(this.#firstOpen);
  }

  get #firstOpen() {
    return this.#steps.find((step) => this.#record.of(step.id).status === "open");
  }

  #followOtherTab() {
    if (this.#record.pupil.id !== this.#pupil) this.#resume();
    else if (!this.#here) this.#showCard();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const job = this.#jobAt(event.target);
    if (!job) return;
    event.preventDefault();
    job();
    shield(event);
  }

  /**
   * @param {EventTarget | null} target
   * @returns {(() => unknown) | undefined}
   */
  #jobAt(target) {
    const retried = closest(target, "[data-retry-task]")?.dataset.retryTask;
    if (retried) return () => this.#retry(retried);
    if (closest(target, "[data-afresh]")) return () => this.#startAfresh();
    if (closest(target, "[data-show-result]")) return () => this.#go(undefined);
    if (closest(target, "[data-go-on]")) return () => this.#go(this.#firstOpen);
    if (closest(target, "[data-skip], [data-control=next]")) return () => this.#goOn();
  }

  /** @param {string} id */
  #retry(id) {
    this.#record.mark(id, { status: "open" });
    this.#go(this.#steps.find((step) => step.id === id));
  }

  #goOn() {
    if (!this.#here) return;
    const { step, isSeen } = this.#here;
    if (this.#record.of(step.id).status === "open") {
      if (this.#settling) return;
      this.#record.mark(step.id, { status: "skipped", isUnseen: !isSeen });
    }
    this.#go(this.#firstOpen);
  }

  async #startAfresh() {
    const choices = { keep: texts.result_keep, afresh: texts.kit_afresh };
    if ((await askShielded(texts.kit_confirm_afresh, choices, "keep")) !== "afresh") return;
    wipeTraces(
      this.#record,
      this.#steps.flatMap((step) => step.task ?? []),
    );
    for (const game of this.#firstGames.values()) game.clear();
    this.#record.clear();
    this.#go(this.#firstOpen);
  }

  /** @param {Step | undefined} step none for the result card */
  #go(step) {
    one(this.#root, "[data-resumed]").hidden = true;
    one(this.#root, "[data-bad-tasks]").textContent = "";
    sayIgnored(this.#root, []);
    scrollTo(0, 0);
    this.#settle();
    this.#show(step, true);
  }

  /** A task that has only just come cannot be skipped, by a finger or by a key. */
  #settle() {
    const skip = one(this.#root, "[data-skip]");
    skip.setAttribute("aria-disabled", "true");
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => {
      skip.removeAttribute("aria-disabled");
      this.#settling = 0;
    }, DOUBLE_TAP);
  }

  /**
   * @param {Step | undefined} step
   * @param {boolean} [takesFocus]
   */
  #show(step, takesFocus = false) {
    const element = one(this.#root, ".ks-result-card");
    this.#scenario?.leave();
    for (const game of this.#firstGames.values()) game.leave();
    this.#pupil = this.#record.pupil.id;
    this.#here = step && { step, isSeen: false };
    one(this.#root, "[data-not-kept]").hidden = this.#record.isKept;
    element.hidden = true;
    if (step) return this.#showStep(step, takesFocus);
    this.#stage.close();
    this.#showCard();
    if (takesFocus) element.focus({ preventScroll: true });
  }

  #showCard() {
    const element = one(this.#root, ".ks-result-card");
    showConditionals(element, this.#games);
    showResult(element, this.#card(), this.#steps, this.#record);
    this.#handIn.show();
  }

  /**
   * @param {Step} step
   * @param {boolean} takesFocus
   */
  #showStep(step, takesFocus) {
    const here = this.#here;
    const arrive = (/** @type {HTMLElement} */ table) => {
      if (here) here.isSeen = true;
      if (takesFocus) table.focus({ preventScroll: true });
    };
    /** @type {BringToLife} */
    const bringToLife = (element, opening) => {
      this.#scenario = new Scenario(element, this.#watcherOf(step), opening);
      this.#scenario.followHouseRules();
      if (step.kind === "own") this.#record.noteRule(step.id, step.rule);
      arrive(element);
    };
    this.#showPlace();
    if (step.task) this.#stage.show(step.task, bringToLife);
    else if (step.kind === "game") this.#showGame(step, arrive);
    else if (step.kind === "own")
      this.#stage.find(
        () => this.#readOwn(step),
        bringToLife,
        (why) => this.#tellOfVoid(step, why),
      );
    else
      this.#stage.find(
        () => this.#practise(step),
        bringToLife,
        () => this.#passOver(step),
      );
  }

  /** @param {Step} step */
  #watcherOf({ id, task }) {
    const [record, pupil] = [this.#record, this.#pupil];
    // An answer may come after the next pupil has sat down.
    const isTheirs = () => record.pupil.id === pupil;
    const isUntried = () => !record.of(id).hints && !record.of(id).wrong;
    return {
      givesStars: isUntried(),
      onHint: () => isTheirs() && record.count(id, "hints"),
      onMistake: (/** @type {string} */ broken) => {
        if (!isTheirs()) return;
        record.count(id, "wrong");
        noteSlip(broken);
      },
      onSolved: (/** @type {boolean} */ isClean) => {
        if (!isTheirs()) return;
        const isReplay = record.of(id).status === "solved";
        if (task) tick(record, task, isClean && (isReplay || isUntried()));
        record.solve(id, isClean);
        this.#showPlace();
      },
    };
  }

  /** @param {Step} step is told what the engine finds in its payload */
  async #readOwn(step) {
    const task = await ownTask(step.payload ?? "");
    const rule = task.opening.scene.step ? "" : task.rule;
    Object.assign(step, { game: task.game, rule, text: task.text });
    return task;
  }

  /**
   * @param {Step} step an own task that the engine will not play
   * @param {string} why
   */
  #tellOfVoid({ id }, why) {
    this.#record.mark(id, { status: "skipped", isVoid: true });
    this.#stage.tell(why);
    this.#showPlace();
  }

  /** @param {Step} step */
  async #practise({ id, game, rule }) {
    // Or a reload would deal other cards.
    this.#record.changePupil();
    const found = await taskFor(game, rule, seedFor(this.#record.pupil.id, id));
    if (!found) throw new BadLink("unplayable");
    const { scene, lesson, look, rules } = found;
    return { game, rule, opening: { game, scene, lesson, look, rules } };
  }

  /** @param {Step} step practice on a rule that the house rules leave nothing to ask about */
  #passOver({ id }) {
    this.#record.mark(id, { status: "skipped", isVoid: true });
    this.#show(this.#firstOpen, true);
  }

  /**
   * @param {Step} step
   * @param {(table: HTMLElement) => void} arrive
   */
  #showGame(step, arrive) {
    const boards = one(this.#root, ".ks-boards");
    this.#stage.waitFor(step.game);
    this.#firstGames.get(step.game)?.show({
      onShown: (table) => {
        boards.replaceChildren(table);
        arrive(table);
      },
      onMoved: () => {
        if (!this.#record.of(step.id).isUnderWay) this.#record.mark(step.id, { isUnderWay: true });
      },
      onOver: () => {
        this.#record.solve(step.id, true);
        this.#showPlace();
      },
      onFailure: (error) => {
        if (!(error instanceof engine.Unavailable)) console.warn(error);
        const retry = { type: "button", class: "ks-link", "data-retry-task": step.id };
        const words = `${escaped(texts.kit_not_fetched)} ${tag("button", retry, escaped(texts.retry))}`;
        boards.replaceChildren(fromHtml(tag("p", { class: "ks-kit-note", role: "alert" }, words)));
      },
    });
  }

  #showPlace() {
    const step = this.#here?.step;
    if (!step) return;
    const dots = this.#steps.map((each) =>
      tag("i", {
        "data-status": this.#record.of(each.id).status,
        "data-here": each === step && "",
      }),
    );
    one(this.#root, ".ks-dots").innerHTML = dots.join("");
    const place = { number: this.#steps.indexOf(step) + 1, total: this.#steps.length };
    one(this.#root, "[data-place]").textContent = filled(texts.kit_place, place);
    const isOpen = this.#record.of(step.id).status === "open";
    one(this.#root, "[data-skip]").textContent = isOpen ? texts.kit_skip : texts.next;
  }
}
