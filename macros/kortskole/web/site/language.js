// The language switch keeps the reader's place, and offers itself to a browser that prefers it.

import { all } from "../dom.js";
import { query, withQueries } from "./address.js";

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
