import assert from "node:assert/strict";
import { test } from "node:test";
import { renderAnswer as render } from "../../macros/kortskole/web/table/answer.js";
import { elements, isInjected, MARKUP, withClass, words } from "./markup.js";
import { fresh, StandIn, texts } from "./page.js";

Object.assign(texts, { read_rule: "Read the rule" });
const { showNote, showVerdict } = await fresh("referee/verdict.js");

const options = {
  cardNames: { "9H": "nine of hearts" },
  texts: { why: "Why?", readRule: "Read the rule" },
  ruleUrl: (rule) => `rules/#${rule}`,
};
const renderAnswer = (answer) => render(answer, options);
const rule = "speed.one-rank";
const ranks = {
  name: "A six fits",
  strip: [
    { label: "6", fits: true },
    { label: "7", fits: false },
  ],
};
const houseRules = [{ text: "One way" }, { text: "Another" }];
const symbol = (html) => elements(html).find(({ tag }) => tag === "use").href;

function judged(verdict) {
  const status = new StandIn();
  showVerdict(status, { headline: "No.", why: "Too low.", ...verdict });
  return status;
}

test("a refusal has its reason, a link to the rule, what would fit and one house rule", () => {
  const html = renderAnswer({ kind: "refused", text: "Not 9♥", rule, ranks, houseRules });
  assert.deepEqual(words(html), ["Not", "9♥", "Why?", "6", "7", "One way"]);
  const [link] = withClass(html, "ks-why");
  assert.equal(link.href, "rules/#speed.one-rank");
  assert.deepEqual(JSON.parse(link["data-allowed"]), ["One way", "Another"]);
  assert.match(html, /"ks-fits">6<\/span><span>7</);
  assert.equal(withClass(html, "ks-ranks")[0]["aria-label"], "A six fits");
});

test("a hint's link offers the rule, and an answer with no rule has no link", () => {
  assert.deepEqual(words(renderAnswer({ kind: "hint", text: "Go", rule })), [
    "Go",
    "Read the rule",
  ]);
  assert.deepEqual(words(renderAnswer({ kind: "good", text: "Go", rule: null })), ["Go"]);
});

test("only a solution that is not clean has a tick in place of its star", () => {
  const symbols = [true, undefined, false].map((hasStar) =>
    symbol(renderAnswer({ kind: "solved", text: "", hasStar })),
  );
  assert.deepEqual(symbols, ["#icon-solved", "#icon-solved", "#icon-good"]);
});

test("what there was no room for is only heard, and old news is only seen", () => {
  const html = renderAnswer({ kind: "good", text: "Now", earlier: "Heard", before: "Seen" });
  assert.match(html, /"ks-unseen">Heard .*aria-hidden="true">Seen <\/span>Now/);
});

test("a verdict says why, what comes next, and every house rule that matters", () => {
  const more = { next: "Pick up.", rule, ranks, houseRules, unchanged: null, judgedBy: "Yours" };
  assert.deepEqual(words(judged({ kind: "no", ...more }).innerHTML), [
    ...["No.", "Read the rule", "Too low. Pick up."],
    ...["6", "7", "One way", "Another", "Yours"],
  ]);
});

test("a verdict's cards have their suit's colour and their spoken name", () => {
  const [card] = withClass(judged({ kind: "no", why: "Not 9♥." }).innerHTML, "ks-named");
  assert.deepEqual([card["data-suit"], card["aria-label"]], ["H", "nine of hearts"]);
});

test("each kind of verdict has a look of its own, which a note takes away", () => {
  const all = ["yes", "no", "who", "impossible"].map((kind) => judged({ kind }));
  assert.equal(new Set(all.map(({ innerHTML }) => symbol(innerHTML))).size, 4);
  const [status] = all;
  assert.deepEqual(status.dataset, { answer: "good", verdict: "yes" });
  showNote(status, "Wait");
  assert.deepEqual([status.dataset, words(status.innerHTML)], [{ answer: "note" }, ["Wait"]]);
  showNote(status, "");
  assert.deepEqual([status.dataset, status.innerHTML], [{}, ""]);
});

test("every text of an answer or a verdict stays text", () => {
  const all = {
    ...Object.fromEntries(
      "text earlier before headline why next unchanged judgedBy"
        .split(" ")
        .map((key) => [key, MARKUP]),
    ),
    rule,
    ranks: { name: MARKUP, strip: [{ label: MARKUP, fits: true }] },
    houseRules: [{ text: MARKUP }],
  };
  assert.ok(!isInjected(renderAnswer({ kind: "refused", ...all })));
  assert.ok(!isInjected(judged({ kind: "no", ...all }).innerHTML));
});
