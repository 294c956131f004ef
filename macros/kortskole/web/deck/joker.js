/** The joker: a jester in a cap with three bells, and a star for a rank. */

import { BLACK, BLUE, GOLD, PAPER, RED, SKIN } from "./palette.js";
import { disc, group, line, place, shape } from "./svg.js";

const STAR =
  '<path d="M0-12L3.3-4L11.6-3.6L5.2 1.9L7.3 10.2L0 5.6L-7.3 10.2L-5.2 1.9L-11.6-3.6L-3.3-4z"/>';

function jester() {
  return group(
    shape("M-17 20L-27 41L-11 33L0 48L11 33L27 41L17 20z", RED),
    shape("M-8 22L-11 33L0 48L11 33L8 22z", BLUE),
    shape("M-17-4C-19 17-8 28 0 28S19 17 17-4z", SKIN),
    shape("M-17-3C-19-14-25-17-31-8C-33-32-8-32 0-8z", BLUE),
    shape("M17-3C19-14 25-17 31-8C33-32 8-32 0-8z", BLUE),
    shape("M-12-6C-12-24-4-36 4-44C3-30 12-22 12-6z", RED),
    shape("M-18-8Q0-13 18-8V-1Q0-6-18-1z", GOLD),
    shape(
      [
        [-31, -5],
        [31, -5],
        [5, -45],
        [-27, 42],
        [27, 42],
        [0, 49],
      ]
        .map(([x, y]) => disc(x, y, 4))
        .join(""),
      GOLD,
    ),
    shape(disc(-7, 5, 1.9) + disc(7, 5, 1.9), BLACK),
    shape(disc(0, 11, 2.8), RED),
    shape("M-9 15Q0 19 9 15Q6 24 0 24T-9 15z", PAPER),
    line("M-9 15Q0 19 9 15Q6 24 0 24T-9 15z", RED, 1.5),
  );
}

export function jokerFace() {
  return place(STAR, 17, 20) + place(STAR, 88, 125, -0.6) + place(jester(), 53, 74, 1.05);
}

export function smallJokerFace() {
  return place(STAR, 50, 70, 3.2);
}
