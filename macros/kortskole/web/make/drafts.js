// The drafts in this browser. Each has an id of its own, so two tabs do not overwrite each other.

import { settings } from "../site/settings.js";
import { Store } from "../site/store.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {import("./types.js").Draft} draft
 * @property {boolean} [isDone] its link has been made, and it has not changed since
 */

const MOST = 30;

/** The last changed comes first. @type {Store<Entry[]>} */
export const drafts = new Store(
  "task-drafts",
  1,
  /** @type {Entry[]} */ ([]),
  (data) => Array.isArray(data) && data.every(isEntry),
);

/** @param {any} entry the engine judges the rest */
export function isEntry(entry) {
  const { game, ask, task, solved, moves } = entry?.draft ?? {};
  const texts = [entry?.id, game, ask, task, solved];
  return texts.every((text) => typeof text === "string") && Array.isArray(moves);
}

export function newId() {
  return Math.random().toString(36).slice(2, 10);
}

/**
 * The fragment that names it. An `&` there would be taken for a tracker's, and moved.
 * @param {string} id
 * @param {string} screen
 */
export function draftAt(id, screen) {
  return `#draft=${id}/${screen}`;
}

/** @param {string | null | undefined} id */
export function findDraft(id) {
  return drafts.data.find((entry) => entry.id === id);
}

export function unfinished() {
  return drafts.data.filter(
    ({ draft, isDone }) => !isDone && Object.hasOwn(settings.games, draft.game),
  );
}

/** @param {Entry} entry where there are too many, one whose link holds it goes first */
export function keepDraft(entry) {
  drafts.change((entries) => {
    const others = entries.filter(({ id }) => id !== entry.id);
    if (others.length >= MOST) {
      const done = others.findLastIndex(({ isDone }) => isDone);
      others.splice(done, 1);
    }
    return [entry, ...others];
  });
}

/** @param {string} id */
export function forgetDraft(id) {
  drafts.change((entries) => entries.filter((entry) => entry.id !== id));
}
