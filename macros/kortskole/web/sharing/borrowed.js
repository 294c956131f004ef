// The notice of a link's house rules. The reader is asked, since a link never changes what is saved.

import { all, closest, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { pageOf, query } from "../site/address.js";
import {
  allRules,
  borrowedRules,
  keepRules,
  savedClashes,
  useOwnRules,
} from "../site/house-rules.js";
import { borrowedName, forgetLinkedName, rename, rulesNames } from "../site/rules-name.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { gameOf, titleOf } from "../site/switches.js";
import { focusPage, showNotice } from "./notices.js";

let offered = "";
let isKeeping = false;

export function startBorrowedRules() {
  offer();
  // It follows each change of the rules too.
  rulesNames.addEventListener("change", offer);
  document.addEventListener("click", ({ target }) => {
    if (closest(target, "[data-keep-rules]")) keep();
    else if (closest(target, "[data-own-rules]")) {
      useOwnRules();
      forgetLinkedName();
      focusPage();
    } else if (closest(target, "button[data-game]")) offer();
  });
}

/** The games that this page is about. One that is about none in particular speaks of all. */
function gamesHere() {
  const games = Object.keys(settings.games);
  const isBelow = (/** @type {string} */ game) =>
    pageOf(location).startsWith(pageOf(siteUrl(settings.games[game].rules)));
  const named = (/** @type {string} */ selector, /** @type {string} */ key) =>
    all(document, selector).map(({ dataset }) => gameOf(dataset[key] ?? ""));
  const clues = [
    games.filter(isBelow),
    [query("game")],
    named("[data-game]:not([aria-pressed=false])", "game"),
    named("[data-scenario]", "rule"),
  ];
  const found = clues.map((clue) => games.filter((game) => clue.includes(game)));
  return found.find((some) => some.length > 0) ?? games;
}

/** @param {string} game */
function isBorrowed(game) {
  return borrowedRules(game).length > 0 || Boolean(borrowedName(game));
}

function offer() {
  const games = gamesHere();
  const html = linkNotice(games) || clashNotice(games);
  if (html !== offered && !isKeeping) showNotice("rules", html);
  offered = html;
}

/** @param {string[]} games */
function linkNotice(games) {
  const borrowed = games.filter(isBorrowed);
  if (borrowed.length === 0) return "";
  const names = borrowed.map(borrowedName).filter(Boolean);
  const heading = names.map((name) => tag("bdi", { class: "ks-rules-name" }, escaped(name)));
  const lines = borrowed.flatMap((game) => {
    const titles = borrowedRules(game).map((id) => titleOf(id, allRules()[id]));
    const about = games.length > 1 ? `${settings.games[game].name} – ` : "";
    return titles.length > 0 ? about + titles.join(" · ") : [];
  });
  const choices = { "data-keep-rules": texts.link_keep_rules, "data-own-rules": texts.own_rules };
  return heading.join("") + notice(texts.rules_from_link, lines, choices);
}

/** @param {string[]} games */
function clashNotice(games) {
  const lines = games.flatMap(savedClashes);
  const choices = { "data-keep-rules": texts.link_keep_rules };
  return lines.length > 0 ? notice(texts.house_saved_clash, lines, choices) : "";
}

/**
 * @param {string} text
 * @param {string[]} lines
 * @param {Record<string, string>} choices each button's text, by its attribute
 */
function notice(text, lines, choices) {
  const items = lines.map((line) => tag("li", {}, escaped(line)));
  const buttons = Object.entries(choices).map(([job, label]) =>
    tag("button", { type: "button", class: "ks-link", [job]: "" }, escaped(label)),
  );
  return (
    tag("span", {}, escaped(text)) +
    (items.length > 0 ? tag("ul", { class: "ks-differs" }, items.join("")) : "") +
    tag("div", { class: "ks-notice-choices" }, buttons.join(""))
  );
}

function keep() {
  const games = gamesHere().filter((game) => isBorrowed(game) || savedClashes(game).length > 0);
  const names = games.map((game) => [game, borrowedName(game)]);
  isKeeping = true;
  const isKept = keepRules(games);
  for (const [game, name] of names) if (name) rename(game, name);
  isKeeping = false;
  showNotice("rules", escaped(isKept ? texts.link_rules_kept : texts.link_rules_not_kept));
  // The button that had the focus is gone.
  one(document, "[data-notice=rules]").focus({ preventScroll: true });
}
