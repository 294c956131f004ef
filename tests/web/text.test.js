import assert from "node:assert/strict";
import { test } from "node:test";
import { filled, shortened } from "../../macros/kortskole/web/text.js";

test("a placeholder is filled wherever it stands, also with zero or with nothing", () => {
  assert.equal(filled("{done} of {all}, {done}", { done: 0, all: 3 }), "0 of 3, 0");
  assert.equal(filled("({words})", { words: "", unused: 1 }), "()");
});

test("a fact comes out as it was typed", () => {
  for (const typed of ["$&", "$1", "$$", "$`", "$'", "{other}", "{typed}", "{{", "}}"]) {
    assert.equal(filled("<{typed}> {other}", { typed, other: "x" }), `<${typed}> x`);
  }
});

test("doubled braces are single ones, as in Python's str.format", () => {
  const texts = ["{{a}}", "{{{a}}}", "{{{{a}}}}", "{a}}}{{", "}}{a}"];
  assert.deepEqual(
    texts.map((text) => filled(text, { a: 1 })),
    ["{a}", "{1}", "{{a}}", "1}{", "}1"],
  );
});

test("a placeholder with no fact is left, even one that every object has", () => {
  const text = "{missing} {unset} {constructor}";
  assert.equal(filled(text, { unset: undefined }), text);
});

test("a text is shortened only if it is too long", () => {
  assert.equal(shortened("abc", 3), "abc");
  assert.equal(shortened("abcd", 3), "abc…");
});

test("an emoji counts as one character, and is never cut in half", () => {
  assert.equal(shortened("ab😀", 3), "ab😀");
  assert.equal(shortened("ab😀😀", 3), "ab😀…");
});
