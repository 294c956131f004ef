import assert from "node:assert/strict";
import { test } from "node:test";
import {
  affordances,
  carriesOf,
  carrying,
  isSame,
  keyOf,
  spelt,
  tapAt,
  toggled,
} from "../../macros/kortskole/web/table/gestures.js";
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

const keys = (place) => place.cards.map((card) => keyOf(place, card));
const touches = (view, ...written) => written.map((each) => touch(view, each));
const move = (view, cards, target, dragged = false) =>
  carrying(view, touches(view, ...cards), touch(view, target), dragged)?.action;
const pickedAfter = (view, ...taps) =>
  codes(touches(view, ...taps).reduce((picked, each) => toggled(view, picked, each), []));

function can(view, written) {
  const { zone, card } = touch(view, written);
  const all = affordances(view, zone, card);
  return Object.keys(all).filter((name) => all[name]);
}

test("every card of a zone has a key of its own, twins and backs too", () => {
  assert.equal(new Set(keys(zone("hand", "hand", "8H 8H 8C ? ?"))).size, 5);
});

test("a card keeps its key when another leaves the zone", () => {
  const [, ...rest] = keys(zone("hand", "hand", "3S 8H 8H"));
  assert.deepEqual(keys(zone("hand", "hand", "8H 8H")), rest);
});

test("touches are the same only on the same card of the same zone", () => {
  const [first, again, twin] = touches(SHEDDING, "hand 2", "hand 2", "hand 3");
  assert.ok(isSame(first, again));
  assert.ok(!isSame(first, twin));
  assert.ok(!isSame(first, { ...first, zone: "open" }));
});

test("what can be done with a place follows from the view's gestures alone", () => {
  assert.deepEqual(can(RACE, "hand 6C"), ["picked", "dragged"]);
  assert.deepEqual(can(RACE, "left 7S"), ["receives"]);
  assert.deepEqual(can(RACE, "draw"), ["tapped"]);
  assert.deepEqual(can(RACE, "theirs 0"), []);
  assert.deepEqual(can(ASKING, "hand 6C"), ["picked"]);
});

test("a gesture that is only a drag makes nothing to pick and no target to tap", () => {
  assert.deepEqual(can(DEALING, "row 0"), ["tapped", "dragged"]);
  assert.deepEqual(can(DEALING, "deck"), []);
  assert.equal(move(DEALING, ["row 0"], "deck"), undefined);
  assert.equal(move(DEALING, ["row 0"], "deck", true), "take_back row");
});

test("a tap that names a card is on that card only, and any other is on the whole zone", () => {
  const action = (view, written) => tapAt(view, touch(view, written))?.action;
  assert.equal(action(SHEDDING, "hidden 0"), "turn 1");
  assert.equal(action(SHEDDING, "hidden 1"), "turn 2");
  assert.equal(action(SHEDDING, "hidden"), undefined);
  assert.equal(action(DEALING, "row 1"), "deal row");
  assert.equal(action(DEALING, "row"), "deal row");
});

test("each half of a shared pile has its own tap", () => {
  const taps = [tapOn("left", "near", { far: false }), tapOn("left", "far", { far: true })];
  const shared = view(RACE.zones, { taps });
  assert.equal(tapAt(shared, { zone: "left" }).action, "near");
  assert.equal(tapAt(shared, { zone: "left", far: true }).action, "far");
});

test("a card that is brought to a pile makes that pile's move, whether it fits or not", () => {
  assert.equal(move(RACE, ["hand 6C"], "left"), "play 6C 1");
  assert.equal(move(RACE, ["hand 6C"], "right QH", true), "play 6C 2");
});

test("a move to a pile aims at the pile, and not at the card that was touched there", () => {
  const cards = touches(RACE, "hand KS");
  const intent = carrying(RACE, cards, touch(RACE, "right QH"), false);
  assert.deepEqual([intent.cards, intent.target], [cards, { zone: "right" }]);
});

test("no move comes of no card, a card that cannot be carried, or a place that takes none", () => {
  assert.equal(move(RACE, [], "left"), undefined);
  assert.equal(move(RACE, ["theirs 0"], "left"), undefined);
  assert.equal(move(RACE, ["hand 6C"], "draw"), undefined);
});

test("several cards go together only where the gesture takes several", () => {
  assert.equal(move(RACE, ["hand 6C", "hand 6D"], "left"), undefined);
  assert.equal(move(SHEDDING, ["hand 3D", "hand 3S"], "pile"), "play 3D 3S");
});

test("cards from two zones go together only if both zones make the same move", () => {
  assert.equal(move(SHEDDING, ["hand 3S", "open 3C"], "pile"), "play 3S 3C");
  const other = carry("open", "pile", "show {cards}", { several: true });
  const apart = view(SHEDDING.zones, { carries: [SHEDDING.carries[0], other] });
  assert.deepEqual(carriesOf(apart, touches(apart, "hand 3S", "open 3C"), true), []);
});

test("a swap names the card that was touched, and needs one", () => {
  assert.equal(move(SWAPPING, ["hand 8H"], "open KD"), "swap 8H KD");
  assert.equal(move(SWAPPING, ["hand 8H"], "open"), undefined);
});

test("another card replaces the picked one, and a second tap puts it down", () => {
  assert.equal(pickedAfter(RACE, "hand 6C", "hand KS"), "KS");
  assert.equal(pickedAfter(RACE, "hand 6C", "hand 6D"), "6D");
  assert.equal(pickedAfter(RACE, "hand 6C", "hand KS", "hand KS"), "");
});

test("cards of one rank join the selection, and leave it one by one", () => {
  assert.equal(pickedAfter(SHEDDING, "hand 3S", "open 3C", "hand 3D"), "3S 3C 3D");
  assert.equal(pickedAfter(SHEDDING, "hand 3S", "hand 3D", "hand 3S"), "3D");
  assert.equal(pickedAfter(SHEDDING, "hand 2", "hand 3"), "8H 8H");
  assert.equal(pickedAfter(SHEDDING, "hand 2", "hand 3", "hand 2"), "8H");
});

test("a card of another rank replaces the whole selection", () => {
  assert.equal(pickedAfter(SHEDDING, "hand 3S", "hand 3D", "hand 8H"), "8H");
});

test("cards that are picked for a button need not be alike", () => {
  assert.equal(pickedAfter(ASKING, "hand KS", "hand 6C"), "KS 6C");
});

test("an action is filled in with the cards in the order of their picking, or with none", () => {
  assert.equal(spelt("check {cards}", touches(ASKING, "hand KS", "hand 6C")), "check KS 6C");
  assert.equal(spelt("check {cards}", []), "check");
  assert.equal(spelt("pickup", touches(ASKING, "hand KS")), "pickup");
});
