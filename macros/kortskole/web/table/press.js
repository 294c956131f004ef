// Fingers and mice: tapping, dragging a card, and holding a place to repeat its tap.

import { all, closest } from "../dom.js";
import { affordances, carriesOf, carrying, isSame, tapAt } from "./gestures.js";
import { overlap } from "./pose.js";
import { tap } from "./taps.js";

/** @import { Intent, Touch } from "./gestures.js" */
/** @import { Listener } from "./taps.js" */
/** @import { Surface } from "./surface.js" */

const SLOP = 8;
const HOLD = 420;
const REPEAT = 260;
const CLICK_LAG = 700;

/**
 * @param {Surface} surface
 * @param {Listener} listener
 */
export function listenForPresses(surface, listener) {
  let liftedAt = Number.NEGATIVE_INFINITY;
  // Taps are read from the pointer, since no click comes if a second finger is down or if the
  // card is redrawn under the first.
  surface.felt.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !listener.isOpen()) return;
    new Press(surface, listener, event, ({ timeStamp }) => {
      liftedAt = timeStamp;
    });
  });
  // A key or a screen reader clicks with no pointer.
  surface.felt.addEventListener("click", (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - liftedAt < CLICK_LAG;
    if (!isEcho) tap(surface, listener, whatIsAt(surface, event));
  });
  surface.felt.addEventListener("contextmenu", (event) => {
    const touch = surface.touchAt(event.target);
    if (touch && tapAt(surface.view, touch)?.repeats) event.preventDefault();
  });
}

/**
 * @param {Surface} surface
 * @param {MouseEvent} event
 */
function whatIsAt(surface, { target, clientY, detail, type }) {
  const height = type === "click" && detail === 0 ? undefined : clientY;
  return closest(target, "[data-action]")?.dataset.action ?? surface.touchAt(target, height);
}

/** One finger, from when it comes down until it lifts. */
class Press {
  /** Whether it has become a drag or a hold. */
  #used = false;
  /** @type {Touch[]} */
  #dragged = [];
  #listening = new AbortController();
  #timer = 0;
  #surface;
  #listener;
  #what;
  /** @type {Touch} */
  #touch;
  #start;

  /**
   * @param {Surface} surface
   * @param {Listener} listener
   * @param {PointerEvent} start
   * @param {(event: PointerEvent) => void} onLift
   */
  constructor(surface, listener, start, onLift) {
    this.#surface = surface;
    this.#listener = listener;
    this.#what = whatIsAt(surface, start);
    this.#touch = typeof this.#what === "object" ? this.#what : { zone: "" };
    this.#start = start;
    // The window hears the finger even when the card under it has been redrawn.
    this.#on("pointermove", (event) => this.#move(event));
    this.#on("pointerup", onLift);
    this.#on("pointerup", (event) => this.#lift(event));
    this.#on("pointercancel", () => this.#end());
    if (tapAt(surface.view, this.#touch)?.repeats) this.#repeatAfter(HOLD);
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
      this.#used ||= ready;
      this.#repeatAfter(ready ? REPEAT : 30);
    }, delay);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [x, y] = [event.pageX - this.#start.pageX, event.pageY - this.#start.pageY];
    if (!this.#used && Math.hypot(x, y) > SLOP) this.#takeUp();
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
    this.#used = true;
    const picked = surface.picked.filter((each) => each.far === this.#touch.far);
    const inSelection = picked.some((each) => isSame(each, this.#touch));
    if (!inSelection) this.#putDown();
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
    if (!this.#used && moved < 4 * SLOP) tap(this.#surface, this.#listener, this.#what);
    if (!card) return;
    const { dragged } = affordances(this.#surface.view, this.#touch.zone);
    if (intent) {
      this.#putDown();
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
    // They land in the order they were picked, whichever of them the finger holds.
    const place = (/** @type {Touch} */ card) =>
      surface.picked.findIndex((each) => isSame(each, card));
    const cards = [...this.#dragged].sort((first, second) => place(first) - place(second));
    const options = carriesOf(surface.view, cards, true).flatMap(({ target }) => {
      const zone = surface.zone(target);
      return [...all(zone, ".ks-card"), zone].flatMap((element) => {
        const touch = surface.touchAt(element);
        const intent = touch && carrying(surface.view, cards, touch, true);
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
    const behavior = this.#surface.mayAnimate() ? "smooth" : "instant";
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

  /** Let go of the cards that are picked at this end of the table. */
  #putDown() {
    this.#surface.pick(this.#surface.picked.filter((each) => each.far !== this.#touch.far));
  }

  #cards() {
    return this.#dragged.flatMap((touch) => this.#surface.card(touch) ?? []);
  }
}
