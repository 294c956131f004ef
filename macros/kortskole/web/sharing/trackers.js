// What chats, mail programs and social sites do to a link on its way.

const TRACKER = [
  "(?:utm|mtm|pk|mc|hsa|_hs|_ga|gad)(?:_\\w*)?",
  "\\w*clid",
  "_gl|_hsenc|_hsmi|igshid|igsh|si|gbraid|wbraid|mkt_tok|mibextid|srsltid|ref_src",
].join("|");

/** @param {string} name of a query */
export function isTracker(name) {
  return new RegExp(`^(?:${TRACKER})$`, "i").test(name);
}

/**
 * The address with its queries in their place, if they were stuck on after the anchor or after a
 * second `?`, or were copied out of HTML with `&amp;` between them.
 * @param {string} address
 */
export function untangled(address) {
  const url = new URL(address);
  const [, anchor, stuckOn] = url.hash.match(/^([^?&]*)[?&]?(.*)$/) ?? [];
  url.hash = anchor;
  url.search = [url.search.slice(1), stuckOn]
    .filter(Boolean)
    .join("&")
    .replaceAll("&amp;", "&")
    .replace(new RegExp(`\\?(?=(?:${TRACKER})=)`, "gi"), "&");
  return url;
}
