import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { elements, isInjected, MARKUP, words } from "./markup.js";
import { fresh, relative, SITE, StandIn, store, texts } from "./page.js";
import { TASKS } from "./school.js";

const { AssignmentRecord } = await fresh("assignment/record.js");
const { cardOf, showResult } = await fresh("assignment/result.js");
const { keyOf, NOTHING, readPlan, withPlan } = await fresh("assignment/plan.js");
const { seedFor, stepsOf } = await fresh("assignment/steps.js");
const { outcomeOfRule, outcomeOfTask } = await fresh("assignment/outcomes.js");
const { tick, watchSlips, wipeTraces } = await fresh("assignment/traces.js");
const { findTask, readTasks } = await fresh("classroom/tasks.js");
const { isCard } = await fresh("class/card.js");
const { markSolved, solvedIds } = await fresh("site/progress.js");
const { writePayload } = await fresh("task/payload.js");
const { begunGames, learnt, noteSlip } = await import(
  "../../macros/kortskole/web/site/learning.js"
);
beforeEach(() => localStorage.clear());

const planOf = (address) => readPlan(new URL(address, SITE));
const { steps: STEPS } = await stepsOf({ ...NOTHING, tasks: ["first", "faq.ace", "last"] });
const ABOUT = { title: "4B", house: "usual" };

/** The marks are those of the tasks, in order. */
function resultOf(...marks) {
  localStorage.clear();
  const [element, record] = [new StandIn({ hidden: true }), new AssignmentRecord("4B")];
  for (const [at, mark] of marks.entries()) record.mark(TASKS[at].id, mark);
  showResult(element, cardOf(STEPS, record, ABOUT), STEPS, record);
  assert.equal(element.hidden, false);
  const at = (selector) => element.querySelector(selector);
  return {
    head: ["h2", "[data-solved]", "[data-hints]"].map((selector) => at(selector).textContent),
    rules: words(at(".ks-result-rules").innerHTML),
    list: at("ol").innerHTML,
  };
}
const [CLEAN, SKIPPED] = [{ status: "solved", isClean: true }, { status: "skipped" }];

test("a link's tasks keep their order and come once each, and other words are set apart", () => {
  assert.deepEqual(readTasks("last, proof,,x faq.ace last,x"), {
    known: [TASKS[2], TASKS[1]],
    unknown: ["x"],
  });
  assert.deepEqual(readTasks(null), { known: [], unknown: [] });
  assert.equal(findTask(null), undefined);
});

test("the form's link is read back whole, with own tasks in the fragment alone", () => {
  const own = ["1AAa-_z", "1BBbz"];
  const plan = { tasks: ["last"], first: ["speed"], own, practice: ["speed.ace"], title: "A & #" };
  const link = withPlan(`${SITE}assignment/`, plan);
  assert.equal(
    relative(link),
    "assignment/?tasks=last&first=speed&practice=speed.ace&title=A+%26+%23#task=1AAa-_z~1BBbz",
  );
  for (const written of [link, `${link}).`, link.href.replace("~", "%7e")])
    assert.deepEqual(readPlan(written), { plan, unknown: [] });
  assert.equal(relative(withPlan(link, NOTHING)), "assignment/");
});

test("what cannot be assigned is named, as is the thirteenth own task", () => {
  const own = Array.from({ length: 13 }, (_, at) => `1t${at}`).join("~");
  const { plan, unknown } = planOf(
    `?first=spit&practice=spit.slap,speed.ace,speed.ace,x#task=${own}`,
  );
  assert.deepEqual([plan.first, plan.practice, plan.own.length], [[], ["speed.ace"], 12]);
  assert.deepEqual(unknown, ["spit", "spit.slap", "x", "1t12"]);
});

test("written tasks keep the released key, and anything more makes another assignment", () => {
  const released = "?tasks=first,slap&title=4B";
  assert.equal(keyOf(planOf(released).plan), '[["first","slap"],[{},{}],"4B"]');
  const more = ["", "&first=speed", "&practice=speed.ace", "#task=1a", "#task=1b"];
  const ids = more.map((part) => new AssignmentRecord(keyOf(planOf(released + part).plan)).id);
  assert.equal(new Set(ids).size, more.length);
});

test("the steps come in order, and a broken own task is left out with its cause", async () => {
  const sound = await writePayload('["speed"]');
  const address = `?practice=speed.ace,speed.one-rank&first=speed&tasks=last#task=${sound.slice(0, 9)}~${sound}`;
  const { steps, faults } = await stepsOf(planOf(address).plan);
  assert.deepEqual(
    steps.map(({ kind, rule }) => `${kind} ${rule}`.trim()),
    [
      ...["written speed.one-rank", "game", "own"],
      ...Array(2).fill(["practice speed.ace", "practice speed.one-rank"]).flat(),
    ],
  );
  assert.deepEqual(faults, [`Your teacher's task 1 is left out. ${texts.task_link_cut}`]);
});

test("each pupil has seeds of their own, which last until the next pupil", () => {
  const seedOf = (record) => seedFor(record.pupil.id, "practice:speed.ace:1");
  const record = new AssignmentRecord("4B");
  const seed = seedOf(record);
  record.changePupil();
  assert.deepEqual([seedOf(record), seedOf(new AssignmentRecord("4B"))], [seed, seed]);
  assert.notEqual(seedFor(record.pupil.id, "practice:speed.ace:2"), seed);
  assert.equal(record.isBegun, false);
  new AssignmentRecord("4B").clear();
  assert.notEqual(seedOf(record), seed, "Also when another tab has started afresh.");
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
  for (const record of records) {
    record.mark("first", { status: "solved" });
    record.changePupil({ name: "Ada" });
  }
  records[0].clear();
  assert.deepEqual(
    records.map((record) => [record.of("first").status, record.pupil.name]),
    [
      ["open", ""],
      ["solved", "Ada"],
    ],
  );
});

