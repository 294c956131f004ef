// The task's words, once the engine has proved it, and trying it as a pupil.

import { all, one } from "../dom.js";
import { escaped, tag } from "../html.js";
import { mount } from "../lesson/mount.js";
import { settings } from "../site/settings.js";
import { showAsked } from "../table/finger.js";
import { Surface } from "../table/surface.js";
import { sendersMark } from "../task/own.js";
import { draftAt } from "./drafts.js";
import { drawTable, enable, field, tell } from "./editor.js";

/** @import { Editor } from "./editor.js" */
/** @import { Proved } from "./types.js" */

/** @param {Editor} editor */
export async function showWriting(editor) {
  const { ask } = editor.draft;
  if (!ask) return editor.go("ask", true);
  const proved = await editor.prove();
  const seen = proved.fault && (await editor.ask("lay"));
  const screen = editor.show("words", {
    back: () => editor.go({ fits: "ask", example: "story" }[ask] ?? "play"),
    try: () => editor.go("try"),
    next: () => editor.go("done"),
  });
  if (!proved.fault) return offerWords(editor, screen, proved);
  drawTable(screen, seen.seen ?? { ...seen.view, taps: [] });
  tell(screen, proved.fault);
  one(screen, ".ks-make-fields").hidden = true;
  for (const job of ["try", "next"]) enable(screen, job, false);
  one(screen, "[data-job=back]").classList.add("ks-next");
}

/**
 * A text that is left as it was suggested is not stored, so it follows the task and the language.
 * @param {Editor} editor
 * @param {HTMLElement} screen
 * @param {Proved} proved
 */
function offerWords(editor, screen, { scene, look, answer, suggested, teachable, rule }) {
  const view = { ...scene.view, buttons: [], taps: [], carries: [], picks: [] };
  const options = { view, cardNames: settings.cardNames, mayAnimate: () => false };
  const surface = new Surface(one(screen, ".ks-felt"), options);
  if (look) showAsked(surface, look);
  tell(screen, answer, "good");

  const rules = field(screen, "teaches");
  const ways = teachable.map(({ id, text }) => tag("option", { value: id }, escaped(text)));
  rules.innerHTML = ways.join("");
  rules.value = rule;
  const plain = {
    task: () => suggested,
    solved: () => teachable.find(({ id }) => id === rules.value)?.text ?? "",
  };
  const fill = () => {
    for (const name of /** @type {const} */ (["task", "solved"])) {
      field(screen, name).value = editor.draft[name] || plain[name]();
      field(screen, name).placeholder = plain[name]();
    }
  };
  const measure = () => {
    for (const box of all(screen, "textarea")) {
      const { length } = field(screen, box.getAttribute("name") ?? "").value;
      box.toggleAttribute("data-long", length > Number(box.dataset.room));
    }
  };
  for (const name of /** @type {const} */ (["task", "solved"])) {
    const box = field(screen, name);
    box.addEventListener("input", () => {
      editor.save({ [name]: box.value === plain[name]() ? "" : box.value });
      measure();
    });
    // So that typing replaces the suggestion.
    box.addEventListener("focus", () => editor.draft[name] || box.select());
  }
  rules.addEventListener("change", () => {
    editor.save({ teaches: rules.value });
    fill();
    measure();
  });
  fill();
  measure();
}

/** @param {Editor} editor */
export async function showTrying(editor) {
  const { fault, game, rule, scene, lesson, rules, look } = await editor.prove();
  if (fault) return editor.go("words", true);
  const screen = editor.show("try", {
    back: () => editor.go(editor.entry.isDone ? "done" : "words"),
  });
  const root = one(screen, ".ks-scenario");
  root.dataset.rule = rule;
  one(screen, ".ks-make-row").insertAdjacentHTML("beforeend", sendersMark());
  one(root, "[data-control=next]").setAttribute("href", draftAt(editor.entry.id, "done"));
  const scenario = mount(root, { game, scene, lesson, rules, look });
  editor.onLeave = () => scenario.leave();
  root.focus({ preventScroll: true });
}
