// The answer under the table.

import { one } from "../dom.js";
import { escaped, icon, tag, withCards } from "../html.js";

/** @import { Answer } from "../types.js" */
/** @import { Options } from "./options.js" */

export class AnswerBox {
  #root;
  #status;
  #options;

  /**
   * @param {HTMLElement} root
   * @param {Pick<Options, "cardNames" | "texts" | "ruleUrl" | "onAnswer">} options
   */
  constructor(root, options) {
    this.#root = root;
    this.#options = options;
    this.#status = one(root, "[role=status]");
  }

  /** @param {Answer} answer */
  say(answer) {
    this.#status.dataset.answer = answer.kind;
    this.#status.toggleAttribute("data-star", Boolean(answer.hasStar));
    this.#status.innerHTML = renderAnswer(answer, this.#options);
    this.#root.toggleAttribute("data-out-of-reach", answer.kind === "out_of_reach");
    this.#options.onAnswer?.();
  }

  /** @param {string} text */
  note(text) {
    this.say({ kind: "note", text });
  }

  /**
   * Say how to play. This is kept out of the status, or every table would read it out at once.
   * @param {string} text
   */
  invite(text) {
    this.#status.replaceChildren();
    this.#root.removeAttribute("data-out-of-reach");
    delete this.#status.dataset.answer;
    one(this.#root, ".ks-invitation").innerHTML = withCards(text, this.#options.cardNames);
  }
}

/**
 * @param {Answer} answer
 * @param {Pick<Options, "cardNames" | "texts" | "ruleUrl">} options
 */
export function renderAnswer(answer, { cardNames, texts, ruleUrl }) {
  const { kind, text, earlier, before, rule, ranks, houseRules = [] } = answer;
  const href = rule && ruleUrl(rule);
  const words = [
    earlier && tag("span", { class: "ks-unseen" }, `${withCards(earlier, cardNames)} `),
    before &&
      tag(
        "span",
        { class: "ks-before", "aria-hidden": "true" },
        `${withCards(before, cardNames)} `,
      ),
    withCards(text, cardNames),
    href && ` ${ruleLink(href, kind === "hint" ? texts.readRule : texts.why, answer)}`,
  ];
  const parts = [
    tag("p", {}, words.filter(Boolean).join("")),
    ranks && renderStrip(ranks),
    houseRules[0] && tag("p", { class: "ks-allowed" }, escaped(houseRules[0].text)),
  ];
  // A star is for a clean solution, so any other gets a tick.
  const symbol = kind === "solved" && answer.hasStar === false ? "good" : kind;
  return icon(symbol) + tag("div", {}, parts.filter(Boolean).join(""));
}

/**
 * @param {string} href
 * @param {string} label
 * @param {Answer} answer
 */
function ruleLink(href, label, { rule, rules = {}, houseRules = [] }) {
  const attributes = {
    class: "ks-why",
    href,
    "data-game": rule?.split(".")[0],
    "data-played-by": JSON.stringify(rules),
    "data-allowed": JSON.stringify(houseRules.map(({ text }) => text)),
  };
  return tag("a", attributes, escaped(label));
}

/** @param {NonNullable<Answer["ranks"]>} ranks */
export function renderStrip({ name, strip }) {
  const marks = strip.map(({ label, fits, suit }) =>
    tag("span", { class: fits && "ks-fits", "data-suit": suit }, escaped(label)),
  );
  return tag("div", { class: "ks-ranks", role: "img", "aria-label": name }, marks.join(""));
}
