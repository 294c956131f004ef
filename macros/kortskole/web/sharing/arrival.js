// Opening a link: what can be mended is mended, and the reader is told what was left out.
// It runs before anything else reads the address, so the rest of the page sees a clean one.

import { all, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { isThisPage, query, setQueries } from "../site/address.js";
import { clashesIn, soundRules, unknownRules } from "../site/house-rules.js";
import { nameInAddress } from "../site/rules-name.js";
import { texts } from "../site/settings.js";
import { decoded, filled, shortened } from "../text.js";
import { showNotice } from "./notices.js";
import { movedAnchor, presentId, scenarioPages } from "./places.js";
import { isTracker, untangled } from "./trackers.js";

/** This file's own, those of the features, and those of the theme's search. */
const KNOWN = "rules scenario step seed seats lead tasks title game ask q h".split(" ");
const LONGEST_QUOTE = 40;
const MOST_REMARKS = 5;
/** Fewer letters than this say too little about what was meant. */
const FEWEST_LETTERS = 3;

/** What the reader will be told. @type {Set<string>} */
const remarks = new Set();

/** @returns {boolean} false if the link belongs to another page, which is on its way */
export function arrive() {
  replaceAddress(untangled(location.href));
  // It was for the service worker, and has done its job.
  setQueries({ "from-host": null });
  // On a page of lessons, a feature is only a detail that reads no address.
  const hasFeature =
    Boolean(document.querySelector("[data-feature]")) && !document.querySelector(".ks-lessons");
  followRenames();
  // Nothing is removed before this, so the other page can tell the reader all there is to tell.
  const elsewhere = (!hasFeature && findScenario()) || findAnchor(hasFeature);
  if (elsewhere) {
    elsewhere.search = location.search;
    location.replace(elsewhere);
    return false;
  }
  checkQueries(hasFeature);
  checkRules();
  if (!hasFeature) checkStep();
  const items = [...remarks].slice(0, MOST_REMARKS).map((text) => tag("li", {}, escaped(text)));
  if (items.length > 0) {
    showNotice(
      "ignored",
      tag("b", {}, escaped(texts.link_ignored)) + tag("ul", {}, items.join("")),
    );
  }
  return true;
}

function followRenames() {
  for (const name of ["scenario", "tasks"]) {
    const written = query(name);
    const renamed = written?.replace(/[^,\s]+/g, presentId) ?? null;
    if (renamed !== written) setQueries({ [name]: renamed });
  }
}

/** @returns {URL | undefined} the scenario's page, if it is not this one */
function findScenario() {
  const named = query("scenario");
  if (!named) return;
  const here = all(document, ".ks-scenario").map(({ id }) => id);
  const pages = scenarioPages();
  const id = pages.has(named)
    ? named
    : (completions(named, here)[0] ?? onlyOne(completions(named, [...pages.keys()])));
  const page = id && !here.includes(id) ? pages.get(id) : undefined;
  if (page && !isThisPage(page)) return page;
  if (id !== named) remark(id ? texts.link_completed : texts.link_unknown_scenario, named);
  setQueries({ scenario: id ?? null });
}

/**
 * @param {boolean} hasFeature if so, the anchor may be one that its script has yet to make
 * @returns {URL | undefined} where the anchor has gone, if that is another page
 */
function findAnchor(hasFeature) {
  const anchor = decoded(location.hash.slice(1));
  if (["", "top"].includes(anchor) || document.getElementById(anchor) || nameInAddress()) return;
  const id = presentId(anchor);
  const page = document.getElementById(id) ? new URL(location.href) : scenarioPages().get(id);
  if (page) page.hash = id;
  const moved = movedAnchor(anchor) ?? page;
  if (moved && !isThisPage(moved)) return moved;
  if (moved) return goToAnchor(moved.hash.slice(1));
  if (hasFeature) return;
  const ids = all(document, "article :is(h2, h3)[id]").map((heading) => heading.id);
  const tables = all(document, ".ks-scenario").map((root) => root.id);
  const [nearest = ""] = completions(anchor, [...ids, ...tables]);
  remark(nearest ? texts.link_completed : texts.link_unknown_anchor, `#${anchor}`);
  goToAnchor(nearest);
}

/** @param {boolean} hasFeature if so, it may know queries that this file does not */
function checkQueries(hasFeature) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (isTracker(name)) remark(texts.link_tracker, name);
    else if (name === "missed") remark(texts.link_unknown_page, decoded(value));
    else if (hasFeature && name !== "rules") continue;
    else if (!KNOWN.includes(name)) remark(texts.link_unknown_query, name || value);
    else if (value === "") remark(texts.link_empty_query, name);
    else continue;
    setQueries({ [name]: null });
  }
}

function checkRules() {
  const rules = query("rules") ?? "";
  const unknown = unknownRules(rules);
  for (const word of unknown) remark(texts.link_unknown_rule, word);
  const clashes = clashesIn(rules);
  for (const text of clashes) remarks.add(text);
  if (unknown.length + clashes.length > 0) setQueries({ rules: soundRules(rules) });
}

function checkStep() {
  const step = query("step");
  if (step === null) return;
  const root = document.getElementById(query("scenario") ?? location.hash.slice(1));
  const last = root?.matches(".ks-scenario")
    ? JSON.parse(one(root, "script").textContent ?? "").scene.step?.[1]
    : undefined;
  const isStep = last !== undefined && /^\d+$/.test(step);
  if (isStep && Number(step) <= last) return;
  remark(texts.link_unknown_step, step);
  setQueries({ step: isStep ? `${last}` : null });
}

/**
 * The names that a text may be the start of. A sentence's full stop may have stuck to it.
 * @param {string} text
 * @param {string[]} names
 */
function completions(text, names) {
  const start = text.toLowerCase().replace(/\W+$/, "");
  if (names.includes(start)) return [start];
  return start.length < FEWEST_LETTERS ? [] : names.filter((name) => name.startsWith(start));
}

/** @param {string[]} names */
function onlyOne(names) {
  return names.length === 1 ? names[0] : undefined;
}

/**
 * @param {string} anchor
 * @returns {undefined}
 */
function goToAnchor(anchor) {
  const url = new URL(location.href);
  url.hash = anchor;
  replaceAddress(url);
}

/** @param {URL} url */
function replaceAddress(url) {
  if (url.href === location.href) return;
  const jumps = url.hash !== location.hash;
  history.replaceState(history.state, "", url);
  if (!jumps) return;
  window.addEventListener("load", () => {
    if (!query("scenario")) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  });
}

/**
 * @param {string} text
 * @param {string} value from the address
 */
function remark(text, value) {
  remarks.add(filled(text, { value: shortened(value, LONGEST_QUOTE) }));
}
