// The cards that the teacher has taken in. They stay in this browser.

import { Store } from "../site/store.js";
import { bare, isCard } from "./card.js";

/** @import { Shelf } from "../site/shelf.js" */
/** @import { Card } from "./card.js" */

/** @typedef {Card & {isFiled?: boolean}} Kept `isFiled` once it has been in a file */
/** @typedef {{cards: Kept[], removals: number}} Data the latest card last; `removals` counts the deletions */
/** @typedef {{card: Card, fate: "new" | "later" | "same" | "earlier" | "no_room", before?: Card}} Receipt */

export const MOST_CARDS = 3000;

export class Register {
  /** What this tab has added since the latest deletion. @type {{cards: Kept[], removals: number}} */
  #added = { cards: [], removals: 0 };

  /** @param {Shelf} [shelf] */
  constructor(shelf) {
    /** @type {Store<Data>} */
    this.store = new Store(
      "class",
      1,
      /** @type {Data} */ ({ cards: [], removals: 0 }),
      isWhole,
      shelf,
    );
  }

  get cards() {
    return this.store.data.cards;
  }

  /**
   * @param {Card[]} cards
   * @param {boolean} [isFiled] whether they come from a file of results
   * @returns {Receipt[]}
   */
  add(cards, isFiled = false) {
    const kept = cards.map((card) => ({ ...bare(card), ...(isFiled && { isFiled }) }));
    const { cards: before, removals } = this.store.data;
    const { receipts } = merged(before, kept);
    const earlier = this.#added.removals === removals ? this.#added.cards : [];
    const taken = receipts.filter(isTaken).map(({ card }) => card);
    this.#added = { cards: [...earlier, ...taken], removals };
    // Also with nothing new, since there may now be room for what could not be saved.
    if (cards.length > 0) this.#write(taken);
    return receipts;
  }

  /**
   * Call it when another tab has written. Storage has no lock, so two tabs that write in the same
   * instant each miss the other's cards.
   */
  mend() {
    const { cards, removals } = this.store.data;
    // A tab that has missed a card has always written one of its own.
    if (removals > this.#added.removals || cards.length === 0)
      this.#added = { cards: [], removals };
    if (merged(cards, this.#added.cards).receipts.some(isTaken)) this.#write(this.#added.cards);
  }

  /** @param {Card[]} cards those that have been saved to a file */
  noteFiled(cards) {
    const editions = new Map(cards.map((card) => [keyOf(card), card.edition]));
    const noted = (/** @type {Kept} */ card) =>
      editions.get(keyOf(card)) === card.edition ? { ...card, isFiled: true } : card;
    this.store.change((data) => ({ ...data, cards: data.cards.map(noted) }));
  }

  /** @param {(card: Card) => boolean} isMeant */
  remove(isMeant) {
    this.store.change(({ cards, removals }) => ({
      cards: cards.filter((card) => !isMeant(card)),
      removals: removals + 1,
    }));
    this.#added = { cards: [], removals: this.store.data.removals };
  }

  /** This removes a record that cannot be read, too. */
  removeAll() {
    const removals = this.store.data.removals + 1;
    this.#added = { cards: [], removals };
    this.store.clear();
    this.store.change(() => ({ cards: [], removals }));
  }

  /** @param {Kept[]} cards */
  #write(cards) {
    const { removals } = this.#added;
    this.store.change((data) => ({
      cards: merged(data.cards, cards).cards,
      removals: Math.max(removals, data.removals),
    }));
  }
}

/** @param {Receipt} receipt */
export function isTaken({ fate }) {
  return fate === "new" || fate === "later";
}

/**
 * A pupil has one card in an assignment: the latest, in whatever order they come.
 * @param {Kept[]} cards
 * @param {Kept[]} incoming
 */
function merged(cards, incoming) {
  const held = new Map(cards.map((card) => [keyOf(card), card]));
  const receipts = incoming.map((card) => {
    const before = held.get(keyOf(card));
    /** @type {Receipt} */
    const receipt = { card, before, fate: fateOf(card, before, held.size) };
    if (isTaken(receipt)) {
      held.delete(keyOf(card));
      held.set(keyOf(card), card);
    }
    return receipt;
  });
  return { cards: [...held.values()], receipts };
}

/**
 * @param {Card} card
 * @param {Card | undefined} before
 * @param {number} count
 * @returns {Receipt["fate"]}
 */
function fateOf(card, before, count) {
  if (!before) return count < MOST_CARDS ? "new" : "no_room";
  if (card.edition === before.edition) return "same";
  return card.edition > before.edition ? "later" : "earlier";
}

/** @param {Card} card */
function keyOf({ assignment, pupil }) {
  return `${assignment} ${pupil}`;
}

/** @param {any} data */
function isWhole(data) {
  return Number.isInteger(data?.removals) && Array.isArray(data.cards) && data.cards.every(isCard);
}
