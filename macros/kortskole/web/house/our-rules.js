// "Our rules": their name, their link and QR code, and their sheet.

import { closest, fromHtml, one, steadily } from "../dom.js";
import { tag } from "../html.js";
import { openShare } from "../sharing/dialog.js";
import { withQueries } from "../site/address.js";
import { writtenFor } from "../site/house-rules.js";
import { LONGEST_NAME, nameOf, rename, rulesNames, withName } from "../site/rules-name.js";
import { assetUrl, settings, siteUrl, texts } from "../site/settings.js";

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export function startOurRules(root, game) {
  const field = /** @type {HTMLInputElement} */ (one(root, "[data-name-rules]"));
  const sheet = root.querySelector("a[data-sheet]");
  const sheetPage = sheet?.getAttribute("href") ?? "";
  const show = () => {
    if (document.activeElement !== field || !document.hasFocus()) field.value = nameOf(game);
    sheet?.setAttribute("href", withName(sheetPage, game).href);
  };
  field.maxLength = LONGEST_NAME;
  field.addEventListener("input", () => steadily(field, () => rename(game, field.value)));
  field.addEventListener("keydown", ({ key, isComposing }) => {
    // At once, the same press would open the dialog.
    if (key === "Enter" && !isComposing) setTimeout(() => one(root, "[data-share-rules]").focus());
  });
  root.addEventListener("click", (event) => {
    if (closest(event.target, "[data-share-rules]")) share(game);
    if (closest(event.target, "[data-print-spare]")) printSpare(root);
    const here = closest(event.target, "[data-sheet]") && document.querySelector(".ks-rule-sheet");
    if (!here) return;
    event.preventDefault();
    print();
  });
  rulesNames.addEventListener("change", show);
  show();
}

/** @param {string} game */
function share(game) {
  const { name, rules } = settings.games[game];
  const url = withName(withQueries(siteUrl(rules), { rules: writtenFor(game) }), game);
  openShare({ url, title: `${name}: ${nameOf(game) || texts.house_ours}` });
}

/**
 * On a site with no page for the sheet, the panel's own stands in the article while it is printed.
 * @param {HTMLElement} root
 */
async function printSpare(root) {
  if (document.querySelector(".ks-spare-sheet")) return;
  const sheet = fromHtml(one(root, "template").innerHTML);
  const href = assetUrl("apart.css").href;
  const styles = fromHtml(tag("link", { rel: "stylesheet", href, media: "print" }));
  const isStyled = new Promise((resolve) => {
    for (const type of ["load", "error"]) styles.addEventListener(type, resolve);
  });
  sheet.classList.add("ks-spare-sheet");
  sheet.dataset.started = "";
  document.head.append(styles);
  one(document, "article").append(sheet);
  try {
    await Promise.all([isStyled, (await import("../sheet/main.js")).start(sheet)]);
    print();
  } finally {
    // A phone says that it has printed before it has read the page, so this waits for the reader.
    const leaving = new AbortController();
    const remove = () => {
      for (const each of [sheet, styles]) each.remove();
      leaving.abort();
    };
    for (const type of ["pointerdown", "keydown", "click"])
      document.addEventListener(type, remove, { capture: true, signal: leaving.signal });
  }
}
