// A short shower of suits over the felt.

import { fromHtml, mayAnimate } from "../dom.js";
import { tag } from "../html.js";

const PIECES = 28;

/** @param {HTMLElement} felt */
export function celebrate(felt) {
  if (!mayAnimate()) return;
  for (let at = 0; at < PIECES; at++) {
    const piece = fromHtml(
      tag("span", { class: "ks-confetti", "aria-hidden": "true" }, "♠♥♦♣"[at % 4]),
    );
    const angle = (2 * Math.PI * at) / PIECES;
    const reach = felt.offsetWidth * (0.2 + 0.3 * Math.random());
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    felt.append(piece);
    const keyframes = {
      translate: ["0 0", `${x}px ${y - 30}px`, `${x * 1.1}px ${y + 50}px`],
      rotate: ["0deg", `${x * 2}deg`],
      opacity: [1, 1, 0],
    };
    const animation = piece.animate(keyframes, { duration: 1100 + 10 * at, easing: "ease-out" });
    animation.onfinish = animation.oncancel = () => piece.remove();
  }
}
