// The table in the page: drawing a view, and marking what is picked or on its way.

import { all, closest, fromHtml, one } from "../dom.js";
import { carriesOf, isSame } from "./gestures.js";
import { renderParts, renderTable } from "./render.js";

/** @import { Spot, View, Zone } from "../types.js" */
/** @import { Intent, Touch } from "./gestures.js" */
/** @import { Options } from "./options.js" */

const FOCUSABLE = "button:not([tabindex='-1'])";
/** A share of a pile's height, on each side of its middle. */
const MIDWAY = 0.15;

export class Surface {
  /** @type {Touch[]} */
  picked = [];
  /** Moves that have been made but not yet answered. @type {Set<Intent>} */
  pending = new Set();
  /** When each tap was first offered. @type {Map<string, number>} */
  offeredAt = new Map();
  /** The choice in the move that is being pointed out. @type {string | undefined} */
  advised;
  onDraw = () => {};
  #names;
  /** What the parts were made from. Most of a page's tables are never redrawn. @type {string[] | undefined} */
  #html;
  #parts;

  /**
   * @param {HTMLElement} felt if it has a table already, that must be of this view
   * @param {Pick<Options, "view" | "cardNames" | "mayAnimate">} options
   */
  constructor(felt, { view, cardNames, mayAnimate }) {
    if (!felt.querySelector(".ks-table")) felt.prepend(fromHtml(renderTable(view, cardNames)));
    this.felt = felt;
    this.table = one(felt, ".ks-table");
    this.view = view;
    this.mayAnimate = mayAnimate;
    this.#names = cardNames;
    this.#parts = all(this.table, ":scope > *");
  }

