// Where each card lies inside its zone. Lengths are in card widths.

/** @import { Card, Zone } from "../types.js" */

/**
 * @typedef {object} Seat
 * @property {Card} card
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {number} [spreadX] where a stacked card goes while its stack is open
 * @property {number} [stacked] on the top card of a stack, how many it holds
 */

const HEIGHT = 1.4;
const STEP = 1.1;
const FAN = 0.34;
const LARGEST = 1.3;

/**
 * @param {Zone} zone
 * @returns {Seat[]} in drawing order
 */
export function arrange(zone) {
  const { cards, scale } = zone;
  const [, top, width, height] = zone.box;
  if (zone.shape === "pile") {
    const left = (-FAN * scale * (cards.length - 1)) / 2;
    return cards.map((card, at) => ({ card, x: left + FAN * scale * at, y: 0, size: scale }));
  }
  if (zone.shape === "row") {
    const step = stepFor(cards.length, width, scale, STEP);
    return cards.map((card, at) => ({ card, x: step * at, y: 0, size: scale }));
  }
  if (!cards[0]?.code) return line(cards, width, 0, scale, 0.5);
  // A small hand that is laid face up gets full-sized cards, which must stay on the table.
  const seats = hand(zone.far ? [...cards].reverse() : cards, width, height);
  return scale < 1 ? seats.map((seat) => ({ ...seat, y: Math.max(seat.y, -top) })) : seats;
}

/**
 * One row while the cards fit, then two, then a stack for each group.
 * @param {Card[]} cards
 * @param {number} width
 * @param {number} height
 */
function hand(cards, width, height) {
  const columns = Math.floor(width);
  if (cards.length <= columns || height < HEIGHT * 1.5) {
    const room = Math.min(LARGEST, height / HEIGHT, width / (cards.length * STEP));
    const size = Math.max(1, room);
    return line(cards, width, (height - HEIGHT * size) / 2, size, STEP);
  }
  const stacks = cards.length <= 2 * columns ? cards.map((card) => [card]) : grouped(cards);
  const half = Math.ceil(stacks.length / 2);
  return [
    ...stackedLine(stacks.slice(0, half), width, 0),
    ...stackedLine(stacks.slice(half), width, height - HEIGHT),
  ];
}

/**
 * @param {Card[][]} stacks
 * @param {number} width
 * @param {number} y
 * @returns {Seat[]}
 */
function stackedLine(stacks, width, y) {
  const bottoms = stacks.map(([bottom]) => bottom);
  return line(bottoms, width, y, 1, STEP).flatMap((seat, column) => {
    const stack = stacks[column];
    if (stack.length === 1) return [seat];
    const step = stepFor(stack.length, width, 1, 1.04);
    const span = step * (stack.length - 1);
    const left = Math.max(0, Math.min(width - 1 - span, seat.x - span / 2));
    return stack.map((card, at) => ({
      ...seat,
      card,
      y: y - (0.12 * (stack.length - 1 - at)) / (stack.length - 1),
      spreadX: left + step * at,
      stacked: at === stack.length - 1 ? stack.length : undefined,
    }));
  });
}

/**
 * A centred row.
 * @param {Card[]} cards
 * @param {number} width
 * @param {number} y
 * @param {number} size
 * @param {number} widest the step between cards when there is room
 * @returns {Seat[]}
 */
function line(cards, width, y, size, widest) {
  const step = stepFor(cards.length, width, size, widest);
  const left = (width - size - step * (cards.length - 1)) / 2;
  return cards.map((card, at) => ({ card, x: left + step * at, y, size }));
}

/**
 * @param {number} count
 * @param {number} width
 * @param {number} size
 * @param {number} widest
 */
function stepFor(count, width, size, widest) {
  return Math.min(widest * size, (width - size) / Math.max(1, count - 1));
}

/** @param {Card[]} cards */
function grouped(cards) {
  const groups = [...new Set(cards.map((card) => card.group ?? 0))].sort((a, b) => a - b);
  return groups.map((group) => cards.filter((card) => (card.group ?? 0) === group));
}
