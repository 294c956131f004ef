// The reader of a task's link, as far as it gets without the engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fresh, live, texts } from "./page.js";

const REASONS = ["cut", "damaged", "large", "old", "newer", "game"];
for (const reason of REASONS) texts[`task_link_${reason}`] = `It is ${reason}.`;
live.games = { speed: {}, spit: {}, vandtia: {}, eights: {} };

const { pack, unpack } = await fresh("site/packed.js");
const { BadLink, MOST_BYTES, MOST_LETTERS, readPayload, writePayload } =
  await fresh("task/payload.js");
const KEPT = JSON.parse(readFileSync(new URL("../making/links.json", import.meta.url)));
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

function dice(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** The task, or the reason that there is none. */
function outcome(payload) {
  return readPayload(payload).catch((error) => {
    assert.ok(error instanceof BadLink, error);
    assert.equal(error.message, `It is ${error.reason}.`);
    return error.reason;
  });
}

test("any text comes back as it was, from letters that an address leaves alone", async () => {
  const roll = dice(1);
  for (let run = 0; run < 60; run += 1) {
    const points = Array.from(
      { length: roll(300) },
      () => [roll(128), 229, 0xfeff, 0x1f642][roll(4)],
    );
    const text = String.fromCodePoint(...points);
    const packed = await pack(text);
    assert.match(packed, /^[\w-]+[a-z]$/);
    assert.equal(await unpack(packed, 2000), text);
  }
});

test("links that have been sent are read, also with a sentence's end stuck to them", async () => {
  for (const { payload, rule } of KEPT) {
    const written = await readPayload(payload);
    assert.equal(JSON.parse(written).slice(0, 2).join("."), rule);
    assert.equal(await readPayload(`${payload}).`), written);
    assert.equal(await readPayload(await writePayload(written)), written);
  }
});

test("a link that is cut anywhere is told to be cut", async () => {
  const [{ payload }] = KEPT;
  // Its last letter only guards the end.
  for (let length = 0; length < payload.length - 1; length += 1)
    assert.equal(await outcome(payload.slice(0, length)), "cut");
});

test("a link with letters changed, lost or added never gives another task", async () => {
  const roll = dice(2);
  const marks = `${LETTERS}% .=&~æ`;
  const seen = new Set();
  for (let run = 0; run < 500; run += 1) {
    const { payload } = KEPT[roll(KEPT.length)];
    const [at, added] = [roll(payload.length), marks[roll(marks.length)].repeat(roll(2))];
    const read = await outcome(payload.slice(0, at) + added + payload.slice(at + roll(3)));
    if (REASONS.includes(read)) seen.add(read);
    else assert.equal(read, await readPayload(payload));
  }
  assert.ok(seen.has("damaged") && seen.has("cut"));
});

test("what is no task of this site's is refused for its own reason", async () => {
  const holding = async (text) => outcome(`1${await pack(text)}`);
  assert.equal(await outcome(`2${KEPT[0].payload.slice(1)}`), "newer");
  assert.equal(await outcome("top"), "damaged");
  for (const text of ["", "null", "[", '{"0": "speed"}', "[1]"])
    assert.equal(await holding(text), "damaged");
  for (const game of ["poker", "constructor"]) assert.equal(await holding(`["${game}"]`), "game");
});

test("the limits hold, also for a short link that unpacks to megabytes", async () => {
  const padded = async (bytes) => `1${await pack('["speed"]'.padEnd(bytes))}`;
  assert.equal((await outcome(await padded(MOST_BYTES))).length, MOST_BYTES);
  assert.equal(await outcome(await padded(MOST_BYTES + 1)), "large");
  const bomb = await padded(5_000_000);
  assert.ok(bomb.length < MOST_LETTERS);
  assert.equal(await outcome(bomb), "large");
  assert.equal(await outcome("1".repeat(MOST_LETTERS + 1)), "large");
});
