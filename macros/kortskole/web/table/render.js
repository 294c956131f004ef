// The one table renderer: a pure function from a view to HTML.

import { escaped, tag, withCards } from "../html.js";
import { arrange } from "./arrange.js";
import { affordances, keyOf, tapAt } from "./gestures.js";

/** @import { Box, CardNames, View, Zone } from "../types.js" */
/** @import { Seat } from "./arrange.js" */

const SMALL = 0.62;
const DEEPEST = 5;
const TWO_LINES = 0.7;

/**
 * @param {View} view
 * @param {CardNames} names
 */
export function renderTable(view, names) {
  const style = lengths({ across: view.width, down: view.height });
  return tag("div", { class: "ks-table", style }, renderParts(view, names).join(""));
}

/**
 * The table's children. Those that come out the same need not be redrawn.
 * @param {View} view
 * @param {CardNames} names
 */
export function renderParts(view, names) {
  return [
    ...(view.farButtonBox ? [renderButtons(view, view.farButtonBox, true)] : []),
    ...view.nameplates.map(nameplate),
    ...view.zones.map((zone) => renderZone(view, zone, names)),
    ...(view.factBox ? [renderFacts(view.facts ?? [], view.factBox, names)] : []),
    renderButtons(view, view.buttonBox, false),
  ];
}

/**
 * A suit or an arrow from the deck's sprite. The words beside it say the same.
 * @param {string | undefined} sign
 */
