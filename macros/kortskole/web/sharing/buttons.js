// The Share buttons of questions, rule sections, scenarios and links marked `data-share`.

import { all, closest, fromHtml, one } from "../dom.js";
import { tag } from "../html.js";
import { isThisPage, pageOf, withQueries } from "../site/address.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { openShare } from "./dialog.js";
import { symbol } from "./icons.js";
import { inThisLanguage, withHouseRules } from "./link.js";

/** A game's page has dozens, and copying is quicker than parsing. */
const BUTTON = fromHtml(
  tag("button", { type: "button", class: "ks-share", "aria-haspopup": "dialog" }, symbol("share")),
);

export function addShareButtons() {
  const page = pageOf(location);
  const questions = inThisLanguage("faq/").href;
  const question = document.querySelector("article h1");
  if (page.startsWith(questions) && page !== questions && question) shareHeading(question, page);

  const sections = new Set([...Object.values(settings.rules), ...Object.keys(settings.sections)]);
  for (const url of [...sections].map(siteUrl).filter(isThisPage)) {
    const heading = document.getElementById(url.hash.slice(1));
    if (heading) shareHeading(heading, url);
  }
  for (const root of all(document, ".ks-lessons > .ks-scenario")) {
    if (!closest(root, "[data-feature]")) shareScenario(root);
  }
  for (const link of all(document, "a[data-share]")) {
    const title = link.dataset.share || textOf(link);
    const share = () => openShare({ url: withHouseRules(link.getAttribute("href") ?? ""), title });
    link.after(button(named(title), texts.share, share));
  }
}

/**
 * @param {Element} heading
 * @param {string | URL} address
 */
function shareHeading(heading, address) {
  const title = textOf(heading);
  // Or else a screen reader would read the button as part of the heading.
  heading.setAttribute("aria-label", title);
  const share = () => openShare({ url: withHouseRules(address), title });
  heading.prepend(button(named(title), texts.share, share));
}

/**
 * Under the buttons, where it takes no room from the table.
 * @param {HTMLElement} root
 */
function shareScenario(root) {
  const share = () => {
    const scenario = root.id;
    const step = Number(root.dataset.step) || null;
    const task = textOf(one(root, ".ks-task-text"));
    const title = step ? `${task} (${texts.share_step} ${step})` : task;
    const url = withQueries(pageOf(location), { scenario, step: step ? `${step}` : null });
    openShare({ url: withHouseRules(url), title, scenario });
  };
  const word = root.dataset.mode === "steps" ? texts.share_this_step : texts.share_this_task;
  const extras = fromHtml(tag("div", { class: "ks-extras" }));
  extras.append(button(word, word, share));
  one(root, ".ks-controls").after(extras);
}

/**
 * The style sheet shows its word, so that what copies a heading's text does not get it too.
 * @param {string} label
 * @param {string} word
 * @param {() => void} share
 */
function button(label, word, share) {
  const element = document.importNode(BUTTON, true);
  element.setAttribute("aria-label", label);
  element.dataset.word = word;
  element.addEventListener("click", share);
  return element;
}

/** @param {string} title */
function named(title) {
  return `${texts.share}: ${title}`;
}

/** @param {Element} element */
function textOf(element) {
  return (element.textContent ?? "").replace(/\s+/g, " ").trim();
}
