// Cards travel and turn over. Each step draws the new table, then animates from the old one.

import { all, pause } from "../dom.js";

/** @import { Frame, Spot, View } from "../types.js" */
/** @import { Intent } from "./gestures.js" */
/** @import { Surface } from "./surface.js" */

/** @typedef {{zone: string, card: HTMLElement, rect: DOMRect}} Was */
/** @typedef {(place: Was) => HTMLElement} LayGhost */

const FLIGHT = 340;
const LINGER = 650;
const FULL_TRICK = 1300;
const MOST_GHOSTS = 9;
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";

/**
 * Show the frames one after another, ending on the view.
 * @param {Surface} surface
 * @param {Frame[]} frames
 * @param {View} view
 * @param {() => boolean} hurried whether the reader has already made another move
 */
export async function playFrames(surface, frames, view, hurried) {
  let { zones } = surface.view;
  for (const [at, frame] of frames.entries()) {
    zones = zones.map((zone) => frame.zones.find(({ id }) => id === zone.id) ?? zone);
    // Even with no motion, or nobody would ever see a trick's last card.
    if (!surface.mayAnimate() && !frame.fullTrick) continue;
    await morph(surface, { ...surface.view, zones }, frame.flights, hurried() ? 90 : FLIGHT);
    // A card that is about to be swept off or covered needs a moment to be seen.
    const landed = frame.flights.map(({ target }) => target.zone);
    const next = frames[at + 1]?.flights ?? [];
    const fleeting = next.some((each) =>
      [each.source, each.target].some(({ zone }) => landed.includes(zone)),
    );
    if ((fleeting || frame.fullTrick) && !hurried())
      await pause(frame.fullTrick ? FULL_TRICK : LINGER);
  }
  surface.draw(view);
}

/**
 * Draw a view. Cards with a flight take it, and the others slide from where they were.
 * @param {Surface} surface
 * @param {View} view
 * @param {Frame["flights"]} [flights]
 * @param {number} [duration]
 */
export async function morph(surface, view, flights = [], duration = FLIGHT) {
  if (!surface.mayAnimate()) return surface.draw(view);
  const before = measured(surface);
  const left = flights.filter(({ source }) => !wasAt(before, source, true));
  surface.draw(view);
  // All is measured before anything moves, or the browser would lay the table out for each card.
  const after = measured(surface);
  const table = surface.table.getBoundingClientRect();
  /** @type {LayGhost} */
  const layGhost = (place) =>
    surface.table.insertBefore(ghostOf(place, table), surface.table.firstChild);

  const shown = flights.filter(
    (flight, at) => surface.cardAt(flight.target) || !left.includes(flight) || at < MOST_GHOSTS,
  );
  const stagger = Math.min(duration / 5, duration / shown.length);
  const arrivals = new Set(flights.map(({ target }) => surface.cardAt(target)));
  const underlays = covered(surface, before, flights).map(layGhost);
  const journeys = shown.map(({ source, target }, at) => {
    const was = wasAt(before, source, true) ?? wasAt(before, source, false);
    return was && fly(was, target, after, layGhost, { duration, delay: at * stagger });
  });
  for (const { card, rect } of after) {
    const was = arrivals.has(card) ? undefined : formerSelf(before, card);
    if (was && was.card !== card) journeys.push(travel(card, was.rect, rect, { duration }));
  }
  await Promise.all(journeys);
  for (const underlay of underlays) underlay.remove();
}

/**
 * A refused move: its cards, or the place that was tapped, shake.
 * @param {Surface} surface
 * @param {Intent} intent
 */
export async function shake(surface, { cards, target }) {
  if (!surface.mayAnimate()) return;
  const place = target ? [surface.card(target) ?? surface.zone(target.zone)] : [];
  const shaken = cards?.map((touch) => surface.card(touch)) ?? place;
  const translate = ["0", "-7px", "6px", "-4px", "3px", "0"];
  await Promise.all(shaken.map((each) => ended(each?.animate({ translate }, { duration: 380 }))));
}

/**
 * @param {Surface} surface
 * @returns {Was[]}
 */