  /** @param {View} view */
  draw(view) {
    const { activeElement } = this.table.ownerDocument;
    const focused = this.table.contains(activeElement) ? activeElement : null;
    const touched = this.touchAt(focused);
    const html = renderParts(view, this.#names);
    const before = this.#html ?? renderParts(this.view, this.#names);
    const isResized = view.width !== this.view.width || view.height !== this.view.height;
    if (isResized || html.length !== before.length) this.#layOut(view);
    else this.#patch(html, before);
    const now = performance.now();
    this.offeredAt = new Map(
      view.taps.map(({ action }) => [action, this.offeredAt.get(action) ?? now]),
    );
    this.#html = html;
    this.view = view;
    this.pick(this.picked.filter((touch) => this.card(touch)));
    if (focused && !focused.isConnected) this.#focusNear(touched);
    this.onDraw();
  }

  /**
   * For another table altogether, as when a house rule adds a place on the felt.
   * @param {View} view
   */
  #layOut(view) {
    const fresh = fromHtml(renderTable(view, this.#names));
    this.#parts = all(fresh, ":scope > *");
    this.table.style.cssText = fresh.style.cssText;
    this.table.replaceChildren(...this.#parts);
  }

  /**
   * @param {string[]} html
   * @param {string[]} before
   */
  #patch(html, before) {
    html.forEach((part, at) => {
      if (part === before[at]) return;
      const fresh = fromHtml(part);
      this.#parts[at].replaceWith(fresh);
      this.#parts[at] = fresh;
    });
  }

  /** @param {Touch[]} cards */
  pick(cards) {
    this.picked = cards;
    const openStacks = cards.map((touch) => this.card(touch)?.dataset.stack);
    for (const card of all(this.table, ".ks-card")) {
      const touch = this.touchAt(card);
      const picked = cards.some((each) => touch && isSame(each, touch));
      if (card.hasAttribute("aria-pressed")) card.setAttribute("aria-pressed", String(picked));
      const { stack } = card.dataset;
      card.classList.toggle("ks-spread", stack !== undefined && openStacks.includes(stack));
    }
    this.markTargets(cards);
    this.markPending();
  }

  /** @param {Touch[]} cards */
  markTargets(cards) {
    const carries = cards.flatMap((card) => carriesOf(this.view, [card], false));
    const targets = carries.map((carry) => carry.target);
    for (const zone of this.view.zones) {
      const [{ classList }, isTarget] = [this.zone(zone.id), targets.includes(zone.id)];
      classList.toggle("ks-target", isTarget);
      classList.toggle("ks-halved", isTarget && this.#isShared(zone));
    }
  }

  /** Lay each travelling card on its target, and count the taps that are waiting. */
  markPending() {
    const intents = [...this.pending];
    for (const card of all(this.table, ".ks-sent")) {
      card.classList.remove("ks-sent");
      card.style.transform = "";
    }
    intents.forEach(({ cards = [], target }, order) => {
      cards.forEach((touch, at) => {
        if (target) this.#send(touch, target, order + at);
      });
    });
    for (const { id } of this.view.zones) {
      const taps = intents.filter(({ cards, target }) => !cards && target?.zone === id).length;
      if (taps) this.zone(id).dataset.waiting = `+${taps}`;
      else delete this.zone(id).dataset.waiting;
    }
  }

  /** @param {string} id */
  zone(id) {
    return one(this.table, `[data-zone="${id}"]`);
  }

  /** @param {Touch} touch */
  card({ zone, key }) {
    return all(this.zone(zone), `[data-key="${key}"]`).at(0);
  }

  /**
   * The card at a spot, unless it is buried in a pile.
   * @param {Spot} spot
   */
  cardAt({ zone, index }) {
    return all(this.table, `[data-zone="${zone}"] > [data-index="${index}"]`).at(0);
  }

  /**
   * What an event's target stands for.
   * @param {EventTarget | null} target
   * @param {number} [clientY] where a finger came down
   * @returns {Touch | undefined}
   */
  touchAt(target, clientY) {
    const id = closest(target, "[data-zone]")?.dataset.zone;
    const zone = this.view.zones.find((each) => each.id === id);
    if (!zone) return;
    const element = closest(target, ".ks-card");
    const card = zone.cards.find(({ index }) => String(index) === element?.dataset.index);
    return { zone: zone.id, key: element?.dataset.key, card, ...this.#endOf(zone, clientY) };
  }

  focusable() {
    return all(this.table, FOCUSABLE);
  }

  /** @param {Zone} zone whether two people have a half each */
  #isShared({ id, far }) {
    const { farButtonBox, carries } = this.view;
    return Boolean(farButtonBox) && !far && !carries.some(({ source }) => source === id);
  }

  /**
   * @param {Zone} zone
   * @param {number | undefined} clientY
   */
  #endOf(zone, clientY) {
    if (!this.#isShared(zone)) return { far: zone.far };
    if (clientY === undefined) return { far: false, midway: true };
    const { top, height } = this.zone(zone.id).getBoundingClientRect();
    const fromMiddle = (clientY - top) / height - 0.5;
    return { far: fromMiddle < 0, midway: Math.abs(fromMiddle) < MIDWAY };
  }

  /**
   * @param {Touch} touch
   * @param {Touch} target
   * @param {number} order among the cards that are on their way
   */
  #send(touch, target, order) {
    const card = this.card(touch);
    if (!card) return;
    const from = restingCentre(card);
    const to = restingCentre(this.card(target) ?? this.zone(target.zone));
    const unit = this.table.offsetWidth / this.view.width;
    // It stops a little short, so that the card under it can still be read.
    const [x, y] = [to.x - from.x + unit * (0.3 + 0.08 * order), to.y - from.y + unit * 0.12];
    card.classList.add("ks-sent");
    card.style.transform = `translate(${x}px, ${y}px) rotate(5deg) scale(${unit / card.offsetWidth})`;
  }

  /** @param {Touch | undefined} touch what had the focus before it was redrawn */
  #focusNear(touch) {
    const near = touch && [this.card(touch), ...all(this.zone(touch.zone), FOCUSABLE).reverse()];
    const candidates = [...(near ?? []), ...this.focusable().reverse()];
    const next = candidates.find((element) => element?.matches(FOCUSABLE));
    (next ?? closest(this.felt, "[tabindex]"))?.focus({ preventScroll: true });
  }
}

/**
 * An element's centre on the table, as it would be with no transform.
 * @param {HTMLElement} element a zone or a card
 */
function restingCentre(element) {
  const zone = element.matches(".ks-card") ? element.parentElement : null;
  return {
    x: (zone?.offsetLeft ?? 0) + element.offsetLeft + element.offsetWidth / 2,
    y: (zone?.offsetTop ?? 0) + element.offsetTop + element.offsetHeight / 2,
  };
}
