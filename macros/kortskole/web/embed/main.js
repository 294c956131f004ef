// One scenario, for a frame in another site.

import { readChosen } from "../classroom/chosen.js";
import { Stage } from "../classroom/stage.js";
import { one } from "../dom.js";
import { Scenario } from "../lesson/scenario.js";
import { withHouseRules } from "../sharing/link.js";
import { siteUrl } from "../site/settings.js";

/** @param {HTMLElement} root */
export function start(root) {
  const stage = new Stage(root);
  const { task, step } = readChosen(root);
  if (!task) return stage.close();

  // The rest of the site would not fit in the frame.
  document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
  const more = withHouseRules(siteUrl(task.address)).href;
  one(root, "[data-more]").setAttribute("href", more);
  stage.show(task, (element) => {
    one(element, "[data-control=next]").setAttribute("href", more);
    const scenario = new Scenario(element);
    scenario.followHouseRules();
    if (step > 0) scenario.showStep(step);
  });
}
