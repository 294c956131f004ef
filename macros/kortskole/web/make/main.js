// The page where a teacher makes a task.

import { closest } from "../dom.js";
import * as engine from "../engine/client.js";
import { unpack } from "../site/packed.js";
import { madeTasks, readTask } from "../task/own.js";
import { showAsking } from "./asking.js";
import { showDone } from "./done.js";
import { findDraft, newId } from "./drafts.js";
import { Editor } from "./editor.js";
import { showLaying } from "./laying.js";
import { words } from "./page.js";
import { showPlaying } from "./playing.js";
import { listenAtStart, listTasks } from "./start.js";
import { showStory } from "./story.js";
import { showTrying, showWriting } from "./writing.js";

/** A draft from a long game, when unpacked. */
const MOST_BYTES = 60_000;

/** @type {Record<string, (editor: Editor) => Promise<void>>} */
const SCREENS = {
  table: showLaying,
  ask: showAsking,
  play: showPlaying,
  story: showStory,
  words: showWriting,
  try: showTrying,
  done: showDone,
};

/** @param {HTMLElement} root */
export function start(root) {
  /** @type {Editor} */
  const editor = new Editor(root, () => route(editor));
  engine.start();
  listenAtStart(editor);
  // Any other fragment is a place on the page, such as the skip link's.
  window.addEventListener("popstate", () => /^$|=/.test(location.hash) && editor.refresh(true));
  window.addEventListener("storage", ({ key }) => key?.includes("task") && follow(editor));
  root.addEventListener("click", ({ target }) => {
    if (closest(target, "[data-retry]")) editor.refresh(false);
  });
  // The second half of a double click lands on the next screen, and would select all of the editor.
  root.addEventListener("mousedown", (event) => {
    if (event.detail > 1 && !closest(event.target, "input, select, textarea"))
      event.preventDefault();
  });
  editor.refresh(false);
}

/** @param {Editor} editor another tab has changed what is stored */
function follow(editor) {
  if (editor.root.dataset.screen === "start") return listTasks(editor);
  const stored = findDraft(editor.entry?.id);
  if (!stored || JSON.stringify(stored.draft) === JSON.stringify(editor.draft)) return;
  editor.entry = stored;
  // Making the link is itself a change, which would undo what the other tab has typed since.
  if (editor.root.dataset.screen === "done") editor.go("words", true);
  else editor.refresh(false);
}

/** @param {Editor} editor */
async function route(editor) {
  const named = new URLSearchParams(location.hash.slice(1));
  const [draft, from, payload] = ["draft", "from", "task"].map((name) => named.get(name));
  const [id, screen] = (draft ?? "").split("/");
  const entry = editor.find(id);
  listTasks(editor);
  if (!entry && from === null && payload === null) {
    editor.showStart();
    return editor.notify(id ? words.gone : "");
  }
  editor.wait();
  if (from !== null) return openTable(editor, from);
  if (payload !== null) return openTask(editor, payload);
  if (entry) editor.entry = entry;
  await (Object.hasOwn(SCREENS, screen) ? SCREENS[screen] : showLaying)(editor);
}

/**
 * @param {Editor} editor
 * @param {string} packed what "Make a task from here" has sent
 */
async function openTable(editor, packed) {
  const sent = await unpack(packed, MOST_BYTES)
    .then(JSON.parse)
    .catch(() => {
      throw new engine.Unreadable();
    });
  // It is kept only as the engine has read it.
  const { draft } = await editor.ask("lay", { draft: sent });
  editor.keep({ id: newId(), draft });
  editor.go("ask", true);
}

/**
 * @param {Editor} editor
 * @param {string} payload
 */
async function openTask(editor, payload) {
  const made = madeTasks().find((task) => task.payload === payload);
  const entry = findDraft(made?.draft);
  if (entry?.isDone) {
    editor.entry = entry;
  } else {
    const { draft } = await readTask(payload);
    // A draft that has been changed since is not overwritten.
    editor.keep({ id: made && !entry ? made.draft : newId(), draft });
  }
  editor.go("words", true);
}
