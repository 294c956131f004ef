/** The back of a card. Its white border is what sets it off from the felt and from its pile. */

import { BLUE, GOLD, PAPER, RED } from "./palette.js";
import { disc, line, moved, shape } from "./svg.js";

const HALF_WIDTH = 39;
const HALF_HEIGHT = 58.5;
const MESH = 13;
const PETALS = "M0-18Q7-9 0 0T0 18Q7 9 0 0T0-18M-18 0Q-9 7 0 0T18 0Q9 7 0 0T-18 0";

/** One set of diagonals, cut to the panel here so that no clip path is needed. */
function diagonals() {
  let d = "";
  for (let x = MESH - HALF_WIDTH - 2 * HALF_HEIGHT; x < HALF_WIDTH; x += MESH) {
    const start = Math.max(x, -HALF_WIDTH);
    const length = Math.min(x + 2 * HALF_HEIGHT, HALF_WIDTH) - start;
    d += `M${start} ${start - x - HALF_HEIGHT}l${length} ${length}`;
  }
  return d;
}

/** The printed panel, drawn around the origin. */
export function backPanel() {
  const lattice = line(diagonals(), "#8fb0ea", 1.2);
  return [
    `<rect x="-44" y="-64" width="88" height="128" rx="4" fill="${BLUE}"/>`,
    lattice,
    moved(lattice, "scale(-1 1)"),
    line("M-39-58.5H39V58.5H-39z", GOLD, 1.5),
    `<g stroke="${GOLD}" stroke-width="1.8">`,
    shape("M0-45L32 0L0 45L-32 0z", BLUE),
    shape(disc(0, 0, 22), RED),
    "</g>",
    shape(disc(0, -31, 2.5) + disc(0, 31, 2.5), PAPER),
    `<path d="${PETALS}" fill="${GOLD}" transform="rotate(45) scale(.9)"/>`,
    shape(PETALS, PAPER),
    `<circle r="4" fill="${BLUE}" stroke="${GOLD}" stroke-width="1.5"/>`,
  ].join("");
}
