import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { fresh, StandIn } from "./page.js";

const { Clock } = await fresh("game/clock.js");
const { Autoplay } = await fresh("lesson/autoplay.js");
const { withRetries } = await fresh("engine/download.js");

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

/** In small steps, so that what one timer starts is run too. */
async function pass(milliseconds) {
  for (let left = milliseconds; left >= 0; left -= 10) {
    await new Promise(setImmediate);
    if (left) mock.timers.tick(10);
  }
}

function delayOf(pace, effort, extra) {
  const act = mock.fn();
  new Clock(new StandIn(), pace).think(effort, act, extra);
  let waited = 0;
  for (; !act.mock.callCount() && waited < 10_000; waited += 10) mock.timers.tick(10);
  return waited;
}

test("the computer takes its pace's time, less for a glance, and more when asked to", () => {
  const [slow, steady, quick, unknown] = ["slow", "steady", "quick", "no such"].map((pace) =>
    delayOf(pace, "thought"),
  );
  assert.ok(slow > steady && steady > quick);
  assert.equal(unknown, steady);
  assert.ok(delayOf("quick", "glance") < quick / 2);
  assert.equal(delayOf("quick", "thought", 500), quick + 500);
});

test("the computer has one thought at a time, and forgets it when interrupted", async () => {
  const [clock, acts] = [new Clock(new StandIn(), "quick"), []];
  clock.think("thought", () => acts.push("forgotten"));
  clock.interrupt();
  clock.think("thought", () => acts.push("first"));
  clock.think("glance", () => acts.push("second"));
  await pass(5000);
  assert.deepEqual(acts, ["first"]);
});

test("nothing happens behind the curtain of a pause", async () => {
  const [curtain, act] = [new StandIn({ hidden: true }), mock.fn()];
  const clock = new Clock(curtain, "quick");
  clock.think("thought", act);
  clock.pause();
  clock.think("thought", act);
  await pass(5000);
  assert.deepEqual([clock.isPaused, curtain.hidden, act.mock.callCount()], [true, false, 0]);
  clock.resume();
  clock.think("thought", act);
  await pass(5000);
  assert.deepEqual([clock.isPaused, curtain.hidden, act.mock.callCount()], [false, true, 1]);
});

test("a countdown goes from three, is no pause, and cannot be interrupted", async () => {
  const [curtain, go, shown] = [new StandIn(), mock.fn(), []];
  const clock = new Clock(curtain, "quick");
  clock.countDown(go);
  assert.deepEqual([clock.isStopped, clock.isPaused], [true, false]);
  for (let beat = 0; beat < 3; beat++) {
    shown.push(curtain.querySelector("b").textContent);
    clock.interrupt();
    await pass(700);
  }
  assert.deepEqual([shown, curtain.hidden, go.mock.callCount()], [["3", "2", "1"], true, 1]);
});

test("autoplay leaves more time for a longer text, and stops at the end", async () => {
  const [left, changes] = [["Short", "long ".repeat(20), undefined], []];
  new Autoplay(
    async () => left.shift(),
    (playing) => changes.push(playing),
  ).toggle();
  await pass(4000);
  assert.deepEqual([left.length, changes], [1, [true]]);
  await pass(4000);
  assert.deepEqual([left.length, changes], [0, [true, false]]);
});

test("autoplay that is stopped and started again does not run twice over", async () => {
  const forward = mock.fn(async () => "");
  const autoplay = new Autoplay(forward, () => {});
  for (let presses = 0; presses < 3; presses++) autoplay.toggle();
  await pass(1000);
  assert.equal(forward.mock.callCount(), 3);
  autoplay.stop();
  await pass(5000);
  assert.equal(forward.mock.callCount(), 3);
});

test("a download is tried three times before its failure counts", async () => {
  const failing = (times) => {
    let tries = 0;
    const job = async () => (++tries > times ? `done ${tries}` : Promise.reject(`failed ${tries}`));
    return withRetries(job).catch((error) => error);
  };
  const results = Promise.all([0, 2, 3].map(failing));
  await pass(5000);
  assert.deepEqual(await results, ["done 1", "done 3", "failed 3"]);
});
