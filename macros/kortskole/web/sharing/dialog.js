// The Share dialog: a link to copy or send, its QR code, and a scenario's ways into a classroom.

import { closest, fromHtml, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { withQueries } from "../site/address.js";
import { texts } from "../site/settings.js";
import { copy } from "./copy.js";
import { symbol } from "./icons.js";
import { inThisLanguage } from "./link.js";
import { qrSvg } from "./qr.js";

/**
 * @param {object} shared
 * @param {string | URL} shared.url is shared as it is: see `withHouseRules`
 * @param {string} shared.title
 * @param {string} [shared.scenario] its id, to offer the projector and an iframe too
 */
export function openShare({ url, title, scenario }) {
  const link = new URL(url, location.href);
  const canSend = "share" in navigator;
  const buttons = [
    button("copy", symbol("copy"), texts.share_copy, {
      class: "ks-control ks-next",
      autofocus: "",
    }),
    canSend ? button("send", symbol("share"), texts.share_send) : "",
  ];
  const dialog = openDialog("ks-dialog ks-share-dialog", texts.share, [
    tag("h2", {}, escaped(texts.share)),
    closeButton(),
    tag("p", { class: "ks-share-title" }, escaped(title)),
    tag("div", { class: "ks-share-code" }),
    field("link", texts.share_link, link.href, 2),
    tag("div", { class: "ks-controls" }, buttons.join("")),
    status("link", rulesNote(link)),
    scenario ? forTheClassroom(link, title, scenario) : "",
  ]);

  /** @type {Record<string, () => unknown>} */
  const jobs = {
    copy: () => copyField(dialog, "link", texts.share_copied),
    "copy-embed": () => copyField(dialog, "embed", texts.share_embed_copied),
    enlarge: () => fillScreen(one(dialog, ".ks-share-qr > span").innerHTML, title, link),
    send: () =>
      navigator.share({ title, url: link.href }).catch(({ name }) => {
        // Closing the device's sheet is no fault.
        if (name !== "AbortError") say(dialog, "link", texts.share_not_sent);
      }),
  };
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) target.select();
    jobs[closest(target, "[data-job]")?.dataset.job ?? ""]?.();
  });
  showCode(one(dialog, ".ks-share-code"), link);
}

/** @param {URL} link */
function rulesNote(link) {
  const rules = link.searchParams.get("rules");
  if (rules === null) return "";
  return rules === "usual" ? texts.share_usual_rules : texts.share_house_rules;
}

/**
 * @param {HTMLElement} place
 * @param {URL} link
 */
async function showCode(place, link) {
  try {
    const code = tag("span", {}, await qrSvg(link.href));
    const caption = tag("small", {}, symbol("enlarge") + escaped(texts.share_enlarge));
    const attributes = { type: "button", class: "ks-share-qr", "data-job": "enlarge" };
    place.innerHTML = tag("button", attributes, code + caption);
  } catch {
    place.textContent = texts.share_no_code;
  }
}

/**
 * @param {string} code
 * @param {string} title
 * @param {URL} link
 */
function fillScreen(code, title, link) {
  const dialog = openDialog("ks-qr-screen", texts.share_code, [
    tag("h2", {}, escaped(title)),
    closeButton(),
    code,
    tag("p", {}, escaped(link.href)),
  ]);
  dialog.addEventListener("click", () => dialog.close());
}

/**
 * @param {URL} link
 * @param {string} title
 * @param {string} scenario
 */
function forTheClassroom({ searchParams }, title, scenario) {
  const queries = { scenario, step: searchParams.get("step"), rules: searchParams.get("rules") };
  const [projector, embed] = ["projector/", "embed/"].map(
    (page) => withQueries(inThisLanguage(page), queries).href,
  );
  const style = "width:100%;max-width:720px;border:0";
  const frame = tag("iframe", { src: embed, title, height: 640, style, loading: "lazy" });
  const embedding = [
    tag("summary", {}, symbol("embed") + escaped(texts.share_embed)),
    field("embed", texts.share_embed_code, frame.replaceAll("&#38;", "&amp;"), 4),
    button("copy-embed", symbol("copy"), texts.share_embed_copy),
    status("embed", texts.share_embed_how),
  ];
  return (
    tag(
      "a",
      { class: "ks-share-way", href: projector },
      symbol("projector") + escaped(texts.share_projector),
    ) + tag("details", { class: "ks-share-embed" }, embedding.join(""))
  );
}

/**
 * @param {HTMLElement} dialog
 * @param {string} name
 * @param {string} done
 */
async function copyField(dialog, name, done) {
  const text = /** @type {HTMLTextAreaElement} */ (one(dialog, `[name=${name}]`));
  const copied = await copy(text);
  say(dialog, name, copied ? done : texts.share_copy_by_hand, copied);
}

/**
 * @param {HTMLElement} dialog
 * @param {string} name
 * @param {string} text
 */
function say(dialog, name, text, wentWell = false) {
  const line = one(dialog, `[data-about=${name}]`);
  line.textContent = text;
  line.dataset.tone = wentWell ? "good" : "warning";
}

/**
 * @param {string} classes
 * @param {string} label
 * @param {string[]} parts
 */
export function openDialog(classes, label, parts) {
  const attributes = { class: `${classes} md-typeset`, "aria-label": label };
  const dialog = /** @type {HTMLDialogElement} */ (
    fromHtml(tag("dialog", attributes, tag("div", {}, parts.join(""))))
  );
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || closest(target, "[data-job=close]")) dialog.close();
  });
  // The page behind has keys of its own: the theme's turn the page, and a projector's step.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} job
 * @param {string} picture
 * @param {string} text
 * @param {Record<string, string>} [attributes]
 */
function button(job, picture, text, attributes = {}) {
  const usual = { type: "button", class: "ks-control", "data-job": job };
  return tag("button", { ...usual, ...attributes }, picture + escaped(text));
}

export function closeButton() {
  const attributes = { class: "ks-share-close", "aria-label": texts.close, title: texts.close };
  return button("close", symbol("close"), "", attributes);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} text
 * @param {number} rows
 */
function field(name, label, text, rows) {
  return tag("textarea", { name, rows, readonly: "", "aria-label": label }, escaped(text));
}

/**
 * @param {string} name of the field that it speaks of
 * @param {string} text
 */
function status(name, text) {
  return tag("p", { role: "status", "data-about": name }, escaped(text));
}
