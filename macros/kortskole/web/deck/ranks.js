/** Rank glyphs as stroked paths, since a font would differ from device to device. */

/**
 * Centre lines around the origin; with the stroke, each is 30 units tall and at most 27 wide.
 * @type {Record<string, string>}
 */
const STROKES = {
  2: "M-7.5-6.5C-7-14.5 7.5-14.5 7.5-5.5C7.5 0-2 5-7.5 12.5H8",
  3: "M-7-9C-3-15 7-13 7-6.5Q7-1-1-.8Q8-.8 8 5.5C8 13.5-4 15-8 8.5",
  4: "M4 12.5V-12.5H3L-9 6H9",
  5: "M6.5-12.5H-5.5L-6.5-1.5C0-5.5 8-2.5 8 4.5C8 13.5-3 15-7.5 9",
  6: "M5-12.3C-4-13.5-8-6-8 4.5A8 8 0 0 0 8 4.5C8-5-6-5.5-8 3.5",
  7: "M-8-12.5H8Q0-1-2.5 12.5",
  8: "M0-1.2C-9-1.2-9-12.5 0-12.5S9-1.2 0-1.2C-10.5-1.2-10.5 12.5 0 12.5S10.5-1.2 0-1.2",
  9: "M-5 12.3C4 13.5 8 6 8-4.5A8 8 0 0 0-8-4.5C-8 5 6 5.5 8-3.5",
  10: "M-11.3-10L-8.5-12.5V12.5M-.5-6C-.5-14.7 11-14.7 11-6V6C11 14.7-.5 14.7-.5 6z",
  J: "M-1-12.5H6.5V5C6.5 15-7.5 15-7.5 5.5",
  Q: "M0-12.5C-12-12.5-12 12 0 12S12-12.5 0-12.5M1.5 5L9.5 13.5",
  K: "M-7.5-12.5V12.5M7.5-12.5L-7 3M-1.5-2L8.5 12.5",
  A: "M-9 12.5L-.5-12.5H.5L9 12.5M-6 6H6",
};

export const RANKS = Object.keys(STROKES);

/**
 * In the current colour.
 * @param {string} rank
 */
export function glyph(rank) {
  return `<path d="${STROKES[rank]}" fill="none" stroke="currentColor" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`;
}
