// Searches a built site for `{home, queries}` from standard input, and prints each query's
// results as the theme would get them.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Search } from "../../macros/kortskole/web/search/results.js";

const root = pathToFileURL(`${process.argv[2]}/`);
const { home, queries } = JSON.parse(readFileSync(0, "utf8"));
globalThis.fetch = async (url) => new Response(readFileSync(url));

const index = await (await fetch(new URL(`${home}search/index.json`, root))).json();
const search = new Search(index, root);
const results = [];
for (const query of queries) results.push([...(await search.pointers(query)), ...search.results(query)]);
console.log(JSON.stringify(results));
