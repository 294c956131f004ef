// The page that a teacher's link opens.

import { Stage } from "../classroom/stage.js";
import { one } from "../dom.js";
import { Scenario } from "../lesson/scenario.js";
import { withQueries } from "../site/address.js";
import { writtenFor } from "../site/house-rules.js";
import { settings, siteUrl } from "../site/settings.js";
import { ownTask } from "./own.js";

/** @param {HTMLElement} root */
export function start(root) {
  const stage = new Stage(root);
  const open = () => show(root, stage, location.hash.slice(1));
  // A link that is pasted over another loads nothing. The skip link's is a place on the page.
  window.addEventListener("hashchange", () => isPlace() || open());
  if (isPlace()) stage.close();
  else open();
}

function isPlace() {
  return Boolean(document.getElementById(location.hash.slice(1)));
}

/**
 * @param {HTMLElement} root
 * @param {Stage} stage
 * @param {string} payload
 */
function show(root, stage, payload) {
  const notice = one(root, ".ks-left-out");
  notice.textContent = "";
  if (!payload) return stage.close();
  const edit = root.querySelector("[data-edit]");
  if (edit instanceof HTMLAnchorElement) edit.hash = `task=${payload}`;
  stage.find(
    () => ownTask(payload),
    (element, opening) => {
      const { game, rules = {} } = opening;
      const rule = settings.rules[element.dataset.rule ?? ""] ?? settings.games[game].rules;
      const onward = withQueries(siteUrl(rule), { rules: writtenFor(game, rules) });
      one(element, "[data-control=next]").setAttribute("href", onward.href);
      new Scenario(element, {}, opening);
    },
    (message) => {
      stage.close();
      notice.textContent = message;
    },
  );
}
