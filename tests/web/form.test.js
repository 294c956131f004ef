import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY, Form } from "../../macros/kortskole/web/referee/form.js";
import { noisyTexts } from "./noise.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const DECK = [..."SHDC"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const TOP = { name: "top", most: 1, may_be_empty: true, unless: {} };
const LYING = { name: "lying", options: ["1", "2", "3"], unless: { top: [EMPTY] } };
const CARDS = { name: "cards", least: 2, most: 3, unless: {} };
const DECKS = { name: "decks", options: ["1", "2"], default: "1", unless: {} };

function formWith(given = {}) {
  const form = new Form([TOP, LYING, CARDS, DECKS], DECK);
  for (const [name, text] of Object.entries(given)) assert.ok(form.restore(name, text));
  return form;
}

test("taps fill one input after another, until the question is complete", () => {
  const form = formWith();
  assert.deepEqual([form.active, form.given, form.isComplete], [TOP, {}, false]);
  form.addRank("K");
  assert.equal(form.active, LYING);
  form.choose("3");
  form.addRank("10");
  assert.deepEqual([form.active, form.isComplete], [CARDS, false]);
  form.addRank("K");
  assert.deepEqual([form.active, form.isComplete], [CARDS, true]);
  assert.deepEqual(form.given, { top: "K", lying: "3", cards: "10,K" });
});

test("where there is no room for another card, it replaces the last", () => {
  const form = formWith({ top: "K", lying: "1", cards: "2,3,4" });
  form.addRank("A");
  assert.deepEqual(form.cards(CARDS), ["2", "3", "A"]);
});

test("cards are removed from the last, until the input is no longer given", () => {
  const form = formWith({ top: "K", lying: "1", cards: "2,3" });
  form.removeCard();
  assert.deepEqual([form.given.cards, form.isComplete], ["2", false]);
  form.removeCard();
  form.removeCard();
  assert.deepEqual(form.given, { top: "K", lying: "1" });
});

test("a rank does nothing to a choice", () => {
  const form = formWith({ top: "K" });
  form.addRank("2");
  assert.deepEqual([form.active, form.given], [LYING, { top: "K" }]);
});

test("an input that another makes pointless is not asked, told or selected, but is remembered", () => {
  const form = formWith({ top: "K", lying: "2" });
  form.select("top");
  form.choose(EMPTY);
  form.select("lying");
  assert.deepEqual([form.asked, form.active], [[TOP, CARDS, DECKS], CARDS]);
  assert.deepEqual([form.given, form.cards(TOP)], [{ top: EMPTY }, []]);
  form.select("top");
  form.addRank("Q");
  assert.deepEqual(form.given, { top: "Q", lying: "2" });
});

test("a default counts as filled in, and is told only once it is chosen", () => {
  const form = formWith({ top: "none", cards: "2,2" });
  assert.deepEqual([form.value(DECKS), form.isComplete, form.given.decks], ["1", true, undefined]);
  form.select("decks");
  form.choose("2");
  assert.deepEqual([form.given.decks, form.cards(DECKS)], ["2", []]);
});

test("a link's values may be in either case, with spaces or commas between them", () => {
  const form = formWith({ top: " NONE ", cards: "10, k a" });
  assert.deepEqual(form.given, { top: EMPTY, cards: "10,K,A" });
});

test("after a link, taps go to the first gap, or else to the last input with no default", () => {
  assert.equal(formWith({ top: "K", cards: "2,3" }).active, LYING);
  assert.equal(formWith({ top: "K", lying: "1", cards: "2,3", decks: "2" }).active, CARDS);
});

test("a link's value that no taps could give is refused, and changes nothing", () => {
  const wrong = [
    "colour=red",
    "top=",
    "top=1",
    "top=K,K",
    "cards=none",
    "cards=2,<b>",
    "lying=4",
    "lying=K",
  ];
  for (const pair of wrong) {
    const form = formWith();
    assert.equal(form.restore(...pair.split("=")), false, pair);
    assert.deepEqual([form.given, form.active], [{}, TOP], pair);
  }
});

