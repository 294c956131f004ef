// Laying out the table: tap a place, and then the cards that are to lie there.

import { all, closest, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { settings } from "../site/settings.js";
import { renderSign } from "../table/render.js";
import { filled } from "../text.js";
import { drawTable, enable, field, tell } from "./editor.js";
import { words } from "./page.js";

/** @import { Editor } from "./editor.js" */
/** @import { Laid, Option } from "./types.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** @param {Editor} editor */
export async function showLaying(editor) {
  new Laying(editor, await editor.ask("lay"));
}

class Laying {
  #editor;
  #screen;
  #laid;
  #place;
  /** A phone has room for one at a time. */
  #suit;
  #isChanged = false;

  /**
   * @param {Editor} editor
   * @param {Laid} laid
   */
  constructor(editor, laid) {
    this.#editor = editor;
    this.#laid = laid;
    this.#place = laid.fault?.place ?? laid.places[0].id;
    this.#suit = laid.deck[0].suit;
    this.#screen = editor.show("table", {
      card: ({ dataset }) => this.#change({ place: this.#place, card: dataset.code }),
      out: ({ dataset }) => this.#takeOut(this.#place, dataset.code),
      more: () => this.#change({ place: this.#place, more: 1 }),
      fewer: () => this.#change({ place: this.#place, more: -1 }),
      suit: ({ dataset }) => {
        this.#suit = dataset.code ?? "";
        this.#draw();
      },
      back: () => editor.go(),
      next: () => editor.run(() => this.#mayGoOn && editor.go("ask")),
    });
    one(this.#screen, ".ks-felt").addEventListener("click", ({ target }) => {
      this.#select(closest(target, "[data-zone]")?.dataset.zone);
    });
    this.#screen.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLSelectElement)) return;
      if (target.name === "place") this.#select(target.value);
      else this.#change({ option: target.name, way: target.value });
    });
    one(this.#screen, ".ks-make-deck").addEventListener("keydown", stepInDeck);
    this.#draw();
  }

  /** A game that is over has no table to ask at, but it can still be an example. */
  get #mayGoOn() {
    return !this.#laid.fault || (!this.#isChanged && this.#laid.asks.length > 0);
  }

  /** @param {string | undefined} place */
  #select(place = this.#place) {
    this.#place = place;
    this.#draw();
  }

  /** @param {Record<string, unknown>} change */
  #change(change) {
    this.#editor.run(() => this.#make(change));
  }

  /**
   * @param {string} place
   * @param {string} [code] it is looked for only in its turn, since a double tap may have taken it
   */
  #takeOut(place, code = "") {
    this.#editor.run(async () => {
      const out = this.#laid.places.find(({ id }) => id === place)?.cards.indexOf(code) ?? -1;
      if (out >= 0) await this.#make({ place, out });
    });
  }

  /** @param {Record<string, unknown>} change */
  async #make(change) {
    this.#laid = await this.#editor.ask("lay", { change });
    this.#isChanged = true;
    this.#editor.save({ ...this.#laid.draft, teaches: "" });
    this.#draw();
  }

  #draw() {
    const [screen, { view, places, deck, options, houseRules, fault }] = [this.#screen, this.#laid];
    const refocus = keepFocus(screen);
    const place = places.find(({ id }) => id === this.#place) ?? places[0];
    this.#place = place.id;
    drawTable(screen, view);
    for (const zone of all(screen, "[data-zone]")) {
      zone.classList.toggle("ks-make-place", zone.dataset.zone === place.id);
      zone.classList.toggle("ks-make-faulty", zone.dataset.zone === fault?.place);
    }
    // The list of places does the same in one stop of the Tab key.
    for (const button of all(screen, ".ks-felt button")) button.tabIndex = -1;
    const names = places.map(({ id, name }) => ({ word: id, label: name }));
    fill(field(screen, "place"), renderWays(names), place.id);
    one(screen, "output").textContent = filled(words.count, { count: place.cards.length });
    enable(screen, "fewer", place.cards.length > 0);
    one(screen, ".ks-make-suits").innerHTML = renderSuits(deck, this.#suit);
    one(screen, ".ks-make-deck").innerHTML = renderDeck(this.#laid, place.id, this.#suit);
    one(screen, ".ks-make-chosen").innerHTML = place.cards.map(renderChosen).join("");
    for (const details of all(screen, "[data-options]")) {
      const own = options.filter(
        (each) => each.isHouseRule === (details.dataset.options === "rules"),
      );
      details.hidden = own.length === 0;
      showOptions(one(details, "div"), own);
    }
    one(screen, "[data-options=rules] b").textContent = houseRules[0]
      ? `(${houseRules.length})`
      : "";
    tell(screen, fault?.text ?? "");
    enable(screen, "next", this.#mayGoOn);
    refocus();
  }
}

/**
 * @param {HTMLElement} screen
 * @returns {() => void} puts the focus back on what has taken the place of its element
 */
function keepFocus(screen) {
  const had = closest(document.activeElement, ".ks-make-step :is([data-code], select)");
  const { job, code } = had?.dataset ?? {};
  const twin = job
    ? `[data-job=${job}][data-code="${code}"]`
    : `[name="${had?.getAttribute("name")}"]`;
  return () => {
    if (!had || had.isConnected) return;
    const next = all(screen, twin)[0] ?? field(screen, "place");
    if (job === "card") takeTabStop(next);
    next.focus({ preventScroll: true });
  };
}

/** @param {HTMLElement} card the deck is one stop of the Tab key, and the arrows move in it */
function takeTabStop(card) {
  for (const each of all(card.parentElement ?? card, "button"))
    each.tabIndex = each === card ? 0 : -1;
}

/** @param {KeyboardEvent} event */
function stepInDeck(event) {
  const from = closest(event.target, "button");
  if (!from?.parentElement || !(event.key in ARROWS)) return;
  event.preventDefault();
  const cards = all(from.parentElement, "button").filter((card) => card.offsetParent);
  const isVertical = /Up|Down/.test(event.key);
  const line = cards.filter((card) => !isVertical || card.offsetLeft === from.offsetLeft);
  const next = line[line.indexOf(from) + ARROWS[event.key]] ?? from;
  takeTabStop(next);
  next.focus();
}

/**
 * @param {Laid["deck"]} deck
 * @param {string} shown
 */
function renderSuits(deck, shown) {
  const suits = [...new Set(deck.map(({ suit }) => suit))].filter(Boolean);
  const buttons = suits.map((suit) => {
    const name = deck.find((card) => card.suit === suit)?.suitName;
    const data = { "data-job": "suit", "data-code": suit, "data-suit": suit };
    const state = { "aria-label": name, "aria-pressed": String(suit === shown) };
    return tag("button", { type: "button", ...data, ...state }, renderSign(suit));
  });
  return buttons.join("");
}

/**
 * @param {Laid} laid
 * @param {string} place
 * @param {string} shown the suit that a small screen shows
 */
function renderDeck({ deck, places }, place, shown) {
  const first = deck.find(({ suit }) => suit === shown);
  const cards = deck.map((card, at) => {
    const holders = places.filter(({ cards }) => cards.includes(card.code));
    const isHere = holders.some(({ id }) => id === place);
    const name = settings.cardNames[card.code];
    const other = !isHere && holders[0];
    return face(card, {
      "data-job": "card",
      "data-elsewhere": other && "",
      "data-aside": card.suit && card.suit !== shown ? "" : false,
      "data-row": card.suit && card.suit !== deck[at - 1]?.suit ? "" : false,
      "aria-pressed": String(isHere),
      "aria-label": other ? filled(words.lies_in, { card: name, place: other.name }) : name,
      tabindex: card === first ? 0 : -1,
    });
  });
  return cards.join("");
}

/** @param {string | null} code */
function renderChosen(code) {
  if (!code) return "";
  const picture = tag("svg", { viewBox: "0 0 100 140" }, tag("use", { href: `#ks-small-${code}` }));
  const label = filled(words.take_out, { card: settings.cardNames[code] });
  const data = { "data-job": "out", "data-code": code };
  return tag("button", { type: "button", ...data, "aria-label": label, title: label }, picture);
}

/**
 * @param {Laid["deck"][number]} card
 * @param {Record<string, string | number | false | undefined>} attributes
 */
function face({ code, rank, suit }, attributes) {
  const data = { type: "button", "data-code": code, "data-suit": suit, "data-rank": rank };
  return tag("button", { ...data, ...attributes }, renderSign(suit));
}

/**
 * A list that is open under a finger is not replaced, unless its ways have changed.
 * @param {HTMLElement} holder
 * @param {Option[]} options
 */
function showOptions(holder, options) {
  const names = options.map(({ name }) => name).join(" ");
  if (holder.dataset.names !== names) {
    holder.dataset.names = names;
    const labelled = options.map(({ name, label }) =>
      tag("label", {}, tag("span", {}, escaped(label)) + tag("select", { name })),
    );
    holder.innerHTML = labelled.join("");
  }
  for (const { name, ways, chosen } of options)
    fill(field(holder, `"${name}"`), renderWays(ways), chosen);
}

/**
 * @param {HTMLElement & {value: string}} select
 * @param {string} html
 * @param {string} value
 */
function fill(select, html, value) {
  if (select.dataset.ways !== html) select.innerHTML = select.dataset.ways = html;
  select.value = value;
}

/** @param {Option["ways"]} ways */
function renderWays(ways) {
  return ways.map(({ word, label }) => tag("option", { value: word }, escaped(label))).join("");
}
