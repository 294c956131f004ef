import assert from "node:assert/strict";
import { test } from "node:test";
import { tap } from "../../macros/kortskole/web/table/taps.js";
import {
  ASKING,
  carry,
  codes,
  DEALING,
  RACE,
  SHEDDING,
  SWAPPING,
  tapOn,
  touch,
  view,
  zone,
} from "./views.js";

/** A table that notes the moves made on it, and "?" for a target tapped with no card picked. */
class Table {
  picked = [];
  offeredAt = new Map();
  told = [];
  open = true;

  constructor(view) {
    this.view = view;
  }

  pick(cards) {
    this.picked = cards;
  }

  isOpen = () => this.open;
  intend = ({ action }) => this.told.push(action);
  nothingPicked = () => this.told.push("?");

  tap(...places) {
    for (const place of places) this.press(touch(this.view, place));
    return this;
  }

  press(what) {
    tap(this, this, what);
    return this;
  }

  get result() {
    return [this.told.join(", "), codes(this.picked)];
  }
}

const after = (view, ...places) => new Table(view).tap(...places).result;

test("a card and then a pile make a move, and nothing stays picked", () => {
  assert.deepEqual(after(RACE, "hand 6C"), ["", "6C"]);
  assert.deepEqual(after(RACE, "hand 6C", "left 7S"), ["play 6C 1", ""]);
  assert.deepEqual(after(RACE, "hand 6C", "hand KS", "right"), ["play KS 2", ""]);
});

test("cards of one rank are played together, on an empty pile too", () => {
  assert.deepEqual(after(SHEDDING, "hand 3S", "hand 3D", "pile"), ["play 3S 3D", ""]);
});

test("a hand card and then an open card are swapped", () => {
  assert.deepEqual(after(SWAPPING, "hand 3S", "open KD"), ["swap 3S KD", ""]);
});

test("a pile that is tapped with no card picked says so", () => {
  assert.deepEqual(after(RACE, "left 7S"), ["?", ""]);
  assert.deepEqual(after(RACE, "hand 6C", "hand 6C", "left"), ["?", ""]);
});

test("a place with a move of its own makes it, and puts the picked card down", () => {
  assert.deepEqual(after(RACE, "hand 6C", "draw"), ["draw", ""]);
  assert.deepEqual(after(SHEDDING, "hidden 1"), ["turn 2", ""]);
  assert.deepEqual(after(DEALING, "row", "row 0"), ["deal row, deal row", ""]);
});

test("a place with no gesture changes nothing", () => {
  assert.deepEqual(after(RACE, "hand 6C", "theirs 0"), ["", "6C"]);
  assert.deepEqual(after(RACE, "hand"), ["", ""]);
});

test("the bare felt puts a card down, and so does a button", () => {
  assert.deepEqual(new Table(RACE).tap("hand 6C").press(undefined).result, ["", ""]);
  assert.deepEqual(new Table(RACE).tap("hand 6C").press("call").result, ["call", ""]);
});

test("cards that are picked for a button go with it, and stay picked for another try", () => {
  const table = new Table(ASKING).tap("hand 6C", "hand KS").press(undefined);
  assert.deepEqual(table.press("check {cards}").result, ["check 6C KS", "6C KS"]);
});

test("a table that wants no moves takes no taps", () => {
  const table = new Table(RACE).tap("hand 6C");
  table.open = false;
  assert.deepEqual(table.tap("left", "hand KS").press("call").result, ["", "6C"]);
});

test("a new slap target waits half a second, and then slaps whatever is picked", (context) => {
  const now = context.mock.method(performance, "now", () => 1499);
  const table = new Table({ ...RACE, taps: [tapOn("left", "claim 1", { grace: true })] });
  table.offeredAt.set("claim 1", 1000);
  assert.deepEqual(table.tap("hand 6C", "left").result, ["", "6C"]);
  now.mock.mockImplementation(() => 1500);
  assert.deepEqual(table.tap("left").result, ["claim 1", ""]);
});

const TWO = view(
  [
    zone("far", "hand", "8D 9D", { far: true }),
    zone("pile", "pile", "7S"),
    zone("near", "hand", "6C"),
  ],
  {
    farButtonBox: [0, 0, 7, 1],
    carries: [carry("near", "pile", "1 play {cards}"), carry("far", "pile", "2 play {cards}")],
  },
);

test("with two people, neither puts down the other's card", () => {
  const table = new Table(TWO).tap("near 6C", "far 8D", "far 9D");
  assert.deepEqual(table.press(undefined).result, ["", "6C 9D"]);
  assert.deepEqual(table.tap("far 9D").result, ["", "6C"]);
});

test("when both have picked a card, each half of a pile plays its own end's", () => {
  for (const [far, result] of [
    [false, ["1 play 6C", "8D"]],
    [true, ["2 play 8D", "6C"]],
  ]) {
    const table = new Table(TWO).tap("near 6C", "far 8D");
    assert.deepEqual(table.press(touch(TWO, "pile", { far })).result, result);
  }
});

test("when only one has picked a card, the pile's middle plays it, but not the other's half", () => {
  const press = (place) => new Table(TWO).tap("far 8D").press(touch(TWO, "pile", place)).result;
  for (const far of [false, true])
    assert.deepEqual(press({ far, midway: true }), ["2 play 8D", ""]);
  assert.deepEqual(press({ far: false }), ["?", "8D"]);
});

test("one player's second tap never plays the card that the other has picked", () => {
  for (const midway of [false, true]) {
    const farHalf = touch(TWO, "pile", { far: true, midway });
    const table = new Table(TWO).tap("near 6C", "far 8D").press(farHalf).press(farHalf);
    assert.deepEqual(table.result, ["2 play 8D, ?", "6C"]);
    table.press(touch(TWO, "pile", { far: false, midway }));
    assert.deepEqual(table.result, ["2 play 8D, ?, 1 play 6C", ""]);
  }
});
