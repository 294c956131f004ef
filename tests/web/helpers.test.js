import assert from "node:assert/strict";
import { test } from "node:test";
import { isIos } from "../../macros/kortskole/web/engine/helpers.js";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15";
const DEVICES = [
  ["an iPad that calls itself a Mac", MAC, 5, true],
  ["a Mac", MAC, 0, false],
  ["Chrome on an iPad", "Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) CriOS/133.0", 5, true],
  ["an iPhone", "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Safari/604.1", 5, true],
  ["an Android tablet", "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/133", 5, false],
  ["a laptop with a touch screen", "Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36", 10, false],
];

for (const [name, userAgent, maxTouchPoints, expected] of DEVICES) {
  test(`${name} is ${expected ? "" : "not "}taken for iOS`, () => {
    assert.equal(isIos({ userAgent, maxTouchPoints }), expected);
  });
}
