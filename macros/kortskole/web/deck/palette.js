/** The deck's inks. They ignore the theme, as a real card looks the same by day and by night. */

export const PAPER = "#fffdf7";
export const EDGE = "#a9a394";
export const RED = "#c4161c";
export const BLACK = "#1a1a22";
export const BLUE = "#1f4a9e";
export const GOLD = "#f2b92f";
export const CREAM = "#fcf0cf";
export const SKIN = "#fbd2ac";
