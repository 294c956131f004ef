import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noisyTexts } from "./noise.js";
import { fresh, store, visit } from "./page.js";

function rulesAt(address) {
  visit(address);
  return fresh("site/house-rules.js");
}

const { unknownRules, withoutUnknownRules, writtenFor } = await rulesAt("");
beforeEach(() => localStorage.clear());

test("with nothing saved and nothing in the address, the rules are the usual ones", async () => {
  const rules = await rulesAt("speed/");
  assert.deepEqual([rules.writtenRules(), rules.chosenRules("speed")], ["usual", {}]);
});

test("a game is played by those of its own switches that are not as usual", async () => {
  const rules = await rulesAt("?rules=speed.same_rank,speed.victory_call:off,two_plays_again:off");
  assert.deepEqual(["speed", "spit", "vandtia"].map(rules.chosenRules), [
    { same_rank: true },
    {},
    { two_plays_again: false },
  ]);
});

test("saved rules count unless the address has rules, which replace them all", async () => {
  store("house-rules", { "speed.victory_call": true, "poker.wild": true });
  const written = async (address) => (await rulesAt(address)).writtenRules();
  assert.equal(await written("speed/"), "speed.victory_call");
  assert.equal(await written("speed/?rules=spit.same_rank"), "spit.same_rank");
  assert.equal(await written("speed/?rules=usual"), "usual");
});

test("saved rules of the wrong shape count as none", async () => {
  for (const data of [[7], null, { "speed.same_rank": "yes" }]) {
    store("house-rules", data);
    assert.equal((await rulesAt("speed/")).writtenRules(), "usual");
  }
});

test("saved rules that are damaged or from a newer site count as none", async () => {
  for (const text of ['{"version":1,"da', '{"version":2,"data":{"speed.same_rank":true}}']) {
    localStorage.setItem("kortskole.house-rules", text);
    assert.equal((await rulesAt("speed/")).writtenRules(), "usual");
  }
});

test("the same rules are always written in the same way", () => {
  const written = "speed.victory_call,vandtia.two_plays_again:off";
  assert.equal(withoutUnknownRules(" two_plays_again:off , victory_call:on,,"), written);
  assert.equal(withoutUnknownRules("vandtia.two_plays_again,speed.same_rank:off"), "usual");
});

test("a name with no game counts for each game that has it, and the last word wins", () => {
  assert.equal(withoutUnknownRules("same_rank"), "speed.same_rank,spit.same_rank");
  assert.equal(withoutUnknownRules("same_rank,speed.same_rank:off"), "spit.same_rank");
});

test("nonsense is named and ignored, and the rest still counts", () => {
  const text = "poker.wild,,usual, speed.same_rank,victory_call:maybe,rank,constructor";
  assert.deepEqual(unknownRules(text), ["poker.wild", "victory_call:maybe", "rank", "constructor"]);
  assert.equal(withoutUnknownRules(text), "speed.same_rank");
});

test("a game's link carries that game's switches and no others", () => {
  assert.equal(writtenFor("spit", { same_rank: true }), "spit.same_rank");
  assert.equal(writtenFor("vandtia", { two_plays_again: true, free_chance: false }), "usual");
});

test("any rules that have been mended stay as they are", () => {
  for (const text of noisyTexts()) {
    const mended = withoutUnknownRules(text);
    assert.deepEqual([unknownRules(mended), withoutUnknownRules(mended)], [[], mended], text);
  }
});

test("a house rule with a value has it in links and in storage, and no other value counts", async () => {
  assert.equal(writtenFor("eights", { draw_limit: 1 }), "eights.draw_limit:1");
  assert.equal(writtenFor("eights", { draw_limit: false }), "eights.draw_limit:off");
  assert.equal(withoutUnknownRules("draw_limit:3"), "usual");
  const wrong = ["draw_limit", "draw_limit:on", "draw_limit:2", "same_rank:1"];
  assert.deepEqual(unknownRules(wrong.join()), wrong);
  const linked = await rulesAt("?rules=eights.draw_limit:1");
  assert.deepEqual(linked.chosenRules("eights"), { draw_limit: 1 });
  assert.deepEqual(linked.settingsOf("eights"), ["draw_limit:1"]);
  for (const [value, written] of [
    [1, "eights.draw_limit:1"],
    [true, "usual"],
    [7, "usual"],
  ]) {
    store("house-rules", { "eights.draw_limit": value });
    assert.equal((await rulesAt("eights/")).writtenRules(), written);
  }
});
