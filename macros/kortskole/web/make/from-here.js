// "Make a task from here". The page that has the button loads this only when it is pressed.

import { call } from "../engine/client.js";
import { pack } from "../site/packed.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { newSeed } from "./seed.js";

/**
 * The engine deals the unseen cards anew before anything goes into an address.
 * @param {HTMLElement} button
 * @param {Record<string, unknown>} table what `task_seize` takes
 */
export async function makeFrom(button, table) {
  if (button.getAttribute("aria-busy") === "true") return;
  button.setAttribute("aria-busy", "true");
  button.textContent = texts.loading;
  try {
    const { draft } = await call({ ...table, call: "task_seize", seed: newSeed() });
    location.assign(siteUrl(`${settings.maker}#from=${await pack(JSON.stringify(draft))}`));
    button.textContent = texts.task_from_here;
  } catch (error) {
    console.warn(error);
    button.textContent = texts.task_from_here_failed;
  }
  button.removeAttribute("aria-busy");
}
