// Inlined first in <head>, ahead of the theme's own scripts.
// Browsers that are too old for the modules must be able to read this.
document.documentElement.classList.add("ks-script");
// The theme sets these last, when it means restyling the whole page.
document.documentElement.classList.replace("no-js", "js");
document.documentElement.classList.add("js-focus-visible");

// A script or a style that breaks off is fetched again by loading the page anew, but only once.
window.addEventListener(
  "error",
  (event) => {
    const isOurs =
      event.target instanceof Element && /\bassets\/.*\.(js|css)"/.test(event.target.outerHTML);
    const visit = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    )[0];
    if (isOurs && visit && visit.type !== "reload") location.reload();
  },
  true,
);

// The modules have run by now, unless they did not arrive or the browser cannot read them.
window.addEventListener("load", () => {
  const { dataset } = document.documentElement;
  if (dataset.scripts || !document.getElementById("kortskole-settings")) return;
  dataset.scripts = dataset.engine = "failed";
});

// A browser does not fetch a module twice, so trying again means a new page.
document.addEventListener("click", ({ target }) => {
  const isRetry =
    target instanceof Element &&
    target.closest("[data-scripts=failed] [data-retry], [data-reload]");
  if (isRetry) location.reload();
});

// A table is drawn before its scripts have come. It is given these taps when they have.
{
  const PLACE = ".ks-felt :is(.ks-card, [data-zone], [data-action])";
  /** @type {Element | null} */
  let pressed = null;
  const placeOf = (/** @type {EventTarget | null} */ target) =>
    target instanceof Element && target.closest(".ks-felt") ? target.closest(PLACE) : null;
  const keep = (/** @type {Element | null} */ place) => {
    /** @type {Element & {earlyTaps?: Element[] | null} | null} */
    const felt = place ? place.closest(".ks-felt") : null;
    if (!place || !felt || felt.earlyTaps === null) return;
    felt.earlyTaps = (felt.earlyTaps || []).concat(place);
    if (place.hasAttribute("aria-pressed")) place.setAttribute("aria-pressed", "true");
  };
  document.addEventListener("click", ({ target }) => keep(placeOf(target)));
  document.addEventListener("pointerdown", ({ target }) => {
    pressed = placeOf(target);
  });
  // A card that is dragged to another zone counts as a tap on each.
  document.addEventListener("pointerup", ({ clientX, clientY }) => {
    const end = pressed ? placeOf(document.elementFromPoint(clientX, clientY)) : null;
    if (!pressed || !end || pressed.closest("[data-zone]") === end.closest("[data-zone]")) return;
    keep(pressed);
    keep(end);
  });
}

// With storage blocked the theme would throw, so give it a stand-in that forgets.
for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].getItem("");
  } catch {
    /** @type {Map<string, string>} */
    const items = new Map();
    const value = {
      getItem: (/** @type {string} */ key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
      forgets: true,
    };
    Object.defineProperty(window, name, { value });
  }
}
