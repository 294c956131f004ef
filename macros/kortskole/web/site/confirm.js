// A question in the page, before something is done that cannot be undone.

import { fromHtml } from "../dom.js";
import { escaped, tag } from "../html.js";

/**
 * @param {string} question
 * @param {Record<string, string>} choices labels, by name
 * @param {string} safe the choice that loses nothing. It stands out, and Escape gives it.
 * @returns {Promise<string>} the name of the one that was chosen
 */
export function ask(question, choices, safe) {
  const buttons = Object.entries(choices).map(([value, label]) => {
    const look = `ks-control${value === safe ? " ks-next" : ""}`;
    return tag("button", { class: look, value, autofocus: value === safe && "" }, escaped(label));
  });
  const title = tag("h2", { id: "question-title" }, escaped(question));
  const form = tag("form", { method: "dialog", class: "ks-dialog-choices" }, buttons.join(""));
  const attributes = { class: "ks-dialog md-typeset", "aria-labelledby": "question-title" };
  const dialog = /** @type {HTMLDialogElement} */ (
    fromHtml(tag("dialog", attributes, tag("div", {}, title + form)))
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || safe);
    });
  });
}
