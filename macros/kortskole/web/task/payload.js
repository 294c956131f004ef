// The text after `task/#`: a version mark, and the task as the engine writes it, packed.

import { pack, Unpackable, unpack } from "../site/packed.js";
import { settings, texts } from "../site/settings.js";

const VERSION = "1";
export const MOST_LETTERS = 8_000;
/** When unpacked. `cardrules/making/limits.py` has the same, and the limits of what is inside. */
export const MOST_BYTES = 24_000;

/** Its message is a finished sentence in the page's language. */
export class BadLink extends Error {
  /** @param {"cut" | "damaged" | "large" | "old" | "newer" | "game" | "unplayable"} reason */
  constructor(reason) {
    super(texts[`task_link_${reason}`]);
    this.reason = reason;
  }
}

/** @param {string} written */
export async function writePayload(written) {
  const payload = VERSION + (await pack(written));
  if (payload.length > MOST_LETTERS) throw new BadLink("large");
  return payload;
}

/**
 * All that can be told without Python, which takes seconds to start.
 * @param {string} payload
 * @returns {Promise<string>} the task, for the engine to read. Rejects with `BadLink` only.
 */
export async function readPayload(payload) {
  if (!payload) throw new BadLink("cut");
  if (payload[0] !== VERSION) throw new BadLink(/^[2-9]/.test(payload) ? "newer" : "damaged");
  if (payload.length > MOST_LETTERS) throw new BadLink("large");
  let written;
  let game;
  try {
    written = await unpack(payload.slice(1), MOST_BYTES);
    const parts = JSON.parse(written);
    game = Array.isArray(parts) && parts[0];
  } catch (error) {
    throw new BadLink(error instanceof Unpackable ? error.reason : "damaged");
  }
  if (typeof game !== "string") throw new BadLink("damaged");
  if (!Object.hasOwn(settings.games, game)) throw new BadLink("game");
  return written;
}
