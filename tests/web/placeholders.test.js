// `filled` in `text.js` is the only code that fills placeholders. Done by hand, it reads `$&` in a
// value as a pattern, misses a placeholder that stands twice, and leaves `{{` doubled.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { test } from "node:test";

const PACKAGE = new URL("../../macros/kortskole/", import.meta.url);
const CALL = String.raw`\.(?:replace|replaceAll|split)\(\s*`;
const BY_HAND = [
  // Looking for a string with a brace in it. The brace of a template's `${` is none.
  String.raw`${CALL}(?:new RegExp\(\s*)?(["'\x60])(?:(?!\1).)*(?<!\$)\{`,
  // Or for a pattern with one, which is neither a count nor a Unicode property.
  String.raw`${CALL}/(?:\\.|[^/\\\n])*?(?:\\\{|(?<!\\[pPu])\{(?!\d))`,
  // Cutting up a catalogue's text, whatever is looked for.
  String.raw`\btexts(?:\.\w+|\[[^\]]*\])\s*${CALL}`,
].map((pattern) => new RegExp(pattern));

const fillsByHand = (source) => BY_HAND.some((pattern) => pattern.test(source));

test("no script fills a placeholder by hand", () => {
  const scripts = readdirSync(PACKAGE, { recursive: true })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => name.endsWith(".js") && !name.includes("node_modules/"));
  assert.ok(scripts.includes("web/main.js"));
  const found = scripts.filter((name) => fillsByHand(readFileSync(new URL(name, PACKAGE), "utf8")));
  assert.deepEqual(found, [], `Use filled() from web/text.js in ${found.join(", ")}.`);
});

test("the ways of doing it by hand are noticed", () => {
  const ways = [
    'text.replace("{count}", count)',
    "text.replaceAll('of {total}', () => total)",
    'text\n  .split(\n    "{name}",\n  ).join(name)',
    `text.replace(\`{\${name}}\`, value)`,
    "text.replace(/{count}/g, count)",
    String.raw`text.replace(/\{(\w+)\}/g, fact)`,
    'text.replace(new RegExp("{" + name + "}"), value)',
    "texts.kit_hints\n  .replace(COUNT, count)",
  ];
  for (const way of ways) assert.ok(fillsByHand(way), way);
});

test("other replacing and splitting is let through", () => {
  const others = [
    'rule.split(".").map((part) => { use(part); })',
    String.raw`title.replace(/\p{Surrogate}$/u, "")`,
    String.raw`digits.replace(/\d{3}/g, (three) => { use(three); })`,
    `path.replace(\`\${root}/\`, "")`,
    "location.replace(withQueries(link, { missed }))",
  ];
  for (const other of others) assert.ok(!fillsByHand(other), other);
});
