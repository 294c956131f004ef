// What Learn and Practice share: a slim bar, a map, and one screen at a time.

import { all, closest, fromHtml, one } from "../dom.js";
import { escaped, icon, tag, withCards } from "../html.js";
import { mount } from "../lesson/mount.js";
import { floatNotices, showNotice } from "../sharing/notices.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { offerSpeech } from "../site/speech.js";
import { filled } from "../text.js";

/** @import { Opening, Watcher } from "../lesson/scenario.js" */

/**
 * @typedef {object} Owner
 * @property {(control: string, element: HTMLElement) => boolean} press whether it was handled
 * @property {() => {title: string, html: string}} map
 */

/** @typedef {{control: string, label: string, href?: string | URL}} Action */

export class Frame {
  #root;
  #stage;
  #map;

  /**
   * @param {HTMLElement} root
   * @param {Owner} owner
   */
  constructor(root, owner) {
    this.#root = root;
    this.#stage = one(root, ".ks-course-stage");
    this.#map = /** @type {HTMLDialogElement} */ (one(root, ".ks-map"));
    this.game = root.dataset.game ?? "";
    this.pages = settings.games[this.game];
    this.isRace = "race" in root.dataset;
    this.data = JSON.parse(one(root, "[data-course]").textContent ?? "");
    root.addEventListener("click", (event) => this.#onClick(event, owner));
    offerSpeech((button) => one(root, "[data-control=share]").before(button), "ks-bar-button");
    const rules = tag("a", { href: siteUrl(this.pages.rules).href }, escaped(texts.course_rules));
    one(root, ".ks-map-links").append(fromHtml(rules), ...all(document, ".ks-language"));
  }

  /**
   * Put a fresh copy of a template on the stage.
   * @param {string} name
   */
  show(name) {
    const screen = this.#copy(name);
    this.#stage.replaceChildren(screen);
    // Once the caller has filled it, so that there is something to read out.
    queueMicrotask(() => screen.focus({ preventScroll: true }));
    return screen;
  }

  /** @param {HTMLElement} screen */
  isOnShow(screen) {
    return screen.parentElement === this.#stage;
  }

  /**
   * @param {{id: string, rule: string, next?: URL}} task
   * @param {Opening} opening
   * @param {Watcher} watcher
   */
  showTask({ id, rule, next }, opening, watcher) {
    const root = this.show("task");
    root.id = root.dataset.scenario = id;
    root.dataset.rule = rule;
    if (next) one(root, "[data-control=next]").setAttribute("href", next.href);
    mount(root, opening, { givesStars: true, ...watcher });
    return root;
  }

  /**
   * A screen with no table. Its first action is the obvious next step.
   * @param {string} name
   * @param {{title: string, text?: string, picture?: string, actions: Action[]}} contents
   */
  showScreen(name, { title, text = "", picture = "", actions }) {
    const screen = this.show("screen");
    screen.dataset.screen = name;
    one(screen, "h2").innerHTML = withCards(title, settings.cardNames);
    one(screen, "p").textContent = text;
    one(screen, ".ks-screen-picture").innerHTML = picture;
    one(screen, ".ks-controls").innerHTML = actions.map(renderAction).join("");
    return screen;
  }

  /** While Python starts. */
  showWaiting() {
    const picture = this.#copy("waiting").outerHTML;
    return this.showScreen("waiting", { title: texts.course_shuffling, picture, actions: [] });
  }

  /** @param {Action} instead what can be done without Python */
  showFailure(instead) {
    const isTooOld = "tooOld" in document.documentElement.dataset;
    this.showScreen("failed", {
      title: texts.course_failed,
      text: isTooOld ? texts.course_too_old : texts.course_failed_more,
      actions: isTooOld ? [instead] : [{ control: "retry", label: texts.retry }, instead],
    });
  }

  /**
   * @param {("ahead" | "done" | "star")[]} marks one for each step of the way
   * @param {number} at
   */
  showWay(marks, at) {
    const way = one(this.#root, ".ks-way");
    const steps = marks.map((mark, place) =>
      tag("i", { "data-mark": mark, "data-here": place === at && "" }),
    );
    way.innerHTML = steps.join("");
    way.title = filled(texts.course_step, {
      at: Math.min(at + 1, marks.length),
      total: marks.length,
    });
    way.setAttribute("aria-label", way.title);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  notify(name, text) {
    showNotice(name, escaped(text));
    floatNotices();
  }

  /**
   * @param {MouseEvent} event
   * @param {Owner} owner
   */
  #onClick(event, owner) {
    const element = closest(event.target, "[data-control]");
    const control = element?.dataset.control;
    if (event.target === this.#map || closest(element, ".ks-map")) this.#map.close();
    if (!control || event.ctrlKey || event.metaKey) return;
    if (control === "map") this.#openMap(owner.map());
    else if (owner.press(control, element)) event.preventDefault();
  }

  /** @param {{title: string, html: string}} map */
  #openMap({ title, html }) {
    one(this.#map, "h2").textContent = title;
    one(this.#map, ".ks-map-body").innerHTML = html;
    this.#map.showModal();
    all(this.#map, "[aria-current]")[0]?.focus();
  }

  /** @param {string} name */
  #copy(name) {
    const template = /** @type {HTMLTemplateElement} */ (
      one(this.#root, `[data-template=${name}]`)
    );
    return one(document.importNode(template.content, true), "*");
  }
}

/**
 * @param {Action} action
 * @param {number} place
 */
function renderAction({ control, label, href }, place) {
  const attributes = { class: `ks-control${place ? "" : " ks-next"}`, "data-control": control };
  const html = tag("span", {}, escaped(label)) + (place ? "" : icon("forward"));
  if (href) return tag("a", { ...attributes, href: `${href}` }, html);
  return tag("button", { ...attributes, type: "button" }, html);
}
