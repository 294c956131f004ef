// Where scenarios are, and where those things went that have moved.

import { isThisPage } from "../site/address.js";
import { settings, siteUrl } from "../site/settings.js";
import { inThisLanguage } from "./link.js";

/**
 * Addresses are relative to the language's home page.
 * @typedef {object} Links
 * @property {Record<string, string>} scenarios the page of each that is on no game's pages
 * @property {Record<string, string>} renamed the ids of scenarios and questions, from old to new
 * @property {Record<string, string>} moved anchors with their pages, from old to new
 */

const { links } = /** @type {typeof settings & {links: Links}} */ (settings);

/** Each scenario's own page, by id. @returns {Map<string, URL>} */
export function scenarioPages() {
  const pages = new Map();
  for (const [id, address] of Object.entries(links.scenarios)) {
    pages.set(id, inThisLanguage(address));
  }
  for (const [address, ids] of Object.entries(settings.sections)) {
    for (const id of ids) pages.set(id, siteUrl(address.split("#")[0]));
  }
  return pages;
}

/**
 * The id that a scenario has today. Any other text comes back as it is.
 * @param {string} id
 */
export function presentId(id) {
  return Object.hasOwn(links.renamed, id) ? links.renamed[id] : id;
}

/**
 * Where an anchor that this page once had has gone.
 * @param {string} anchor
 */
export function movedAnchor(anchor) {
  const found = Object.entries(links.moved).find(
    ([old]) => old.endsWith(`#${anchor}`) && isThisPage(inThisLanguage(old)),
  );
  return found && inThisLanguage(found[1]);
}
