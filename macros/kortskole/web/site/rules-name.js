// The name that a family gives its rules for a game. A link has it in its fragment, as in
// `#vandtia=Grandma%27s+rules`, which a browser sends to no host.

import { borrowedRules, houseRules, writtenFor } from "./house-rules.js";
import { settings, siteUrl } from "./settings.js";
import { Shelf } from "./shelf.js";
import { Store } from "./store.js";

export const LONGEST_NAME = 40;
/** Controls, halves of characters, and marks that would turn the text round the name backwards. */
const UNWANTED = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffd]/gu;

/** By game. @type {Store<Record<string, string>>} */
const saved = new Store("house-rules-names", 1, {}, isTexts);
/** A link's name, for as long as the tab lasts. It holds only for the rules that it came with.
 * @type {Store<{game?: string, name?: string, rules?: string}>} */
const visiting = new Store("house-rules-link", 1, {}, isTexts, new Shelf(sessionStorage));

/** Sends `change` whenever a name may have changed. */
export const rulesNames = new EventTarget();

/**
 * The name of the rules in force, if they have one.
 * @param {string} game
 */
export function nameOf(game) {
  return linkedName(game) || (borrowedRules(game).length > 0 ? "" : ownName(game));
}

/**
 * A link's name, unless it is the reader's own.
 * @param {string} game
 */
export function borrowedName(game) {
  const isOwn = linkedName(game) === ownName(game) && borrowedRules(game).length === 0;
  return isOwn ? "" : linkedName(game);
}

/**
 * Like a link's rules, a name for them is not saved until they are kept.
 * @param {string} game
 * @param {string} text
 */
export function rename(game, text) {
  const name = cleaned(text);
  if (borrowedRules(game).length > 0) visit(game, name);
  else {
    saved.change((before) => ({ ...before, [game]: name }));
    visiting.clear();
  }
  announce();
}

export function forgetLinkedName() {
  visiting.clear();
  announce();
}

/**
 * @param {string | URL} address
 * @param {string} game
 */
export function withName(address, game) {
  const url = new URL(address, location.href);
  if (nameOf(game)) url.hash = `${new URLSearchParams({ [game]: nameOf(game) })}`;
  return url;
}

/** What the address's fragment names, if it is no anchor. */
export function nameInAddress() {
  const [[game, text] = []] = new URLSearchParams(location.hash.slice(1));
  const isName = game && Object.hasOwn(settings.houseRules, game) && location.hash.includes("=");
  return isName ? { game, name: cleaned(text ?? "") } : undefined;
}

export function startRulesNames() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isNewVisit = entry?.type === "navigate" && !document.referrer.startsWith(siteUrl("").href);
  if (isNewVisit && visiting.data.name) visiting.clear();
  takeName();
  window.addEventListener("popstate", () => {
    if (!history.state?.isNameTaken) takeName();
    announce();
  });
  houseRules.addEventListener("owner", announce);
}

function takeName() {
  const named = nameInAddress();
  if (!named) return;
  visit(named.game, named.name);
  history.replaceState({ ...history.state, isNameTaken: true }, "");
}

/**
 * @param {string} game
 * @param {string} name
 */
function visit(game, name) {
  const rules = writtenFor(game);
  visiting.change(() => ({ game, name, rules }));
}

function announce() {
  const named = nameInAddress();
  // Or a reload would give that name to other rules.
  if (named && named.name !== linkedName(named.game))
    history.replaceState(history.state, "", location.pathname + location.search);
  rulesNames.dispatchEvent(new Event("change"));
}

/** @param {string} game */
function linkedName(game) {
  const { data } = visiting;
  return data.game === game && data.rules === writtenFor(game) ? cleaned(data.name ?? "") : "";
}

/** @param {string} game */
function ownName(game) {
  return cleaned(Object.hasOwn(saved.data, game) ? saved.data[game] : "");
}

/** @param {string} text */
function cleaned(text) {
  const plain = text.replace(/\s+/g, " ").replace(UNWANTED, "").trim();
  return [...plain].slice(0, LONGEST_NAME).join("").trim();
}

/** @param {any} data */
function isTexts(data) {
  return (
    data?.constructor === Object && Object.values(data).every((each) => typeof each === "string")
  );
}
