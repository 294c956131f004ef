import assert from "node:assert/strict";
import { test } from "node:test";
import {
  escaped,
  filled,
  icon,
  shortened,
  tag,
  withCardNames,
  withCards,
} from "../../macros/kortskole/web/html.js";
import { elements, isInjected, MARKUP, words } from "./markup.js";

const NAMES = { "7S": "seven of spades", "10H": "ten of hearts", QD: "queen", AC: "ace" };

test("each mark that means something in HTML is escaped, and nothing else", () => {
  assert.equal(escaped(`&<>"'`), "&#38;&#60;&#62;&#34;&#39;");
  assert.equal(escaped("Blåbær 9♥ 😀"), "Blåbær 9♥ 😀");
});

test("an element's attributes are text, and its contents are HTML", () => {
  const html = tag("p", { title: MARKUP }, tag("b", {}, "Hi"));
  assert.deepEqual(elements(html), [{ tag: "p", title: MARKUP }, { tag: "b" }]);
});

test("an attribute is left out if it is false or missing, but not if it is empty or zero", () => {
  assert.equal(tag("p", { a: false, b: null, c: undefined, d: "", e: 0 }), '<p d="" e="0"></p>');
});

test("a text is shortened only if it is too long", () => {
  assert.equal(shortened("abc", 3), "abc");
  assert.equal(shortened("abcd", 3), "abc…");
});

test("an emoji counts as one character, and is never cut in half", () => {
  assert.equal(shortened("ab😀", 3), "ab😀");
  assert.equal(shortened("ab😀😀", 3), "ab😀…");
});

test("each card in a text gets its suit and its spoken name", () => {
  const html = withCards("Put 10♥, Q♦ or A♣ on 7♠.", NAMES);
  assert.deepEqual(
    elements(html).map((card) => `${card["data-suit"]}: ${card["aria-label"]}`),
    ["H: ten of hearts", "D: queen", "C: ace", "S: seven of spades"],
  );
  assert.deepEqual(words(html), ["Put", "10♥", ",", "Q♦", "or", "A♣", "on", "7♠", "."]);
});

test("a suit or a rank alone is no card, and the text around a card stays text", () => {
  assert.equal(withCards("7 of ♠, or 1♠", NAMES), "7 of ♠, or 1♠");
  assert.ok(!isInjected(withCards(`${MARKUP}7♠`, { "7S": MARKUP })));
});

test("cards become words for reading aloud", () => {
  assert.equal(withCardNames("10♥ & 7♠.", NAMES), "ten of hearts & seven of spades.");
});

test("placeholders are filled in once, as typed, and an unknown one is left", () => {
  assert.equal(filled("{done} of {all}, {done}", { done: 0, all: 3 }), "0 of 3, 0");
  assert.equal(filled("{a} {b} {c}", { a: "{b}", b: "$&" }), "{b} $& {c}");
});

test("an icon is hidden from screen readers", () => {
  const [svg, use] = elements(icon("good"));
  assert.deepEqual([svg["aria-hidden"], use.href], ["true", "#icon-good"]);
});
