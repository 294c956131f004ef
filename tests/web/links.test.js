import assert from "node:assert/strict";
import { test } from "node:test";
import { fresh, live, relative, visit } from "./page.js";

visit("speed/?rules=same_rank");
const { inThisLanguage, withHouseRules } = await fresh("sharing/link.js");
const { movedAnchor, presentId, scenarioPages } = await fresh("sharing/places.js");

function read(language, address) {
  live.language = language;
  visit(address);
}

test("a link to hand on is whole, and names the rules in force in place of its own", () => {
  read("en", "speed/");
  assert.equal(
    withHouseRules("play/?seed=3&rules=usual#top").href,
    `${location}play/?seed=3&rules=speed.same_rank,spit.same_rank#top`,
  );
});

test("a language's pages are in its folder, unless it is the one at the root", () => {
  for (const [language, address, due] of [
    ["en", "speed/play/", "faq/"],
    ["nb", "nb/speed/play/", "nb/faq/"],
    ["nb", "speed/play/", "faq/"],
  ]) {
    read(language, address);
    assert.equal(relative(inThisLanguage("faq/")), due);
  }
});

test("a scenario's page is its game's, if it has one", () => {
  read("en", "");
  const pages = scenarioPages();
  assert.equal(relative(pages.get("speed-ace-bridge")), "speed/");
  assert.equal(relative(pages.get("faq-ace")), "faq/ace-on-king/");
  assert.equal(pages.get("constructor"), undefined);
});

test("an old id gives today's, and any other text comes back as it is", () => {
  assert.equal(presentId("old-bridge"), "speed-ace-bridge");
  for (const id of ["faq-ace", "", "constructor", "__proto__"]) assert.equal(presentId(id), id);
});

test("an anchor has moved only from the page that had it, and stays in its language", () => {
  read("nb", "nb/speed/");
  assert.equal(relative(movedAnchor("smack")), "nb/spit/#slap");
  assert.equal(movedAnchor("mack"), undefined);
  read("nb", "nb/vandtia/");
  assert.equal(movedAnchor("smack"), undefined);
});
