// The theme's keyboard shortcuts are held back at tables and in dialogs.

import { closest } from "../dom.js";

/** The theme's keys for its search, and for the next and the previous page. */
const SHORTCUTS = ["s", "f", "/", "n", "p", ",", "."];

/** A stray key must not take a reader away from the table. The theme listens on the window. */
export function holdBackShortcuts() {
  document.addEventListener("keydown", (event) => {
    const isPlaying = closest(event.target, ".ks-scenario, .ks-game, .ks-dialog");
    if (isPlaying && SHORTCUTS.includes(event.key)) event.stopPropagation();
  });
}
