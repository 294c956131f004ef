// A round on the page: people move when they like, and the computer when its clock says.

import { all, fromHtml, one } from "../dom.js";
import { filled, tag, withCards } from "../html.js";
import { isMistake } from "../lesson/attempt.js";
import { noteSlip } from "../site/learning.js";
import { settings, texts } from "../site/settings.js";
import { celebrate } from "../table/confetti.js";
import { renderTable } from "../table/render.js";
import { Table } from "../table/table.js";
import { Clock } from "./clock.js";
import { Coach } from "./coach.js";

/** @import { Answer } from "../types.js" */
/** @import { Intent } from "../table/gestures.js" */
/** @import { Round } from "./round.js" */
/** @import { Turn } from "./types.js" */

/** How long a refusal or a hint is safe from the news of the computer's moves. */
const READING = 4000;
/** The characters that fit in the answer. */
const ROOM = 115;

export class Match {
  #readingUntil = 0;
  /** What has been said since the reader last moved. @type {string[]} */
  #story = [];
  #isClosed = false;
  #hasMoved = false;
  #shownHeading = "";
  #coach;
  #table;
  #clock;
  #isRace;

  /**
   * @param {HTMLElement} root
   * @param {Round} round
   * @param {boolean} isRace
   */
  constructor(root, round, isRace) {
    this.root = root;
    this.round = round;
    this.#isRace = isRace;
    const { view, answer, countdown, over } = round.now;
    const { people, first } = round.saved.setup;
    root.dataset.people = `${people}`;
    one(root, ".ks-felt").prepend(fromHtml(renderTable(view, settings.cardNames)));
    this.#clock = new Clock(one(root, ".ks-curtain"), round.saved.pace);
    this.#table = new Table(root, view, {
      isOpen: () => !round.now.over && !this.#clock.isStopped,
      act: (intent) => this.#move(intent),
    });
    this.#table.answer.invite(people > 1 ? texts.game_two_people : texts.how_to_move);
    if (answer) this.#table.answer.say(answer);
    this.#coach = new Coach(this.#table.surface);
    const reading = this.#coach.follow(round.now, true);
    // A race that is taken up again must not run off with the reader.
    if (isRace && !first && !countdown && !over) this.#clock.pause();
    this.#carryOn(reading);
  }

  pause() {
    if (!this.#isRace || this.round.now.over || this.#clock.isPaused) return;
    const hadFocus = this.root.contains(document.activeElement);
    this.#clock.pause();
    if (hadFocus) one(this.root, "[data-control=game_resume]").focus({ preventScroll: true });
  }

  resume() {
    this.root.focus({ preventScroll: true });
    this.#clock.resume();
    const { setup } = this.round.saved;
    if (!this.round.now.countdown && (setup.clock || setup.people > 1)) {
      this.#clock.countDown(() => this.#carryOn());
    } else this.#carryOn();
  }

  hint() {
    this.#table.enqueue(async () => {
      if (this.#clock.isStopped || this.round.now.over) return;
      this.#clock.interrupt();
      await this.#table.hint(() => this.round.hints());
      this.#readingUntil = performance.now() + READING;
      this.#carryOn(this.round.saved.setup.clock && this.#isRace ? READING : 0);
    });
  }

  /** @param {boolean} isOn */
  switchCoach(isOn) {
    this.#table.enqueue(async () => {
      await this.round.switchCoach(isOn);
      this.#table.forgetHints();
      this.#carryOn(this.#coach.follow(this.round.now, true));
    });
  }

  /** Stop for good, since another game takes the table. */
  close() {
    this.#isClosed = true;
    this.#clock.pause();
  }

  /** @param {Intent} intent */
  async #move(intent) {
    const isReaders = !this.round.now.countdown;
    const turn = await this.round.move(intent.action);
    if (isReaders && turn.moves.length > 0) this.#hasMoved = true;
    if (isMistake(turn.answer) && this.round.saved.setup.people === 1)
      noteSlip(turn.answer?.rule ?? "");
    this.#story = [];
    this.#readingUntil = turn.answer?.kind === "refused" ? performance.now() + READING : 0;
    await this.#show(turn, turn.answer, intent);
  }

  /** @param {string} seen */
  async #computerMoves(seen) {
    if (this.#clock.isStopped) return;
    try {
      const turn = await this.round.computerMoves(seen);
      const isReading = this.#isRace && !turn.over && performance.now() < this.#readingUntil;
      await this.#show(turn, isReading ? null : turn.answer);
    } catch (error) {
      // Nobody else would set the computer going again.
      this.#carryOn(READING);
      throw error;
    }
  }

  /**
   * @param {Turn} turn
   * @param {Answer | null} answer
   * @param {Intent} [intent]
   */
  async #show(turn, answer, intent) {
    const before = answer?.kind === "note" && !this.#isRace ? this.#recent(answer.text) : undefined;
    if (turn.answer && turn.moves.length > 0) this.#log(turn.answer);
    if (answer && this.round.saved.setup.people > 1) this.#heading(answer.text, true);
    await this.#table.showReply({ ...turn, answer: answer && { ...answer, before } }, intent);
    this.#carryOn(this.#coach.follow(turn, Boolean(intent)));
    if (!turn.over || turn.moves.length === 0) return;
    if (turn.cheer) celebrate(this.#table.surface.felt);
    one(this.root, ".ks-next").focus({ preventScroll: true });
  }

  /**
   * Bring the page up to date, and set off whatever happens by itself.
   * @param {number} [extra] time for the reader before the computer's next move
   */
  #carryOn(extra) {
    const { state, over, countdown, computer, task, standing, nextRound } = this.round.now;
    const { seed, people, first } = this.round.saved.setup;
    this.root.dataset.state = over ? "solved" : "playing";
    for (const label of all(this.root, "[data-control=game_again] span"))
      label.textContent = nextRound ? texts.game_next_round : texts.game_again;
    // The news of the start covers the invitation, so the heading says how to begin.
    const isBeginning = this.#isRace && !this.#hasMoved && !countdown && !over;
    const ofFirst = over ? texts.learn_game : texts.learn_game_heading;
    const title = first ? ofFirst : filled(texts.game_deal, { seed });
    const usual = isBeginning && !first ? texts.game_begin : title;
    const { words } = this.#coach;
    const heading = words || task || standing.join(" · ") || usual;
    this.root.toggleAttribute("data-coaching", Boolean(words));
    if (people === 1 || over || countdown || words) this.#heading(heading, false);
    if (over || countdown || extra) this.#clock.interrupt();
    if (this.#isClosed || this.#clock.isStopped) return;
    if (countdown) this.#clock.countDown(() => this.#table.intend({ action: countdown }));
    else if (computer) {
      this.#clock.think(
        computer,
        () => this.#table.enqueue(() => this.#computerMoves(state)),
        extra,
      );
    }
  }

  /**
   * As much of the story so far as fits beside the news.
   * @param {string} news
   */
  #recent(news) {
    while (this.#story.length > 0 && [...this.#story, news].join(" ").length > ROOM)
      this.#story.shift();
    return this.#story.join(" ");
  }

  /** @param {Answer} answer */
  #log({ earlier, text }) {
    this.#story.push(text);
    const line = withCards(`${earlier} ${text}`.trim(), settings.cardNames);
    this.root.querySelector(".ks-log ol")?.prepend(fromHtml(tag("li", {}, line)));
  }

  /**
   * @param {string} text
   * @param {boolean} far whether it is a copy of the answer, turned to face the far end
   */
  #heading(text, far) {
    const heading = one(this.root, ".ks-task-text");
    // The same words would be read out again.
    if (text !== this.#shownHeading) heading.innerHTML = withCards(text, settings.cardNames);
    this.#shownHeading = text;
    heading.toggleAttribute("data-far", far);
    heading.setAttribute("aria-hidden", String(far));
  }
}
