// Each section's table shows one of its scenarios at a time.

import { all, closest, mayAnimate, one, pause } from "../dom.js";
import { offerMaking } from "../sharing/make-button.js";
import { query, setQueries, withQueries } from "../site/address.js";
import { houseRules } from "../site/house-rules.js";
import { noteSlip } from "../site/learning.js";
import { markSolved } from "../site/progress.js";
import { Scenario } from "./scenario.js";

/** As long as a button that has just come lets taps pass, in `4-scenario.css`. */
const ARRIVING = 500;

/** Those that have been shown, by id. @type {Map<string, Scenario>} */
const scenarios = new Map();

export function startSections() {
  houseRules.addEventListener("change", () => {
    for (const scenario of scenarios.values()) scenario.followHouseRules();
  });
  document.addEventListener("click", onClick);
  followAddress();
  beginTheRest();
}

/** One at a time, or a slow phone would stand still. A table that is touched does not wait. */
async function beginTheRest() {
  const sections = all(document, ".ks-lessons");
  const beginIn = (/** @type {HTMLElement} */ section) => {
    const root = one(section, ".ks-current");
    if (!scenarios.has(root.id)) show(root);
  };
  for (const section of sections) {
    for (const type of ["pointerdown", "keydown", "click"])
      section.addEventListener(type, () => beginIn(section), { capture: true, once: true });
  }
  for (const section of sections) {
    beginIn(section);
    await pause(0);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const tab = rootOf(closest(event.target, "[data-tab]")?.dataset.tab);
  const link = closest(event.target, "a[href^='#']");
  const id = link?.getAttribute("href")?.slice(1);
  const root = tab ?? rootOf(id);
  const heading = !root && id && link?.matches(".ks-next") && document.getElementById(id);
  if (heading) return enterSection(event, heading);
  if (tab || link) setQueries({ scenario: root?.id ?? null, step: null });
  if (!root) return;
  event.preventDefault();
  show(root);
  if (!tab) root.focus({ preventScroll: true });
  root.scrollIntoView({ block: "nearest", behavior: mayAnimate() ? "smooth" : "instant" });
}

/**
 * Land on a section's table, with as much of the prose above it as there is room for.
 * @param {MouseEvent} event
 * @param {HTMLElement} heading
 */
function enterSection(event, heading) {
  const root = all(document, ".ks-lessons > .ks-current").find(
    (each) => heading.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  if (!root) return;
  event.preventDefault();
  history.pushState(null, "", withQueries(`#${heading.id}`, { scenario: root.id, step: null }));
  show(root);
  root.focus({ preventScroll: true });
  heading.scrollIntoView();
  root.scrollIntoView({ block: "nearest" });
  // These buttons now lie where Next did.
  one(root, ".ks-controls").animate({ pointerEvents: ["none", "none"] }, ARRIVING);
}

function followAddress() {
  const root = rootOf(query("scenario")) ?? rootOf(location.hash.slice(1));
  if (!root) return;
  const step = Number(query("step"));
  const scenario = show(root);
  if (Number.isSafeInteger(step) && step > 0) scenario.showStep(step);
  const arrive = () => {
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
    root.scrollIntoView();
  };
  setTimeout(arrive);
  // The browser's own jump to the address's anchor can come as late as this.
  window.addEventListener("load", arrive);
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
  /** @type {Scenario} */
  const scenario = new Scenario(root, {
    givesStars: true,
    onSolved: (isClean) => markSolved(root.id, scenario.game, isClean),
    onMistake: noteSlip,
    onStep: (step) => {
      // A change of house rules draws every example anew, and must not lead the address to one.
      if (step !== Number(root.dataset.step ?? 0))
        setQueries({ scenario: root.id, step: `${step}` });
      root.dataset.step = `${step}`;
    },
  });
  const place = (/** @type {HTMLElement} */ button) =>
    root.querySelector(".ks-extras > [aria-haspopup]")?.before(button);
  if (root.dataset.mode === "steps") offerMaking(place, () => scenario.table);
  return scenario;
}
