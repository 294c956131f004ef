import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../../macros/kortskole/web/table/arrange.js";
import { DECK, zone } from "./views.js";

const [WIDTH, TALL, CARD_HEIGHT, SLACK] = [7, 3, 1.4, 1e-9];
const hand = (count, height = TALL, more = {}) =>
  arrange(
    zone("hand", "hand", DECK.slice(0, count).join(" "), { box: [0, 0, WIDTH, height], ...more }),
  );
const rounded = (seats, name) => seats.map((seat) => +seat[name].toFixed(2));
const order = (seats) => seats.map(({ card }) => card.code);
const rows = (seats) => new Set(seats.map(({ y }) => y)).size;

test("an empty zone of any shape has no seats", () => {
  for (const shape of ["pile", "row", "hand"]) assert.deepEqual(arrange(zone("z", shape, "")), []);
});

test("a pile's top cards are fanned about its middle, the newest on top", () => {
  assert.deepEqual(rounded(arrange(zone("pile", "pile", "7S")), "x").map(Math.abs), [0]);
  const seats = arrange(zone("pile", "pile", "7S 7H 7D", { scale: 0.5 }));
  assert.deepEqual(order(seats), ["7S", "7H", "7D"]);
  assert.deepEqual(rounded(seats, "x"), [-0.17, 0, 0.17]);
  assert.deepEqual(rounded(seats, "size"), [0.5, 0.5, 0.5]);
});

test("a small hand that is laid face up at the top stays on the table", () => {
  const small = (top) => hand(3, 0.84, { box: [0, top, 2, 0.84], scale: 0.6 });
  assert.deepEqual(rounded(small(0.1), "y"), [-0.1, -0.1, -0.1]);
  assert.deepEqual(rounded(small(2), "y"), [-0.28, -0.28, -0.28]);
});

test("a row starts at its left, and closes up only when it must", () => {
  const row = (width) => arrange(zone("row", "row", "2S 3S 4S", { box: [0, 0, width, 1.4] }));
  assert.deepEqual(rounded(row(6), "x"), [0, 1.1, 2.2]);
  assert.deepEqual(rounded(row(2), "x"), [0, 0.5, 1]);
});

test("a hidden hand is one close, centred row, however large", () => {
  assert.deepEqual(rounded(arrange(zone("theirs", "hand", "? ? ?")), "x"), [2, 2.5, 3]);
  const seats = arrange(zone("theirs", "hand", "? ".repeat(40), { box: [0, 0, 6, TALL] }));
  assert.deepEqual([rows(seats), seats[0].x, rounded(seats, "x").at(-1)], [1, 0, 5]);
});

test("a few cards are centred and grow as far as there is room", () => {
  const [first, last] = hand(2);
  assert.equal(first.size, 1.3);
  assert.ok(Math.abs(first.x - (WIDTH - last.x - last.size)) < SLACK);
  assert.equal(hand(2, CARD_HEIGHT)[0].size, 1);
});

test("a hand takes one row, then two, and then a stack for each rank", () => {
  const isStacked = (seats) => seats.some(({ stacked }) => stacked);
  assert.equal(rows(hand(WIDTH)), 1);
  assert.equal(rows(hand(WIDTH + 1)), 2);
  assert.deepEqual([rows(hand(2 * WIDTH)), isStacked(hand(2 * WIDTH))], [2, false]);
  assert.ok(isStacked(hand(2 * WIDTH + 1)));
});

test("a hand with no height for two rows keeps to one", () => {
  assert.equal(rows(hand(20, CARD_HEIGHT)), 1);
});

test("only the top card of a stack has its count, and a lone card is no stack", () => {
  const seats = hand(17);
  const tops = seats.filter(({ stacked }) => stacked);
  assert.deepEqual(order(tops), ["2C", "3C", "4C", "5C"]);
  assert.deepEqual(rounded(tops, "stacked"), [4, 4, 4, 4]);
  assert.equal(seats.at(-1).spreadX, undefined);
});

test("the far end's hand is in order as that person sees it", () => {
  assert.deepEqual(order(hand(3, TALL, { far: true })), order(hand(3)).reverse());
});

test("a hand of any size has each card once, at full size or more, and within its width", () => {
  for (const height of [CARD_HEIGHT, TALL]) {
    for (let count = 1; count <= DECK.length; count++) {
      const seats = hand(count, height);
      assert.deepEqual(order(seats), DECK.slice(0, count));
      for (const { x, y, size, spreadX = x } of seats) {
        assert.ok(size >= 1, `${count} cards`);
        assert.ok(Math.min(x, spreadX) > -SLACK, `${count} cards`);
        assert.ok(Math.max(x, spreadX) + size < WIDTH + SLACK, `${count} cards`);
        assert.ok(y + size * CARD_HEIGHT < height + SLACK, `${count} cards`);
      }
    }
  }
});

test("no card of an open stack covers another", () => {
  const seats = hand(DECK.length);
  seats.forEach((seat, at) => {
    if (!seat.stacked) assert.ok(seats[at + 1].spreadX - seat.spreadX >= 1, seat.card.code);
  });
});
