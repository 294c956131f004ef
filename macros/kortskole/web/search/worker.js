// Takes the place of the theme's search worker, and speaks as that does. The theme starts it on
// every page as a plain script, so the rest, and the index, is fetched at the first query.

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];

/** That of the page's language. */
let home = "";
/** @type {Promise<import("./results.js").Search> | undefined} */
let search;
let latest = "";

addEventListener("message", ({ data: { type, data } }) => {
  if (type === SETUP) {
    home = data.config.home;
    postMessage({ type: READY });
  } else if (type === QUERY) answer(data);
});

/** @param {string} query */
async function answer(query) {
  latest = query;
  const show = (/** @type {unknown[]} */ items) =>
    query === latest && postMessage({ type: RESULT, data: { items } });
  if (!query.trim()) return show([]);
  search ??= openSearch();
  const opened = await search.catch(() => {
    // The network may be back for the next query.
    search = undefined;
  });
  if (!opened) return;
  const results = opened.results(query);
  show(results);
  const pointers = await opened.pointers(query);
  if (pointers.length > 0) show([...pointers, ...results]);
}

async function openSearch() {
  const root = new URL("../../../", location.href);
  const [{ Search }, response] = await Promise.all([
    import("./results.js"),
    fetch(new URL(`./${home}search/index.json`, root)),
  ]);
  return new Search(await response.json(), root);
}
