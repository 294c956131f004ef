// A task that a teacher has made, from its link to what a table needs.

import { call } from "../engine/client.js";
import { escaped, icon, tag } from "../html.js";
import { texts } from "../site/settings.js";
import { BadLink, readPayload } from "./payload.js";

export { madeTasks } from "./made.js";
export { BadLink };

/**
 * @typedef {object} OwnTask
 * @property {string} payload
 * @property {string} game
 * @property {string} rule the id of the one that it teaches
 * @property {string} text the sender's task
 * @property {import("../lesson/scenario.js").Opening} opening
 */

/**
 * Rejects with `BadLink`, or with the engine's `Unavailable`.
 * @param {string} payload
 * @returns {Promise<OwnTask>}
 */
export async function ownTask(payload) {
  const { game, rule, lesson, rules, scene, look } = await readTask(payload);
  return { payload, game, rule, text: scene.task, opening: { game, scene, lesson, rules, look } };
}

/**
 * The engine's whole reply, which also has the `draft` to edit it by.
 * @param {string} payload
 */
export async function readTask(payload) {
  const reply = await call({ call: "task_read", written: await readPayload(payload) });
  if (reply.refused) throw new BadLink(reply.refused);
  return reply;
}

/** The HTML that marks words as the sender's, and not the site's. */
export function sendersMark() {
  return tag("span", { class: "ks-senders" }, icon("note") + escaped(texts.task_senders));
}
