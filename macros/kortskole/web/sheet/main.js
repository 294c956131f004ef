// A sheet to print: it follows the house rules, and its QR code carries them.

import { payloadsInAddress, reloadForOtherTasks } from "../classroom/fragment.js";
import { all, closest, one } from "../dom.js";
import { withHouseRules } from "../sharing/link.js";
import { qrSvg } from "../sharing/qr.js";
import { showConditionals } from "../site/conditionals.js";
import { houseRules } from "../site/house-rules.js";
import { nameOf, rulesNames, withName } from "../site/rules-name.js";
import { AnswerKey } from "./answer-key.js";
import { OwnSheet } from "./own-sheet.js";

/** @param {HTMLElement} root */
export function start(root) {
  root.addEventListener("click", ({ target }) => {
    if (closest(target, "[data-print]:not([aria-disabled=true])")) print();
  });
  const isWorksheet = Boolean(root.querySelector(".ks-key"));
  if (isWorksheet) reloadForOtherTasks();
  const payloads = isWorksheet && payloadsInAddress();
  if (!payloads) return followHouseRules(root, isWorksheet);
  const sheet = new OwnSheet(root, payloads);
  root.addEventListener("click", ({ target }) => closest(target, "[data-retry]") && sheet.fill());
  return sheet.fill();
}

/**
 * @param {HTMLElement} root
 * @param {boolean} hasKey
 */
function followHouseRules(root, hasKey) {
  const game = root.dataset.game ?? "";
  const key = hasKey ? new AnswerKey(root, game) : undefined;
  const follow = () => {
    showConditionals(root, [game]);
    key?.follow();
  };
  houseRules.addEventListener("change", follow);
  // It follows each change of the rules too.
  rulesNames.addEventListener("change", () => showNameAndCode(root, game));
  follow();
  root.addEventListener("click", ({ target }) => {
    if (closest(target, "[data-retry]")) key?.follow();
  });
  return showNameAndCode(root, game);
}

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
async function showNameAndCode(root, game) {
  for (const heading of all(root, "[data-rules-name]")) heading.textContent = nameOf(game);
  const page = new URL(root.dataset.address ?? "", location.href);
  one(root, "[data-written]").textContent = page.host + page.pathname;
  const code = await qrSvg(withName(withHouseRules(page), game).href);
  one(root, ".ks-kit-qr").innerHTML = code;
}
