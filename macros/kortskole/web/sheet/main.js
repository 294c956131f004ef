// A sheet to print: it follows the house rules, and its QR code carries them.

import { closest, one } from "../dom.js";
import { withHouseRules } from "../sharing/link.js";
import { qrSvg } from "../sharing/qr.js";
import { showConditionals } from "../site/conditionals.js";
import { houseRules } from "../site/house-rules.js";
import { AnswerKey } from "./answer-key.js";

/** @param {HTMLElement} root */
export function start(root) {
  const game = root.dataset.game ?? "";
  const key = root.querySelector(".ks-key") && new AnswerKey(root, game);
  const follow = () => {
    showConditionals(root, [game]);
    showCode(root);
    key?.follow();
  };
  houseRules.addEventListener("change", follow);
  follow();
  root.addEventListener("click", ({ target }) => {
    if (closest(target, "[data-print]:not([aria-disabled=true])")) print();
    if (closest(target, "[data-retry]")) key?.follow();
  });
}

/** @param {HTMLElement} root */
async function showCode(root) {
  const page = new URL(root.dataset.address ?? "", location.href);
  one(root, "[data-written]").textContent = page.host + page.pathname;
  const code = await qrSvg(withHouseRules(page).href);
  one(root, ".ks-kit-qr").innerHTML = code;
}
