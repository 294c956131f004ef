import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noisyTexts } from "./noise.js";
import { fresh, store, visit } from "./page.js";

function rulesAt(address) {
  visit(address);
  return fresh("site/house-rules.js");
}

const { unknownRules, soundRules, writtenFor } = await rulesAt("");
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
  assert.equal(soundRules(" two_plays_again:off , victory_call:on,,"), written);
  assert.equal(soundRules("vandtia.two_plays_again,speed.same_rank:off"), "usual");
});

test("a name with no game counts for each game that has it, and the last word wins", () => {
  assert.equal(soundRules("same_rank"), "speed.same_rank,spit.same_rank");
  assert.equal(soundRules("same_rank,speed.same_rank:off"), "spit.same_rank");
});

test("nonsense is named and ignored, and the rest still counts", () => {
  const text = "poker.wild,,usual, speed.same_rank,victory_call:maybe,rank,constructor";
  assert.deepEqual(unknownRules(text), ["poker.wild", "victory_call:maybe", "rank", "constructor"]);
  assert.equal(soundRules(text), "speed.same_rank");
});

test("a game's link carries that game's switches and no others", () => {
  assert.equal(writtenFor("spit", { same_rank: true }), "spit.same_rank");
  assert.equal(writtenFor("vandtia", { two_plays_again: true, free_chance: false }), "usual");
});

test("any rules that have been mended stay as they are", () => {
  for (const text of noisyTexts()) {
    const mended = soundRules(text);
    assert.deepEqual([unknownRules(mended), soundRules(mended)], [[], mended], text);
  }
});

test("a house rule with a value has it in links and in storage, and no other value counts", async () => {
  assert.equal(writtenFor("eights", { draw_limit: 1 }), "eights.draw_limit:1");
  assert.equal(writtenFor("eights", { draw_limit: false }), "eights.draw_limit:off");
  assert.equal(soundRules("draw_limit:3"), "usual");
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

const saved = () => JSON.parse(localStorage.getItem("kortskole.house-rules")).data;

test("a link whose powers clash gives rules that hold together, and says why", async () => {
  const rules = await rulesAt("?rules=skip:7,lower:7,free_chance");
  assert.deepEqual(rules.chosenRules("vandtia"), { free_chance: true, lower: 7 });
  assert.deepEqual(rules.clashesIn("skip:7,lower:7"), ["Skip off: a seven has Lower"]);
  assert.deepEqual(rules.clashesIn("skip:joker"), ["Skip off: no jokers"]);
  assert.equal(soundRules("skip:joker"), "usual");
  assert.deepEqual(rules.clashesIn("skip:joker,jokers,lower:7"), []);
});

test("a saved record that clashes is mended when read, and saved only when kept", async () => {
  const record = { "vandtia.lower": 7, "vandtia.skip": 7, "speed.same_rank": true };
  store("house-rules", record);
  const rules = await rulesAt("vandtia/");
  assert.deepEqual([rules.chosenRules("vandtia"), saved()], [{ lower: 7 }, record]);
  assert.deepEqual(["vandtia", "speed"].map(rules.savedClashes), [
    ["Skip off: a seven has Lower"],
    [],
  ]);
  rules.keepRules(["vandtia"]);
  assert.deepEqual(saved(), { ...record, "vandtia.skip": false });
});

test("switches are listed in the settings' order, however they were chosen", async () => {
  const rules = await rulesAt("");
  rules.choose({ "vandtia.skip": "joker" });
  rules.choose({ "vandtia.free_chance": true });
  assert.deepEqual(Object.keys(rules.chosenRules("vandtia")), ["free_chance", "jokers", "skip"]);
});

test("a change under a link's rules saves only itself, and can be undone", async () => {
  store("house-rules", { "vandtia.lower": 7 });
  const rules = await rulesAt("?rules=free_chance");
  const undo = rules.choose({ "vandtia.skip": 7 });
  assert.deepEqual(saved(), { "vandtia.lower": false, "vandtia.skip": 7 });
  assert.equal(rules.writtenRules(), "vandtia.free_chance,vandtia.skip:7");
  undo();
  assert.deepEqual(saved(), { "vandtia.lower": 7, "vandtia.skip": false });
  assert.equal(rules.writtenRules(), "vandtia.free_chance");
});
