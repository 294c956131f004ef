import { all, closest } from "./dom.js";
import * as engine from "./engine/client.js";
import { startSections } from "./lesson/sections.js";
import { startWhy } from "./lesson/why.js";
import { arrive } from "./sharing/arrival.js";
import { addShareButtons } from "./sharing/buttons.js";
import { floatNotices } from "./sharing/notices.js";
import { startHouseRules } from "./site/house-rules.js";
import { startLanguageSwitch } from "./site/language.js";
import { startProgress } from "./site/progress.js";

if (arrive()) startPage();

function startPage() {
  startLanguageSwitch();
  startHouseRules();
  startProgress();
  startWhy();
  addShareButtons();
  floatNotices();
  document.addEventListener(
    "click",
    ({ target }) => closest(target, "[data-retry]") && engine.start(),
  );

  // The theme puts each table of text in a box that scrolls sideways, but only a mouse can reach it.
  window.addEventListener("load", () => {
    for (const box of all(document, ".md-typeset__scrollwrap")) box.tabIndex = 0;
  });

  if (document.querySelector(".ks-lessons")) {
    engine.start();
    startSections();
  }

  // What only a few pages have is loaded only by them.
  for (const root of all(document, "[data-feature]")) {
    import(`./${root.dataset.feature}/main.js`).then(
      (feature) => feature.start(root),
      (error) => {
        document.documentElement.dataset.engine = "failed";
        console.warn(error);
      },
    );
  }
}
