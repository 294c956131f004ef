// The result card's name, and the QR code and link that carry the card to the teacher.

import { cleanName } from "../class/card.js";
import { cardLink } from "../class/links.js";
import { closest, one } from "../dom.js";
import { copy } from "../sharing/copy.js";
import { openShare } from "../sharing/dialog.js";
import { qrSvg } from "../sharing/qr.js";
import { siteUrl, texts } from "../site/settings.js";
import { syllabus } from "./syllabus.js";

/** @import { Card } from "../class/card.js" */

export class HandIn {
  #root;
  #name;
  #link;
  #card;
  #showings = 0;

  /**
   * @param {HTMLElement} root the result card
   * @param {() => Card} card as it is now
   * @param {(name: string) => void} onNamed
   */
  constructor(root, card, onNamed) {
    this.#root = root;
    this.#card = card;
    this.#name = /** @type {HTMLInputElement} */ (one(root, "[name=pupil]"));
    this.#link = /** @type {HTMLTextAreaElement} */ (one(root, "[name=card]"));
    this.#name.addEventListener("input", () => {
      onNamed(this.#name.value);
      this.#showCode();
    });
    // A tablet's keyboard would cover the code.
    this.#name.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") root.focus({ preventScroll: true });
    });
    this.#link.addEventListener("focus", () => this.#link.select());
    root.addEventListener("click", async ({ target }) => {
      if (closest(target, "[data-share-card]"))
        openShare({ url: this.#link.value, title: card().name });
      if (closest(target, "[data-copy-card]"))
        this.#say((await copy(this.#link)) ? texts.share_copied : texts.share_copy_by_hand);
    });
  }

  show() {
    const { name } = this.#card();
    // A space that has just been typed is no part of the name yet.
    if (cleanName(this.#name.value) !== name) this.#name.value = name;
    this.#showCode();
  }

  async #showCode() {
    const [showing, card, page] = [++this.#showings, this.#card(), syllabus.pages.overview];
    const isReady = page && card.name;
    const link = isReady ? await cardLink(siteUrl(page), card).catch(() => "") : "";
    const code = link && (await qrSvg(link).catch(() => ""));
    if (showing !== this.#showings) return;
    this.#link.value = link;
    one(this.#root, ".ks-kit-qr").innerHTML = code;
    one(this.#root, ".ks-hand-in").hidden = !link;
    const waiting = page && !card.name ? texts.result_name_first : "";
    const trouble = link ? texts.share_no_code : texts.result_no_link;
    this.#say(isReady && !code ? trouble : waiting);
  }

  /** @param {string} text */
  #say(text) {
    one(this.#root, "[data-handing-in]").textContent = text;
  }
}
