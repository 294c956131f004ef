// A round on the page: people move when they like, and the computer when its clock says.

import { all, one } from "../dom.js";
import { withCards } from "../html.js";
import { isMistake } from "../lesson/attempt.js";
import { pageTable } from "../lesson/page-table.js";
import { noteSlip } from "../site/learning.js";
import { settings, texts } from "../site/settings.js";
import { filled } from "../text.js";
import { Clock } from "./clock.js";
import { Coach } from "./coach.js";
import { Log } from "./log.js";

/** @import { Answer } from "../types.js" */
/** @import { Intent } from "../table/gestures.js" */
/** @import { Round } from "./round.js" */
/** @import { Turn } from "./types.js" */

/** How long a refusal or a hint is safe from the news of the computer's moves. */
const READING = 4000;
/** The characters that fit in the answer. */
const ROOM = 115;
/** How long the computer leaves its move to the other tab, where the game is being played. */
const DEFERRING = 3000;
const FOR_TWO = `${texts.game_two_people} ${texts.game_two_open}`;

export class Match {
  isClosed = false;
  #readingUntil = 0;
  /** What has been said since the reader last moved. @type {string[]} */
  #story = [];
  /** The moves that have been answered, but may still be on their way over the table. */
  #answered = new WeakSet();
  #hasMoved = false;
  #shownHeading = "";
  #log;
  #coach;
  #table;
  #clock;
  #isRace;

  /**
   * @param {HTMLElement} root
   * @param {Round} round
   * @param {boolean} isRace
   * @param {boolean} isFollowing whether another tab has brought the game here
   */
  constructor(root, round, isRace, isFollowing) {
    this.root = root;
    this.round = round;
    this.#isRace = isRace;
    const { view, answer, countdown, over } = round.now;
    const { people, first } = round.saved.setup;
    root.dataset.people = `${people}`;
    this.#clock = new Clock(one(root, ".ks-curtain"), round.saved.pace);
    this.#table = pageTable(root, {
      view,
      isOpen: () => !round.now.over && !this.#clock.isStopped,
      act: (intent) => this.#move(intent),
    });
    this.#log = new Log(root, round);
    this.#table.answer.invite(people > 1 ? FOR_TWO : texts.how_to_move);
    if (people > 1) this.#tellFarEnd(null);
    if (isFollowing && !over) this.#table.answer.note(texts.game_caught_up);
    else if (answer) this.#table.answer.say(answer);
    this.#coach = new Coach(this.#table.surface);
    const reading = this.#coach.follow(round.now, true);
    // A race that is taken up again must not run off with the reader.
    const isWatched = countdown && !isFollowing && !document.hidden;
    if (isRace && !first && !over && !isWatched) this.#clock.pause();
    this.#carryOn(isFollowing ? reading + DEFERRING : reading);
  }

  /** The moves that have been made, and still wait for the engine. */
  get unanswered() {
    const waiting = [...this.#table.surface.pending].filter((each) => !this.#answered.has(each));
    return waiting.map(({ action }) => action);
  }

  pause() {
    if (this.isClosed || !this.#isRace || this.round.now.over || this.#clock.isPaused) return;
    const hadFocus = this.root.contains(document.activeElement);
    this.#clock.pause();
    if (hadFocus) one(this.root, "[data-control=game_resume]").focus({ preventScroll: true });
  }

  resume() {
    if (this.isClosed) return;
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

  /**
   * Stop for good, since another game takes the table.
   * @param {string} [why]
   */
  close(why) {
    this.isClosed = true;
    this.#clock.stop();
    if (why) this.#table.answer.note(why);
  }

  /** @param {Intent} intent */
  async #move(intent) {
    const isReaders = !this.round.now.countdown;
    const turn = await this.round.move(intent.action);
    this.#answered.add(intent);
    if (!turn) return;
    if (isReaders && turn.moves.length > 0) this.#hasMoved = true;
    if (isMistake(turn.answer) && this.round.saved.setup.people === 1)
      noteSlip(turn.answer?.rule ?? "");
    this.#story = [];
    this.#readingUntil = turn.answer?.kind === "refused" ? performance.now() + READING : 0;
    // The news of the start would cover the only word that two people get on how to play.
    const isStartForTwo = this.round.saved.setup.people > 1 && !isReaders && !this.#hasMoved;
    await this.#show(turn, isStartForTwo ? null : turn.answer, intent);
  }

  /** @param {string} seen */
  async #computerMoves(seen) {
    if (this.#clock.isStopped) return;
    try {
      const turn = await this.round.computerMoves(seen);
      if (!turn) return;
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
    const before = answer ? this.#before(answer) : undefined;
    if (turn.answer && turn.moves.length > 0) {
      this.#story.push(turn.answer.text);
      this.#log.add(`${turn.answer.earlier} ${turn.answer.text}`.trim());
    }
    if (this.round.saved.setup.people > 1) this.#tellFarEnd(answer);
    await this.#table.showReply({ ...turn, answer: answer && { ...answer, before } }, intent);
    this.#carryOn(this.#coach.follow(turn, Boolean(intent)));
    if (!turn.over || turn.moves.length === 0 || this.isClosed) return;
    if (turn.cheer) this.#table.celebrate();
    one(this.root, ".ks-next").focus({ preventScroll: true });
  }

  /**
   * Bring the page up to date, and set off whatever happens by itself.
   * @param {number} [extra] time for the reader before the computer's next move
   */
  #carryOn(extra) {
    const { state, deal, over, countdown, computer, task, standing, nextRound } = this.round.now;
    const { people, first } = this.round.saved.setup;
    this.root.dataset.state = over ? "solved" : "playing";
    for (const label of all(this.root, "[data-control=game_again] span"))
      label.textContent = nextRound ? texts.game_next_round : texts.game_again;
    // The news of the start covers the invitation, so the heading says how to begin.
    const isBeginning = this.#isRace && !this.#hasMoved && !countdown && !over;
    const ofFirst = over ? texts.learn_game : texts.learn_game_heading;
    const title = first ? ofFirst : filled(texts.game_deal, { seed: deal });
    const usual = isBeginning && !first ? texts.game_begin : title;
    const { words } = this.#coach;
    // A line may break between two players' totals, but not between a name and its total.
    const totals = standing.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
    const heading = words || task || totals || usual;
    this.root.toggleAttribute("data-coaching", Boolean(words));
    if (people === 1 || over || countdown || words) this.#heading(heading, false);
    if (over || countdown || extra) this.#clock.interrupt();
    if (this.isClosed || this.#clock.isStopped) return;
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
   * What stands before the news: how to play, for one of two people who has yet to move, or else
   * as much of the story so far as fits.
   * @param {Answer} answer
   */
  #before({ kind, text: news }) {
    const isNewToIt = this.round.saved.setup.people > 1 && !this.round.hasMoved(1);
    if (isNewToIt && kind === "good") return texts.game_two_people;
    if (kind !== "note" || this.#isRace) return;
    while (this.#story.length > 0 && [...this.#story, news].join(" ").length > ROOM)
      this.#story.shift();
    return this.#story.join(" ");
  }

  /** @param {Answer | null} answer how to play stays in its place until they have moved */
  #tellFarEnd(answer) {
    const isNewToIt = answer?.kind === "good" && !this.round.hasMoved(2);
    this.#heading(answer && !isNewToIt ? answer.text : FOR_TWO, true);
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
