// Plays rounds of Practice with the page's own planning and memory. Standard input has, for each
// rule, how first tries at real tasks went. It prints how many rules each reader knows in the end.

import { json } from "node:stream/consumers";
import { afterMiss, afterRight, isKnown, NEW } from "../../macros/kortskole/web/practice/memory.js";
import { planRound, withReturn } from "../../macros/kortskole/web/practice/plan.js";

const { tries, rounds, readers } = await json(process.stdin);
const rules = Object.keys(tries);
let seed = 1;

function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

function practise(standings, day) {
  let turns = planRound(rules, standings, day, random);
  for (let at = 0; at < turns.length; at += 1) {
    const { rule } = turns[at];
    const { isRight, chance } = tries[rule][Math.floor(random() * tries[rule].length)];
    const before = standings[rule] ?? NEW;
    standings[rule] = isRight ? afterRight(before, chance, day) : afterMiss(before, "wrong", day);
    turns[at].result = isRight ? "right" : "wrong";
    if (!isRight) turns = withReturn(turns, at);
  }
}

const known = Array.from({ length: readers }, () => {
  const standings = {};
  for (let round = 0; round < rounds; round += 1) practise(standings, Math.floor(round / 4));
  return Object.values(standings).filter(isKnown).length;
});
process.stdout.write(JSON.stringify(known));
