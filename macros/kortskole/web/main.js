import { all, closest, one } from "./dom.js";
import { repliesInSight } from "./engine/cached.js";
import * as engine from "./engine/client.js";
import { startControls } from "./house/controls.js";
import { startSections } from "./lesson/sections.js";
import { startWhy } from "./lesson/why.js";
import { keepSite } from "./offline/keeping.js";
import { arrive } from "./sharing/arrival.js";
import { startBorrowedRules } from "./sharing/borrowed.js";
import { addShareButtons } from "./sharing/buttons.js";
import { floatNotices } from "./sharing/notices.js";
import { startClearing } from "./site/clearing.js";
import { startRulesInForce } from "./site/conditionals.js";
import { offerToGoOn } from "./site/go-on.js";
import { startHouseRules } from "./site/house-rules.js";
import { leaveForChosenLanguage, startLanguageSwitch } from "./site/language.js";
import { startProgress } from "./site/progress.js";
import { startRulesNames } from "./site/rules-name.js";
import { holdBackShortcuts } from "./site/shortcuts.js";
import { offerSpeechUnderTables, startSpeech } from "./site/speech.js";
import { tellOfUnsaved } from "./site/unsaved.js";

const { dataset } = document.documentElement;
// Safari could read these modules before it had all that they call, of which this came last.
if ("findLast" in []) {
  dataset.scripts = "running";
  if (!leaveForChosenLanguage() && arrive()) startPage();
}

function startPage() {
  const loaded = new Promise((resolve) => window.addEventListener("load", resolve));
  startLanguageSwitch();
  startHouseRules();
  startRulesNames();
  startControls();
  startBorrowedRules();
  startRulesInForce();
  startProgress();
  startClearing();
  tellOfUnsaved();
  offerToGoOn();
  startSpeech();
  startWhy();
  holdBackShortcuts();
  addShareButtons();
  offerSpeechUnderTables();
  floatNotices();
  document.addEventListener(
    "click",
    ({ target }) => closest(target, "[data-retry]") && engine.tryAgain(),
  );

  // The theme puts tables and code in boxes that scroll sideways, but only a mouse can reach them.
  loaded.then(() => {
    for (const box of all(document, ".md-typeset__scrollwrap, pre > code")) box.tabIndex = 0;
  });

  if (document.querySelector(".ks-lessons")) {
    engine.start(loaded.then(repliesInSight));
    startSections();
  } else if (document.querySelector(".ks-go-on")) engine.start(loaded);

  const script = one(document, "script[type=module]");
  const fail = (/** @type {unknown} */ error) => {
    dataset.scripts = dataset.engine = "failed";
    console.warn(error);
    // `first.js` fetches the page again, as it does for any other script.
    if (error instanceof TypeError) script.dispatchEvent(new Event("error"));
  };
  // What only a few pages have is loaded only by them.
  const features = all(document, "[data-feature]").map((root) =>
    import(`./${root.dataset.feature}/main.js`).then((feature) => {
      // The styles hide its controls until now, since they would do nothing.
      root.dataset.started = "";
      return feature.start(root);
    }, fail),
  );
  const panels = all(document, "[data-panel]").map((root) =>
    import("./house/panel.js").then(({ startPanel }) => startPanel(root), fail),
  );
  keepSite(Promise.all([loaded, ...features, ...panels]));
}
