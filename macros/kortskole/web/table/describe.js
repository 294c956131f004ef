// A table in words, for whoever cannot see its picture. Like the renderer, it needs no DOM.

import { filled } from "../text.js";

/** @import { CardNames, View } from "../types.js" */

/**
 * Each place with its count and the faces that are drawn, and then what is written on the felt.
 * @param {View} view
 * @param {CardNames} names
 * @param {Record<string, string>} texts the page's
 */
export function describeTable(view, names, texts) {
  const zones = view.zones.map(({ name, shape, cards }) => {
    const faces = cards.flatMap(({ code }) => (code ? names[code] : []));
    if (shape !== "pile") return faces.length > 0 ? `${name} (${faces.join(", ")})` : name;
    const top = cards.at(-1)?.code;
    return top ? `${name} (${filled(texts.kit_on_top, { card: names[top] })})` : name;
  });
  const plates = view.nameplates.map(({ name, score, status }) => {
    const said = [score, status].filter(Boolean).join(", ");
    return said && `${name || texts.kit_you}: ${said}`;
  });
  const facts = (view.facts ?? []).map(({ text }) => text);
  return [texts.kit_table, ...zones, ...plates, ...facts, view.result ?? ""]
    .filter(Boolean)
    .map((part) => (/[.!?]$/.test(part) ? part : `${part}.`))
    .join(" ");
}
