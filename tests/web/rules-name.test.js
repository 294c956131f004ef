import assert from "node:assert/strict";
import { test } from "node:test";
import { noisyTexts } from "./noise.js";
import { fresh, relative, store, visit } from "./page.js";

const { nameInAddress, nameOf, rename, withName } = await fresh("site/rules-name.js");

test("a name travels in the fragment, and comes back as it was", () => {
  for (const name of ["Bestemors regler", "عائلتنا", "王家 👨‍👩‍👧", "a&b=c?#d+e%20", '<b>"x"']) {
    rename("vandtia", name);
    const link = withName("?rules=usual", "vandtia");
    assert.equal(link.search, "?rules=usual");
    visit(relative(link));
    assert.deepEqual(nameInAddress(), { game: "vandtia", name });
  }
});

test("a name is one line of at most 40 characters, with nothing that turns the text round it", () => {
  rename("spit", " two\n lines\u202e\u0000\ud83d ");
  assert.equal(nameOf("spit"), "two lines");
  rename("spit", "🂡".repeat(99));
  assert.equal(nameOf("spit"), "🂡".repeat(40));
  visit("#spit=Cut+short%C3");
  assert.equal(nameInAddress().name, "Cut short");
  for (const text of noisyTexts()) {
    rename("spit", text);
    visit(relative(withName("", "spit")));
    assert.equal(nameInAddress()?.name ?? "", nameOf("spit"), text);
  }
});

test("an anchor is no name, and a record of the wrong shape has none", () => {
  for (const anchor of ["#vandtia", "#ace", "#poker=x", "#constructor=x", ""]) {
    visit(anchor);
    assert.equal(nameInAddress(), undefined);
  }
  store("house-rules-names", { vandtia: 7 });
  assert.equal(nameOf("vandtia"), "");
});
