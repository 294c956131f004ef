// The row of cards: tap one, and pick its power.

import { all, closest, fromHtml, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { closeButton, openDialog } from "../sharing/dialog.js";
import { showConditionals } from "../site/conditionals.js";
import { allRules } from "../site/house-rules.js";
import { texts } from "../site/settings.js";
import { cardOf, differing, ofGame, parsed, rankOf, turned } from "../site/switches.js";
import { filled } from "../text.js";
import { turn } from "./controls.js";

/** @import { Switches } from "../site/switches.js" */
/** @typedef {{html: string, changes: Switches}} Choice */

/** For so long, the second half of a double tap lands on nothing. */
const SETTLING = 350;

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export function startPowers(root, game) {
  one(root, ".ks-power-row").addEventListener("click", ({ target }) => {
    const card = closest(target, "[data-power-card]");
    if (card) ask(root, game, card);
  });
}

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {HTMLElement} card
 */
function ask(root, game, card) {
  const choices = choicesFor(root, game, card);
  const buttons = choices.map(({ html, changes }, index) => {
    const isSet = differing(turned(allRules(), changes), allRules()).length === 0;
    const state = { "aria-pressed": `${isSet}`, autofocus: isSet && "" };
    return tag("button", { type: "button", value: index, ...state }, html);
  });
  const title = filled(texts.house_what_does, { card: card.dataset.name });
  const picture = tag("span", { "aria-hidden": "true" }, card.querySelector("svg")?.outerHTML);
  const dialog = openDialog("ks-dialog ks-power-dialog", title, [
    tag("h2", {}, picture + escaped(title)),
    closeButton(),
    tag("div", { class: "ks-ways" }, buttons.join("")),
    choices.length === 1 ? tag("p", {}, escaped(texts.house_always)) : "",
  ]);
  letTapsPass(dialog);
  dialog.addEventListener("click", ({ target }) => {
    const index = closest(target, "button[value]")?.getAttribute("value");
    if (!index) return;
    // Closed first, since nothing behind a dialog is read out.
    dialog.close();
    card.focus({ preventScroll: true });
    letTapsPass(root);
    turn(card, choices[Number(index)].changes, one(root, ".ks-power-row + .ks-moved"));
  });
}

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {HTMLElement} card
 * @returns {Choice[]}
 */
function choicesFor(root, game, card) {
  const { powerCard: rank, broughtBy = "" } = card.dataset;
  const rules = ofGame(allRules(), game);
  const held = Object.keys(rules).filter((id) => rankOf(rules, id) === rank);
  const plain = { ...Object.fromEntries(held.map((id) => [id, false])), ...parsed(broughtBy) };
  const powers = all(root, `[data-powers-of="${rank}"] > [data-gives]`);
  const choices = powers.map((power) => {
    const changes = power.dataset.gives ? parsed(power.dataset.gives) : plain;
    const [id] = power.dataset.gives ? Object.keys(changes) : [];
    const from = !held.includes(id) && cardOf(rules, id);
    const note = from && tag("small", {}, escaped(filled(texts.house_moves_from, { card: from })));
    return { changes, html: `${wordsUnder(power, game, changes)} ${note || ""}` };
  });
  if (powers.every((power) => power.dataset.gives))
    choices.unshift({ changes: plain, html: tag("b", {}, escaped(texts.house_no_power)) });
  if (broughtBy) {
    const changes = parsed(`${broughtBy.split(":")[0]}:off`);
    choices.unshift({ changes, html: tag("b", {}, escaped(texts.house_left_out)) });
  }
  return choices;
}

/**
 * A power's name and sentence, as they would be after the changes.
 * @param {HTMLElement} power
 * @param {string} game
 * @param {Switches} changes
 */
function wordsUnder(power, game, changes) {
  const after = Object.entries(ofGame(turned(allRules(), changes), game));
  const byName = after.map(([id, value]) => [id.slice(game.length + 1), value]);
  const copy = fromHtml(power.outerHTML);
  showConditionals(copy, [game], Object.fromEntries(byName));
  return copy.innerHTML;
}

/** @param {HTMLElement} element */
function letTapsPass(element) {
  element.animate({ pointerEvents: ["none", "none"] }, SETTLING);
}
