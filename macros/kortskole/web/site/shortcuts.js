// The theme's keyboard shortcuts are held back.

/** The theme's keys for its search, and for the next and the previous page. */
const SHORTCUTS = ["s", "f", "/", "n", "p", ",", "."];

/**
 * A stray key, or a word said to voice control, must not take a reader away (WCAG 2.1.4).
 * The theme listens on the window.
 */
export function holdBackShortcuts() {
  document.addEventListener("keydown", (event) => {
    if (SHORTCUTS.includes(event.key)) event.stopPropagation();
  });
}
