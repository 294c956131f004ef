// The replies that the build has had from the engine, for the calls that readers mostly make.

import { assetUrl, settings } from "../site/settings.js";
import { fetchText } from "./download.js";
import { savesData } from "./waiting.js";

/** @typedef {Record<string, unknown>} Request */

/** Each lesson's or question's replies, by their requests. @type {Map<string, Promise<Map<string, unknown>>>} */
const lessons = new Map();
let onFirstLook = () => {};
/** @type {Promise<void>} */
const firstLook = new Promise((resolve) => {
  onFirstLook = resolve;
});
const nearScreen = new IntersectionObserver(
  (tables) => {
    for (const { target, isIntersecting } of tables) if (isIntersecting) fetchReplies(target.id);
    onFirstLook();
  },
  { rootMargin: "50%" },
);

/**
 * @param {Request} request
 * @returns {Promise<any>} undefined unless the build made just this call
 */
export async function cachedReply(request) {
  const { lesson, ...rest } = request;
  const file = request.call === "referee" ? verdictsOf(request.game, request.ask) : lesson;
  if (typeof file !== "string") return;
  const reply = (await fetchReplies(file)).get(keyOf(rest));
  return reply && posted(reply);
}

/**
 * The name of the replies to one of the referee's questions, if the build has made them.
 * @param {unknown} game
 * @param {unknown} ask
 */
export function verdictsOf(game, ask) {
  const form = document.querySelector(`[data-form="${game}.${ask}"][data-cached]`);
  return form ? `referee/${game}.${ask}` : undefined;
}

/**
 * As from the worker: a copy, and only once the browser is done with the tap that asked for it.
 * @param {unknown} reply
 */
function posted(reply) {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(JSON.stringify(reply));
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(JSON.parse(data));
    };
  });
}

/**
 * Fetch a lesson's replies when its table comes near the screen, which is before the first touch.
 * Under Data Saver they wait for that.
 * @param {HTMLElement} root
 */
export function fetchWhenNear(root) {
  if (savesData) onFirstLook();
  else nearScreen.observe(root);
}

/** Resolves when those that the reader may need first have arrived. */
export async function repliesInSight() {
  await firstLook;
  await Promise.all(lessons.values());
}

/**
 * It never fails. The engine can answer instead, and the next call tries the download again.
 * @param {string} lesson
 */
export function fetchReplies(lesson) {
  const replies =
    lessons.get(lesson) ??
    fetchText(assetUrl(`${settings.language}/replies/${lesson}.json`))
      .then((text) => byRequest(unpacked(JSON.parse(text))))
      .catch(() => {
        lessons.delete(lesson);
        return new Map();
      });
  lessons.set(lesson, replies);
  return replies;
}

/** @param {[Request, unknown][]} exchanges */
function byRequest(exchanges) {
  return new Map(exchanges.map(([request, reply]) => [keyOf(request), reply]));
}

/** @param {Request} request */
function keyOf({ lesson, ...rest }) {
  return JSON.stringify(Object.entries(rest).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * `site/packing/replies/packing.py` describes the format.
 * @param {any[]} entries
 */
function unpacked(entries) {
  /** @type {any[]} */
  const values = [];
  for (const entry of entries) {
    if (Array.isArray(entry)) {
      const parts = entry.slice(1).map((place) => values[place]);
      const keys = values[entry[0]];
      values.push(keys ? Object.fromEntries(parts.map((part, n) => [keys[n], part])) : parts);
    } else values.push(entry);
  }
  return values[values.length - 1];
}