function measured({ table }) {
  return all(table, ".ks-zone > .ks-card").map((card) => ({
    zone: card.parentElement?.dataset.zone ?? "",
    card,
    rect: card.getBoundingClientRect(),
  }));
}

/**
 * @param {Was[]} before
 * @param {Spot} spot
 * @param {boolean} exactly if not, the zone's top card stands in for a buried one
 */
function wasAt(before, { zone, index }, exactly) {
  return before.findLast(
    (was) => was.zone === zone && (!exactly || was.card.dataset.index === String(index)),
  );
}

/**
 * @param {Was[]} before
 * @param {HTMLElement} card
 */
function formerSelf(before, card) {
  const alike = before.filter((was) => was.card.dataset.key === card.dataset.key);
  const here = alike.find((was) => was.zone === card.parentElement?.dataset.zone);
  return here ?? (card.dataset.card ? alike.find((was) => !was.card.isConnected) : undefined);
}

/**
 * A pile draws only its top, so its old top is put back until the new one has landed.
 * @param {Surface} surface
 * @param {Was[]} before
 * @param {Frame["flights"]} flights
 */
function covered(surface, before, flights) {
  return before.filter(
    ({ zone }) =>
      surface.zone(zone).matches(".ks-pile") &&
      flights.some(({ target }) => target.zone === zone) &&
      !flights.some(({ source }) => source.zone === zone),
  );
}

/**
 * @param {Was} was
 * @param {Spot} target
 * @param {Was[]} after
 * @param {LayGhost} layGhost
 * @param {KeyframeAnimationOptions} timing
 */
async function fly(was, target, after, layGhost, timing) {
  const real = wasAt(after, target, true);
  const landing = real ?? wasAt(after, target, false);
  if (!landing) return;
  const card = real?.card ?? layGhost(landing);
  if (!real && landing.card.dataset.card)
    pictureOf(card).replaceWith(pictureOf(was.card).cloneNode(true));
  card.classList.add("ks-flying");
  await Promise.all([
    travel(card, was.rect, landing.rect, timing),
    turnOver(card, was.card, timing),
  ]);
  card.classList.remove("ks-flying");
  if (!real) card.remove();
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {KeyframeAnimationOptions} timing
 */
function travel(card, from, to, timing) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (card.matches(".ks-sent") || !to.height) return;
  const transform = [`translate(${x}px, ${y}px) scale(${from.height / to.height})`, "none"];
  return ended(card.animate({ transform }, { ...timing, easing: EASING, fill: "backwards" }));
}

/**
 * If the card shows another side than it did, the old side narrows and the new one widens.
 * @param {HTMLElement} card
 * @param {HTMLElement} former
 * @param {KeyframeAnimationOptions} timing
 */
async function turnOver(card, former, timing) {
  const picture = pictureOf(card);
  const oldSide = /** @type {Element} */ (pictureOf(former).cloneNode(true));
  if (picture.innerHTML === oldSide.innerHTML) return;
  card.append(oldSide);
  oldSide.animate({ scale: ["1 1", "0 1.06", "0 1"] }, { ...timing, fill: "both" });
  await ended(
    picture.animate({ scale: ["0 1", "0 1.06", "1 1"] }, { ...timing, fill: "backwards" }),
  );
  oldSide.remove();
}

/**
 * A picture of a card that is no part of any zone.
 * @param {Was} place
 * @param {DOMRect} table
 */
function ghostOf({ card, rect }, table) {
  const ghost = card.ownerDocument.createElement("span");
  ghost.className = "ks-ghost";
  ghost.append(pictureOf(card).cloneNode(true));
  const box = {
    left: rect.x - table.x,
    top: rect.y - table.y,
    width: rect.width,
    height: rect.height,
  };
  for (const [side, length] of Object.entries(box)) ghost.style.setProperty(side, `${length}px`);
  return ghost;
}

/** @param {HTMLElement} card */
function pictureOf(card) {
  return /** @type {Element} */ (card.firstElementChild);
}

/** @param {Animation | undefined} animation one that is cancelled has ended too */
async function ended(animation) {
  await animation?.finished.catch(() => {});
}
