// The addresses that are handed to others.

import { withQueries } from "../site/address.js";
import { writtenRules } from "../site/house-rules.js";
import { settings, siteUrl } from "../site/settings.js";

/**
 * An absolute address that carries the rules in force. The usual ones are named too, or else the
 * saved rules of whoever opens it could change the answer.
 * @param {string | URL} address
 */
export function withHouseRules(address) {
  return withQueries(address, { rules: writtenRules() });
}

/** @param {string} address relative to the home page of this page's language */
export function inThisLanguage(address) {
  const folder = siteUrl(`${settings.language}/`);
  return new URL(address, location.href.startsWith(folder.href) ? folder : siteUrl(""));
}
