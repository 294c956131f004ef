import assert from "node:assert/strict";
import { test } from "node:test";
import { fresh, visit } from "./page.js";

const scene = (state, more) => ({ state, solved: false, step: null, view: {}, ...more });
const act = (state, action, after, kind = "good") => [
  { call: "act", state, action },
  { ...after, answer: { kind, houseRules: ["Same rank fits"] } },
];
const [START, HALF, STUCK] = ["start", "half", "stuck"].map((state) => scene(state));
const [STEP_0, STEP_1] = [0, 1].map((step) => scene(`step ${step}`, { step: [step, 2] }));
/** The engine's side of a lesson of two moves, and of an example. No Python is there to ask. */
const EXCHANGES = [
  [{ call: "open", rules: {} }, START],
  [{ call: "open", rules: { same_rank: true } }, scene("other rules")],
  [{ call: "open", rules: { victory_call: true } }, scene("shouting", { task: "Shout!" })],
  [{ call: "openings" }, { openings: [{ when: ["victory_call"], scene: { task: "Shout!" } }] }],
  [{ call: "reach", state: "other rules", action: "first" }, { answer: null }],
  act("other rules", "first", scene("half by other rules")),
  act("other rules", "astray", scene("other rules"), "refused"),
  [{ call: "hint", state: "start" }, { ladder: ["Look"] }],
  [{ call: "reach", state: "start", action: "first" }, { answer: null }],
  [{ call: "reach", state: "start", action: "astray" }, { answer: "Out of reach" }],
  [{ call: "reach", state: "step 1", action: "take_over" }, { answer: null }],
  act("start", "first", HALF),
  act("start", "wrong", START, "refused"),
  act("start", "astray", STUCK),
  act("half", "last", scene("end", { solved: true }), "solved"),
  act("step 0", "step 1", STEP_1),
  act("step 1", "take_over", HALF),
];

/** As the build packs replies, but with nothing shared. Gives the value's place. */
function pack(value, entries) {
  if (value === null || typeof value !== "object") return entries.push(value) - 1;
  const keys = Array.isArray(value) ? null : Object.keys(value);
  return entries.push([keys, ...Object.values(value)].map((part) => pack(part, entries))) - 1;
}

const file = [];
pack(EXCHANGES, file);
globalThis.fetch = async () => Response.json(file);
visit("speed/");
const { Attempt, isMistake } = await fresh("lesson/attempt.js");

/** "hints", "undo" and "restart" are buttons, and the other words are moves. */
async function after(words, opening = START) {
  const attempt = new Attempt("lesson", "speed", opening);
  for (const word of words) await (word in attempt ? attempt[word]() : attempt.act(word));
  return attempt;
}

const stateAfter = async (...how) => (await after(...how)).now.scene.state;

test("a mistake is a refusal, or a note that names a rule", () => {
  const notes = [{ kind: "note", rule: "speed.call" }, { kind: "note" }];
  const answers = [{ kind: "refused" }, ...notes, { kind: "good", rule: "speed.ace" }, null];
  assert.deepEqual(answers.map(isMistake), [true, true, false, false, false]);
});

test("undo takes back one move, starting again takes back all, and a refusal is no move", async () => {
  assert.equal(await stateAfter(["first", "last", "undo"]), "half");
  assert.equal(await stateAfter(["first", "last", "restart"]), "start");
  assert.equal(await stateAfter(["undo"]), "start");
  assert.equal((await after(["wrong"])).canUndo, false);
});

test("a refusal, a hint, an undo or a new start costs the star", async () => {
  for (const before of [["wrong"], ["hints"], ["first", "undo"], ["first", "restart"]]) {
    assert.equal((await after([...before, "first", "last"])).isClean, false, `${before}`);
  }
});

test("a press that changes nothing keeps the star, and a try after a solution can earn it", async () => {
  for (const before of [[], ["undo", "restart"], ["wrong", "first", "last", "restart"]]) {
    assert.equal((await after([...before, "first", "last"])).isClean, true, `${before}`);
  }
});

test("that the goal is out of reach is told after the move's answer, and undone with it", async () => {
  const attempt = await after([]);
  const { reply, outOfReach } = await attempt.act("astray");
  assert.deepEqual([reply.answer.kind, await outOfReach], ["good", "Out of reach"]);
  assert.equal(attempt.now.outOfReach, "Out of reach");
  attempt.undo();
  assert.equal(attempt.now.outOfReach, undefined);
});

test("a table that the build drew is opened by its first move", async () => {
  assert.equal(await stateAfter(["first"], scene(undefined)), "half");
});

test("an example starts again from its beginning, or from where it was taken over", async () => {
  assert.equal(await stateAfter(["step 1", "restart"], STEP_0), "step 0");
  assert.equal(await stateAfter(["step 1", "take_over", "last", "restart"], STEP_0), "step 1");
});

test("a drawn table is outdated under other rules, until it is opened by them", async () => {
  const attempt = new Attempt("lesson", "speed", scene(undefined), { same_rank: true });
  assert.equal(attempt.isOutdated, true);
  await attempt.follow();
  assert.deepEqual([attempt.isOutdated, attempt.now.scene.state], [false, "other rules"]);
});

/** The attempt after these moves, and what it tells of the change to these rules. */
async function changed(words, rules) {
  const wanted = {};
  const attempt = new Attempt("lesson", "speed", START, wanted);
  for (const word of words) await attempt.act(word);
  Object.assign(wanted, rules);
  const { isUndone } = await attempt.follow();
  return [isUndone, attempt.now.scene.state];
}

test("a change of rules keeps the moves that come out the same, and else begins anew", async () => {
  assert.deepEqual(await changed(["first"], { same_rank: true }), [false, "half by other rules"]);
  assert.deepEqual(await changed(["astray"], { same_rank: true }), [true, "other rules"]);
  assert.deepEqual(await changed(["first"], { victory_call: true }), [true, "shouting"]);
  assert.deepEqual(await changed([], { victory_call: true }), [false, "shouting"]);
});

test("the build's opening for other rules is shown until the engine has answered", async () => {
  const attempt = new Attempt("lesson", "speed", scene(undefined), { victory_call: true });
  assert.deepEqual([await attempt.preview(), attempt.now.scene.task], [true, "Shout!"]);
  await attempt.follow();
  assert.deepEqual([await attempt.preview(), attempt.now.scene.state], [false, "shouting"]);
});

test("a refusal offers no house rule where the rules are fixed, and that spoils no later reply", async () => {
  const offered = async (fixed) =>
    (await new Attempt("lesson", "speed", START, fixed).act("wrong")).reply.answer.houseRules;
  assert.deepEqual([await offered({}), await offered()], [[], ["Same rank fits"]]);
});
