import assert from "node:assert/strict";
import { test } from "node:test";
import { unanswered, whichWins } from "../../macros/kortskole/web/game/copies.js";
import { isWhole, Save } from "../../macros/kortskole/web/game/save.js";
import { Shelf } from "../../macros/kortskole/web/site/shelf.js";
import { Store } from "../../macros/kortskole/web/site/store.js";
import { FakeStorage } from "./storage.js";

/** Each letter is a move. */
function game(moves, setup = {}, more = {}) {
  return { id: "x", setup: { game: "speed", seed: 7, ...setup }, moves: [...moves], ...more };
}

const pending = (after) => ({ pending: { after, actions: ["draw"] } });

for (const [name, mine, stored, winner] of [
  ["the same moves", game("ab"), game("ab"), "same"],
  ["only the coach differs", game("ab"), game("ab", {}, { coach: { told: [] } }), "same"],
  ["the other tab has gone on", game("a"), game("abc"), "stored"],
  ["an earlier release has saved a stale table", game("abc"), game("az"), "mine"],
  ["they have parted, and the stored one is longer", game("az"), game("abc"), "stored"],
  ["they have parted, and are as long", game("ab"), game("az"), "stored"],
  ["the next round is dealt", game("abc"), game("", { round: 2 }), "stored"],
  ["an earlier round is saved over it", game("", { round: 2 }), game("abc"), "mine"],
  ["another deal", game("ab"), game("abc", { seed: 8 }), "other"],
  ["other house rules", game("ab"), game("abc", { rules: { same_rank: true } }), "other"],
  ["the same deal is begun again", game("ab"), game("", {}, { id: "y" }), "other"],
  ["the record is gone", game("ab"), undefined, "mine"],
  ["a game has come where there was none", undefined, game(""), "other"],
  ["a closed tab left a move", game("ab"), game("ab", {}, pending(2)), "stored"],
  ["a move was left at an earlier table", game("ab"), game("ab", {}, pending(1)), "same"],
]) {
  test(`${name}: ${winner}`, () => assert.equal(whichWins(mine, stored), winner));
}

test("a move that was left counts only at the table where it was made", () => {
  assert.deepEqual(unanswered(game("ab", {}, pending(2))), ["draw"]);
  assert.deepEqual(unanswered(game("abc", {}, pending(2))), []);
  assert.deepEqual(unanswered(game("", {}, { pending: { after: 0, actions: 7 } })), []);
});

function twoTabs() {
  const storage = new FakeStorage();
  const tab = () => new Save(new Store("game.speed", 1, {}, isWhole, new Shelf(storage, "/")));
  const tabs = [tab(), tab()];
  tabs[0].replace(undefined, game("a"));
  return [...tabs, storage];
}

test("a move at a stale table is not saved, however many refills come with it", () => {
  const [a, b] = twoTabs();
  assert.equal(a.advance(game("a"), game("ab")), true);
  assert.equal(b.advance(game("a"), game("axyz")), false);
  assert.deepEqual(b.game, game("ab"));
});

test("a new deal takes the place only of the game that the reader was asked about", () => {
  const [a, b] = twoTabs();
  const fresh = game("", { seed: 8 });
  a.advance(game("a"), game("ab"));
  assert.equal(b.replace(game("a"), fresh), false);
  assert.equal(b.replace(game("ab"), fresh), true);
  assert.equal(a.advance(game("ab"), game("abc")), false);
  assert.deepEqual(a.game, fresh);
});

test("moves that found no room are saved later, but not over a game that was dealt meanwhile", () => {
  const [a, b, storage] = twoTabs();
  storage.fill();
  a.advance(game("a"), game("ab"));
  storage.fill(false);
  a.advance(game("ab"), game("abc"));
  assert.deepEqual(b.game, game("abc"));

  const fresh = game("", { seed: 8 });
  storage.fill();
  a.advance(game("abc"), game("abcd"));
  storage.fill(false);
  b.replace(game("abc"), fresh);
  assert.equal(a.advance(game("abcd"), game("abcde")), false);
  assert.deepEqual([a.game, b.game], [fresh, fresh]);
});
