// Showing a form on the felt. The build has drawn every picker; this chooses among them.

import { all, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { texts } from "../site/settings.js";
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
    picker.hidden = input !== form.active;
    for (const option of all(picker, "[data-option]")) {
      option.setAttribute("aria-pressed", String(option.dataset.option === form.value(input)));
    }
  }
  const prompt = sheet.querySelector("[data-picker]:not([hidden]) .ks-ref-prompt");
  showRanks(one(felt, ".ks-ref-ranks"), form.active, prompt?.id ?? "");
  const announcer = one(felt, "[data-announce]");
  const text = prompt?.textContent ?? "";
  if (announcer.textContent !== text) announcer.textContent = text;
  // The key that was pressed may have left with its picker.
  if (felt.contains(focused) && focused?.closest("[hidden]")) {
    const keys = all(felt, "[data-option], [data-rank]");
    keys.find((key) => !key.closest("[hidden]"))?.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLElement} ranks
 * @param {Input | undefined} input
 * @param {string} promptId
 */
function showRanks(ranks, input, promptId) {
  ranks.hidden = !input?.most;
  ranks.setAttribute("aria-labelledby", promptId);
  one(ranks, "[data-option]").hidden = !input?.may_be_empty;
  one(ranks, "[data-remove]").hidden = (input?.most ?? 1) === 1;
}

/**
 * @param {HTMLElement} picker
 * @param {Form} form
 * @param {Input} input
 */
function valueHtml(picker, form, input) {
  const value = form.value(input);
  if (value && input.options) {
    const label = one(picker, `[data-option="${value}"]`).textContent ?? "";
    return tag("span", { class: "ks-ref-chosen" }, escaped(label));
  }
  if (value === EMPTY) return tag("span", { class: "ks-ref-gap" }, escaped(texts.referee_empty));
  const cards = form
    .ranks(input)
    .map((rank) => tag("span", { class: "ks-ref-card", "data-face": rank }, `${escaped(rank)} `));
  const unset = tag("span", { class: "ks-unseen" }, escaped(texts.referee_unset));
  const missing = Math.max(0, (input.least ?? 1) - cards.length);
  return cards.join("") + tag("span", { class: "ks-ref-gap" }, unset).repeat(missing);
}
