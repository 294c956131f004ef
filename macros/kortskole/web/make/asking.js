// Choosing what to ask, at the table as the pupil will see it.

import { all, one } from "../dom.js";
import { drawTable, tell } from "./editor.js";
import { words } from "./page.js";
import { newSeed } from "./seed.js";

/** @import { Editor } from "./editor.js" */
/** @import { Laid } from "./types.js" */

/** @param {Editor} editor */
export async function showAsking(editor) {
  /** @type {Laid} */
  const laid = await editor.ask("lay");
  const screen = editor.show("ask", {
    ask: ({ dataset }) => editor.run(() => choose(editor, dataset.ask ?? "")),
    back: () => editor.go("table"),
    deal: () =>
      editor.run(async () => {
        const dealt = await editor.ask("lay", { change: { seed: newSeed() } });
        editor.save(dealt.draft);
        draw(screen, dealt);
      }),
  });
  draw(screen, laid);
}

/**
 * @param {HTMLElement} screen
 * @param {Laid} laid
 */
function draw(screen, { view, seen, asks, fault, houseRules, isDealt }) {
  drawTable(screen, seen ?? { ...view, taps: [] });
  for (const button of all(screen, "[data-ask]")) {
    button.hidden = !asks.includes(button.dataset.ask ?? "");
  }
  one(screen, "[data-job=deal]").hidden = !isDealt;
  const rules = houseRules.length > 0 ? `${words.house_rules}: ${houseRules.join(" ")}` : "";
  one(screen, ".ks-make-rules").textContent = rules;
  tell(screen, fault?.text ?? "", asks.length > 0 ? "note" : "fault");
}

/**
 * @param {Editor} editor
 * @param {string} ask
 */
function choose(editor, ask) {
  const { draft } = editor;
  // The referee's verdict was about a move, so that need not be made again.
  const hasItsMove = ask === "allowed" && !draft.ask && draft.moves.length === 1;
  if (hasItsMove) editor.save({ ask });
  else if (ask !== draft.ask) editor.save({ ask, moves: [], goal: "", teaches: "" });
  if (ask === "example" && draft.story) editor.go("story");
  else editor.go(ask === "fits" || hasItsMove ? "words" : "play");
}
