// Turns switches as a page does. `test_turning.py` gives it the settings and the cases.

import { readFileSync } from "node:fs";
import { fresh, live } from "./page.js";

const { settings, cases } = JSON.parse(readFileSync(0, "utf8"));
Object.assign(live, settings);
const { mended, turned } = await fresh("site/switches.js");
const results = cases.map(([switches, changes]) => {
  const { sound } = mended(switches);
  return [sound, turned(sound, changes)];
});
process.stdout.write(JSON.stringify(results));
