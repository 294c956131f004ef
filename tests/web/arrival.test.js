import assert from "node:assert/strict";
import { test } from "node:test";
import { isInjected, MARKUP, words } from "./markup.js";
import { fresh, made, relative, StandIn, texts, visit } from "./page.js";

const REMARKS =
  "completed tracker empty_query unknown_scenario unknown_anchor unknown_page unknown_query unknown_rule unknown_step";
for (const name of REMARKS.split(" ")) texts[`link_${name}`] = `${name} {value}`;
texts.link_ignored = "";

function table(id, step) {
  const script = new StandIn({ textContent: JSON.stringify({ scene: { step } }) });
  return new StandIn({ id, found: { script }, matches: () => true });
}

/** Where a link to Stress's rules leads, followed by what the reader is told. */
async function arriveAt(link, { hasFeature = false } = {}) {
  const tables = [table("speed-ace-bridge", null), table("speed-ace-both-ways", [0, 4])];
  const headings = ["ace", "one-rank"].map((id) => new StandIn({ id }));
  visit(`speed/${link}`, {
    found: { [hasFeature ? ".ks-lessons" : "[data-feature]"]: null },
    lists: { ".ks-scenario": tables, "article :is(h2, h3)[id]": headings },
    getElementById: (id) => [...tables, ...headings].find((each) => each.id === id) ?? null,
  });
  const stays = (await fresh("sharing/arrival.js")).arrive();
  assert.equal(stays, !location.leftFor);
  assert.ok(!made.some(isInjected));
  return [location.leftFor ?? relative(location), ...made.flatMap(words)];
}

async function expectArrivals(cases, options) {
  for (const [link, ...due] of cases) assert.deepEqual(await arriveAt(link, options), due, link);
}

test("a sound link is opened as it is, with nothing said", () => {
  const links = ["", "#ace", "#top", "?scenario=speed-ace-both-ways&step=4&rules=usual", "?h=burn"];
  return expectArrivals(links.map((link) => [link, `speed/${link}`]));
});

test("a name that is cut short, shouted or ends a sentence opens the nearest match", () =>
  expectArrivals([
    ["?scenario=speed-ace-bo", "speed/?scenario=speed-ace-both-ways", "completed speed-ace-bo"],
    ["#one-ra", "speed/#one-rank", "completed #one-ra"],
    ["#ACE).", "speed/#ace", "completed #ACE)."],
  ]));

test("a name that is too short or like none is dropped", () =>
  expectArrivals([
    ["?scenario=sp", "speed/", "unknown_scenario sp"],
    ["#on", "speed/", "unknown_anchor #on"],
    ["#%E2%99", "speed/", "unknown_anchor #%E2%99"],
  ]));

test("what is on another page leads there, with every query for that page to judge", () =>
  expectArrivals([
    ["?scenario=spit-slap-small&x=1", "spit/?scenario=spit-slap-small&x=1"],
    ["?scenario=spit-sl", "spit/?scenario=spit-sl"],
    ["#faq-ace", "faq/ace-on-king/#faq-ace"],
    ["?rules=usual#smack", "spit/?rules=usual#slap"],
  ]));

test("old names are followed in silence", () =>
  expectArrivals([
    ["?scenario=old-bridge", "speed/?scenario=speed-ace-bridge"],
    ["?tasks=a,old-bridge", "speed/?tasks=a,speed-ace-bridge"],
    ["#old-bridge", "speed/#speed-ace-bridge"],
    ["#bridge", "speed/#ace"],
  ]));

test("queries that mean nothing are named and removed, and the rest still count", () =>
  expectArrivals([
    [
      "?scen&seed=#ace?fbclid=1",
      "speed/#ace",
      "unknown_query scen",
      "empty_query seed",
      "tracker fbclid",
    ],
    [
      "?rules=poker.wild,victory_call",
      "speed/?rules=speed.victory_call",
      "unknown_rule poker.wild",
    ],
    ["?missed=spee", "speed/", "unknown_page spee"],
  ]));

test("a step past the end is the last, and one that is no step of an example is dropped", () =>
  expectArrivals([
    ["?step=5#speed-ace-both-ways", "speed/?step=4#speed-ace-both-ways", "unknown_step 5"],
    ["?step=-1#speed-ace-both-ways", "speed/#speed-ace-both-ways", "unknown_step -1"],
    ["?step=1#speed-ace-bridge", "speed/#speed-ace-bridge", "unknown_step 1"],
    ["?step=1", "speed/", "unknown_step 1"],
  ]));

test("a feature keeps its own queries and anchors, but not a tracker's", () =>
  expectArrivals(
    [["?own=1&scenario=x&step=y&si=2#later", "speed/?own=1&scenario=x&step=y#later", "tracker si"]],
    { hasFeature: true },
  ));

test("what is quoted stays text, and is cut short between characters", () => {
  const long = "x".repeat(39);
  return expectArrivals([
    [`?scenario=${encodeURIComponent(MARKUP)}`, "speed/", `unknown_scenario ${MARKUP}`],
    [`?scenario=${long}😀😀`, "speed/", `unknown_scenario ${long}😀…`],
  ]);
});

test("no more than five things are said, though all are mended", async () => {
  const [address, ...said] = await arriveAt("?a&b&c&d&e&f&g");
  assert.deepEqual([address, said.length], ["speed/", 5]);
});

test("powers that clash are mended and named, and a name for the rules is left alone", () =>
  expectArrivals([
    ["?rules=skip:joker,lower:7", "speed/?rules=vandtia.lower:7", "Skip off: no jokers"],
    ["?rules=usual#speed=Ours", "speed/?rules=usual#speed=Ours"],
  ]));
