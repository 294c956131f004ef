import assert from "node:assert/strict";
import { test } from "node:test";
import { Way } from "../../macros/kortskole/web/learn/way.js";

const stop = (rule, ids, deals = false) => ({ rule, deals, tasks: ids.map((id) => ({ id })) });
const way = new Way({
  cards: [{ id: "names" }, { id: "suits" }],
  opening: ["ace-1", "fit-1"],
  expected: ["draw"],
  stops: [
    stop("fit", ["fit-1", "fit-2"]),
    stop("ace", ["ace-1"]),
    stop("draw", ["draw-1", "draw-2"]),
    stop("stall", ["stall-1"]),
    stop("setup", ["deal-1"], true),
    stop(null, ["challenge"]),
  ],
});
const progress = (done = [], met = []) => ({ done: new Set(done), met });
const ids = (steps) => steps.map(({ id }) => id).join(" ");
const after = (id, ...rest) => way.after(progress(...rest), way.step(id), true).id;

test("dealing comes first after the game, then the rules that it did not bring up", () => {
  assert.equal(
    ids(way.taken(progress(["game"], ["stall", "setup"]))),
    "aim ace-1 fit-1 game summary deal-1 draw-1 draw-2 challenge finish",
  );
});

test("before the game, the way counts on what the game is likely to bring up", () => {
  assert.match(ids(way.taken(progress())), /deal-1 stall-1 challenge/);
});

test("one who skips the game is taught every rule", () => {
  assert.match(ids(way.taken(progress(), way.step("summary"))), /deal-1 draw-1 draw-2 stall-1/);
});

test("the tasks about the cards are only for those who ask, and lead on to the first task", () => {
  assert.equal(after("aim"), "ace-1");
  assert.equal(after("names"), "suits");
  assert.equal(after("suits"), "ace-1");
});

test("solved tasks are passed over, unless the reader is going through them again", () => {
  assert.equal(after("aim", ["ace-1"]), "fit-1");
  assert.equal(way.after(progress(["ace-1", "fit-1"]), way.step("ace-1"), false).id, "fit-1");
});

test("one who goes aside finishes that stop, and is then back on the way", () => {
  assert.equal(after("draw-1", ["game"], ["draw"]), "draw-2");
  assert.equal(after("draw-2", ["game"], ["draw", "stall"]), "challenge");
});

test("a reader who comes back goes on at the first step that is not done", () => {
  assert.equal(way.firstUndone(progress(["ace-1", "fit-1", "stall-1"])).id, "game");
  assert.equal(way.firstUndone(progress(way.steps.map(({ id }) => id))).id, "finish");
});
