import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fresh, live, store, visit } from "./page.js";

live.siteRules = { vandtia: { free_chance: true, lower: 7 }, spit: { same_rank: true } };
const SITES = "spit.same_rank,vandtia.free_chance,vandtia.lower:7";

function rulesAt(address) {
  visit(address);
  return fresh("site/house-rules.js");
}

beforeEach(() => localStorage.clear());

test("a reader with no rules plays by the site's, and Share writes them out", async () => {
  const rules = await rulesAt("");
  assert.equal(rules.writtenRules(), SITES);
  assert.equal(
    JSON.stringify(rules.chosenRules("vandtia")),
    JSON.stringify(live.siteRules.vandtia),
  );
});

test("a link counts from the usual rules", async () => {
  assert.equal((await rulesAt("?rules=usual")).writtenRules(), "usual");
  assert.equal((await rulesAt("?rules=jokers")).writtenRules(), "vandtia.jokers");
});

test("a reader's own rules replace the site's in that game alone", async () => {
  store("house-rules", { "vandtia.jokers": true });
  assert.equal((await rulesAt("")).writtenRules(), "spit.same_rank,vandtia.jokers");
});

test("after a change, what the reader sees is what is saved", async () => {
  for (const [changes, due] of [
    [{ "vandtia.skip": 7 }, "spit.same_rank,vandtia.free_chance,vandtia.skip:7"],
    [{ "spit.same_rank": false }, "vandtia.free_chance,vandtia.lower:7"],
  ]) {
    localStorage.clear();
    const rules = await rulesAt("");
    rules.choose(changes);
    assert.deepEqual([rules.writtenRules(), (await rulesAt("")).writtenRules()], [due, due]);
  }
});

test("the usual rules can be kept from a link", async () => {
  (await rulesAt("?rules=usual")).keepRules(["vandtia"]);
  assert.equal((await rulesAt("")).writtenRules(), "spit.same_rank");
});
