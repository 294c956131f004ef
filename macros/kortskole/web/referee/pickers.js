// Showing a form on the felt. The build has drawn every picker; this chooses among them.

import { all, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { settings, texts } from "../site/settings.js";
import { EMPTY } from "./form.js";

/** @import { Form, Input } from "./form.js" */

/**
 * @param {HTMLElement} felt
 * @param {HTMLElement} sheet the question's part of it
 * @param {Form} form
 */
export function showForm(felt, sheet, form) {
  const focused = document.activeElement;
  for (const each of all(felt, "[data-form]")) each.hidden = each !== sheet;
  for (const input of form.inputs) {
    const slot = one(sheet, `[data-slot="${input.name}"]`);
    const picker = one(sheet, `[data-picker="${input.name}"]`);
    slot.hidden = !form.asked.includes(input);
    slot.setAttribute("aria-pressed", String(input === form.active));
    one(slot, ".ks-ref-value").innerHTML = valueHtml(picker, form, input);
    picker.hidden = input !== form.active || Boolean(form.pending);
    for (const option of all(picker, "[data-option]")) {
      option.setAttribute("aria-pressed", String(option.dataset.option === form.value(input)));
    }
  }
  const suits = one(felt, ".ks-ref-suits");
  const lastRank = suits.dataset.shown;
  showSuits(suits, form);
  const prompt = (form.pending ? suits : sheet).querySelector(":not([hidden]) > .ks-ref-prompt");
  showRanks(one(felt, ".ks-ref-ranks"), form, prompt?.id ?? "");
  const announcer = one(felt, "[data-announce]");
  const text = (prompt?.querySelector(":scope > :not([hidden])") ?? prompt)?.textContent ?? "";
  if (announcer.textContent !== text) announcer.textContent = text;
  // The key that was pressed may have left with its picker.
  if (felt.contains(focused) && focused?.closest("[hidden]")) {
    const keys = all(felt, "[data-option], [data-rank], [data-pick]");
    const shown = keys.filter((key) => !key.closest("[hidden]"));
    const origin = lastRank && shown.find((key) => key.dataset.rank === lastRank);
    (origin || shown[0])?.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLElement} ranks
 * @param {Form} form
 * @param {string} promptId
 */
function showRanks(ranks, form, promptId) {
  const input = form.active;
  ranks.hidden = !input?.most || Boolean(form.pending);
  ranks.setAttribute("aria-labelledby", promptId);
  for (const key of all(ranks, "[data-rank]")) {
    key.hidden = !form.cardsOf(key.dataset.rank ?? "").length;
  }
  one(ranks, "[data-option]").hidden = !input?.may_be_empty;
  one(ranks, "[data-remove]").hidden = (input?.most ?? 1) === 1;
}

/**
 * The cards of the rank that was tapped.
 * @param {HTMLElement} suits
 * @param {Form} form
 */
function showSuits(suits, form) {
  const rank = form.pending;
  suits.hidden = !rank;
  suits.dataset.shown = rank;
  if (!rank) return;
  const keys = form
    .cardsOf(rank)
    .map((card) => tag("button", { type: "button", "data-pick": card }, cardHtml(card, "")));
  one(suits, "[data-picks]").innerHTML = keys.join("");
}

/**
 * @param {HTMLElement} picker
 * @param {Form} form
 * @param {Input} input
 */
function valueHtml(picker, form, input) {
  const value = form.value(input);
  if (value && input.options) {
    const label = one(picker, `[data-option="${value}"]`).innerHTML;
    return tag("span", { class: "ks-ref-chosen" }, label);
  }
  if (value === EMPTY) return tag("span", { class: "ks-ref-gap" }, escaped(texts.referee_empty));
  const cards = form
    .cards(input)
    .map((card) => (input.has_suits ? cardHtml(card, "small-") : rankHtml(card, "ks-ref-card")));
  if (form.pending && input === form.active) cards.push(rankHtml(form.pending, "ks-ref-half"));
  const unset = tag("span", { class: "ks-unseen" }, escaped(texts.referee_unset));
  const missing = Math.max(0, (input.least ?? 1) - cards.length);
  return cards.join("") + tag("span", { class: "ks-ref-gap" }, unset).repeat(missing);
}

/**
 * @param {string} rank
 * @param {string} look
 */
function rankHtml(rank, look) {
  const attributes = { class: look, "data-face": rank };
  if (rank !== "JOKER") return tag("span", attributes, `${escaped(rank)} `);
  return tag("span", { ...attributes, role: "img", "aria-label": settings.cardNames[rank] }, "★");
}

/**
 * @param {string} card
 * @param {"" | "small-"} size
 */
function cardHtml(card, size) {
  const name = { role: "img", "aria-label": settings.cardNames[card] };
  const attributes = { class: "ks-ref-drawn", viewBox: "0 0 100 140", "data-face": card, ...name };
  return tag("svg", attributes, tag("use", { href: `#ks-${size}${card}` }));
}
