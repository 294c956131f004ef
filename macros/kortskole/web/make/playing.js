// The teacher plays: the move to ask about, a goal's solution, or a game to show.

import { one } from "../dom.js";
import { tag, withCards } from "../html.js";
import { pageTable } from "../lesson/page-table.js";
import { settings, texts } from "../site/settings.js";
import { enable, tell } from "./editor.js";
import { words } from "./page.js";

/** @import { Intent } from "../table/gestures.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Rehearsed } from "./types.js" */

/** @param {Editor} editor */
export async function showPlaying(editor) {
  const { ask } = editor.draft;
  const rehearsed = ask && ask !== "fits" && (await editor.ask("rehearse"));
  // Back or another tab may lead here after the table or the question has changed.
  if (!rehearsed || rehearsed.fault) editor.go("ask", true);
  else new Playing(editor, rehearsed);
}

class Playing {
  #editor;
  #screen;
  #table;
  #now;
  #isOneMove;
  #isOpen = true;

  /**
   * @param {Editor} editor
   * @param {Rehearsed} now
   */
  constructor(editor, now) {
    const { ask } = editor.draft;
    this.#editor = editor;
    this.#now = now;
    this.#isOneMove = ask === "allowed" || ask === "turn";
    this.#screen = editor.show("play", {
      back: () => editor.go("ask"),
      undo: () => this.#inTurn(() => this.#undo()),
      wait: () => this.#table.intend({ action: "wait" }),
      aim: ({ dataset }) => this.#inTurn(() => this.#aim(dataset.word ?? "")),
      next: () => this.#inTurn(async () => this.#showStory()),
    });
    editor.onLeave = () => {
      this.#isOpen = false;
    };
    one(this.#screen, "h2").textContent = words[`play_${ask}`];
    this.#table = pageTable(this.#screen, {
      view: now.view,
      isOpen: () => this.#isOpen,
      act: (intent) => this.#act(intent),
    });
    this.#table.answer.invite(texts.how_to_move);
    this.#draw();
  }

  /** @param {() => Promise<unknown>} job waits for the cards that are moving */
  #inTurn(job) {
    this.#table.enqueue(async () => this.#isOpen && job());
  }

  /** @param {Intent} intent */
  async #act(intent) {
    const editor = this.#editor;
    this.#now = await editor.ask("rehearse", { action: intent.action });
    const { moves } = this.#now;
    if (this.#isOneMove && moves.length > 0) {
      editor.save({ moves, teaches: "" });
      return editor.go("words");
    }
    if (!this.#isOneMove) editor.save({ moves });
    this.#draw();
    await this.#table.showReply(this.#now, intent);
  }

  async #undo() {
    const editor = this.#editor;
    editor.save({ moves: editor.draft.moves.slice(0, -1) });
    this.#now = await editor.ask("rehearse");
    this.#table.surface.pick([]);
    this.#draw();
    await this.#table.showReply({ ...this.#now, answer: { kind: "note", text: texts.undone } });
  }

  /** @param {string} goal */
  async #aim(goal) {
    const editor = this.#editor;
    if (goal !== editor.draft.goal) editor.save({ goal, teaches: "" });
    tell(this.#screen, words.proving, "note");
    const { fault } = await editor.prove();
    if (fault) tell(this.#screen, fault);
    else editor.go("words");
  }

  #showStory() {
    const { story } = this.#now;
    const steps = (/** @type {typeof story} */ each) =>
      JSON.stringify(each?.steps.map((step) => step.do));
    // The same game keeps its notes and its stretch.
    if (steps(story) !== steps(this.#editor.draft.story)) this.#editor.save({ story });
    this.#editor.go("story");
  }

  #draw() {
    const [screen, { moves, mayWait, aims, story }] = [this.#screen, this.#now];
    const isExample = this.#editor.draft.ask === "example";
    const hadFocus = one(screen, "[data-job=wait]") === document.activeElement;
    one(screen, "[data-job=undo]").hidden = this.#isOneMove;
    one(screen, "[data-job=wait]").hidden = !mayWait;
    one(screen, "[data-job=next]").hidden = !isExample;
    if (hadFocus && !mayWait) one(screen, "h2").focus({ preventScroll: true });
    enable(screen, "undo", moves.length > 0);
    enable(screen, "next", Boolean(story));
    const buttons = aims.map(({ word, text }) => {
      const data = { "data-job": "aim", "data-word": word };
      const label = tag("span", {}, withCards(text, settings.cardNames));
      return tag("button", { type: "button", class: "ks-control ks-choice", ...data }, label);
    });
    one(screen, ".ks-make-aims").hidden = aims.length === 0;
    one(screen, ".ks-make-aims div").innerHTML = buttons.join("");
    tell(screen, "");
  }
}
