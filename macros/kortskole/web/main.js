import { closest } from "./dom.js";
import * as engine from "./engine/client.js";
import { startSections } from "./lesson/sections.js";
import { startWhy } from "./lesson/why.js";
import { startHouseRules } from "./site/house-rules.js";
import { startLanguageSwitch } from "./site/language.js";
import { startProgress } from "./site/progress.js";

startLanguageSwitch();
startHouseRules();
startProgress();

if (document.querySelector("[data-scenario]")) {
  engine.start();
  startSections();
  startWhy();
  document.addEventListener(
    "click",
    ({ target }) => closest(target, "[data-retry]") && engine.start(),
  );
}
