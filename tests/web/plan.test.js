import assert from "node:assert/strict";
import { test } from "node:test";
import { planRound, without, withReturn } from "../../macros/kortskole/web/practice/plan.js";

const RULES = [..."abcdefghijkl"];
const DAY = 100;
const asked = (turns) => turns.map(({ rule }) => rule).join("");

function missing(turns, at) {
  return withReturn(
    turns.map((turn, place) => (place === at ? { ...turn, result: "wrong" } : turn)),
    at,
  );
}

test("a new reader gets eight rules in the order they are taught", () => {
  assert.equal(asked(planRound(RULES, {}, DAY)), "abcdefgh");
});

test("a few rules take turns, and none gives no round", () => {
  assert.equal(asked(planRound([..."abc"], {}, DAY)), "abcabcab");
  assert.deepEqual(planRound([], {}, DAY), []);
});

test("a rule that was missed comes first, however well it is known", () => {
  const standings = { l: { points: 7, missed: DAY - 1, righted: DAY - 1 }, a: { points: 5 } };
  assert.equal(asked(planRound(RULES, standings, DAY)), "lbcdefgh");
});

test("a missed rule comes back later in the round, which keeps its length", () => {
  assert.equal(asked(missing(planRound(RULES, {}, DAY), 0)), "abcadefg");
});

test("a rule missed at the very end comes back too", () => {
  assert.equal(asked(missing(planRound(RULES, {}, DAY), 7)), "abcdefghh");
});

test("with every task missed, each rule comes back once and the round still ends", () => {
  let turns = planRound(RULES, {}, DAY);
  for (let at = 0; at < turns.length; at += 1) turns = missing(turns, at);
  assert.ok(turns.length <= 10, asked(turns));
  for (const { rule } of turns) assert.equal(turns.filter((t) => t.rule === rule).length, 2);
});

test("a rule with no task gives its places to others", () => {
  const others = planRound([..."bcd"], {}, DAY);
  assert.equal(asked(without(planRound([..."ab"], {}, DAY), "a", others)), "bbbbcdcd");
  assert.deepEqual(without(planRound(["a"], {}, DAY), "a", []), []);
});
