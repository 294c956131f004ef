import assert from "node:assert/strict";
import { test } from "node:test";
import { isTracker, untangled } from "../../macros/kortskole/web/sharing/trackers.js";
import {
  isThisPage,
  query,
  setQueries,
  withQueries,
} from "../../macros/kortskole/web/site/address.js";
import { noisyTexts } from "./noise.js";
import { relative, SITE, visit } from "./page.js";

const mended = (address) => relative(untangled(SITE + address));

test("a query is read decoded, and a missing one is not an empty one", () => {
  visit("speed/?title=Class+3B%26co&step=");
  assert.deepEqual(["title", "step", "seed"].map(query), ["Class 3B&co", "", null]);
});

test("queries are set, replaced and removed, and the rest of the address stays", () => {
  visit("nb/spit/");
  const url = withQueries("../speed/?a=1&b=2&c=3#ace", { a: "9", b: null, d: "4" });
  assert.equal(relative(url), "nb/speed/?a=9&c=3&d=4#ace");
  assert.equal(relative(withQueries("?a=1", { a: null })), "nb/spit/");
});

test("commas and colons stay readable, and what would break the query does not", () => {
  const { search } = withQueries("", { rules: "a,b:off", title: "#1 & 2" });
  assert.equal(search, "?rules=a,b:off&title=%231+%26+2");
});

test("any query comes back as it was set", () => {
  for (const text of [...noisyTexts(), "%2C%3A"]) {
    assert.equal(withQueries("?a=1", { title: text }).searchParams.get("title"), text);
  }
});

test("the page's own queries change in place, with the tab's state, and only if they differ", (context) => {
  visit("speed/?step=1#ace");
  history.state = { round: 1 };
  const { mock } = context.mock.method(history, "replaceState");
  setQueries({ step: "2" });
  setQueries({ step: "2", seed: null });
  assert.deepEqual([relative(location), history.state], ["speed/?step=2#ace", { round: 1 }]);
  assert.equal(mock.callCount(), 1);
});

test("a page is the same with any query, anchor or index.html, but not on another host", () => {
  visit("https://school.example/speed/index.html?step=1");
  const isHere = (address) => isThisPage(new URL(address, location));
  assert.deepEqual(["./", "./?a=1#ace", "index.html"].filter(isHere).length, 3);
  assert.deepEqual(["play/", "../nb/speed/", "//other.example/speed/"].filter(isHere), []);
});

test("trackers are known in any case, and none of the site's queries is taken for one", () => {
  for (const name of "utm_source UTM_Medium fbclid gclid _ga _gl si igsh mc_eid gad_source".split(
    " ",
  )) {
    assert.ok(isTracker(name), name);
  }
  for (const name of "rules scenario step seed seats tasks title game ask q h side pky".split(
    " ",
  )) {
    assert.ok(!isTracker(name), name);
  }
});

test("queries that were stuck on after the anchor go before it", () => {
  assert.equal(mended("speed/#ace?fbclid=1"), "speed/?fbclid=1#ace");
  assert.equal(mended("speed/?step=2#ace&utm_source=x"), "speed/?step=2&utm_source=x#ace");
});

test("a tracker after a second question mark is a query of its own, but a question is not", () => {
  assert.equal(mended("speed/?step=2?utm_source=x"), "speed/?step=2&utm_source=x");
  assert.equal(mended("assignment/?title=Why?x=1"), "assignment/?title=Why?x=1");
});

test("a link that was copied out of HTML gets its queries back", () => {
  assert.equal(mended("speed/?a=1&amp;b=2&amp;c=3"), "speed/?a=1&b=2&c=3");
});

test("a sound address is left as it is", () => {
  for (const address of ["", "speed/#ace", "nb/speed/?rules=a,b:off&step=2#ace"]) {
    assert.equal(mended(address), address);
  }
});

test("untangling never leaves the page", () => {
  visit("referee/");
  for (const text of noisyTexts()) assert.ok(isThisPage(untangled(`${location}?${text}`)), text);
});
