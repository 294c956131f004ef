// Takes the place of the theme's search worker, and speaks as that does. The theme starts it on
// every page as a plain script, so the rest is fetched, and the index read, at the first query.

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];

/** @type {import("./ranking.js").Index} */
let index;
/** @type {Promise<import("./results.js").Search> | undefined} */
let search;
let latest = "";

addEventListener("message", ({ data: { type, data } }) => {
  if (type === SETUP) {
    index = data;
    postMessage({ type: READY });
  } else if (type === QUERY) answer(data);
});

/** @param {string} query */
async function answer(query) {
  latest = query;
  const show = (/** @type {unknown[]} */ items) =>
    query === latest && postMessage({ type: RESULT, data: { items } });
  if (!query.trim()) return show([]);
  search ??= import("./results.js").then(
    ({ Search }) => new Search(index, new URL("../../../", location.href)),
  );
  const results = (await search).results(query);
  show(results);
  const pointers = await (await search).pointers(query);
  if (pointers.length > 0) show([...pointers, ...results]);
}
