import { escaped, tag } from "../html.js";
import { texts } from "../site/settings.js";

/**
 * Where a task departs from the reader's house rules, as `controls.html` words it.
 * @param {import("../types.js").Scene} scene
 */
export function renderImposed({ imposed = [] }) {
  const sentences = [true, false].map((on) => {
    const names = imposed.filter((rule) => rule.on === on).map((rule) => rule.name);
    const lead = on ? texts.fixed_with : texts.fixed_without;
    return names.length > 0 ? `${escaped(lead)} ${tag("i", {}, escaped(names.join(", ")))}. ` : "";
  });
  return sentences.join("");
}
