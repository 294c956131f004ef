/**
 * The jack, queen and king, drawn around the origin. Each has its own hat, hair and main colour,
 * so that they differ even when the face is too small to see.
 */

import { BLACK, BLUE, CREAM, GOLD, PAPER, RED, SKIN } from "./palette.js";
import { disc, group, line, place, shape } from "./svg.js";

const SHOULDERS = "M-24 0V-9Q-22-19-7-21H7Q22-19 24-9V0z";
const HEAD = shape("M-11-43H11V-33C11-17-11-17-11-33z", SKIN);
const SMILE = line("M-4-27.5Q0-23.5 4-27.5", BLACK, 1.1);
const EYES = [
  '<g stroke="none">',
  shape(disc(-4.6, -34.5, 1.6) + disc(4.6, -34.5, 1.6), BLACK),
  shape(disc(-7.2, -30.5, 2) + disc(7.2, -30.5, 2) + disc(0, -31, 1.3), "#f29c8a"),
  "</g>",
].join("");

/**
 * Upper halves, painted from back to front.
 * @type {Record<string, string[]>}
 */
const FIGURES = {
  J: [
    shape(SHOULDERS, GOLD),
    shape("M-10-20H10L8 0H-8z", BLUE),
    line("M-19-13V-2M-14-16V-2M14-16V-2M19-13V-2", RED, 2),
    shape(disc(0, -11, 1.7) + disc(0, -6, 1.7), GOLD),
    shape("M-9-23L-13-16L-5-13L0-19L5-13L13-16L9-23z", PAPER),
    shape("M-12-44Q-18-32-13-28H13Q18-32 12-44z", "#7a4520"),
    HEAD,
    shape("M-12-44V-36Q-6-37-3-41Q4-37 12-38V-44z", "#7a4520"),
    shape("M-14-43C-26-50-10-58 3-56C17-55 19-48 13-43z", BLUE),
    shape("M4-46Q3-60 21-60Q21-48 4-46z", RED),
    shape("M-14-46H13V-42H-14z", GOLD),
    EYES,
    SMILE,
  ],
  Q: [
    shape(SHOULDERS, RED),
    shape("M-10-19L-5 0H5L10-19z", PAPER),
    shape(
      "M-11-47C-21-41-14-33-19-25C-23-14-12-10-8-18H8C12-10 23-14 19-25C14-33 21-41 11-47z",
      "#b85c1e",
    ),
    shape("M-4-23Q-4-19-9-18Q0-6 9-18Q4-19 4-23z", SKIN),
    HEAD,
    shape("M-12-46V-34Q-3-37 0-43Q3-37 12-34V-46z", "#b85c1e"),
    shape("M-10-45L-13-54L-5-50L0-57L5-50L13-54L10-45Q0-47-10-45z", GOLD),
    shape(disc(-13, -55, 2) + disc(0, -58, 2) + disc(13, -55, 2) + disc(0, -11, 2.6), BLUE),
    shape(disc(-17, -7, 1.8) + disc(17, -7, 1.8) + disc(-12, -27, 1.8) + disc(12, -27, 1.8), GOLD),
    EYES,
    line("M-6-35L-7.5-36M6-35L7.5-36", BLACK, 0.8),
    line("M-3.3-27Q0-24 3.3-27", RED, 1.7),
  ],
  K: [
    shape(SHOULDERS, BLUE),
    shape("M-9-18H9V0H-9z", RED),
    shape("M-17-18L-14 0H-6L-8-21zM17-18L14 0H6L8-21z", PAPER),
    line("M-12-15v1.5M-10.5-8v1.5M12-15v1.5M10.5-8v1.5", BLACK, 1.5),
    shape("M-12-44Q-20-33-14-27H14Q20-33 12-44z", "#e4e4e8"),
    HEAD,
    shape("M-12-33Q-9-27 0-29Q9-27 12-33C16-20 7-13 0-8C-7-13-16-20-12-33z", "#e4e4e8"),
    shape("M-3.5-25.5Q0-18 3.5-25.5z", RED),
    shape("M0-29Q-4-31-9-25Q-3-23.5 0-26.5Q3-23.5 9-25Q4-31 0-29z", PAPER),
    shape("M-12-48C-12-60 12-60 12-48z", RED),
    shape("M-14-41L-18-57L-8-49L0-60L8-49L18-57L14-41z", GOLD),
    shape(disc(0, -47, 2.4), RED),
    shape(disc(-9, -45, 1.5) + disc(9, -45, 1.5), BLUE),
    EYES,
  ],
};

/** @param {string} rank */
export function isCourt(rank) {
  return rank in FIGURES;
}

/**
 * Its frame and belt take the current colour.
 * @param {string} rank
 */
export function court(rank) {
  const frame = 'x="-24" y="-63" width="48" height="126" rx="4"';
  const half = `<g stroke="${BLACK}" stroke-width=".6" stroke-linecap="round" stroke-linejoin="round">${FIGURES[rank].join("")}</g>`;
  return group(
    `<rect ${frame} fill="${CREAM}"/>`,
    half,
    place(half, 0, 0, -1),
    line("M-24 0H24", "currentColor", 5),
    line("M-24 0H24", GOLD, 1.6),
    `<rect ${frame} fill="none" stroke="currentColor" stroke-width="1.2"/>`,
  );
}
