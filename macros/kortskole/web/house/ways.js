// The named ways to play: choosing one, and telling which the rules in force are nearest to.

import { all, one, steadily } from "../dom.js";
import { escaped, tag } from "../html.js";
import { allRules, choose, houseRules } from "../site/house-rules.js";
import { texts } from "../site/settings.js";
import { byId, differing, ofGame, titleOf, usual } from "../site/switches.js";
import { filled } from "../text.js";

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export function startWays(root, game) {
  const ways = all(root, "[data-way]").map((button) => ({
    button,
    switches: { ...ofGame(usual, game), ...byId({ [game]: JSON.parse(button.dataset.way ?? "") }) },
  }));
  const [line, undoButton] = [one(root, ".ks-near-way > div"), one(root, "[data-undo-way]")];
  /** One tap replaces all that a family has set, so it can be taken back. */
  let undo = /** @type {(() => void) | undefined} */ (undefined);
  let shown = "";

  const nearest = () =>
    ways
      .map((way) => ({ ...way, ids: differing(way.switches, allRules()) }))
      .reduce((best, way) => (way.ids.length < best.ids.length ? way : best));

  const show = () => {
    const { button, ids } = nearest();
    for (const way of ways) {
      way.button.setAttribute("aria-pressed", `${way.button === button && ids.length === 0}`);
      way.button.toggleAttribute("data-nearest", way.button === button);
    }
    const name = one(button, "b").textContent ?? "";
    const items = ids.map((id) => tag("li", {}, escaped(titleOf(id, allRules()[id]))));
    const html = items.length
      ? escaped(filled(texts.house_nearest, { name })) + tag("ul", {}, items.join(""))
      : tag("span", { class: "ks-unseen" }, escaped(filled(texts.house_exact, { name })));
    // A screen reader would say it again.
    if (html !== shown) line.innerHTML = html;
    shown = html;
    if (items.length > 0) undo = undefined;
    undoButton.hidden = !undo;
  };

  for (const { button, switches } of ways) {
    button.addEventListener("click", () =>
      steadily(button, () => {
        const isOwnMix = nearest().ids.length > 0;
        const back = choose(switches);
        if (isOwnMix) undo = back;
        show();
      }),
    );
  }
  undoButton.addEventListener("click", () => {
    steadily(line, () => undo?.());
    nearest().button.focus({ preventScroll: true });
  });
  houseRules.addEventListener("change", show);
  show();
}
