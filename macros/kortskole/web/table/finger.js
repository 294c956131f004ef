// Showing a move: its cards glow, and a finger acts it out.

import { all, fromHtml } from "../dom.js";
import { icon, tag } from "../html.js";
import { poseAt } from "./pose.js";

/** @import { Pointer, Spot } from "../types.js" */
/** @import { Surface } from "./surface.js" */

const STOP = 900;
/** The part of a card, from its top left corner, that shows its rank and suit. */
const INDEX = { width: 0.34, height: 0.48 };

/**
 * Make the move's first card, place or button glow.
 * @param {Surface} surface
 * @param {Pointer} pointer
 */
export function highlight(surface, pointer) {
  stopPointing(surface);
  stops(surface, pointer)[0]?.classList.add("ks-hinted");
}

/**
 * @param {Surface} surface
 * @param {Pointer} pointer
 */
export function actOut(surface, pointer) {
  stopPointing(surface);
  surface.advised = pointer.choice;
  const elements = stops(surface, pointer);
  for (const element of elements) element.classList.add("ks-hinted");
  const table = surface.table.getBoundingClientRect();
  const felt = surface.felt.getBoundingClientRect();
  const [size, needed] = [table.width / surface.view.width, readable(surface)];
  // Percentages keep the finger right when the table is resized.
  const places = elements.map((element) => {
    const { x, y, turn } = poseAt(element.getBoundingClientRect(), size, needed, felt);
    const left = `${(100 * (x - table.x)) / table.width}%`;
    return { left, top: `${(100 * (y - table.y)) / table.height}%`, rotate: `${turn}deg` };
  });
  const finger = fromHtml(tag("span", { class: "ks-finger" }, icon("finger")));
  Object.assign(finger.style, places[0]);
  surface.table.append(finger);
  if (!surface.mayAnimate()) return;
  const keyframes = places.flatMap((place) =>
    [1, 0.78, 1].map((scale) => ({ ...place, scale, easing: "ease-in-out" })),
  );
  // It stops by itself, so that it does not nag a reader who is still reading.
  finger.animate(keyframes, { duration: STOP * places.length, iterations: 6 });
}

/**
 * Make all of a move glow, because a question is about it. Hints come and go without touching it.
 * @param {Surface} surface
 * @param {Pointer | null} pointer
 */
export function showAsked(surface, pointer) {
  for (const element of all(surface.table, ".ks-in-question"))
    element.classList.remove("ks-in-question");
  for (const element of pointer ? stops(surface, pointer) : [])
    element.classList.add("ks-in-question");
}

/** @param {Surface} surface */
export function stopPointing(surface) {
  surface.advised = undefined;
  for (const element of all(surface.table, ".ks-hinted")) element.classList.remove("ks-hinted");
  surface.table.querySelector(".ks-finger")?.remove();
}

/**
 * Where the counts, the ranks and the words on the buttons are.
 * @param {Surface} surface
 */
function readable({ table }) {
  const counts = all(table, ".ks-count").map((count) => count.getBoundingClientRect());
  const ranks = all(table, "[data-card]").map((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return { x, y, width: width * INDEX.width, height: height * INDEX.height };
  });
  const words = all(table, ".ks-button").map((button) => {
    const range = new Range();
    range.selectNodeContents(button);
    return range.getBoundingClientRect();
  });
  return [...counts, ...ranks, ...words];
}

/**
 * @param {Surface} surface
 * @param {Pointer} pointer
 */
function stops(surface, { sources, target, button }) {
  const at = (/** @type {Spot} */ spot) =>
    surface.cardAt(spot) ?? all(surface.zone(spot.zone), ".ks-slot")[0] ?? surface.zone(spot.zone);
  const buttons = all(surface.table, "[data-action]").filter(
    ({ dataset }) => dataset.action === button,
  );
  return [...sources.map(at), ...(target ? [at(target)] : []), ...buttons];
}
