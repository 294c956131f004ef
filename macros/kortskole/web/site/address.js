// The queries in the page's address: `rules`, `scenario`, `step` and the rest.

/** @param {string} name */
export function query(name) {
  return new URLSearchParams(location.search).get(name);
}

/**
 * @param {string | URL} address
 * @param {Record<string, string | null>} queries null removes one
 */
export function withQueries(address, queries) {
  const url = new URL(address, location.href);
  for (const [name, value] of Object.entries(queries)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  // Both marks are legal in a query, and a teacher may have to read the link aloud.
  url.search = url.search.replaceAll("%2C", ",").replaceAll("%3A", ":");
  return url;
}

/** @param {Record<string, string | null>} queries */
export function setQueries(queries) {
  const url = withQueries(location.href, queries);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

/** @param {URL | HTMLAnchorElement} url */
export function isThisPage(url) {
  return pageOf(url) === pageOf(location);
}

/** @param {{origin: string, pathname: string}} url */
export function pageOf({ origin, pathname }) {
  return origin + pathname.replace(/index\.html$/, "");
}