test("whatever a link says, a form takes only what taps could give", () => {
  for (const text of noisyTexts()) {
    const form = new Form([{ name: "cards", most: 2, unless: {} }], DECK);
    if (form.restore("cards", text)) {
      assert.match(form.given.cards, /^(10|[2-9JQKA])(,(10|[2-9JQKA]))?$/, text);
    } else assert.deepEqual(form.given, {}, text);
  }
});

const REAL = { name: "top", most: 1, has_suits: true, unless: {} };
const SUIT = { name: "suit", options: [..."SHDC", "none"], unless: {}, when: { top: ["8"] } };
const HAND = { name: "cards", most: 3, has_suits: true, unless: {} };

function suitedForm(given = {}, deck = DECK) {
  const form = new Form([REAL, SUIT, HAND], deck);
  for (const [name, text] of Object.entries(given)) assert.ok(form.restore(name, text), text);
  return form;
}

test("a card with a suit is its rank and then one of that rank's cards", () => {
  const form = suitedForm();
  form.addRank("7");
  assert.deepEqual([form.pending, form.given, form.active], ["7", {}, REAL]);
  assert.deepEqual(form.cardsOf("7"), ["7S", "7H", "7D", "7C"]);
  form.addCard("7H");
  assert.deepEqual([form.pending, form.given, form.active], ["", { top: "7H" }, HAND]);
});

test("a card that is being replaced is gone at once, and another input drops the half card", () => {
  const form = suitedForm({ top: "7H", cards: "2C" });
  form.select("top");
  form.addRank("9");
  assert.deepEqual([form.given, form.isComplete], [{ cards: "2C" }, false]);
  form.select("cards");
  assert.equal(form.pending, "");
});

test("the named suit is asked for only with an eight on top", () => {
  const form = suitedForm({ top: "8H", cards: "2C" });
  assert.deepEqual([form.active, form.isComplete], [SUIT, false]);
  form.choose("C");
  assert.deepEqual(form.given, { top: "8H", suit: "C", cards: "2C" });
  form.select("top");
  form.addCard("7H");
  assert.deepEqual([form.given, form.isComplete], [{ top: "7H", cards: "2C" }, true]);
});

test("a link's cards and suits may be typed in any of the usual ways", () => {
  const form = suitedForm({ top: "♥\ufe0f8", suit: "♧", cards: "th, k♠ 2d" });
  assert.deepEqual(form.given, { top: "8H", suit: "C", cards: "10H,KS,2D" });
  for (const text of ["7", "H", "7X", "7H,8H", "joker"])
    assert.ok(!form.restore("top", text), text);
});

test("only the deck's cards are taken, and a joker is one tap", () => {
  const deck = ["7S", "7H", "JOKER"];
  const form = suitedForm({ top: "joker" }, deck);
  form.addRank("JOKER");
  assert.deepEqual([form.pending, form.given], ["", { top: "JOKER", cards: "JOKER" }]);
  const ranks = new Form([TOP], deck);
  const taken = ["joker", "7", "2"].map((text) => ranks.restore("top", text));
  assert.deepEqual([...taken, form.restore("top", "7D")], [true, true, false, false]);
});

test("an input that waits for a house rule is asked for only under it, and follows a change", () => {
  const card = { unless: {}, most: 1 };
  const beneath = { ...card, name: "beneath", house: { "see_through:3": { top: ["3"] } } };
  const form = new Form([{ ...card, name: "top" }, beneath, { ...card, name: "card" }], ["3S"]);
  form.addRank("3");
  assert.equal(form.active?.name, "card");
  form.follow(["3S"], ["see_through:3"]);
  assert.equal(form.active?.name, "beneath");
  form.follow(["3S"], ["see_through:5"]);
  assert.deepEqual([form.active?.name, form.asked.length], ["card", 2]);
});
