// A short shower of suits over the felt, or over a screen that has none.

import { all, fromHtml, pause } from "../dom.js";
import { tag } from "../html.js";

const PIECES = 28;

/** @param {HTMLElement} place the caller has seen that it may be animated */
export async function celebrate(place) {
  const holder = place.querySelector(".ks-table") ?? place;
  // The last move and its answer are work enough for one task.
  await pause(0);
  const width = place.offsetWidth;
  const pieces = Array.from({ length: PIECES }, (_, at) => tag("span", {}, "♠♥♦♣"[at % 4]));
  const attributes = { class: "ks-confetti", "aria-hidden": "true" };
  const shower = holder.appendChild(fromHtml(tag("span", attributes, pieces.join(""))));
  const falling = all(shower, "span").map((piece, at) => {
    const angle = (2 * Math.PI * at) / PIECES;
    const reach = width * (0.2 + 0.3 * Math.random());
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const keyframes = {
      translate: ["0 0", `${x}px ${y - 30}px`, `${x * 1.1}px ${y + 50}px`],
      rotate: ["0deg", `${x * 2}deg`],
      opacity: [1, 1, 0],
    };
    const timing = { duration: 1100 + 10 * at, easing: "ease-out" };
    return piece.animate(keyframes, { ...timing, fill: "forwards" }).finished;
  });
  await Promise.allSettled(falling);
  shower.remove();
}
