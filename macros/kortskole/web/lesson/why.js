// "Why?" opens the rule's text in place, so that the reader stays at the table.

import { all, closest, fromHtml, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { isThisPage, query, withQueries } from "../site/address.js";
import { showConditionals } from "../site/conditionals.js";
import { settings, texts } from "../site/settings.js";

export function startWhy() {
  const intercept = (/** @type {MouseEvent} */ event) => {
    const link = closest(event.target, ".ks-why");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open(link).catch(() => location.assign(link.href));
  };
  document.addEventListener("click", intercept);
}

/** @param {HTMLAnchorElement} link */
async function open(link) {
  const page = isThisPage(link) ? document : await fetched(link.href);
  const heading = one(page, link.hash);
  /** @type {string[]} */
  const allowed = JSON.parse(link.dataset.allowed ?? "[]");
  const lesson = isThisPage(link)
    ? link.hash
    : withQueries(link.href, { rules: query("rules") }).href;
  const footer = [
    tag("a", { href: lesson }, escaped(texts.go_to_lesson)),
    tag(
      "button",
      { type: "button", class: "ks-control ks-next", autofocus: "" },
      escaped(texts.close),
    ),
  ];
  const parts = [
    tag("h2", { id: "why-title" }, escaped(heading.textContent ?? "")),
    tag("div", {}, proseUnder(heading, link.href)),
    ...allowed.map((text) => tag("p", { class: "ks-house-rule" }, escaped(text))),
    tag("p", { class: "ks-dialog-footer" }, footer.join("")),
  ];
  const attributes = { class: "ks-dialog md-typeset", "aria-labelledby": "why-title" };
  const dialog = /** @type {HTMLDialogElement} */ (
    fromHtml(tag("dialog", attributes, tag("div", {}, parts.join(""))))
  );
  const { game, playedBy } = link.dataset;
  showConditionals(
    dialog,
    game ? [game] : Object.keys(settings.games),
    playedBy && JSON.parse(playedBy),
  );
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || closest(target, "a, button")) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * What stands between a heading and its table.
 * @param {HTMLElement} heading
 * @param {string} base the address of the heading's page
 */
function proseUnder(heading, base) {
  const prose = document.createElement("div");
  let element = heading.nextElementSibling;
  while (element && !element.matches(".ks-lessons, h1, h2, h3")) {
    prose.append(element.cloneNode(true));
    element = element.nextElementSibling;
  }
  for (const link of all(prose, "a[href]")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", base).href);
  }
  return prose.innerHTML;
}
