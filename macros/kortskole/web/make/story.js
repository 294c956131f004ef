// A played game as a worked example: its stretch, and a note on any step.

import { one } from "../dom.js";
import { call } from "../engine/client.js";
import { withCards } from "../html.js";
import { settings } from "../site/settings.js";
import { filled } from "../text.js";
import { drawTable, enable, field } from "./editor.js";
import { words } from "./page.js";

/** @import { Reply, Scene } from "../types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Story } from "./types.js" */

/** @param {Editor} editor */
export async function showStory(editor) {
  if (!editor.draft.story || editor.draft.ask !== "example") return editor.go("ask", true);
  /** @type {{lesson: object, scene: Scene}} */
  const { lesson, scene } = await editor.ask("story");
  const story = () => /** @type {Story} */ (editor.draft.story);
  const count = story().steps.length;
  let step = story().first;
  let drawn = -1;

  const change = (/** @type {Partial<Story>} */ changes) => {
    editor.save({ story: { ...story(), ...changes } });
    drawStretch(screen, story(), step);
  };
  const moveTo = (/** @type {number} */ wanted) => {
    step = Math.max(0, Math.min(wanted, count));
    field(screen, "step").value = `${step}`;
    field(screen, "say").value = story().steps[step - 1]?.say ?? "";
    drawStretch(screen, story(), step);
    // A slider that is dragged asks for many steps, and only the last is worked out.
    editor.run(async () => {
      if (drawn === step) return;
      drawn = step;
      /** @type {Reply} */
      const reply = await call({ call: "act", lesson, state: scene.state, action: `step ${step}` });
      const told = [reply.answer.earlier, reply.answer.text].join(" ");
      drawTable(screen, reply.view);
      one(screen, ".ks-make-told").innerHTML = withCards(told, settings.cardNames);
    });
  };
  const screen = editor.show("story", {
    earlier: () => moveTo(step - 1),
    later: () => moveTo(step + 1),
    first: () => change({ first: step, last: story().last > step ? story().last : count }),
    last: () => change({ last: step, first: story().first < step ? story().first : 0 }),
    anew: () => editor.go("play"),
    back: () => editor.go("ask"),
    next: () => editor.go("words"),
  });
  const [slider, note] = [field(screen, "step"), field(screen, "say")];
  slider.setAttribute("max", `${count}`);
  slider.addEventListener("input", () => moveTo(Number(slider.value)));
  note.addEventListener("input", () => {
    const noted = (/** @type {Story["steps"][number]} */ each, /** @type {number} */ at) =>
      at === step - 1 ? { ...each, say: note.value } : each;
    change({ steps: story().steps.map(noted) });
  });
  drawTable(screen, scene.view);
  moveTo(step);
}

/**
 * @param {HTMLElement} screen
 * @param {Story} story
 * @param {number} step
 */
function drawStretch(screen, { steps, first, last }, step) {
  const count = steps.length;
  const isInside = first < step && step <= last;
  enable(screen, "earlier", step > 0);
  enable(screen, "later", step < count);
  enable(screen, "first", step < count && step !== first);
  enable(screen, "last", step > 0 && step !== last);
  field(screen, "say").disabled = !isInside;
  const outside = step === first ? words.story_opening : words.story_outside;
  one(screen, ".ks-make-field b").textContent = isInside
    ? filled(words.story_note, { step })
    : outside;
  const stretch = filled(words.story_stretch, { first: first + 1, last, count });
  const line = one(screen, ".ks-make-stretch");
  if (line.textContent !== stretch) line.textContent = stretch;
}
