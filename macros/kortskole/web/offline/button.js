// "Save for offline use", in the footer: the size, the progress and how it went.

import { one } from "../dom.js";
import { settings, texts } from "../site/settings.js";
import { filled } from "../text.js";

/** The browser may end a service worker in the middle of its job, and tells nobody. */
const SILENCE = 90_000;

export class SaveButton {
  #timer = 0;
  /** A project's own footer may have none. */
  #root = /** @type {HTMLElement | null} */ (document.querySelector(".ks-offline"));
  #size = Number(this.#root?.dataset.bytes);

  /** @param {() => void} save */
  offer(save) {
    if (!this.#root) return;
    const button = one(this.#root, "button");
    button.textContent = filled(texts.offline_save, { size: megabytes(this.#size) });
    button.addEventListener("click", () => {
      save();
      // The button is about to go.
      one(this.#root ?? button, "[role=status]").focus({ preventScroll: true });
    });
    this.#root.dataset.copy ??= "none";
  }

  /** @param {number} share */
  showProgress(share) {
    // A move asks for a copy that is mostly there already.
    if (!this.#root || this.#root.dataset.copy === "saved") return;
    if (this.#root.dataset.copy !== "saving") this.show("saving");
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.show("broke_off"), SILENCE);
    one(this.#root, "progress").setAttribute("value", `${share}`);
    const sizes = { done: megabytes(share * this.#size), size: megabytes(this.#size) };
    one(this.#root, "[data-count]").textContent = filled(texts.offline_progress, sizes);
  }

  /** @param {"saving" | "saved" | "broke_off" | "full"} state */
  show(state) {
    if (!this.#root) return;
    clearTimeout(this.#timer);
    this.#root.dataset.copy = state;
    one(this.#root, "[role=status]").textContent = texts[`offline_${state}`];
  }
}

/** @param {number} bytes */
function megabytes(bytes) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (bytes / 1e6).toLocaleString(settings.language, digits);
}
