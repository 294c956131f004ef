// Making HTML from text, with no DOM, so that the build can do it too.

/** @import { CardNames } from "./types.js" */

const CARD = /(10|[2-9JQKA])([♠♥♦♣])/g;

/** @param {string} text */
export function escaped(text) {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * An element. An attribute that is false, null or undefined is left out.
 * @param {string} name
 * @param {Record<string, string | number | false | null | undefined>} attributes
 * @param {string} [html]
 */
export function tag(name, attributes, html = "") {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== false && value != null)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join("")}>${html}</${name}>`;
}

/**
 * Text in which each card, such as 9♥, has its colour and its spoken name.
 * @param {string} text
 * @param {CardNames} names
 */
export function withCards(text, names) {
  return escaped(text).replace(CARD, (card, rank, symbol) => {
    const suit = suitOf(symbol);
    const attributes = { class: "ks-named", "data-suit": suit, role: "img" };
    return tag("span", { ...attributes, "aria-label": names[rank + suit] }, card);
  });
}

/**
 * Text in which each card, such as 9♥, is its spoken name.
 * @param {string} text
 * @param {CardNames} names
 */
export function withCardNames(text, names) {
  return text.replace(CARD, (_, rank, symbol) => names[rank + suitOf(symbol)]);
}

/** @param {string} symbol */
function suitOf(symbol) {
  return "SHDC"["♠♥♦♣".indexOf(symbol)];
}

/** @param {string} name a symbol in the theme's `icons.svg` */
export function icon(name) {
  const attributes = { class: "ks-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return tag("svg", attributes, tag("use", { href: `#icon-${name}` }));
}
