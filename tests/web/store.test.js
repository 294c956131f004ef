import assert from "node:assert/strict";
import { test } from "node:test";
import { Shelf } from "../../macros/kortskole/web/site/shelf.js";
import { Store, stores } from "../../macros/kortskole/web/site/store.js";
import { FakeStorage, record } from "./storage.js";

const KEY = "kortskole.progress";
const add = (id) => (ids) => [...ids, id];

function progress(storage, site = "/a/") {
  return new Store("progress", 1, [], Array.isArray, new Shelf(storage, site));
}

function twoSites(items) {
  const storage = new FakeStorage(items);
  return [progress(storage, "/a/"), progress(storage, "/b/"), storage];
}

for (const site of ["/", "/school/cards/"]) {
  test(`one site at ${site} shares the plain key with a tab of an earlier release`, () => {
    const storage = new FakeStorage({ [KEY]: record(["old"]) });
    const store = progress(storage, site);
    store.change(add("new"));
    assert.equal(storage[KEY], record(["old", "new"]));
    storage[KEY] = record(["old", "new", "earlier"]);
    assert.deepEqual(store.data, ["old", "new", "earlier"]);
    store.clear();
    assert.deepEqual([storage[KEY], store.data], [undefined, []]);
  });
}

test("reading stores nothing", () => {
  const [a, b, storage] = twoSites();
  assert.deepEqual([a.data, b.data, a.keeps, { ...storage }], [[], [], true, {}]);
});

test("a second site has nothing of what the first has stored", () => {
  const [a, b] = twoSites();
  a.change(add("a"));
  assert.deepEqual(b.data, []);
  b.change(add("b"));
  assert.deepEqual([a.data, b.data], [["a"], ["b"]]);
});

test("what was stored before is there for both, however late the second is visited", () => {
  const [a, b] = twoSites({ [KEY]: record(["old"]) });
  a.change(add("a"));
  assert.deepEqual(b.data, ["old"]);
  b.change(add("b"));
  assert.deepEqual(a.data, ["old", "a"]);
  assert.deepEqual(b.data, ["old", "b"]);
});

for (const [name, order] of Object.entries({ first: [0, 1], second: [1, 0] })) {
  test(`clearing the ${name} site brings nothing back, and leaves the other`, () => {
    const sites = twoSites({ [KEY]: record(["old"]) });
    const [cleared, other] = order.map((at) => sites[at]);
    sites[0].change((ids) => ids);
    cleared.clear();
    assert.deepEqual([cleared.data, other.data, cleared.keeps], [[], ["old"], true]);
    cleared.change(add("new"));
    assert.deepEqual([cleared.data, other.data], [["new"], ["old"]]);
  });
}

test("clearing before any site has written leaves the other too", () => {
  const [a, b] = twoSites({ [KEY]: record(["old"]) });
  b.clear();
  assert.deepEqual([a.data, b.data], [["old"], []]);
});

test("each keeps its own if the record of who came first is damaged", () => {
  const [a, b, storage] = twoSites();
  a.change(add("a"));
  b.change(add("b"));
  storage["kortskole.first-site"] = '{"vers';
  assert.deepEqual([a.data, b.data], [["a"], ["b"]]);
});

test("with storage full a change lasts, is reported, and is later saved beside another tab's", () => {
  const storage = new FakeStorage();
  const [mine, theirs] = [progress(storage), progress(storage)];
  const heard = [];
  const hear = ({ detail }) => detail === mine && heard.push(detail.trouble);
  stores.addEventListener("change", hear);
  storage.fill();
  mine.change(add("first"));
  assert.deepEqual([mine.data, theirs.data], [["first"], []]);
  storage.fill(false);
  theirs.change(add("theirs"));
  mine.change(add("second"));
  assert.deepEqual(theirs.data, ["theirs", "first", "second"]);
  assert.deepEqual(heard, ["full", undefined]);
});

test("with storage full, both sites can still be cleared", () => {
  const [a, b, storage] = twoSites({ [KEY]: record(["old"]) });
  a.change(add("a"));
  storage.fill();
  a.clear();
  b.clear();
  assert.deepEqual([a.data, b.data, a.trouble, b.trouble], [[], [], undefined, "full"]);
});

for (const [text, trouble] of [
  ['{"version":1,"da', "damaged"],
  ["null", "damaged"],
  [record({}), "damaged"],
  [record([], 2), "newer"],
]) {
  test(`${text} is left as it is until the reader starts afresh`, () => {
    const storage = new FakeStorage({ [KEY]: text });
    const store = progress(storage);
    store.change(add("since"));
    assert.deepEqual([storage[KEY], store.data, store.trouble], [text, ["since"], trouble]);
    store.startAfresh();
    assert.deepEqual([storage[KEY], store.keeps], [record(["since"]), true]);
  });
}

test("the stand-in for blocked storage is known to forget", () => {
  const store = progress(Object.assign(new FakeStorage(), { forgets: true }));
  store.change(add("id"));
  assert.deepEqual([store.data, store.trouble], [["id"], "blocked"]);
});
