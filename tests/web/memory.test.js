import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterMiss,
  afterRight,
  isDue,
  isKnown,
  NEW,
  today,
} from "../../macros/kortskole/web/practice/memory.js";

const DAY = 100;

function rightAnswersUntilKnown(chance, standing = NEW) {
  return isKnown(standing)
    ? 0
    : 1 + rightAnswersUntilKnown(chance, afterRight(standing, chance, DAY));
}

test("an answer that is easy to guess counts for less", () => {
  assert.equal(rightAnswersUntilKnown(1 / 2), 7);
  assert.equal(rightAnswersUntilKnown(1 / 4), 4);
});

test("a wrong answer undoes knowing, however long the rule was known", () => {
  let standing = NEW;
  for (let answer = 0; answer < 100; answer += 1) standing = afterRight(standing, 0.1, DAY);
  assert.ok(!isKnown(afterMiss(standing, "wrong", DAY)));
  assert.ok(isKnown(afterMiss(standing, "slip", DAY)));
});

test("asking for help costs nothing, but the rule comes back", () => {
  const helped = afterMiss({ points: 3 }, "helped", DAY);
  assert.equal(helped.points, 3);
  assert.ok(isDue(helped, DAY));
});

test("misses dig no hole to climb out of", () => {
  assert.equal(afterMiss(afterMiss(NEW, "wrong", DAY), "wrong", DAY).points, 0);
});

test("a missed rule is due until it has been right on a later day", () => {
  const righted = afterRight(afterMiss(NEW, "wrong", DAY), 0.5, DAY);
  assert.ok(!isDue(righted, DAY));
  assert.ok(!isDue(afterRight(righted, 0.5, DAY), DAY));
  assert.ok(isDue(afterRight(righted, 0.5, DAY), DAY + 1));
  assert.ok(isDue(righted, DAY + 30));
  assert.ok(!isDue(afterRight(righted, 0.5, DAY + 1), DAY + 2));
});

test("a day ends at the reader's own midnight", () => {
  const evening = today(new Date(2027, 2, 27, 23, 59));
  assert.equal(today(new Date(2027, 2, 27, 0, 1)), evening);
  assert.equal(today(new Date(2027, 2, 28, 0, 1)), evening + 1);
});
