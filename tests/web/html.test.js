import assert from "node:assert/strict";
import { test } from "node:test";
import { escaped, icon, tag, withCardNames, withCards } from "../../macros/kortskole/web/html.js";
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

test("an icon is hidden from screen readers", () => {
  const [svg, use] = elements(icon("good"));
  assert.deepEqual([svg["aria-hidden"], use.href], ["true", "#icon-good"]);
});
