// What a reader can do with a game afterwards: step through it, or keep it as a file.

import { one } from "../dom.js";
import { call } from "../engine/client.js";
import { Scenario } from "../lesson/scenario.js";

/** @import { Round } from "./round.js" */

/**
 * Make an empty worked example show the round.
 * @param {HTMLElement} root
 * @param {Round} round
 */
export async function review(root, round) {
  const { lesson } = await round.record();
  const scene = await call({ call: "open", lesson, rules: {} });
  one(root, ".ks-task-text").textContent = scene.task;
  return new Scenario(root, {}, { game: round.saved.setup.game, scene, lesson });
}

/** @param {Round} round */
export async function download(round) {
  const { file } = await round.record();
  const { game, seed, round: number = 1 } = round.saved.setup;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/yaml" }));
  link.download = `${game}-${seed}${number > 1 ? `-${number}` : ""}.yml`;
  link.click();
  // Safari reads the file only after the reader has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
