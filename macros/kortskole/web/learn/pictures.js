// What Learn shows besides tables: the aim, the rules met, and the map.

import { escaped, icon, tag } from "../html.js";
import { doneMark } from "../site/progress.js";
import { settings, texts } from "../site/settings.js";
import { renderTable } from "../table/render.js";

/** @import { View } from "../types.js" */
/** @import { Step, Stop } from "./way.js" */

/**
 * The reader's cards, and the same places once they are gone.
 * @param {View} view
 * @param {string} [end] what is said of the empty places
 */
export function aimPicture(view, end = texts.learn_gone) {
  const table = renderTable(view, settings.cardNames);
  const [dealt, gone] = [texts.learn_yours, end].map((caption, isGone) => {
    const words = tag("b", {}, (isGone ? icon("solved") : "") + escaped(caption));
    const look = `ks-felt${isGone ? " ks-gone" : ""}`;
    return tag("div", { class: look }, words + tag("div", { inert: "" }, table));
  });
  const attributes = {
    class: "ks-aim",
    role: "img",
    "aria-label": `${texts.learn_yours}. ${end}`,
    style: `--shape:${view.width / view.height}`,
  };
  return tag("div", attributes, dealt + icon("forward") + gone);
}

/**
 * @param {Stop[]} met
 * @param {{title: string, address: URL}[]} left
 */
export function rulesPicture(met, left) {
  const list = (/** @type {string} */ caption, /** @type {string[]} */ contents) => {
    const items = contents.map((html) => tag("li", {}, html)).join("");
    return items && tag("h3", {}, escaped(caption)) + tag("ul", {}, items);
  };
  const ticked = met.map(({ title }) => icon("good") + escaped(title));
  const links = left.map(({ title, address }) =>
    tag("a", { href: address.href, "data-control": "onward" }, escaped(title)),
  );
  const lists = [
    tag("div", { "data-rules": "met" }, list(texts.learn_met, ticked)),
    tag("div", { "data-rules": "left" }, list(texts.learn_not_met, links)),
  ];
  return tag("div", { class: "ks-rules-met" }, lists.join(""));
}

/**
 * @param {boolean[]} stars for each task that is solved, whether it has one
 * @param {string} caption
 */
export function starsPicture(stars, caption) {
  const marks = stars.map((isStar) =>
    tag("span", { "data-mark": isStar ? "star" : "done" }, icon(isStar ? "solved" : "good")),
  );
  const row = tag("div", { "aria-hidden": "true" }, marks.join(""));
  return tag("div", { class: "ks-stars" }, row + tag("p", { "data-spoken": "" }, escaped(caption)));
}

/**
 * @typedef {object} Place one line of the map
 * @property {string} title
 * @property {Step[]} steps
 * @property {URL} address
 * @property {boolean} isHere
 * @property {boolean} isAside the way passes it by
 * @property {"ahead" | "done" | "star"} mark
 */

/** @param {Place[]} places */
export function mapPicture(places) {
  const way = places.filter(({ isAside }) => !isAside).map(mapLine);
  const aside = places.filter(({ isAside }) => isAside).map(mapLine);
  const more =
    tag("h3", {}, escaped(texts.learn_aside)) +
    tag("ul", { class: "ks-map-aside" }, aside.join(""));
  return tag("ol", { class: "ks-map-way" }, way.join("")) + (aside.length > 0 ? more : "");
}

/** @param {Place} place */
function mapLine({ title, steps, address, isHere, mark }) {
  const attributes = {
    class: "ks-map-place",
    href: address.href,
    "data-control": "go",
    "data-part": steps[0].part,
    "aria-current": isHere && "step",
  };
  const end = mark === "ahead" ? "" : doneMark(mark === "star");
  return tag("li", {}, tag("a", attributes, tag("span", {}, escaped(title)) + end));
}
