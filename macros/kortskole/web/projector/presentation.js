// A scenario that the engine plays a step at a time, though the class may try its own moves too.

import { nextAction } from "../classroom/solution.js";
import { Attempt } from "../lesson/attempt.js";
import { pageTable } from "../lesson/page-table.js";
import { Panel } from "../lesson/panel.js";
import { texts } from "../site/settings.js";
import { showAsked } from "../table/finger.js";
import { morph } from "../table/motion.js";

/** @import { Answer, Scene } from "../types.js" */
/** @import { Opening } from "../lesson/scenario.js" */
/** @import { Intent } from "../table/gestures.js" */

/** The characters that fit beside the table. */
const ROOM = 140;

export class Presentation {
  #lesson;
  #look;
  #attempt;
  #table;
  #panel;
  #onScene;
  /** What each step so far said, and how many actions it took.
   * @type {{answer: Answer, actions: number}[]} */
  #steps = [];

  /**
   * @param {HTMLElement} root
   * @param {Opening} opening
   * @param {(scene: Scene) => void} onScene
   */
  constructor(root, { game, scene, lesson, rules, look }, onScene) {
    this.#lesson = lesson ?? root.id;
    this.#look = look;
    this.#onScene = onScene;
    this.#attempt = new Attempt(this.#lesson, game, scene, rules);
    this.#table = pageTable(root, {
      view: scene.view,
      isOpen: () => !this.#scene.solved,
      act: (intent) => this.#act(intent),
    });
    this.#panel = new Panel(root, scene, false, (_, choice) => {
      if (choice) this.#table.intend({ action: `choose ${choice}` });
    });
    this.#table.answer.invite(texts.kit_held_back);
    this.#showScene();
    this.#table.enqueue(async () => {
      if (await this.#attempt.preview()) await this.#rewind();
      await this.#attempt.follow();
      await this.#rewind();
    });
  }

  /** Whether a press now would go past the end, or back past the beginning. */
  get edges() {
    return { atEnd: this.#scene.solved, atStart: this.#steps.length === 0 && !this.#step };
  }

  forward() {
    this.#table.enqueue(async () => {
      if (!this.#scene.state) await this.#attempt.follow();
      if (this.#scene.solved) return;
      const action = await nextAction(this.#lesson, this.#scene);
      if (!action) return this.#table.answer.say({ kind: "out_of_reach", text: texts.kit_astray });
      this.#table.surface.pick([]);
      await this.#act({ action });
      // A whole pile is dealt in one step.
      const repeats = this.#scene.view.taps.some((tap) => tap.repeats && tap.action === action);
      while (repeats && (await nextAction(this.#lesson, this.#scene)) === action) {
        await this.#act({ action }, true);
      }
    });
  }

  back() {
    this.#table.enqueue(async () => {
      if (this.#step) return this.#act({ action: `step ${this.#step - 1}` });
      for (let left = this.#steps.pop()?.actions ?? 0; left > 0; left--) this.#attempt.undo();
      await this.#rewind();
    });
  }

  restart() {
    this.#table.enqueue(async () => {
      this.#steps = [];
      this.#attempt.restart();
      await this.#rewind();
    });
  }

  /** @param {number} step of a worked example; one past its end gives the last */
  showStep(step) {
    const last = this.#scene.step?.[1];
    if (last) this.#table.enqueue(() => this.#act({ action: `step ${Math.min(step, last)}` }));
  }

  get #scene() {
    return this.#attempt.now.scene;
  }

  get #step() {
    return this.#scene.step?.[0] ?? 0;
  }

  /**
   * @param {Intent} intent
   * @param {boolean} [continues] whether it belongs to the step before
   */
  async #act(intent, continues = false) {
    const before = this.#attempt.now;
    const { reply } = await this.#attempt.act(intent.action);
    // The class is told what happened too, and not just the takeaway, if there is room.
    const text = `${reply.answer.earlier} ${reply.answer.text}`.trim();
    const answer = text.length > ROOM ? reply.answer : { ...reply.answer, earlier: "", text };
    if (this.#attempt.now !== before && !reply.step) {
      const earlierActions = continues ? (this.#steps.pop()?.actions ?? 0) : 0;
      this.#steps.push({ answer, actions: earlierActions + 1 });
    }
    await this.#table.showReply(
      { ...reply, answer, frames: continues ? [] : reply.frames },
      intent,
    );
    this.#showScene();
  }

  async #rewind() {
    const { answer, surface } = this.#table;
    const said = this.#steps.at(-1)?.answer;
    surface.pick([]);
    if (said) answer.say(said);
    else answer.invite(texts.kit_held_back);
    this.#showScene();
    await morph(surface, this.#scene.view);
    this.#showAsked();
  }

  #showScene() {
    this.#panel.showScene(this.#scene, false);
    this.#showAsked();
    this.#onScene(this.#scene);
  }

  #showAsked() {
    if (this.#look) showAsked(this.#table.surface, this.#scene.solved ? null : this.#look);
  }
}
