// The language switch keeps the reader's place, and offers itself to a browser that prefers it.
// The language that the reader chose is the one that the site's bare address opens in.

import { all } from "../dom.js";
import { query, withQueries } from "./address.js";
import { Store } from "./store.js";

const root = new URL("../../../", import.meta.url);
const chosen = new Store("language", 1, "", (code) => typeof code === "string");

/**
 * Any other address opens as it was sent. So does the root for one who is on the site already:
 * who follows a link to its home page, goes back to it or reloads it.
 * @returns {boolean} whether the chosen language's home page is on its way
 */
export function leaveForChosenLanguage() {
  const isRoot = location.href.replace(/index\.html$/, "") === root.href;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isArriving = visit?.type === "navigate" && !document.referrer.startsWith(root.href);
  if (!isRoot || !isArriving) return false;
  const link = all(document, ".ks-language").find(({ lang }) => lang === chosen.data);
  if (link instanceof HTMLAnchorElement) location.replace(link.href);
  return Boolean(link);
}

export function startLanguageSwitch() {
  const [preferred] = navigator.language.toLowerCase().split("-");
  for (const link of all(document, ".ks-language")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    if (link.dataset.browserCodes?.split(" ").includes(preferred)) {
      link.textContent = link.dataset.offer ?? "";
      link.classList.add("ks-offered");
    }
    const page = link.href;
    const aim = () => {
      link.href = samePlace(page).href;
    };
    for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
    // The page is about to go, so there is no telling the reader of a choice that is not saved.
    link.addEventListener("click", () => chosen.keeps && chosen.change(() => link.lang));
  }
}

/** @param {string} page */
function samePlace(page) {
  if (document.querySelector(".ks-course")) return new URL(page + location.search);
  // There the fragment is a task or a draft, and no place on the page.
  if (document.querySelector("[data-keeps-fragment]") || location.hash.startsWith("#task="))
    return new URL(page + location.search + location.hash);
  const line = innerHeight / 3;
  const heading = all(document, "article :is(h2, h3)[id]").findLast(
    (each) => each.getBoundingClientRect().top < line,
  );
  const table = all(document, ".ks-scenario.ks-current:not(.ks-game *)").find((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return top < line && bottom > line;
  });
  // A heading near the page's end cannot scroll up to the line, so the address is asked too.
  const named = document.getElementById(location.hash.slice(1))?.getBoundingClientRect().top;
  const stillThere = named !== undefined && named >= 0 && named < innerHeight;
  const scenario = scrollY > 0 && table ? table.id : stillThere ? query("scenario") : null;
  const step = scenario && scenario === query("scenario") ? query("step") : null;
  const url = withQueries(page + location.search, { scenario, step });
  url.hash = stillThere ? location.hash : (heading?.id ?? "");
  return url;
}
