// Dragging cards, and holding a place to repeat its tap.

import { all, mayAnimate } from "../dom.js";
import { affordances, carriesOf, carrying, isSame, tapAt } from "./gestures.js";
import { tap } from "./input.js";

/** @import { Intent, Touch } from "./gestures.js" */
/** @import { Listener } from "./input.js" */
/** @import { Surface } from "./surface.js" */

const SLOP = 8;
const HOLD = 420;
const REPEAT = 260;

/**
 * @param {Surface} surface
 * @param {Listener} listener
 */
export function listenForDrags(surface, listener) {
  /** @type {Press | undefined} */
  let latest;
  surface.felt.addEventListener("pointerdown", (event) => {
    const touch = surface.touchAt(event.target);
    if (!event.isPrimary) return;
    const wanted = touch && event.button === 0 && listener.isOpen();
    latest = wanted ? new Press(surface, listener, touch, event) : undefined;
  });
  // A drag or a hold ends in a click too. One from the keyboard has no count of presses.
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (latest?.used && event.detail > 0) event.stopPropagation();
    latest = undefined;
  };
  surface.felt.addEventListener("click", swallow, { capture: true });
  surface.felt.addEventListener("contextmenu", (event) => latest && event.preventDefault());
}

/** One finger, from when it comes down until it lifts. */
class Press {
  used = false;
  /** @type {Touch[]} */
  #dragged = [];
  #listening = new AbortController();
  #timer = 0;
  #surface;
  #listener;
  #touch;
  #start;

  /**
   * @param {Surface} surface
   * @param {Listener} listener
   * @param {Touch} touch
   * @param {PointerEvent} start
   */
  constructor(surface, listener, touch, start) {
    this.#surface = surface;
    this.#listener = listener;
    this.#touch = touch;
    this.#start = start;
    // The window hears the finger even when the card under it has been redrawn.
    this.#on("pointermove", (event) => this.#move(event));
    this.#on("pointerup", (event) => this.#lift(event));
    this.#on("pointercancel", () => this.#end());
    if (tapAt(surface.view, touch)?.repeats) this.#repeatAfter(HOLD);
  }

  /**
   * @param {"pointermove" | "pointerup" | "pointercancel"} type
   * @param {(event: PointerEvent) => void} handle
   */
  #on(type, handle) {
    const mine = (/** @type {PointerEvent} */ event) =>
      event.pointerId === this.#start.pointerId && handle(event);
    window.addEventListener(type, mine, { signal: this.#listening.signal });
  }

  /** @param {number} delay */
  #repeatAfter(delay) {
    this.#timer = window.setTimeout(() => {
      // It waits for each answer, so that letting go stops at the count that is shown.
      const ready = this.#surface.pending.size === 0;
      if (ready) tap(this.#surface, this.#listener, this.#touch);
      this.used ||= ready;
      this.#repeatAfter(ready ? REPEAT : 30);
    }, delay);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [x, y] = [event.pageX - this.#start.pageX, event.pageY - this.#start.pageY];
    if (!this.used && Math.hypot(x, y) > SLOP) this.#takeUp();
    this.#cards().forEach((card, at) => {
      card.classList.add("ks-dragged");
      card.style.transform = `translate(${x}px, ${y}px) rotate(${3 + at}deg) scale(1.06)`;
    });
  }

  #takeUp() {
    const surface = this.#surface;
    const can = affordances(surface.view, this.#touch.zone, this.#touch.card);
    if (!this.#touch.card || !(can.dragged || can.tapped)) return;
    clearTimeout(this.#timer);
    this.used = true;
    const { picked } = surface;
    const inSelection = picked.some((each) => isSame(each, this.#touch));
    if (!inSelection) surface.pick([]);
    this.#dragged = [this.#touch, ...(inSelection ? picked : [])].filter(
      (each, at) => at === 0 || !isSame(each, this.#touch),
    );
    surface.markTargets(this.#dragged);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const [card] = this.#cards();
    const intent = card && this.#drop(card.getBoundingClientRect());
    const moved = Math.hypot(event.pageX - this.#start.pageX, event.pageY - this.#start.pageY);
    this.#end();
    if (!card) return;
    const { dragged } = affordances(this.#surface.view, this.#touch.zone);
    if (intent) {
      this.#surface.pick([]);
      this.#listener.intend(intent);
    } else if (!dragged || moved < card.offsetWidth / 2) {
      // A wobbly tap, or a card pulled off a pile that only needs tapping.
      tap(this.#surface, this.#listener, this.#touch);
    } else if (event.pointerType === "touch") {
      this.#scrollIfSwipe(event);
    }
  }

  /**
   * The move to the target that the card covers most.
   * @param {DOMRect} rect
   * @returns {Intent | undefined}
   */
  #drop(rect) {
    const surface = this.#surface;
    const options = carriesOf(surface.view, this.#dragged, true).flatMap(({ target }) => {
      const zone = surface.zone(target);
      return [...all(zone, ".ks-card"), zone].flatMap((element) => {
        const touch = surface.touchAt(element);
        const intent = touch && carrying(surface.view, this.#dragged, touch, true);
        const area = overlap(rect, element.getBoundingClientRect());
        return intent && area > 0.15 * rect.width * rect.height ? { intent, area } : [];
      });
    });
    return options.sort((first, second) => second.area - first.area)[0]?.intent;
  }

  /**
   * A swipe that began on a card and left the table was meant for the page.
   * @param {PointerEvent} event
   */
  #scrollIfSwipe(event) {
    const { top, bottom } = this.#surface.felt.getBoundingClientRect();
    if (event.clientY > top && event.clientY < bottom) return;
    const behavior = mayAnimate() ? "smooth" : "instant";
    scrollBy({ top: this.#start.clientY - event.clientY, behavior });
  }

  #end() {
    this.#listening.abort();
    clearTimeout(this.#timer);
    for (const card of this.#cards()) {
      card.classList.remove("ks-dragged");
      card.style.transform = "";
    }
    this.#surface.markTargets(this.#surface.picked);
  }

  #cards() {
    return this.#dragged.flatMap((touch) => this.#surface.card(touch) ?? []);
  }
}

/**
 * @param {DOMRect} first
 * @param {DOMRect} second
 */
function overlap(first, second) {
  const width = Math.min(first.right, second.right) - Math.max(first.left, second.left);
  const height = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top);
  return Math.max(0, width) * Math.max(0, height);
}
