// Reading aloud: the task that comes on show, each answer, and the coach.

import { all, closest, fromHtml } from "../dom.js";
import { icon, tag, withCardNames } from "../html.js";
import { settings, texts } from "./settings.js";
import { Shelf } from "./shelf.js";

const NAME = "read-aloud";
const SCREEN = ".ks-scenario, .ks-screen";
/** A screen that has the page to itself, with the button in a bar above it. */
const ALONE = ".ks-course-stage > *, .ks-boards > *";
const NEWS = ".ks-task-text, .ks-answer, .ks-moved";
const ON_ARRIVAL = `${NEWS}, .ks-invitation, .ks-choice, [data-spoken]`;
const UNSPOKEN = "[aria-hidden=true], .ks-why, .ks-ranks, .ks-allowed";
/** Norwegian voices go by either code. */
const ALSO = { nb: "no", no: "nb" };

/** What is yet to be read. Of a part that changes meanwhile, only the latest words are. */
const waiting = new Set(/** @type {HTMLElement[]} */ ([]));
const changes = new MutationObserver((records) => {
  for (const { target } of records) readSoon(closest(target, NEWS));
});
/** It is held, since a browser may forget one that is not, and never say that it has ended. */
let spoken = /** @type {SpeechSynthesisUtterance | null} */ (null);
let isOn = false;

export function startSpeech() {
  if (!("speechSynthesis" in window)) return;
  document.addEventListener("click", ({ target }) => {
    const button = closest(target, "[data-speak]");
    if (!button) return;
    turn(!isOn);
    readScreen(closest(button, SCREEN) ?? document.querySelector(ALONE));
  });
  // The reader has moved on, so what is being said is no longer wanted.
  for (const type of ["pointerdown", "keydown", "pagehide"]) window.addEventListener(type, hush);
  document.addEventListener("focusin", ({ target, relatedTarget }) => {
    if (target instanceof HTMLElement && target.matches(SCREEN)) readScreen(target);
    const chooser = closest(target, ".ks-chooser");
    if (chooser && !closest(relatedTarget, ".ks-chooser")) readScreen(chooser);
  });
}

/**
 * Put the button in, if this device has a voice of its own for the language, or once it has.
 * @param {(button: HTMLElement) => void} place
 * @param {string} look its class
 */
export function offerSpeech(place, look) {
  if (!("speechSynthesis" in window)) return;
  const offered = new AbortController();
  const offer = () => {
    if (!voice()) return;
    offered.abort();
    const words = { "aria-label": texts.read_aloud, "data-word": texts.read_aloud };
    const attributes = { type: "button", class: look, "data-control": "speak", "data-speak": "" };
    place(fromHtml(tag("button", { ...attributes, ...words }, icon("speak"))));
    turn(isOn || new Shelf(sessionStorage).read(NAME) === "on");
  };
  // Safari before 16 has no events here, but it has its voices from the start.
  speechSynthesis.addEventListener?.("voiceschanged", offer, { signal: offered.signal });
  offer();
}

export function offerSpeechUnderTables() {
  const places = all(document, ".ks-extras");
  if (places.length === 0) return;
  offerSpeech((button) => {
    for (const place of places) place.prepend(button.cloneNode(true));
  }, "ks-share");
}

/** Any other voice would send the text away. */
function voice() {
  const [language] = settings.language.toLowerCase().split(/[-_]/);
  const codes = [language, ALSO[/** @type {keyof typeof ALSO} */ (language)]];
  const local = speechSynthesis
    .getVoices()
    .filter(
      (each) => each.localService && codes.includes(each.lang.toLowerCase().split(/[-_]/)[0]),
    );
  return local.find((each) => each.default) ?? local[0];
}

/** @param {boolean} on it lasts for as long as the tab does */
function turn(on) {
  isOn = on;
  for (const button of all(document, "[data-speak]")) button.setAttribute("aria-pressed", `${on}`);
  if (on) changes.observe(document.body, { childList: true, subtree: true });
  else changes.disconnect();
  if (!on) hush();
  try {
    new Shelf(sessionStorage).write(NAME, on ? "on" : "off");
  } catch {
    // With storage full, it lasts for this page.
  }
}

function hush() {
  waiting.clear();
  if (spoken) speechSynthesis.cancel();
  spoken = null;
}

/** @param {Element | null} screen */
function readScreen(screen) {
  hush();
  for (const part of screen ? all(screen, ON_ARRIVAL) : []) readSoon(part);
}

/** @param {HTMLElement | null} part */
function readSoon(part) {
  if (!isOn || !part) return;
  waiting.add(part);
  // Parts that change together are read once. iOS speaks only if it begins within the tap.
  queueMicrotask(readNext);
}

function readNext() {
  const [part] = waiting;
  if (spoken || !part) return;
  waiting.delete(part);
  const [words, chosen] = [part.offsetParent && !part.matches(UNSPOKEN) && wordsOf(part), voice()];
  if (!words || !chosen) return readNext();
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice: chosen, lang: chosen.lang.replace("_", "-"), rate: 0.95 });
  utterance.onend = utterance.onerror = () => {
    if (spoken !== utterance) return;
    spoken = null;
    readNext();
  };
  spoken = utterance;
  speechSynthesis.speak(utterance);
}

/**
 * With cards as words.
 * @param {HTMLElement} part
 */
function wordsOf(part) {
  const copy = /** @type {HTMLElement} */ (part.cloneNode(true));
  for (const unspoken of copy.querySelectorAll(UNSPOKEN)) unspoken.remove();
  return withCardNames(copy.textContent ?? "", settings.cardNames)
    .replace(/\s*[♠♥♦♣]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
