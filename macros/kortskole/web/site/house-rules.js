// The house rules in force: a link's for one visit, or else the reader's own, or else the site's.

import { closest } from "../dom.js";
import { query, setQueries, withQueries } from "./address.js";
import { settings, siteUrl } from "./settings.js";
import { Store } from "./store.js";
import {
  byId,
  differing,
  gameOf,
  mended,
  ofGame,
  parsed,
  sites,
  spelt,
  turned,
  usual,
  valuesOf,
  written,
} from "./switches.js";

/** @import { Switches, Value } from "./switches.js" */

/** @type {Store<Switches>} */
const saved = new Store(
  "house-rules",
  1,
  {},
  (data) =>
    data?.constructor === Object && Object.values(data).every((value) => typeof value !== "object"),
);
/** The rules that a link has brought, as it writes them. */
let linked = fromAddress();
/** After a change the address has the reader's own rules, so that it can be copied as it is. */
let isMirrored = false;
let current = inForce();

/** Sends `change` whenever the rules in force have changed, and `owner` when whose they are may have. */
export const houseRules = new EventTarget();

/** Every game's switches. */
export function allRules() {
  return current;
}

/**
 * A game's switches that are not as usual, by name. Cached replies rely on the settings' order.
 * @param {string} game
 */
export function chosenRules(game) {
  const changed = differing(ofGame(current, game), usual);
  return Object.fromEntries(changed.map((id) => [id.slice(game.length + 1), current[id]]));
}

/**
 * All of a game's switches as they are now, each as a word such as `draw_limit:1`.
 * @param {string} game
 * @param {Record<string, Value>} [rules] to take in place of the reader's
 */
export function settingsOf(game, rules = chosenRules(game)) {
  const switches = Object.entries({ ...settings.houseRules[game], ...rules });
  return switches.map(([name, value]) => spelt(name, value));
}

/**
 * What the build has drawn the tables and cached the replies under.
 * @param {string} game
 */
export function siteRules(game) {
  return settings.siteRules[game] ?? {};
}

/** The rules in force, as an address writes them. */
export function writtenRules() {
  return written(current);
}

/**
 * One game's switches, as an address writes them.
 * @param {string} game
 * @param {Record<string, Value>} switches by name; the others are as usual
 */
export function writtenFor(game, switches = chosenRules(game)) {
  return written(byId({ [game]: switches }));
}

/**
 * The words that name no switch.
 * @param {string} rules as an address writes them
 */
export function unknownRules(rules) {
  const words = rules.split(",").map((word) => word.trim());
  return words.filter((word) => word && word !== "usual" && !Object.keys(parsed(word)).length);
}

/**
 * Why some of them cannot be played by, in words.
 * @param {string} rules as an address writes them
 */
export function clashesIn(rules) {
  return Object.values(mended({ ...usual, ...parsed(rules) }).clashes);
}

/**
 * Without what is unknown or clashes.
 * @param {string} rules as an address writes them
 */
export function soundRules(rules) {
  return written(read(rules));
}

/**
 * The ids of those that a link has set otherwise than the reader has.
 * @param {string} game
 */
export function borrowedRules(game) {
  return linked === null ? [] : differing(ofGame(current, game), own().sound);
}

/**
 * Why some of the reader's saved rules are not in force, in words.
 * @param {string} game
 */
export function savedClashes(game) {
  return linked === null ? Object.values(ofGame(own().clashes, game)).map(String) : [];
}

/**
 * Only these are saved, never the rest of a link's rules.
 * @param {Switches} changes
 * @returns {() => void} what undoes it
 */
export function choose(changes) {
  const [ownBefore, linkedBefore] = [own().sound, linked];
  const games = Object.keys(changes).map(gameOf);
  save(games, turned(ownBefore, changes));
  const rules = written(turned(current, changes));
  apply(linked === null || rules === written(own().sound) ? null : rules, true);
  return () => {
    save(games, ownBefore);
    apply(linkedBefore, true);
  };
}

/**
 * Make the rules in force the reader's own in these games, and let go of the rest of the link.
 * @param {string[]} games
 * @returns {boolean} whether they will outlast the visit
 */
export function keepRules(games) {
  save(games, current);
  apply(null, true);
  return saved.keeps;
}

/** Let go of the rules that the address carries. */
export function useOwnRules() {
  apply(null, false);
}

export function startHouseRules() {
  // The address may have been mended since this module was loaded.
  linked = fromAddress();
  isMirrored = linked === null && query("rules") !== null;
  current = inForce();
  showInAddress();
  document.addEventListener("click", ({ target }) => carryOn(closest(target, "a[href]")));
  // Each place in this page's history has its own address, which may be from before a change.
  for (const type of ["popstate", "pagehide"]) window.addEventListener(type, showInAddress);
  // Another tab, or a page that the reader has come back from, may have saved others.
  for (const type of ["storage", "pageshow"])
    window.addEventListener(type, () => apply(linked, isMirrored));
}

function fromAddress() {
  return history.state?.hasOwnRules ? null : query("rules");
}

function inForce() {
  return linked === null ? own().sound : read(linked);
}

/** @param {string} rules a link's, which count from the usual ones whatever the site's are */
function read(rules) {
  return mended({ ...usual, ...parsed(rules) }).sound;
}

/** What is saved, but for values that the site no longer offers. */
function offered() {
  const entries = Object.entries(saved.data);
  return Object.fromEntries(
    entries.filter(([id, value]) => Object.hasOwn(usual, id) && valuesOf(id).includes(value)),
  );
}

/** A game of which anything is saved counts from the usual rules, and any other is the site's. */
function own() {
  const switches = offered();
  const games = [...new Set(Object.keys(switches).map(gameOf))];
  return mended(Object.assign({}, sites, ...games.map((game) => ofGame(usual, game)), switches));
}

/**
 * @param {string[]} games
 * @param {Switches} switches
 */
function save(games, switches) {
  const told = [usual, own().sound].flatMap((others) => differing(switches, others));
  const ids = [...told, ...Object.keys(offered())].filter((id) => games.includes(gameOf(id)));
  const changes = Object.fromEntries(ids.map((id) => [id, switches[id]]));
  saved.change((before) => ({ ...before, ...changes }));
}

/**
 * @param {string | null} rules a link's, or null for the reader's own
 * @param {boolean} mirrors
 */
function apply(rules, mirrors) {
  const before = written(current);
  [linked, isMirrored] = [rules, mirrors];
  current = inForce();
  showInAddress();
  if (written(current) !== before) houseRules.dispatchEvent(new Event("change"));
  houseRules.dispatchEvent(new Event("owner"));
}

/** The history tells the reader's own rules from a link's, or a reload would bring back old ones. */
function showInAddress() {
  const isOwnShown = linked === null && isMirrored && written(current) !== written(sites);
  setQueries({ rules: isOwnShown ? written(current) : linked });
  const hasOwnRules = isOwnShown && saved.keeps;
  if (hasOwnRules !== Boolean(history.state?.hasOwnRules))
    history.replaceState({ ...history.state, hasOwnRules }, "");
}

/**
 * Rules that the next page could not find in storage go with the link that is being followed.
 * @param {HTMLElement | null} link
 */
function carryOn(link) {
  if (!(link instanceof HTMLAnchorElement) || link.getAttribute("href")?.startsWith("#")) return;
  const isOwn = written(current) === written(own().sound);
  if (!link.href.startsWith(siteUrl("").href) || (saved.keeps && isOwn)) return;
  link.href = withQueries(link.href, { rules: query("rules") }).href;
}
