import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { elements, isInjected, MARKUP, words } from "./markup.js";
import { fresh, StandIn, texts } from "./page.js";

const TASKS = [
  { id: "first", scenario: "first", text: "Play 7♠" },
  { id: "faq.ace", scenario: "proof", text: MARKUP },
  { id: "last", scenario: "last", text: "Win" },
];
document.querySelector("#kortskole-tasks").textContent = JSON.stringify(TASKS);
Object.assign(texts, {
  kit_all_solved: "All solved",
  kit_result: "Result",
  kit_solved: "Solved",
  kit_skipped: "Skipped",
  kit_one_hint: "one hint",
  kit_hints: "{count} hints",
  retry: "Try again",
});
const { AssignmentRecord } = await fresh("assignment/record.js");
const { showResult } = await fresh("assignment/result.js");
const { findTask, readTasks } = await fresh("classroom/tasks.js");
beforeEach(() => localStorage.clear());

/** Each mark is a status and a number of hints. */
function resultOf(...marks) {
  const [card, record] = [new StandIn({ hidden: true }), new AssignmentRecord("4B")];
  for (const [at, [status, hints]] of marks.entries()) record.mark(TASKS[at].id, { status, hints });
  showResult(card, TASKS, record);
  assert.equal(card.hidden, false);
  const head = ["h2", "[data-solved]", "[data-hints]"].map(
    (at) => card.querySelector(at).textContent,
  );
  return { head, list: card.querySelector("ol").innerHTML };
}

test("a link's tasks keep their order and come once each, and other words are set apart", () => {
  assert.deepEqual(readTasks("last, proof,,x faq.ace last,x"), {
    known: [TASKS[2], TASKS[1]],
    unknown: ["x"],
  });
  assert.deepEqual(readTasks(null), { known: [], unknown: [] });
  assert.equal(findTask(null), undefined);
});

test("a task is open until it is marked, and a mark changes only what it names", () => {
  const record = new AssignmentRecord("4B");
  assert.deepEqual([record.isBegun, record.of("first")], [false, { status: "open", hints: 0 }]);
  record.mark("first", { hints: 2 });
  record.mark("last", { status: "skipped" });
  record.mark("first", { status: "solved" });
  const later = new AssignmentRecord("4B");
  assert.deepEqual([later.isBegun, later.of("first")], [true, { status: "solved", hints: 2 }]);
  assert.equal(later.of("last").status, "skipped");
});

test("starting one assignment afresh leaves the others", () => {
  const records = ["4A", "4B"].map((key) => new AssignmentRecord(key));
  for (const record of records) record.mark("first", { status: "solved" });
  records[0].clear();
  assert.deepEqual(
    records.map((record) => record.of("first").status),
    ["open", "solved"],
  );
});

test("the result counts the solved tasks, and the hints in all of them", () => {
  assert.deepEqual(resultOf(["solved", 1], ["skipped", 2]).head, ["Result", "1 / 3", "3"]);
  assert.deepEqual(resultOf(...Array(3).fill(["solved", 0])).head, ["All solved", "3 / 3", "0"]);
});

test("each task says how it went, and one that is not solved can be tried again", () => {
  const { list } = resultOf(["solved", 1], ["skipped", 2], ["solved", 0]);
  assert.deepEqual(words(list), [
    ...["Play", "7♠", "Solved · one hint"],
    ...[MARKUP, "Skipped · 2 hints", "Try again"],
    ...["Win", "Solved"],
  ]);
  assert.deepEqual(
    elements(list).flatMap((each) => each["data-retry-task"] ?? []),
    ["faq.ace"],
  );
  assert.ok(!isInjected(list));
});
