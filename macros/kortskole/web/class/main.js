// The teacher's page of results: it takes cards in, and shows one assignment's at a time.

import { OUTCOMES } from "../assignment/outcomes.js";
import { gameOfRule, titleOfRule } from "../assignment/syllabus.js";
import { dateOf, isoDate, signFor, wordsFor } from "../assignment/words.js";
import { closest, one } from "../dom.js";
import { newSeed } from "../game/setup.js";
import { escaped, tag } from "../html.js";
import { today } from "../practice/memory.js";
import { query, setQueries } from "../site/address.js";
import { askShielded, shield } from "../site/double-tap.js";
import { settings, texts } from "../site/settings.js";
import { parsed, titleOf } from "../site/switches.js";
import { filled } from "../text.js";
import { csvOf } from "./csv.js";
import { fileOf, LARGEST_FILE, readFile } from "./file.js";
import { followUp, projected } from "./follow-up.js";
import { findCards, LONGEST_TEXT } from "./links.js";
import { byAssignment, overviewOf } from "./overview.js";
import { sayFaults, sayReceipts } from "./receipts.js";
import { isTaken, Register } from "./register.js";
import { tableOf } from "./table.js";

/** @import { Card } from "./card.js" */
/** @import { Found } from "./links.js" */
/** @import { Overview } from "./overview.js" */

/** Of the rules in a tie, so many are named and followed up. */
const MOST_TIED = 3;
const LOCALE = settings.language.replace("_", "-");

/** @param {HTMLElement} root */
export function start(root) {
  return new ClassPage(root).open();
}

