// The steps of Learn, and which of them are on this reader's way.

/** @import { Pointer, Scene } from "../types.js" */
/** @import { Setup } from "../game/types.js" */

/** @typedef {{id: string, rule: string, scene: Scene, line?: string, pointer?: Pointer}} Task */
/** @typedef {{title: string, rule: string | null, deals: boolean, tasks: Task[]}} Stop */

/**
 * What the `learn` macro gives.
 * @typedef {object} Course
 * @property {string} aim
 * @property {string} [aimEnd] for a game that is not won by having no cards
 * @property {Scene["view"]} picture
 * @property {Setup} setup
 * @property {string[]} expected the rules that the first game brings up when hints are followed
 * @property {Task[]} cards
 * @property {string[]} opening
 * @property {Stop[]} stops
 */

/**
 * @typedef {object} Step
 * @property {string} id a scenario's, or `aim`, `game`, `summary` or `finish`
 * @property {"aim" | "cards" | "opening" | "game" | "later" | "finish"} part
 * @property {Task} [task]
 * @property {Stop} [stop]
 */

/** @typedef {{done: Set<string>, met: string[]}} Progress */

export class Way {
  #course;

  /** @param {Course} course */
  constructor(course) {
    const { cards, opening, stops } = course;
    const dealingFirst = [...stops].sort((one, other) => Number(other.deals) - Number(one.deals));
    const tasks = dealingFirst.flatMap((stop) =>
      stop.tasks.map((task) => ({ id: task.id, task, stop })),
    );
    const before = opening.flatMap((id) => tasks.filter((each) => each.id === id));
    const after = tasks.filter(({ id }) => !opening.includes(id));
    this.#course = course;
    this.steps = /** @type {Step[]} */ ([
      { id: "aim", part: "aim" },
      ...cards.map((task) => ({ id: task.id, part: "cards", task })),
      ...before.map((each) => ({ ...each, part: "opening" })),
      { id: "game", part: "game" },
      { id: "summary", part: "game" },
      ...after.map((each) => ({ ...each, part: "later" })),
      { id: "finish", part: "finish" },
    ]);
  }

  /** @param {string | null} id */
  step(id) {
    return this.steps.find((step) => step.id === id);
  }

  /**
   * Whether a stop's rule came up before or in the first game. Dealing is never learnt by playing.
   * @param {Stop} stop
   * @param {string[]} met
   */
  isMet(stop, met) {
    const isOpening = stop.tasks.some(({ id }) => this.#course.opening.includes(id));
    return !stop.deals && (isOpening || met.includes(stop.rule ?? ""));
  }

  /**
   * The steps that the reader is led through. One who has gone aside stays there to the stop's end.
   * @param {Progress} progress
   * @param {Step} [here]
   */
  taken({ done, met }, here) {
    const isAhead = !done.has("game") && !["later", "finish"].includes(here?.part ?? "");
    const known = isAhead && here?.id !== "summary" ? this.#course.expected : met;
    return this.steps.filter(({ part, stop }) => {
      if (part === "cards") return here?.part === "cards";
      if (part !== "later" || !stop) return true;
      return !this.isMet(stop, known) || (here?.part === "later" && here.stop === stop);
    });
  }

  /**
   * @param {Progress} progress
   * @param {Step} here
   * @param {boolean} skipsDone false for a reader who is going through it all again
   */
  after(progress, here, skipsDone) {
    const steps = this.taken(progress, here);
    const ahead = steps.slice(steps.indexOf(here) + 1);
    return ahead.find(({ id }) => !skipsDone || !progress.done.has(id)) ?? this.#last;
  }

  /**
   * Where a reader who comes back goes on. The aim is not shown again to one who has begun.
   * @param {Progress} progress
   */
  firstUndone(progress) {
    return this.after(progress, this.steps[0], true);
  }

  get #last() {
    return this.steps[this.steps.length - 1];
  }
}
