// When Python waits for the reader's first touch, and does not start unasked.

import { closest } from "../dom.js";

/** In storage, and held as a lock, for as long as a page is starting Python. */
const STARTING = "kortskole.starting";

export const savesData = Boolean(/** @type {any} */ (navigator).connection?.saveData);
/** Whether the page must cost little as long as it is only read. */
export const isLight = savesData || Boolean(document.querySelector("h1.ks-question, .ks-embed"));

/** @type {Promise<void>} */
const touched = new Promise((resolve) => {
  const onTouch = (/** @type {Event} */ { target }) => {
    const isPlaying = closest(
      target,
      ".ks-scenario, [data-feature], [data-switch], [data-rank-of]",
    );
    if (isPlaying && !closest(target, "a, .ks-verdicts, .ks-share, [aria-haspopup]")) resolve();
  };
  // Not the pointer's own events, which a finger that only scrolls past a table sends too.
  for (const type of ["click", "change", "kortskole-move"])
    document.addEventListener(type, onTouch, true);
});

/** Resolves when Python may start. */
export const isAllowed = isLight ? wait() : hasDied().then((died) => (died ? wait() : undefined));

function wait() {
  document.documentElement.dataset.engine ??= "waiting";
  return touched;
}

/**
 * Leave a mark for as long as Python is starting. A tab that dies cannot take it away.
 * @template T
 * @param {Promise<T>} starting
 */
export function marked(starting) {
  const unmark = () => withStorage(() => localStorage.removeItem(STARTING));
  const started = starting.finally(() => {
    unmark();
    window.removeEventListener("pagehide", unmark);
  });
  navigator.locks?.request(STARTING, { mode: "shared" }, () => started).catch(() => {});
  withStorage(() => localStorage.setItem(STARTING, "yes"));
  window.addEventListener("pagehide", unmark);
  return started;
}

async function hasDied() {
  const isMarked = () => withStorage(() => localStorage.getItem(STARTING));
  if (!isMarked()) return false;
  // The mark may be that of another tab, which is starting just now.
  const locks = await navigator.locks?.query().catch(() => {});
  return Boolean(isMarked()) && !locks?.held?.some(({ name }) => name === STARTING);
}

/** @param {() => unknown} job storage may be full */
function withStorage(job) {
  try {
    return job();
  } catch {
    return null;
  }
}
