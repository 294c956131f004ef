// The form that makes an assignment's link. Its own address keeps the ticks, so a reload loses none.

import { gamesOf, lengthOf, NOTHING, readPlan, withPlan } from "../assignment/plan.js";
import { findRule, gameOfRule } from "../assignment/syllabus.js";
import { sayIgnored } from "../classroom/stage.js";
import { all, closest, one } from "../dom.js";
import { copy } from "../sharing/copy.js";
import { openShare } from "../sharing/dialog.js";
import { withHouseRules } from "../sharing/link.js";
import { qrSvg } from "../sharing/qr.js";
import { showConditionals } from "../site/conditionals.js";
import { chosenRules, houseRules } from "../site/house-rules.js";
import { texts } from "../site/settings.js";
import { Shelf } from "../site/shelf.js";
import { Store } from "../site/store.js";
import { madeTasks } from "../task/own.js";
import { filled } from "../text.js";
import { OwnTasks } from "./own-tasks.js";

/** @import { Plan } from "../assignment/plan.js" */

/** Like the minutes for a task, it is a guess. */
const MINUTES_A_GAME = 8;
/** A longer link makes a code that is too fine to scan from across a room. */
const EASILY_SCANNED = 900;

/** The form's address, while the teacher is away to make a task for it. @type {Store<string>} */
const away = new Store(
  "assignment-form",
  1,
  /** @type {string} */ (""),
  (data) => typeof data === "string" && data.startsWith(location.origin),
  new Shelf(sessionStorage),
);

/** @param {HTMLElement} root */
export function start(root) {
  const form = new AssignForm(root);
  const { plan, unknown } = readPlan(location.href);
  sayIgnored(root, unknown);
  const isOnlyATask = plan.own.length > 0 && lengthOf(plan) === plan.own.length;
  form.fill(away.data && isOnlyATask ? withOwn(readPlan(away.data).plan, plan.own) : plan);
  if (away.data) away.clear();
  form.showFirstGame();
  window.addEventListener("hashchange", () =>
    form.fill(withOwn(form.plan, readPlan(location.href).plan.own)),
  );
}

/**
 * @param {Plan} plan
 * @param {string[]} payloads
 */
function withOwn(plan, payloads) {
  // Reading it again keeps the limit.
  return readPlan(withPlan(location.href, { ...plan, own: [...plan.own, ...payloads] })).plan;
}

class AssignForm {
  #root;
  #title;
  #link;
  #own;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#title = /** @type {HTMLInputElement} */ (one(root, "[name=title]"));
    this.#link = /** @type {HTMLTextAreaElement} */ (one(root, "[name=link]"));
    this.#own = new OwnTasks(root, () => this.#update());
    root.addEventListener("input", () => this.#update());
    houseRules.addEventListener("change", () => this.#update());
    this.#link.addEventListener("focus", () => this.#link.select());
    root.addEventListener("click", ({ target }) => {
      const preset = closest(target, "[data-preset]")?.dataset;
      const game = closest(target, ".ks-assign-games > button")?.dataset.game;
      if (preset) this.#takePreset(preset);
      if (game) this.#showGame(game);
      if (closest(target, "[data-make]")) away.change(() => location.href);
      if (closest(target, "[data-copy-link]")) this.#copy();
      if (closest(target, "[data-share-link]")) {
        openShare({ url: this.#link.value, title: this.#title.value || texts.kit_assignment });
      }
    });
  }

  /** @returns {Plan} */
  get plan() {
    const [tasks, first, practice] = ["task", "first", "practice"].map((name) =>
      this.#boxes(name).flatMap((box) => (box.checked ? box.value : [])),
    );
    return { tasks, first, practice, own: this.#own.ticked, title: this.#title.value.trim() };
  }

  /** @param {Plan} plan */
  fill({ tasks, first, practice, own, title }) {
    for (const [name, values] of Object.entries({ task: tasks, first, practice }))
      for (const box of this.#boxes(name)) box.checked = values.includes(box.value);
    this.#own.tick(own);
    this.#title.value = title;
    this.#update();
  }

  /** Open the form at the game that the assignment begins with, if it has one. */
  showFirstGame() {
    const { plan } = this;
    const [game = madeTasks().find(({ payload }) => plan.own.includes(payload))?.game] =
      gamesOf(plan);
    if (game) this.#showGame(game);
  }

  /** @param {string} name */
  #boxes(name) {
    return /** @type {HTMLInputElement[]} */ (all(this.#root, `[name=${name}]`));
  }

  /** @param {DOMStringMap} preset a ready-made one takes the lessons' place, and an empty one clears all */
  #takePreset({ preset, title = "" }) {
    this.fill(preset ? { ...this.plan, tasks: preset.split(","), title } : NOTHING);
  }

  /** @param {string} game */
  #showGame(game) {
    for (const button of all(this.#root, ".ks-assign-games > button"))
      button.setAttribute("aria-pressed", `${button.dataset.game === game}`);
    for (const part of all(this.#root, "[data-tasks-of]"))
      part.hidden = part.dataset.tasksOf !== game;
  }

  #update() {
    const [root, { plan }] = [this.#root, this];
    const address = withPlan(location.href, plan);
    if (address.href !== location.href) history.replaceState(history.state, "", address);
    // A house rule is offered only to a class that plays by it.
    for (const box of this.#boxes("practice")) {
      const needed = findRule(box.value)?.switch;
      const isInForce = !needed || needed in chosenRules(gameOfRule(box.value));
      box.closest("label")?.toggleAttribute("hidden", !isInForce && !box.checked);
    }
    const ticks = (/** @type {HTMLElement} */ part) => `${all(part, ":checked").length || ""}`;
    for (const group of all(root, "[data-tasks-of] details"))
      one(group, "[data-ticked]").textContent = ticks(group);
    for (const part of all(root, "[data-tasks-of]"))
      one(root, `[data-game="${part.dataset.tasksOf}"] [data-ticked]`).textContent = ticks(part);
    const [count, games] = [lengthOf(plan), plan.first.length];
    const time = (count - games) * Number(root.dataset.minutes) + games * MINUTES_A_GAME;
    const minutes = Math.max(5, 5 * Math.round(time / 5));
    const few = [texts.kit_none_ticked, games ? texts.assign_one_game : texts.kit_one_ticked];
    const summary = filled(few[count] ?? texts.kit_ticked, { count, minutes });
    one(root, "[data-summary]").textContent = summary;
    root.toggleAttribute("data-empty", count === 0);
    one(root, "[data-copied]").textContent = "";
    showConditionals(one(root, ".ks-kit-rules"), gamesOf(plan));
    this.#showLink(withHouseRules(withPlan(root.dataset.address ?? "", plan)).href);
  }

  /** @param {string} link */
  async #showLink(link) {
    this.#link.value = link;
    one(this.#root, "[data-try]").setAttribute("href", link);
    const code = await qrSvg(link).catch(() => null);
    if (link !== this.#link.value) return;
    one(this.#root, ".ks-kit-qr").innerHTML = code ?? "";
    one(this.#root, "[data-no-qr]").hidden = Boolean(code);
    one(this.#root, "[data-fine-qr]").hidden = !code || link.length <= EASILY_SCANNED;
  }

  async #copy() {
    const said = (await copy(this.#link)) ? texts.share_copied : texts.share_copy_by_hand;
    one(this.#root, "[data-copied]").textContent = said;
  }
}