test("a wrong answer or a hint outlasts a reload, and play after the solution counts for nothing", () => {
  for (const what of ["wrong", "hints"]) {
    new AssignmentRecord("4B").count(what, what);
    const reloaded = new AssignmentRecord("4B");
    reloaded.solve(what, true);
    reloaded.solve(what, true);
    assert.equal(outcomeOfTask(reloaded.of(what)), "helped");
  }
  const record = new AssignmentRecord("4B");
  record.solve("first", true);
  record.count("first", "wrong");
  record.solve("first", false);
  assert.deepEqual(record.of("first"), { status: "solved", hints: 0, isClean: true });
});

test("a task is missed only if the pupil has had a go at it", () => {
  const marks = [
    [{ status: "open" }, "ahead"],
    [{ status: "skipped", isUnseen: true }, "ahead"],
    [{ status: "skipped" }, "missed"],
    [{ status: "open", wrong: 1 }, "missed"],
    [{ status: "open", hints: 1 }, "missed"],
    // The first release did not note wrong answers, so no first try can be claimed.
    [{ status: "solved", hints: 0 }, "helped"],
  ];
  for (const [mark, outcome] of marks) assert.equal(outcomeOfTask(mark), outcome);
});

test("a rule's weakest task decides, and running out of time is no miss", () => {
  const due = { 3000: "first", 2100: "helped", 2010: "missed", 2001: "ahead", 1101: "missed" };
  for (const [tally, outcome] of Object.entries(due))
    assert.equal(outcomeOfRule([...tally].map(Number)), outcome, tally);
});

test("the result counts the solved tasks, and the hints in all of them", () => {
  const some = [{ status: "solved", hints: 1 }, { ...SKIPPED, hints: 2 }, SKIPPED];
  assert.deepEqual(resultOf(...some).head, ["Your result", "1 / 3", "3"]);
  assert.deepEqual(resultOf(CLEAN, CLEAN, CLEAN).head, ["You solved them all!", "3 / 3", "0"]);
  assert.deepEqual(resultOf(CLEAN).head, ["Your result so far", "1 / 3", "0"]);
  assert.equal(resultOf(CLEAN, { ...SKIPPED, isVoid: true }, CLEAN).head[1], "2 / 2");
});

test("each rule and task says how it went, and a skipped one can be tried again", () => {
  const { rules, list } = resultOf({ status: "solved", wrong: 3, hints: 1 }, SKIPPED, CLEAN);
  assert.deepEqual(rules, [
    ...["◐", "Én opp eller ned", "Right with help · 1 of 2 at first try"],
    ...["✕", "The ace", "Not yet"],
  ]);
  assert.deepEqual(words(list), [
    ...["Play", "7♠", "Right with help · 3 wrong tries · 1 hint"],
    ...[MARKUP, "Skipped", "Try again"],
    ...["Win", "Right at first try"],
  ]);
  assert.deepEqual(
    elements(list).flatMap((each) => each["data-retry-task"] ?? []),
    ["faq.ace"],
  );
  assert.ok(!isInjected(list));
});

test("a card is one that the teacher's page takes, and each change makes a later one", async () => {
  const { steps } = await stepsOf({ ...NOTHING, tasks: ["story", "first"], first: ["speed"] });
  const record = new AssignmentRecord("4B");
  record.changePupil({ name: ` \u202eÅse\t\n ${"😀".repeat(40)}` });
  const earlier = cardOf(steps, record, ABOUT);
  for (const id of ["story", "first:speed"]) record.solve(id, false);
  const card = cardOf(steps, record, { ...ABOUT, title: "a\u0000  b" });
  assert.ok(isCard(card));
  assert.deepEqual([card.name, card.title], [`Åse ${"😀".repeat(26)}`, "a b"]);
  assert.deepEqual([card.tasks, card.games].flat(), [2, 3, 1, 1]);
  assert.deepEqual(card.rules, [["speed.one-rank", [0, 0, 0, 1]]]);
  assert.ok(card.edition > earlier.edition && card.pupil === earlier.pupil);
});

test("a clean start takes back the pupil's ticks, stars and slips, and nothing else", () => {
  markSolved("first", "speed", false);
  markSolved("elsewhere", "speed", true);
  noteSlip("speed.ace");
  const before = structuredClone([solvedIds(), learnt("speed")]);
  const record = new AssignmentRecord("4B");
  watchSlips(record);
  for (const task of [...TASKS, ...TASKS]) {
    noteSlip(task.rule);
    tick(record, task, true);
    record.solve(task.id, true);
  }
  assert.deepEqual([solvedIds().length, begunGames().sort()], [6, ["speed", "spit"]]);
  wipeTraces(record, TASKS);
  assert.deepEqual([solvedIds(), learnt("speed")], before);
  assert.deepEqual(begunGames(), ["speed"]);
});

test("the ticks of a record from the first release are taken back too", () => {
  store("assignments", { "4B": { "faq.ace": { status: "solved", hints: 0 } } });
  store("progress", ["first", "proof"]);
  wipeTraces(new AssignmentRecord("4B"), TASKS);
  assert.deepEqual(solvedIds(), ["first"]);
});
