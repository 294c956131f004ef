// The answer under the table.

import { mayAnimate, one } from "../dom.js";
import { escaped, icon, tag, withCards } from "../html.js";
import { settings, siteUrl, texts } from "../site/settings.js";

/** @import { Answer } from "../types.js" */

export class AnswerBox {
  #root;
  #status;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#status = one(root, "[role=status]");
  }

  /** @param {Answer} answer */
  say(answer) {
    this.#status.dataset.answer = answer.kind;
    this.#status.toggleAttribute("data-star", Boolean(answer.hasStar));
    this.#status.innerHTML = renderAnswer(answer);
    this.#root.toggleAttribute("data-out-of-reach", answer.kind === "out_of_reach");
    this.#reveal();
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
    one(this.#root, ".ks-invitation").innerHTML = withCards(text, settings.cardNames);
  }

  /** Scroll just enough for the answer to be seen, if the reader is at this table. */
  #reveal() {
    const felt = one(this.#root, ".ks-felt").getBoundingClientRect();
    const isCutOff = this.#status.getBoundingClientRect().bottom > innerHeight;
    if (!isCutOff || felt.top > innerHeight * 0.75) return;
    const behavior = mayAnimate() ? "smooth" : "instant";
    one(this.#root, ".ks-controls").scrollIntoView({ block: "nearest", behavior });
  }
}

/** @param {Answer} answer */
export function renderAnswer(answer) {
  const { kind, text, earlier, before, rule, ranks, houseRules = [] } = answer;
  const words = [
    earlier && tag("span", { class: "ks-unseen" }, `${withCards(earlier, settings.cardNames)} `),
    before &&
      tag(
        "span",
        { class: "ks-before", "aria-hidden": "true" },
        `${withCards(before, settings.cardNames)} `,
      ),
    withCards(text, settings.cardNames),
    rule && ` ${ruleLink(rule, kind === "hint" ? texts.read_rule : texts.why, houseRules)}`,
  ];
  const parts = [
    tag("p", {}, words.filter(Boolean).join("")),
    ranks && rankStrip(ranks),
    houseRules[0] && tag("p", { class: "ks-allowed" }, escaped(houseRules[0].text)),
  ];
  // A star is for a clean solution, so any other gets a tick.
  const symbol = kind === "solved" && answer.hasStar === false ? "good" : kind;
  return icon(symbol) + tag("div", {}, parts.filter(Boolean).join(""));
}

/**
 * @param {string} rule
 * @param {string} label
 * @param {NonNullable<Answer["houseRules"]>} houseRules
 */
function ruleLink(rule, label, houseRules) {
  const attributes = {
    class: "ks-why",
    href: siteUrl(settings.rules[rule]).href,
    "data-allowed": JSON.stringify(houseRules.map(({ text }) => text)),
  };
  return tag("a", attributes, escaped(label));
}

/** @param {NonNullable<Answer["ranks"]>} ranks */
function rankStrip({ name, strip }) {
  const marks = strip.map(({ label, fits }) =>
    tag("span", { class: fits && "ks-fits" }, escaped(label)),
  );
  return tag("div", { class: "ks-ranks", role: "img", "aria-label": name }, marks.join(""));
}
