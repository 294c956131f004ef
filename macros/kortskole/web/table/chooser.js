// Asking for a move's choice, such as a suit, in a panel on the felt.

import { all, closest, fromHtml } from "../dom.js";
import { escaped, tag } from "../html.js";
import { stopPointing } from "./finger.js";
import { renderSign } from "./render.js";

/** @import { Chooser, View } from "../types.js" */
/** @import { Intent } from "./gestures.js" */
/** @import { Surface } from "./surface.js" */

/** The second half of a double tap comes sooner than this, and must not choose. */
const GRACE = 350;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * One card's chooser also serves for several cards with that one among them.
 * @param {View} view
 * @param {string} action
 */
export function chooserFor({ choosers = [] }, action) {
  const words = action.split(" ");
  const isWhole = (/** @type {Chooser} */ { action: bare, options }) =>
    action !== bare && options.some(({ word }) => action === `${bare} ${word}`);
  return choosers.find(
    (each) => each.action.split(" ").every((word) => words.includes(word)) && !isWhole(each),
  );
}

export class ChooserPanel {
  /** @type {{panel: HTMLElement, intent: Intent, listening: AbortController} | undefined} */
  #open;
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /**
   * @param {Chooser} chooser
   * @param {Intent} intent its cards lie on their target meanwhile
   * @param {(whole: Intent) => void} onChoice
   */
  ask(chooser, intent, onChoice) {
    this.close();
    const surface = this.#surface;
    const panel = fromHtml(render(chooser, surface.advised));
    stopPointing(surface);
    const [listening, openedAt] = [new AbortController(), performance.now()];
    const options = { capture: true, signal: listening.signal };
    const page = surface.felt.ownerDocument;
    let isPressed = false;
    this.#open = { panel, intent, listening };
    surface.pending.add(intent);
    surface.markPending();
    surface.felt.append(panel);
    all(panel, "button")[0].focus({ preventScroll: true });

    const onPointer = (/** @type {PointerEvent} */ event) => {
      const isInside = event.target instanceof Node && panel.contains(event.target);
      const isLate = performance.now() - openedAt > GRACE;
      isPressed = isInside && isLate;
      if (isInside || !isLate) event.stopPropagation();
      else this.close();
    };
    page.addEventListener("pointerdown", onPointer, options);
    panel.addEventListener("click", (event) => {
      event.stopPropagation();
      const button = closest(event.target, "button");
      // A key or a screen reader clicks with no pointer. The tap that opened the panel has an echo.
      if (!button || (event.detail > 0 && !isPressed)) return;
      this.close();
      const { word } = button.dataset;
      if (word) onChoice({ ...intent, action: `${intent.action} ${word}` });
    });
    panel.addEventListener("keydown", (event) => this.#onKey(event, all(panel, "button")));
    panel.addEventListener("focusout", ({ relatedTarget }) => {
      const hasLeft = relatedTarget instanceof Node && !panel.contains(relatedTarget);
      if (hasLeft && performance.now() - openedAt > GRACE) this.close();
    });
  }

  /** The table has changed, and may have no such move any more. */
  follow() {
    if (this.#open && !chooserFor(this.#surface.view, this.#open.intent.action)) this.close();
  }

  close() {
    if (!this.#open) return;
    const { panel, intent, listening } = this.#open;
    const surface = this.#surface;
    this.#open = undefined;
    listening.abort();
    const [card] = (intent.cards ?? []).flatMap((touch) => surface.card(touch) ?? []);
    if (panel.matches(":focus-within"))
      (card ?? surface.focusable().at(-1))?.focus({ preventScroll: true });
    panel.remove();
    surface.pending.delete(intent);
    surface.markPending();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement[]} buttons
   */
  #onKey(event, buttons) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    if (event.key === "Escape") return this.close();
    // Enter, held down since it put the card on the pile, must not choose too.
    if (event.repeat && !(event.key in STEPS)) return event.preventDefault();
    const step = event.key === "Tab" ? (event.shiftKey ? -1 : 1) : STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    buttons.at((at + step) % buttons.length)?.focus();
  }
}

/**
 * @param {Chooser} chooser
 * @param {string | undefined} advised
 */
function render({ prompt, options, cancel }, advised) {
  const buttons = options.map(({ word, label, sign }) => {
    const attributes = {
      type: "button",
      class: word === advised && "ks-hinted",
      "data-word": word,
    };
    return tag(
      "button",
      attributes,
      renderSign(sign) + tag("span", { "data-spoken": "" }, escaped(label)),
    );
  });
  const leave = tag("button", { type: "button", class: "ks-cancel", "aria-label": cancel }, "×");
  const html =
    tag("p", { "data-spoken": "" }, escaped(prompt)) + tag("div", {}, buttons.join("")) + leave;
  return tag("div", { class: "ks-chooser", role: "dialog", "aria-label": prompt }, html);
}
