// A question on stage is answered once its task is solved, in the words of the question's page.

import { fromHtml, one } from "../dom.js";
import { showVerdicts } from "../question/main.js";

/**
 * @param {HTMLElement} scenario
 * @param {HTMLElement} verdicts the page's answers, under every house rule that changes them
 */
export function answerWhenSolved(scenario, verdicts) {
  verdicts.removeAttribute("aria-live");
  verdicts.removeAttribute("data-feature");
  showVerdicts(verdicts);
  // With no engine the written solution stands in for the task.
  one(scenario, ".ks-solution").append(verdicts.cloneNode(true));
  const place = fromHtml('<div class="ks-answered" aria-live="polite"></div>');
  one(scenario, ".ks-response").append(place);
  new MutationObserver(() => {
    const isSolved = scenario.dataset.state === "solved";
    if (isSolved === place.hasChildNodes()) return;
    place.replaceChildren(...(isSolved ? [verdicts] : []));
    if (isSolved) place.scrollIntoView({ block: "nearest" });
  }).observe(scenario, { attributeFilter: ["data-state"] });
}
