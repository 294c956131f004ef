// The form that makes an assignment's link. Its own address keeps the ticks, so a reload loses none.

import { sayIgnored } from "../classroom/stage.js";
import { readTasks } from "../classroom/tasks.js";
import { all, closest, one } from "../dom.js";
import { copy } from "../sharing/copy.js";
import { openShare } from "../sharing/dialog.js";
import { withHouseRules } from "../sharing/link.js";
import { qrSvg } from "../sharing/qr.js";
import { query, setQueries, withQueries } from "../site/address.js";
import { showConditionals } from "../site/conditionals.js";
import { houseRules } from "../site/house-rules.js";
import { texts } from "../site/settings.js";
import { filled } from "../text.js";

/** @param {HTMLElement} root */
export function start(root) {
  const form = new AssignForm(root);
  const { known, unknown } = readTasks(query("tasks"));
  sayIgnored(root, unknown);
  form.fill(
    known.map((task) => task.id),
    query("title") ?? "",
  );
}

class AssignForm {
  #root;
  #title;
  #link;
  #boxes;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#title = /** @type {HTMLInputElement} */ (one(root, "[name=title]"));
    this.#link = /** @type {HTMLTextAreaElement} */ (one(root, "[name=link]"));
    this.#boxes = /** @type {HTMLInputElement[]} */ (all(root, "[name=task]"));
    root.addEventListener("input", () => this.#update());
    houseRules.addEventListener("change", () => this.#update());
    this.#link.addEventListener("focus", () => this.#link.select());
    root.addEventListener("click", ({ target }) => {
      const preset = closest(target, "[data-preset]")?.dataset;
      if (preset) this.fill(preset.preset?.split(",") ?? [], preset.title ?? "");
      if (closest(target, "[data-copy-link]")) this.#copy();
      if (closest(target, "[data-share-link]")) {
        openShare({ url: this.#link.value, title: this.#title.value || texts.kit_assignment });
      }
    });
  }

  /**
   * @param {string[]} ids
   * @param {string} title
   */
  fill(ids, title) {
    for (const box of this.#boxes) box.checked = ids.includes(box.value);
    this.#title.value = title;
    this.#update();
  }

  #update() {
    const root = this.#root;
    const ids = this.#boxes.filter((box) => box.checked).map((box) => box.value);
    const queries = { tasks: ids.join(",") || null, title: this.#title.value.trim() || null };
    setQueries(queries);
    for (const group of all(root, "details:has([name=task])")) {
      one(group, "[data-ticked]").textContent = `${all(group, ":checked").length || ""}`;
    }
    const minutes = Math.max(5, 5 * Math.round((ids.length * Number(root.dataset.minutes)) / 5));
    const summary = [texts.kit_none_ticked, texts.kit_one_ticked][ids.length] ?? texts.kit_ticked;
    one(root, "[data-summary]").textContent = filled(summary, { count: ids.length, minutes });
    root.toggleAttribute("data-empty", ids.length === 0);
    one(root, "[data-copied]").textContent = "";
    showConditionals(
      one(root, ".ks-kit-rules"),
      readTasks(queries.tasks).known.map((task) => task.game),
    );
    this.#showLink(withHouseRules(withQueries(root.dataset.address ?? "", queries)).href);
  }

  /** @param {string} link */
  async #showLink(link) {
    this.#link.value = link;
    one(this.#root, "[data-try]").setAttribute("href", link);
    const code = await qrSvg(link).catch(() => null);
    if (link !== this.#link.value) return;
    one(this.#root, ".ks-kit-qr").innerHTML = code ?? "";
    one(this.#root, "[data-no-qr]").hidden = Boolean(code);
  }

  async #copy() {
    const said = (await copy(this.#link)) ? texts.share_copied : texts.share_copy_by_hand;
    one(this.#root, "[data-copied]").textContent = said;
  }
}
