// The reader's house rules: saved in the browser, or carried by the address for one visit.
// In an address they read `rules=speed.same_rank,vandtia.two_plays_again:off,eights.draw_limit:1`,
// or `rules=usual`.

import { all, closest, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { showNotice } from "../sharing/notices.js";
import { query, setQueries, withQueries } from "./address.js";
import { settings, siteUrl, texts } from "./settings.js";
import { Store } from "./store.js";

/** @typedef {boolean | number | string} Value */
/** @typedef {Record<string, Value>} Switches by `game.name` */

/** @type {Switches} */
const usual = Object.fromEntries(
  Object.entries(settings.houseRules).flatMap(([game, switches]) =>
    Object.entries(switches).map(([name, on]) => [`${game}.${name}`, on]),
  ),
);
/** @type {Store<Switches>} */
const saved = new Store(
  "house-rules",
  1,
  {},
  (data) =>
    data?.constructor === Object && Object.values(data).every((value) => typeof value !== "object"),
);
let current = inForce();

/** Sends `change` whenever the rules in force have changed. */
export const houseRules = new EventTarget();

/**
 * A game's switches that are not as usual, by name.
 * @param {string} game
 */
export function chosenRules(game) {
  const changed = unusual(current).filter((id) => id.startsWith(`${game}.`));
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
export function writtenFor(game, switches) {
  const named = Object.entries(switches).map(([name, on]) => [`${game}.${name}`, on]);
  return written({ ...usual, ...Object.fromEntries(named) });
}

/**
 * The words that name no switch.
 * @param {string} rules as an address writes them
 */
export function unknownRules(rules) {
  const words = rules.split(",").map((word) => word.trim());
  return words.filter((word) => word && word !== "usual" && !Object.keys(parsed(word)).length);
}

/** @param {string} rules as an address writes them */
export function withoutUnknownRules(rules) {
  return written({ ...usual, ...parsed(rules) });
}

/** Let go of the rules that the address carries. */
export function useOwnRules() {
  apply(null);
}

export function startHouseRules() {
  // The address may have been mended since this module was loaded.
  current = inForce();
  showSwitches();
  document.addEventListener("change", ({ target }) => {
    const id = target instanceof HTMLInputElement && target.dataset.switch;
    if (id) choose({ [id]: target.checked });
  });
  document.addEventListener("click", ({ target }) => {
    const game = closest(target, "[data-usual-rules]")?.dataset.usualRules;
    if (game)
      choose(Object.fromEntries(Object.entries(usual).filter(([id]) => id.startsWith(`${game}.`))));
    const [group, button] = [closest(target, ".ks-setting"), closest(target, "button")];
    if (group && button) choose(parsed(`${group.dataset.switch}:${button.getAttribute("value")}`));
    if (closest(target, "[data-own-rules]")) useOwnRules();
    if (closest(target, "[data-keep-rules]")) keep();
    carryOn(closest(target, "a[href]"));
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && apply(query("rules")));
}

/** @returns {Switches} */
function inForce() {
  const written = query("rules");
  return { ...usual, ...(written === null ? own() : parsed(written)) };
}

/**
 * Words that name no switch are ignored. A name with no game counts for each game that has it.
 * @param {string} written
 * @returns {Switches}
 */
function parsed(written) {
  const entries = written.split(",").flatMap((word) => {
    const [name, setting = "on"] = word.trim().split(":");
    const ids = Object.keys(usual).filter((id) => id === name || id.endsWith(`.${name}`));
    const isMeant = (/** @type {Value} */ value) =>
      wordFor(value).toLowerCase() === setting.toLowerCase();
    return ids.flatMap((id) =>
      valuesOf(id)
        .filter(isMeant)
        .map((value) => [id, value]),
    );
  });
  return Object.fromEntries(entries);
}

/** @param {Switches} switches */
function written(switches) {
  return (
    unusual(switches)
      .map((id) => spelt(id, switches[id]))
      .join(",") || "usual"
  );
}

/**
 * @param {string} name
 * @param {Value} value
 */
function spelt(name, value) {
  return value === true ? name : `${name}:${wordFor(value)}`;
}

/** @param {Value} value */
function wordFor(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  return `${value}`;
}

/**
 * @param {string} id
 * @returns {Value[]}
 */
function valuesOf(id) {
  return settings.houseRuleValues[id] ?? [true, false];
}

/** What is saved, but for values that the site no longer offers. */
function own() {
  const entries = Object.entries(saved.data);
  return Object.fromEntries(entries.filter(([id, value]) => valuesOf(id).includes(value)));
}

function ownRules() {
  return written({ ...usual, ...own() });
}

/** @param {Switches} switches */
function unusual(switches) {
  return Object.keys(usual).filter((id) => switches[id] !== usual[id]);
}

/** @param {Switches} changes only these are saved, never the rest of a link's rules */
function choose(changes) {
  saved.change((before) => ({ ...before, ...changes }));
  const rules = written({ ...current, ...changes });
  apply(rules === "usual" && ownRules() === "usual" ? null : rules);
}

/** @param {string | null} rules the address's, or null for the reader's own */
function apply(rules) {
  setQueries({ rules });
  current = inForce();
  showSwitches();
  houseRules.dispatchEvent(new Event("change"));
}

function showSwitches() {
  for (const input of document.querySelectorAll("input")) {
    const id = input.dataset.switch;
    if (!id) continue;
    input.disabled = false;
    input.checked = current[id] === true;
    input.toggleAttribute("data-changed", current[id] !== usual[id]);
  }
  for (const group of all(document, ".ks-setting")) {
    const id = group.dataset.switch ?? "";
    const word = wordFor(current[id]);
    group.toggleAttribute("data-changed", current[id] !== usual[id]);
    for (const text of all(group, "[data-value]")) text.hidden = text.dataset.value !== word;
    for (const button of group.querySelectorAll("button")) {
      button.disabled = false;
      button.setAttribute("aria-pressed", String(button.value === word));
    }
  }
  showNotice("rules", isBorrowed() ? offer() : "");
}

/** The reader is asked, since a link never changes what they have saved. */
function offer() {
  const choices = Object.entries({
    "data-keep-rules": texts.link_keep_rules,
    "data-own-rules": texts.own_rules,
  }).map(([job, text]) =>
    tag("button", { type: "button", class: "ks-link", [job]: "" }, escaped(text)),
  );
  return (
    escaped(texts.rules_from_link) + tag("div", { class: "ks-notice-choices" }, choices.join(""))
  );
}

function keep() {
  const borrowed = current;
  saved.change((before) => ({ ...before, ...borrowed }));
  showNotice("rules", escaped(saved.keeps ? texts.link_rules_kept : texts.link_rules_not_kept));
  // The button that had the focus is gone.
  one(document, "[data-notice=rules]").focus({ preventScroll: true });
}

function isBorrowed() {
  return written(current) !== ownRules();
}

/**
 * Rules that the next page could not find in storage go with the link that is being followed.
 * @param {HTMLElement | null} link
 */
function carryOn(link) {
  if (!(link instanceof HTMLAnchorElement) || link.getAttribute("href")?.startsWith("#")) return;
  if (!link.href.startsWith(siteUrl("").href) || (saved.keeps && !isBorrowed())) return;
  link.href = withQueries(link.href, { rules: query("rules") }).href;
}