class ClassPage {
  #root;
  #register = new Register();
  #pasted;
  /** The assignment's that is on show. @type {Card[]} */
  #cards = [];
  /** The pupils whose cards came last. @type {Set<string>} */
  #fresh = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#pasted = /** @type {HTMLTextAreaElement} */ (one(root, "[name=links]"));
    const file = /** @type {HTMLInputElement} */ (one(root, "[name=file]"));
    const chooser = /** @type {HTMLSelectElement} */ (one(root, "[name=assignment]"));
    one(root, ".ks-class-legend").innerHTML = OUTCOMES.map((outcome) =>
      tag("span", {}, signFor(outcome) + escaped(wordsFor(outcome))),
    ).join("");
    root.addEventListener("click", (event) => this.#onClick(event));
    chooser.addEventListener("change", () => {
      setQueries({ assignment: chooser.value });
      this.#show();
    });
    file.addEventListener("change", async () => {
      if (file.files?.[0]) await this.#takeFile(file.files[0]);
      // Or the same file could not be chosen again.
      file.value = "";
    });
    window.addEventListener("hashchange", () => this.#takeAddress());
    for (const type of ["storage", "pageshow"])
      window.addEventListener(type, () => {
        this.#register.mend();
        this.#show();
      });
  }

  open() {
    this.#show();
    return this.#takeAddress();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    // These links have their assignment's house rules, which the teacher's own must not replace.
    if (closest(event.target, ".ks-class-verdict a")) return event.stopPropagation();
    const pupil = closest(event.target, "[data-pupil]")?.dataset.pupil;
    /** @type {Record<string, () => unknown>} */
    const jobs = {
      take: () => this.#takePasted(),
      print: () => print(),
      csv: () => download(csvOf(overviewOf(this.#cards, LOCALE)), nameOf(this.#cards), "csv"),
      save: () => this.#save(),
      read: () => one(this.#root, "[name=file]").click(),
      remove: () => this.#remove(pupil),
      delete: () => this.#delete(),
    };
    const job = jobs[closest(event.target, "[data-job]")?.dataset.job ?? ""];
    if (!job) return;
    job();
    shield(event);
  }

  async #takeAddress() {
    const { hash } = location;
    if (hash.length < 2 || document.getElementById(hash.slice(1))) return;
    const found = await findCards(`/class/${hash}`);
    this.#take(found.length > 0 ? found : [{ line: 1, fault: "damaged" }], { hasLines: false });
    // Or a reload would bring a deleted card back, and a copied address would hand it on.
    const isKept = this.#register.store.keeps && found.some(({ card }) => card);
    if (isKept && location.hash === hash)
      history.replaceState(history.state, "", location.pathname + location.search);
  }

  async #takePasted() {
    const text = this.#pasted.value;
    if (text.length > LONGEST_TEXT) return this.#say([], [texts.class_text_too_long]);
    const found = await findCards(text);
    if (found.length === 0) return this.#say([], [texts.class_no_cards]);
    // A message about a line needs the text that it is in.
    if (this.#take(found) && this.#pasted.value === text) this.#pasted.value = "";
  }

  /** @param {File} file */
  async #takeFile(file) {
    if (file.size > LARGEST_FILE) return this.#say([], [texts.class_file_too_large]);
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return this.#say([], [texts.class_file_unread]);
    const { found, isOurs, isNewer } = await readFile(text);
    if (found.length > 0) this.#take(found, { isFiled: isOurs });
    else this.#say([], [isNewer ? texts.class_file_newer : texts.class_file_no_cards]);
  }

  /**
   * @param {Found[]} found
   * @returns {boolean} whether all could be read, and had room
   */
  #take(found, { hasLines = true, isFiled = false } = {}) {
    const cards = found.flatMap(({ card }) => card ?? []);
    const receipts = this.#register.add(cards, isFiled);
    const taken = receipts.filter(isTaken).map(({ card }) => card);
    const latest = taken.at(-1) ?? cards.at(-1);
    if (latest) setQueries({ assignment: latest.assignment });
    this.#fresh = new Set(taken.length === 1 ? [taken[0].pupil] : []);
    this.#show();
    const count = new Set(cards.map((card) => card.assignment)).size;
    const spread = count > 1 ? [filled(texts.class_several, { count })] : [];
    this.#say([...sayReceipts(receipts), ...spread], sayFaults(found, hasLines));
    return cards.length === found.length && receipts.every(({ fate }) => fate !== "no_room");
  }

  /**
   * @param {string[]} news
   * @param {string[]} [faults]
   */
  #say(news, faults = []) {
    one(this.#root, "[data-news]").textContent = news.join(" ");
    const lines = faults.map((text) => tag("p", {}, escaped(text)));
    one(this.#root, "[data-faults]").innerHTML = lines.join("");
    one(this.#root, ".ks-class-messages").scrollIntoView({ block: "nearest" });
  }

  #save() {
    const { cards } = this.#register;
    download(fileOf(cards), texts.class_file_name, "json");
    this.#register.noteFiled(cards);
    this.#show();
    one(this.#root, ".ks-class-keeping [data-job=save]").focus({ preventScroll: true });
  }

  /** @param {string | undefined} pupil */
  async #remove(pupil) {
    const meant = this.#cards.find((card) => card.pupil === pupil);
    if (!meant) return;
    const question = filled(texts.class_remove_question, { name: meant.name });
    const choices = { keep: texts.result_keep, remove: texts.class_remove_short };
    if ((await askShielded(question, choices, "keep")) === "keep") return;
    this.#register.remove((card) => card.pupil === pupil && card.assignment === meant.assignment);
    this.#afterDeleting(filled(texts.class_removed, { name: meant.name }));
  }

  async #delete() {
    const shown = this.#cards[0]?.assignment;
    const hasOthers = this.#register.cards.some(({ assignment }) => assignment !== shown);
    /** @type {Record<string, string>} */
    const some = hasOthers ? { shown: texts.class_delete_shown } : {};
    const choices = { keep: texts.result_keep, ...some, all: texts.class_delete_all };
    const choice = await askShielded(texts.class_delete_question, choices, "keep");
    if (choice === "keep") return;
    if (choice === "all") this.#register.removeAll();
    else this.#register.remove(({ assignment }) => assignment === shown);
    this.#pasted.value = "";
    setQueries({ assignment: null });
    this.#afterDeleting(texts.class_deleted);
  }

  /** @param {string} news */
  #afterDeleting(news) {
    history.replaceState(history.state, "", location.pathname + location.search);
    this.#show();
    this.#say([news]);
    // The button that had the focus may be gone.
    one(this.#root, ".ks-class-messages").focus({ preventScroll: true });
  }

  #show() {
    const root = this.#root;
    const { cards, store } = this.#register;
    const { trouble } = store;
    const groups = byAssignment(cards);
    const named = groups.find(([{ assignment }]) => assignment === query("assignment"));
    this.#cards = named ?? groups[0] ?? [];
    root.toggleAttribute("data-empty", cards.length === 0);
    one(root, "[data-trouble]").textContent = trouble ? texts[`class_storage_${trouble}`] : "";
    const isUnreadable = trouble === "damaged" || trouble === "newer";
    one(root, "[data-job=delete]").hidden = cards.length === 0 && !isUnreadable;
    const count = cards.filter(({ isFiled }) => !isFiled).length;
    one(root, ".ks-class-unfiled").hidden = count === 0;
    one(root, "[data-unfiled]").textContent = filled(texts.class_unfiled, { count });
    const options = groups.map((group) => {
      const attributes = { value: group[0].assignment, selected: group === this.#cards && "" };
      return tag("option", attributes, escaped(`${nameOf(group)} · ${factsOf(group)}`));
    });
    one(root, "[name=assignment]").innerHTML = options.join("");
    one(root, ".ks-class-chooser").hidden = groups.length < 2;
    const [card] = this.#cards;
    const overview = overviewOf(this.#cards, LOCALE);
    one(root, "[data-title]").textContent = card ? nameOf(this.#cards) : "";
    one(root, "[data-facts]").textContent = card ? factsOf(this.#cards) : "";
    one(root, "[data-house]").textContent = card ? houseRulesOf(card) : "";
    one(root, ".ks-class-verdict").innerHTML = card ? verdictOf(overview, card) : "";
    one(root, ".ks-class-scroll").innerHTML = card ? tableOf(overview, this.#fresh) : "";
  }
}

/** @param {Card[]} cards one assignment's */
function nameOf([{ title, rules }]) {
  const games = [...new Set(rules.map(([rule]) => gameOfRule(rule)))];
  const known = games.filter((game) => Object.hasOwn(settings.games, game));
  return title || known.map((game) => settings.games[game].name).join(", ") || texts.kit_assignment;
}

/** @param {Card[]} cards one assignment's */
function factsOf(cards) {
  const days = cards.map(({ day }) => day);
  const dates = [...new Set([Math.min(...days), Math.max(...days)])].map(dateOf);
  const pupils = cards.length === 1 ? texts.class_one_pupil : texts.class_pupils;
  return `${filled(pupils, { count: cards.length })} · ${dates.join(" – ")}`;
}

/** @param {Card} card */
function houseRulesOf({ house }) {
  const titles = Object.entries(parsed(house)).map(([id, value]) => titleOf(id, value));
  return titles.length > 0 ? `${texts.kit_house_rules} ${titles.join(" · ")}` : "";
}

/**
 * @param {Overview} overview
 * @param {Card} card any of its
 */
function verdictOf({ columns, mostMissed }, card) {
  if (mostMissed.length === 0) {
    const isTried = columns.some(({ tried }) => tried > 0);
    return tag("p", {}, escaped(isTried ? texts.class_none_missed : texts.class_none_tried));
  }
  const link = (/** @type {URL | undefined} */ url, /** @type {string} */ text, look = "") =>
    url ? tag("a", { class: `ks-control ${look}`, href: url.href }, escaped(text)) : "";
  const among = columns.map(({ rule }) => rule);
  const named = mostMissed.slice(0, MOST_TIED);
  const items = named.map(({ rule, missed, tried }) => {
    const title = tag("b", { "data-missed": rule }, escaped(titleOfRule(rule, among)));
    const count = escaped(filled(texts.class_missed_count, { missed, tried }));
    const show = link(projected(rule, card.house, newSeed()), texts.class_project);
    return tag("div", {}, tag("p", {}, `${title} ${count}`) + show);
  });
  const count = mostMissed.length - named.length;
  const rules = named.map(({ rule }) => rule);
  return [
    tag(
      "h3",
      {},
      escaped(named.length > 1 ? texts.class_most_missed_tie : texts.class_most_missed),
    ),
    ...items,
    count > 0 ? tag("p", {}, escaped(filled(texts.class_more_tied, { count }))) : "",
    link(followUp(rules, card), texts.class_follow_up, "ks-choice"),
  ].join("");
}

/**
 * @param {string} text
 * @param {string} name
 * @param {"csv" | "json"} ending
 */
function download(text, name, ending) {
  const type = { csv: "text/csv;charset=utf-8", json: "application/json" }[ending];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${isoDate(today())}.${ending}`;
  link.click();
  // Safari reads the file only after the teacher has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
