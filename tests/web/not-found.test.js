import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "./markup.js";
import { fresh, StandIn, visit } from "./page.js";

const PAGES = ["", "speed/", "speed/play/", "spit/", "vandtia/", "nb/", "nb/speed/", "nb/spit/"];
const NAMES = { speed: ["Stress"], spit: ["Spit"], vandtia: ["Vändtia", "vendtia", "Vend 10"] };
globalThis.fetch = async () => Response.json(Object.fromEntries(PAGES.map((at) => [at, `/${at}`])));

/** The address that the reader is sent on to, or else the titles that are suggested. */
async function missing(address) {
  const homes = ["", "nb/"].map((home) => new StandIn({ dataset: { home } }));
  visit(address, { lists: { "[data-home]": homes } });
  document.querySelector("#kortskole-names").textContent = JSON.stringify(NAMES);
  await fresh("sharing/not-found.js");
  return location.leftFor ?? homes.flatMap((home) => words(home.querySelector("ul").innerHTML));
}

test("an address with one likely meaning leads there, and says what was asked for", async () => {
  assert.equal(await missing("vandt?rules=usual#ten"), "vandtia/?rules=usual&missed=vandt#ten");
  assert.equal(await missing("spee"), "speed/?missed=spee");
  assert.equal(await missing("nb/spi"), "nb/spit/?missed=nb%2Fspi");
});

test("capitals, and what has stuck to the end of an address, are passed over", async () => {
  for (const address of ["SPIT", "spit/).", "spit/&utm_source=x", "spit/index.htm", "spit//"]) {
    assert.match(await missing(address), /^spit\/\?missed=/, address);
  }
});

test("an address with several meanings, or a slip, lists the nearest in its language", async () => {
  assert.deepEqual(await missing("nb/sp"), ["/nb/speed/", "/nb/spit/"]);
  assert.deepEqual(await missing("speed/plya"), ["/speed/play/"]);
});

test("too few letters suggest nothing", async () => {
  for (const address of ["v", "nb/s", "poker/"]) assert.deepEqual(await missing(address), []);
});

test("a page that the host has lost is not asked for again", async () => {
  assert.deepEqual(await missing("spit/"), ["/spit/"]);
});

test("a game's other name leads to its page, however it is spelt, and is not passed on", async () => {
  for (const address of ["vendtia/", "Vändtia", "vaendtia/nothing/", "vend-10/"]) {
    assert.equal(await missing(address), "vandtia/", address);
  }
  assert.equal(await missing("stress/play/?seed=4"), "speed/play/?seed=4");
  assert.equal(await missing("nb/stress/#ace"), "nb/speed/#ace");
});
