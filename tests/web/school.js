// A site's tasks, rules and English words, for the tests of assignments and their results.

import { readFileSync } from "node:fs";
import { MARKUP } from "./markup.js";
import { live, texts } from "./page.js";

const task = (id, rule, text, more) => ({ id, scenario: id, game: "speed", rule, text, ...more });
export const TASKS = [
  task("first", "speed.one-rank", "Play 7♠"),
  task("faq.ace", "speed.ace", MARKUP, { scenario: "proof", isQuestion: true }),
  task("last", "speed.one-rank", "Win"),
  task("story", "", "Watch"),
  task("slap", "spit.slap", "Slap", { game: "spit" }),
];
const SYLLABUS = {
  rules: [
    { id: "speed.one-rank", title: "Én opp eller ned", isPractised: true },
    { id: "speed.ace", title: "The ace", isPractised: true },
    { id: "spit.slap", title: "Slap; fast", isPractised: false },
  ],
  firstGames: [{ game: "speed" }],
  pages: { overview: "teachers/class/", form: "teachers/assign/", projector: "projector/" },
};
document.querySelector("#kortskole-tasks").textContent = JSON.stringify(TASKS);
document.querySelector("#kortskole-syllabus").textContent = JSON.stringify(SYLLABUS);
live.games = { speed: { name: "Stress", rules: "speed/" }, spit: { name: "Spit", rules: "spit/" } };

for (const name of ["page", "page-classroom", "page-class", "page-task"]) {
  const file = new URL(`../../macros/kortskole/messages/en/${name}.yml`, import.meta.url);
  for (const [, key, text] of readFileSync(file, "utf8").matchAll(/^(\w+): "?(.*?)"?$/gm))
    texts[key] = text;
}

export const [FIRST, HELPED, MISSED, AHEAD] = [0, 1, 2, 3].map((at) => [0, 0, 0, 0].with(at, 1));

/** The pupil is known by a number, and the rules' tallies come in the order above. */
export function card(number, name, tallies = [FIRST], more = {}) {
  return {
    assignment: "friday0000",
    title: "4B på Åsen",
    house: "usual",
    pupil: `${number}`.padStart(10, "0"),
    name,
    day: 20_817,
    edition: 1,
    tasks: [2, 3],
    games: [0, 0],
    rules: tallies.map((tally, at) => [SYLLABUS.rules[at].id, tally]),
    ...more,
  };
}
