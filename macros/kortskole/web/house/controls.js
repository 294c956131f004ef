// The switches on a page: under a section, on a question's page, and in the panel.

import { all, closest, one, steadily } from "../dom.js";
import { showConditionals } from "../site/conditionals.js";
import { allRules, choose, houseRules } from "../site/house-rules.js";
import { settings, texts } from "../site/settings.js";
import { ofGame, parsed, sideEffects, sites, usual, wordFor } from "../site/switches.js";

/** @import { Switches } from "../site/switches.js" */

const ROOTS = ".ks-house-rule, .ks-house-rules";

export function startControls() {
  show();
  houseRules.addEventListener("change", show);
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.switch)
      set(target, target.dataset.switch, target.checked ? target.value : "off");
    if (target instanceof HTMLSelectElement && target.dataset.rankOf)
      set(target, target.dataset.rankOf, target.value);
  });
  document.addEventListener("click", ({ target }) => {
    const button = closest(target, "button");
    if (!button) return;
    const [game, id] = [button.dataset.usualRules, closest(button, ".ks-setting")?.dataset.switch];
    if (game) steadily(button, () => choose(ofGame(usual, game)));
    if (id) set(button, id, button.getAttribute("value") ?? "");
  });
}

/**
 * Make the changes, and say what else they bring about.
 * @param {HTMLElement} control it keeps its place on the screen
 * @param {Switches} changes
 * @param {HTMLElement} line
 */
export function turn(control, changes, line) {
  const told = sideEffects(allRules(), changes);
  steadily(control, () => {
    choose(changes);
    line.textContent = told;
  });
}

/**
 * @param {HTMLElement} control
 * @param {string} id
 * @param {string} word
 */
function set(control, id, word) {
  const row = closest(control, ".ks-house-rule, .ks-panel-row") ?? document;
  turn(control, parsed(`${id}:${word}`), one(row, ".ks-moved"));
}

function show() {
  const rules = allRules();
  for (const root of all(document, ROOTS)) {
    showConditionals(root, Object.keys(settings.houseRules));
    for (const line of all(root, ".ks-moved")) line.textContent = "";
    for (const control of all(root, "[data-switch]")) showSwitch(control, rules);
    for (const list of root.querySelectorAll("select")) showRank(list, rules);
  }
}

/**
 * @param {HTMLElement} control
 * @param {Switches} rules
 */
function showSwitch(control, rules) {
  const id = control.dataset.switch ?? "";
  const isChanged = rules[id] !== usual[id];
  control.toggleAttribute("data-changed", isChanged);
  const whose = rules[id] === sites[id] ? texts.house_site_rule : texts.changed;
  one(closest(control, "label") ?? control, ".ks-changed").textContent = isChanged ? whose : "";
  if (control instanceof HTMLInputElement) {
    control.disabled = false;
    control.checked = rules[id] !== false;
  }
  for (const button of control.querySelectorAll("button")) {
    button.disabled = false;
    button.setAttribute("aria-pressed", String(button.value === wordFor(rules[id])));
  }
}

/**
 * While the power is off, the picture is of the card that its switch would give it to.
 * @param {HTMLSelectElement} list
 * @param {Switches} rules
 */
function showRank(list, rules) {
  list.disabled = false;
  list.value = wordFor(rules[list.dataset.rankOf ?? ""]);
  const row = closest(list, ".ks-house-rule") ?? document;
  const customary = one(row, "[data-switch]").getAttribute("value");
  const word = list.value === "off" ? customary : list.value;
  const { picture } = one(list, `[value="${word}"]`).dataset;
  row.querySelector("use")?.setAttribute("href", `#ks-small-${picture}`);
}