export function renderSign(sign) {
  const attributes = { class: "ks-sign", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return sign ? tag("svg", attributes, tag("use", { href: `#ks-sign-${sign}` })) : "";
}

/**
 * @param {NonNullable<View["facts"]>} facts
 * @param {Box} box
 * @param {CardNames} names
 */
function renderFacts(facts, box, names) {
  const shown = facts.map(({ name, text, sign }) =>
    tag(
      "p",
      { class: "ks-fact", "data-fact": name, "data-spoken": "", "data-sign": sign },
      renderSign(sign) + withCards(text, names),
    ),
  );
  return tag("div", { class: "ks-table-facts", style: boxed(box) }, shown.join(""));
}

/**
 * One end's buttons, or the game's result in their place.
 * @param {View} view
 * @param {Box} box
 * @param {boolean} far
 */
function renderButtons(view, box, far) {
  const buttons = view.buttons
    .filter((button) => button.far === far)
    .map(({ action, label, idle }) => {
      const data = { "data-action": action, "data-idle": idle && "" };
      return tag("button", { type: "button", class: "ks-button", ...data }, escaped(label));
    });
  const result = view.result ? tag("b", { class: "ks-result" }, escaped(view.result)) : "";
  const attributes = {
    class: "ks-buttons",
    "data-far": far && "",
    "data-many": buttons.length > 2 && "",
    style: boxed(box),
  };
  return tag("div", attributes, buttons.join("") + result);
}

/** @param {View["nameplates"][number]} plate */
function nameplate({ box, name, status, score, far }) {
  const said = status ? tag("span", { class: "ks-status" }, escaped(status)) : "";
  const named = tag("span", { class: "ks-name" }, escaped(name));
  const points = score ? `${tag("span", { class: "ks-score" }, escaped(score))} ` : "";
  const attributes = {
    class: "ks-nameplate",
    "data-far": far && "",
    "data-tall": box[3] >= TWO_LINES && "",
    style: boxed(box),
  };
  return tag("div", attributes, `${named} ${points}${said}`);
}

/**
 * @param {View} view
 * @param {Zone} zone
 * @param {CardNames} names
 */
function renderZone(view, zone, names) {
  const seats = arrange(zone);
  const cards = seats.map((seat) => renderCard(view, zone, seat, names));
  const html = slot(view, zone) + cards.join("") + captions(zone, seats);
  const attributes = {
    class: `ks-zone ks-${zone.shape}`,
    "data-zone": zone.id,
    "data-far": zone.far && "",
    "data-look": tapAt(view, { zone: zone.id })?.grace ? "slap" : zone.spent && "spent",
    // A screen reader passes over a group with nothing in it to read.
    role: html.includes("<button") ? "group" : "img",
    "aria-label": zone.name,
    style: `${boxed(zone.box)};${lengths({ size: zone.scale })}`,
  };
  return tag("div", attributes, html);
}

/**
 * The outline of an empty place, or the edges of the cards under a pile's top.
 * @param {View} view
 * @param {Zone} zone
 */
function slot(view, zone) {
  const { tapped, receives } = affordances(view, zone.id);
  if (zone.shape === "pile" && zone.count > 0) {
    const depth = Math.min(DEEPEST, Math.ceil((zone.count - zone.cards.length) / 3));
    return depth ? tag("span", { class: "ks-depth", style: lengths({ depth }) }) : "";
  }
  if (tapped || (receives && zone.shape === "pile")) {
    return tag("button", { type: "button", class: "ks-slot", "aria-label": zone.name });
  }
  return zone.shape === "pile" ? tag("span", { class: "ks-slot" }) : "";
}

/**
 * @param {View} view
 * @param {Zone} zone
 * @param {Seat} seat
 * @param {CardNames} names
 */
function renderCard(view, zone, { card, x, y, size, spreadX, stacked }, names) {
  const can = affordances(view, zone.id, card);
  const covered = zone.shape === "pile" && card.index < zone.count - 1;
  // A row that is tapped as a whole has its slot for a button.
  const tapped = can.tapped && (zone.shape === "pile" || !affordances(view, zone.id).tapped);
  const live = !covered && (tapped || can.picked || can.receives);
  const symbol = card.code ? `${size < SMALL ? "small-" : ""}${card.code}` : "back";
  const picture = tag("svg", { viewBox: "0 0 100 140" }, tag("use", { href: `#ks-${symbol}` }));
  const times = stacked ? `×${stacked}` : "";
  const badge = times && tag("span", { class: "ks-count" }, times);
  const shared = {
    class: `ks-card${can.dragged && !covered ? " ks-movable" : ""}`,
    "data-key": keyOf(zone, card),
    "data-index": card.index,
    "data-stack": spreadX !== undefined && card.group,
    style: lengths({ left: x, top: y, size, spread: spreadX }),
  };
  if (!card.code && !live) return tag("span", shared, picture);
  const unnamed = zone.shape === "pile" ? zone.name : `${zone.name}: ${card.index + 1}`;
  const attributes = {
    type: "button",
    ...shared,
    "data-card": card.code,
    "aria-label": card.code ? `${names[card.code]} ${times}`.trim() : unnamed,
    "aria-pressed": live && can.picked && "false",
    "aria-disabled": !live && "true",
    tabindex: !live && -1,
  };
  return tag("button", attributes, picture + badge);
}

/**
 * The count, wherever it cannot be seen at a glance, and the label.
 * @param {Zone} zone
 * @param {Seat[]} seats
 */
function captions(zone, seats) {
  const last = seats.at(-1);
  const counted =
    zone.shape === "pile" ? zone.count > 1 : zone.shape === "hand" && !last?.card.code;
  const style = last && lengths({ left: last.x, top: last.y });
  const count = counted && last ? tag("span", { class: "ks-count", style }, `${zone.count}`) : "";
  const label = zone.label ? tag("span", { class: "ks-label" }, escaped(zone.label)) : "";
  return count || label ? tag("span", { "aria-hidden": "true" }, count + label) : "";
}

/** @param {Box} box */
function boxed([x, y, w, h]) {
  return lengths({ x, y, w, h });
}

/**
 * Numbers as CSS custom properties.
 * @param {Record<string, number | undefined>} numbers
 */
function lengths(numbers) {
  return Object.entries(numbers)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name}:${+value.toFixed(3)}`))
    .join(";");
}
