// Each section's table shows one of its scenarios at a time.

import { all, closest, mayAnimate } from "../dom.js";
import { query, setQueries } from "../site/address.js";
import { houseRules } from "../site/house-rules.js";
import { markSolved } from "../site/progress.js";
import { Scenario } from "./scenario.js";

/** Those that have been shown, by id. @type {Map<string, Scenario>} */
const scenarios = new Map();

export function startSections() {
  for (const root of all(document, ".ks-lessons > .ks-current")) show(root);
  houseRules.addEventListener("change", () => {
    for (const scenario of scenarios.values()) scenario.followHouseRules();
  });
  document.addEventListener("click", (event) => {
    const tab = rootOf(closest(event.target, "[data-tab]")?.dataset.tab);
    if (tab) show(tab);
    const href = closest(event.target, "a[href^='#']")?.getAttribute("href");
    const next = rootOf(href?.slice(1));
    if (tab || href) setQueries({ scenario: (tab ?? next)?.id ?? null, step: null });
    if (!next) return;
    event.preventDefault();
    show(next);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest", behavior: mayAnimate() ? "smooth" : "instant" });
  });
  followAddress();
}

function followAddress() {
  const root = rootOf(query("scenario")) ?? rootOf(location.hash.slice(1));
  if (!root) return;
  const step = Number(query("step"));
  const scenario = show(root);
  if (Number.isSafeInteger(step) && step > 0) scenario.showStep(step);
  root.scrollIntoView();
  // The browser's own jump to the address's anchor can come as late as this.
  window.addEventListener("load", () => root.scrollIntoView());
}

/** @param {string | null | undefined} id */
function rootOf(id) {
  const element = id ? document.getElementById(id) : null;
  return element?.matches(".ks-scenario") ? element : null;
}

/** @param {HTMLElement} root */
function show(root) {
  const section = closest(root, ".ks-lessons") ?? root;
  for (const other of all(section, ".ks-scenario")) {
    other.classList.toggle("ks-current", other === root);
    if (other !== root) scenarios.get(other.id)?.leave();
  }
  for (const tab of all(section, "[data-tab]")) {
    tab.setAttribute("aria-current", String(tab.dataset.tab === root.id));
  }
  const scenario = scenarios.get(root.id) ?? begin(root);
  scenarios.set(root.id, scenario);
  scenario.followHouseRules();
  return scenario;
}

/** @param {HTMLElement} root */
function begin(root) {
  return new Scenario(root, {
    onSolved: () => markSolved(root.id),
    onStep: (step) => {
      root.dataset.step = `${step}`;
      setQueries({ scenario: root.id, step: `${step}` });
    },
  });
}
