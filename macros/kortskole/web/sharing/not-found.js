// The 404 page's script. It opens the page that was surely meant, or else lists the nearest.

import { all, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { wordsIn } from "../search/words.js";
import { withQueries } from "../site/address.js";
import { decoded } from "../text.js";

const MOST_SUGGESTIONS = 8;
/** Fewer letters than this say too little about what was meant. */
const FEWEST_LETTERS = 2;

const root = new URL("../../../", import.meta.url);
/** @type {Record<string, string>} */
const titles = await (await fetch(new URL("assets/pages.json", root))).json();
const asked = location.pathname.slice(root.pathname.length);
// A sentence's full stop, or a tracker's `&utm_source=`, may have stuck to the address.
const wanted = asked
  .toLowerCase()
  .replace(/[^\w/-].*/, "")
  .replace(/(\/|^)index$|\/+$/, "");

const languages = all(document, "[data-home]");
const language = languages.findLast(({ dataset }) => `${wanted}/`.startsWith(dataset.home ?? ""));
const home = language?.dataset.home ?? "";
const [named, meant] = [byAnotherName(), surelyMeant()];
// The name is not passed on, since it may be a rude one and the page would show it.
if (named && !Object.hasOwn(titles, `${wanted}/`)) location.replace(linkTo(named));
else if (meant !== undefined) location.replace(withQueries(linkTo(meant), { missed: asked }));
else {
  keepToLanguage();
  suggest();
}

/** The page of a game that the address calls by another name, as in `idiot/play/`. */
function byAnotherName() {
  /** @type {Record<string, string[]>} */
  const names = JSON.parse(one(document, "#kortskole-names").textContent || "{}");
  const [first, ...below] = asked.slice(home.length).split("/");
  const spelt = (/** @type {string} */ name) => wordsIn(wordsIn(name).join("")).join("");
  const typed = spelt(decoded(first));
  const game = Object.keys(names).find((each) => names[each].map(spelt).includes(typed));
  if (!typed || !game || game === first.toLowerCase()) return;
  const pages = [`${home}${game}/${below[0]?.toLowerCase()}/`, `${home}${game}/`];
  return pages.find((address) => Object.hasOwn(titles, address));
}

/** An address with no language's folder may be anyone's, so there every language stays. */
function keepToLanguage() {
  document.documentElement.lang = language?.lang ?? "";
  if (home) for (const each of languages) each.hidden = each !== language;
}

function surelyMeant() {
  const exact = wanted && `${wanted}/`;
  // The page itself may be missing from the host, and must not be asked for again and again.
  if (Object.hasOwn(titles, exact)) return exact === asked ? undefined : exact;
  if (wanted.length < home.length + FEWEST_LETTERS) return;
  const matches = startingWith(wanted);
  return matches.every((address) => address.startsWith(matches[0])) ? matches[0] : undefined;
}

function suggest() {
  let start = wanted;
  while (start && startingWith(start).length === 0) start = start.slice(0, -1);
  if (!language || start.length < home.length + FEWEST_LETTERS) return;
  const links = startingWith(start)
    .slice(0, MOST_SUGGESTIONS)
    .map((address) => tag("a", { href: linkTo(address).href }, escaped(titles[address])));
  one(language, "ul").innerHTML = links.map((link) => tag("li", {}, link)).join("");
  one(language, ".ks-nearest").hidden = false;
}

/** @param {string} start */
function startingWith(start) {
  return Object.keys(titles).filter((address) => address.startsWith(start));
}

/** @param {string} address */
function linkTo(address) {
  return new URL(`./${address}${location.search}${location.hash}`, root);
}
