// The draft on show, and the way between the screens. The address names both, so Back works.

import { closest, one } from "../dom.js";
import { call, Unavailable, Unreadable } from "../engine/client.js";
import { withCards } from "../html.js";
import { DOUBLE_TAP, shield } from "../site/double-tap.js";
import { settings } from "../site/settings.js";
import { renderTable } from "../table/render.js";
import { BadLink } from "../task/payload.js";
import { draftAt, findDraft, isEntry, keepDraft } from "./drafts.js";
import { words } from "./page.js";

/** @import { View } from "../types.js" */
/** @import { Entry } from "./drafts.js" */
/** @import { Draft, Proved } from "./types.js" */

/** The reader has gone on to another screen, so what was asked for is no longer wanted. */
class Overtaken extends Error {}

export class Editor {
  /** Set before any screen but the first is shown. */
  entry = /** @type {Entry} */ (/** @type {unknown} */ (undefined));
  /** Ends what the screen on show has going. */
  onLeave = () => {};
  #showings = 0;
  #takesFocus = false;
  /** @type {{draft: string, proved: Proved} | undefined} */
  #lastProof;
  /** Jobs run one at a time, so that each starts from the draft that the last one left. */
  #queue = Promise.resolve();
  #route;
  /** @type {MouseEvent | undefined} */
  #lastTap;

  /**
   * @param {HTMLElement} root
   * @param {() => Promise<void>} route shows what the address names
   */
  constructor(root, route) {
    this.root = root;
    this.#route = route;
    root.addEventListener("click", (tap) => (this.#lastTap = tap), true);
  }

  get draft() {
    return this.entry.draft;
  }

  /** @param {string | null} id */
  find(id) {
    // With storage blocked or full, the tab's history still has it after a reload.
    const own = [this.entry, history.state?.entry].find((each) => isEntry(each) && each.id === id);
    return /** @type {Entry | undefined} */ (findDraft(id) ?? own);
  }

  /** @param {Partial<Draft>} changes */
  save(changes) {
    const draft = { ...this.draft, ...changes };
    if (JSON.stringify(draft) !== JSON.stringify(this.draft))
      this.keep({ id: this.entry.id, draft });
  }

  /** @param {Entry} entry */
  keep(entry) {
    this.entry = entry;
    keepDraft(entry);
    try {
      history.replaceState({ entry }, "");
    } catch {
      // Safari allows only so many a minute. The next change is kept.
    }
  }

  /**
   * @param {string} [screen] none for the first, which has no draft
   * @param {boolean} [replaces] whether Back is to pass the present one by
   */
  go(screen, replaces = false) {
    const url = new URL(location.href);
    url.hash = screen ? draftAt(this.entry.id, screen) : "";
    history[replaces ? "replaceState" : "pushState"]({ entry: this.entry }, "", url);
    this.refresh(true);
  }

  /** @param {boolean} takesFocus */
  refresh(takesFocus) {
    this.#showings += 1;
    this.#takesFocus = takesFocus;
    this.onLeave();
    this.onLeave = () => {};
    this.notify("");
    one(this.root, ".ks-make-stage").inert = true;
    this.run(this.#route);
  }

  /** @param {() => unknown} job is dropped if another screen is asked for first */
  run(job) {
    const showing = this.#showings;
    this.#queue = this.#queue.then(async () => {
      if (showing !== this.#showings) return;
      this.root.toggleAttribute("data-busy", true);
      try {
        await job();
      } catch (error) {
        if (showing === this.#showings) this.#fail(error);
      }
      this.root.toggleAttribute("data-busy", false);
    });
  }

  /**
   * @param {string} name
   * @param {Record<string, unknown>} [more]
   */
  async ask(name, more) {
    const showing = this.#showings;
    const reply = await call({ call: `task_${name}`, draft: this.entry?.draft, ...more });
    if (showing !== this.#showings) throw new Overtaken();
    return reply;
  }

  /** @returns {Promise<Proved>} */
  async prove() {
    const draft = JSON.stringify(this.draft);
    if (this.#lastProof?.draft !== draft)
      this.#lastProof = { draft, proved: await this.ask("prove") };
    return this.#lastProof.proved;
  }

  /** Python's progress, until there is a screen to show. */
  wait() {
    if (this.root.dataset.screen && this.root.dataset.screen !== "start") return;
    this.show("waiting");
  }

  /**
   * @param {string} name
   * @param {Record<string, (button: HTMLElement) => unknown>} [jobs] by their buttons' `data-job`
   */
  show(name, jobs = {}) {
    const template = /** @type {HTMLTemplateElement} */ (one(this.root, `[data-template=${name}]`));
    const screen = one(document.importNode(template.content, true), "*");
    screen.addEventListener("click", ({ target }) => {
      const button = closest(target, "[data-job]:not([aria-disabled=true])");
      if (button) jobs[button.dataset.job ?? ""]?.(button);
    });
    this.#stage(name, screen);
    if (this.#takesFocus) (screen.querySelector("h2") ?? screen).focus({ preventScroll: true });
    return screen;
  }

  showStart() {
    this.#stage("start");
  }

  /** @param {string} text */
  notify(text) {
    one(this.root, ".ks-make-notice").textContent = text;
  }

  /**
   * @param {string} name
   * @param {HTMLElement[]} screens
   */
  #stage(name, ...screens) {
    const stage = one(this.root, ".ks-make-stage");
    stage.replaceChildren(...screens);
    stage.inert = false;
    this.root.dataset.screen = name;
    if (this.#takesFocus) scrollTo(0, 0);
    const tap = this.#lastTap;
    if (tap && performance.now() - tap.timeStamp < DOUBLE_TAP) shield(tap);
  }

  /** @param {unknown} error */
  #fail(error) {
    one(this.root, ".ks-make-stage").inert = false;
    // That the engine could not be had is told at the top of the page.
    if (error instanceof Unavailable) return;
    const isKnown = error instanceof BadLink || error instanceof Unreadable;
    if (!isKnown) console.warn(error);
    if (this.root.dataset.screen === "waiting") this.showStart();
    const known = error instanceof BadLink ? error.message : words.unreadable;
    this.notify(isKnown ? known : words.failed);
  }
}

/**
 * @param {HTMLElement} screen
 * @param {View} view
 */
export function drawTable(screen, view) {
  one(screen, ".ks-felt").innerHTML = renderTable(view, settings.cardNames);
}

/**
 * @param {HTMLElement} screen
 * @param {string} text
 * @param {"good" | "fault" | "note"} [tone]
 */
export function tell(screen, text, tone = "fault") {
  const verdict = one(screen, ".ks-make-verdict");
  verdict.dataset.tone = tone;
  verdict.innerHTML = withCards(text, settings.cardNames);
}

/**
 * Not `disabled`, which would drop the keyboard's focus.
 * @param {HTMLElement} screen
 * @param {string} job
 * @param {boolean} isOn
 */
export function enable(screen, job, isOn) {
  one(screen, `[data-job=${job}]`).setAttribute("aria-disabled", String(!isOn));
}

/**
 * @param {HTMLElement} screen
 * @param {string} name
 */
export function field(screen, name) {
  return /** @type {HTMLTextAreaElement} */ (one(screen, `[name=${name}]`));
}
