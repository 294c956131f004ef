import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fresh, store } from "./page.js";

const { begunGames, forgetLearning, learnt, note, noteSlip } = await fresh("site/learning.js");
const { PracticeRound } = await fresh("practice/round.js");

const RULES = ["speed.ace", "speed.draw", "speed.stall"];
const points = (rule) => learnt("speed").rules[rule].points;
const turnsOf = (round, rule) => round.turns.filter((turn) => turn.rule === rule).length;
const roundOf = () =>
  new PracticeRound(
    "speed",
    RULES,
    7,
    RULES.map((rule) => ({ rule })),
  );

beforeEach(() => {
  localStorage.clear();
  history.state = null;
});

test("what is noted is kept once, by game, and the latest game comes last", () => {
  note("speed", "stars", "a", "b");
  note("spit", "seen", "aim");
  note("speed", "stars", "b", "c");
  assert.deepEqual(learnt("speed"), { stars: ["a", "b", "c"], seen: [], met: [], rules: {} });
  assert.deepEqual(begunGames(), ["spit", "speed"]);
});

test("a slip is noted under its rule's game, and one with no rule is not", () => {
  noteSlip("");
  noteSlip("spit.slap");
  assert.deepEqual(begunGames(), ["spit"]);
  assert.ok("missed" in learnt("spit").rules["spit.slap"]);
});

test("one game is forgotten, or all", () => {
  for (const game of ["speed", "spit"]) note(game, "seen", "aim");
  forgetLearning("speed");
  assert.deepEqual(begunGames(), ["spit"]);
  forgetLearning();
  assert.deepEqual(begunGames(), []);
});

test("a record of the wrong shape counts as nothing learnt", () => {
  const whole = { stars: ["a"], seen: [], met: [], rules: {} };
  for (const speed of [null, { ...whole, met: 1 }, { ...whole, rules: { x: { points: "2" } } }]) {
    store("learning", { speed });
    assert.deepEqual(learnt("speed").stars, []);
  }
});

test("only the first that happens in a task of a round counts", () => {
  const round = roundOf();
  round.judge(0, "right", 0.25);
  const earned = points("speed.ace");
  round.judge(0, "wrong", 0.25);
  round.judge(0, "right", 0.25);
  assert.ok(earned > 0);
  assert.deepEqual([points("speed.ace"), turnsOf(round, "speed.ace")], [earned, 1]);
});

test("a missed rule comes back in the same round", () => {
  const round = roundOf();
  round.judge(0, "wrong", 0.25);
  assert.equal(turnsOf(round, "speed.ace"), 2);
});

test("a reload finds the round where it was, but another game's page does not", () => {
  assert.equal(PracticeRound.kept("speed", RULES), undefined);
  roundOf().finish(0);
  const { seed, at } = PracticeRound.kept("speed", RULES);
  assert.deepEqual([seed, at], [7, 1]);
  assert.equal(PracticeRound.kept("spit", ["spit.slap"]), undefined);
});

test("a rule with no task leaves the rest of the round, and what is done stays", () => {
  const round = roundOf();
  round.finish(0);
  round.drop("speed.draw");
  assert.deepEqual(
    [round.at, round.turns[0].rule, turnsOf(round, "speed.draw")],
    [1, "speed.ace", 0],
  );
});
