import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY, Form } from "../../macros/kortskole/web/referee/form.js";
import { noisyTexts } from "./noise.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const TOP = { name: "top", most: 1, may_be_empty: true, unless: {} };
const LYING = { name: "lying", options: ["1", "2", "3"], unless: { top: [EMPTY] } };
const CARDS = { name: "cards", least: 2, most: 3, unless: {} };
const DECKS = { name: "decks", options: ["1", "2"], default: "1", unless: {} };

function formWith(given = {}) {
  const form = new Form([TOP, LYING, CARDS, DECKS]);
  for (const [name, text] of Object.entries(given)) assert.ok(form.restore(name, text, RANKS));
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
  assert.deepEqual(form.ranks(CARDS), ["2", "3", "A"]);
});

test("cards are removed from the last, until the input is no longer given", () => {
  const form = formWith({ top: "K", lying: "1", cards: "2,3" });
  form.removeRank();
  assert.deepEqual([form.given.cards, form.isComplete], ["2", false]);
  form.removeRank();
  form.removeRank();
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
  assert.deepEqual([form.given, form.ranks(TOP)], [{ top: EMPTY }, []]);
  form.select("top");
  form.addRank("Q");
  assert.deepEqual(form.given, { top: "Q", lying: "2" });
});

test("a default counts as filled in, and is told only once it is chosen", () => {
  const form = formWith({ top: "none", cards: "2,2" });
  assert.deepEqual([form.value(DECKS), form.isComplete, form.given.decks], ["1", true, undefined]);
  form.select("decks");
  form.choose("2");
  assert.deepEqual([form.given.decks, form.ranks(DECKS)], ["2", []]);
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
    assert.equal(form.restore(...pair.split("="), RANKS), false, pair);
    assert.deepEqual([form.given, form.active], [{}, TOP], pair);
  }
});

test("whatever a link says, a form takes only what taps could give", () => {
  for (const text of noisyTexts()) {
    const form = new Form([{ name: "cards", most: 2, unless: {} }]);
    if (form.restore("cards", text, RANKS)) {
      assert.match(form.given.cards, /^(10|[2-9JQKA])(,(10|[2-9JQKA]))?$/, text);
    } else assert.deepEqual(form.given, {}, text);
  }
});
