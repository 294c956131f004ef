import assert from "node:assert/strict";
import { test } from "node:test";
import { deckSprite } from "../../macros/kortskole/web/deck/sprite.js";
import { renderParts, renderTable } from "../../macros/kortskole/web/table/render.js";
import { elements, isInjected, MARKUP, withClass, words } from "./markup.js";
import { ASKING, DEALING, DECK, RACE, SHEDDING, tapOn, view, zone } from "./views.js";

const NAMES = Object.fromEntries(DECK.map((code) => [code, `the ${code}`]));
const part = (view, id) =>
  renderParts(view, NAMES).find((html) => html.includes(`data-zone="${id}"`));
const alone = (place, more) => part(view([place], more), place.id);
const cards = (html) => withClass(html, "ks-card");
const each = (all, name) => all.map((element) => element[name]);
const buttons = (html) => elements(html).filter(({ tag }) => tag === "button");

test("the table has the view's size, and each zone its place and spoken name", () => {
  const html = renderTable(view([zone("pile", "pile", "7S", { box: [1 / 3, 2, 1, 1.4] })]), NAMES);
  const [table, pile] = elements(html);
  assert.equal(table.style, "--across:7;--down:8");
  assert.equal(pile.style, "--x:0.333;--y:2;--w:1;--h:1.4;--size:1");
  assert.equal(pile["aria-label"], "The pile");
});

test("a card that can be picked is a named button that is not yet pressed", () => {
  const [card] = cards(part(RACE, "hand"));
  assert.deepEqual(
    [card.tag, card["data-card"], card["aria-label"], card["aria-pressed"], card.tabindex],
    ["button", "6C", "the 6C", "false", undefined],
  );
});

test("only a card that can be dragged is marked as movable", () => {
  const movable = (view) => each(withClass(renderTable(view, NAMES), "ks-movable"), "data-card");
  assert.deepEqual(movable(RACE), ["6C", "6D", "KS"]);
  assert.deepEqual(movable(ASKING), []);
});

test("a face with nothing to do can still be read, but the keyboard passes it over", () => {
  const [card] = cards(part(ASKING, "left"));
  assert.deepEqual(
    [card["aria-label"], card["aria-disabled"], card.tabindex],
    ["the 7S", "true", "-1"],
  );
});

test("only the top card of a pile is a target, and it cannot be pressed in", () => {
  const fanned = { ...RACE, zones: [zone("left", "pile", "7S 7H", { count: 9 })] };
  const drawn = cards(part(fanned, "left"));
  assert.deepEqual(each(drawn, "aria-disabled"), ["true", undefined]);
  assert.deepEqual(each(drawn, "aria-pressed"), [undefined, undefined]);
});

test("a hidden hand is one picture, with backs and a count", () => {
  const html = part(RACE, "theirs");
  assert.deepEqual([elements(html)[0].role, buttons(html), words(html)], ["img", [], ["3"]]);
  assert.deepEqual(each(elements(html), "href").filter(Boolean), Array(3).fill("#ks-back"));
  assert.equal(elements(part(RACE, "hand"))[0].role, "group");
});

test("a back that can be tapped is named by its place, and has no code", () => {
  assert.deepEqual(each(buttons(part(RACE, "draw")), "aria-label"), ["The draw"]);
  const hidden = buttons(part(SHEDDING, "hidden"));
  assert.deepEqual(each(hidden, "aria-label"), ["The hidden: 1", "The hidden: 2"]);
  assert.deepEqual(each(hidden, "data-card"), [undefined, undefined]);
});

test("a row that is tapped as a whole is one button", () => {
  assert.deepEqual(each(buttons(part(DEALING, "row")), "class"), ["ks-slot"]);
});

test("an empty pile is an outline, which is a button if it takes cards", () => {
  const slots = (html) => each(withClass(html, "ks-slot"), "tag");
  assert.deepEqual(slots(part(SHEDDING, "pile")), ["button"]);
  assert.deepEqual(slots(alone(zone("burned", "pile", ""))), ["span"]);
  assert.deepEqual(slots(alone(zone("hand", "hand", ""))), []);
});

test("a pile shows its count from two cards on, and its depth up to a limit", () => {
  const shown = (count) => {
    const html = alone(zone("pile", "pile", "7S", { count }));
    return [...words(html), ...each(withClass(html, "ks-depth"), "style")];
  };
  assert.deepEqual([1, 2, 5, 52].map(shown), [
    [],
    ["2", "--depth:1"],
    ["5", "--depth:2"],
    ["52", "--depth:5"],
  ]);
});

test("a stack says how many it holds, to the eye and to a screen reader", () => {
  const html = alone(zone("hand", "hand", DECK.slice(0, 15).join(" "), { box: [0, 0, 6, 3] }));
  assert.deepEqual(words(html), ["×4", "×4", "×4", "×3"]);
  assert.equal(cards(html).at(-1)["aria-label"], "the 5D ×3");
  assert.equal(new Set(each(cards(html), "data-stack")).size, 4);
});

test("a pile to slap, a spent pile and the far end's zones are marked", () => {
  const pile = (more, taps = []) => elements(alone(zone("pile", "pile", "7S", more), { taps }))[0];
  assert.deepEqual([pile()["data-look"], pile()["data-far"]], [undefined, undefined]);
  assert.equal(pile({ spent: true })["data-look"], "spent");
  assert.equal(pile({}, [tapOn("pile", "claim", { grace: true })])["data-look"], "slap");
  assert.equal(pile({ far: true })["data-far"], "");
});

test("each end has its own buttons, and both are told the result", () => {
  const parts = renderParts(
    view([], {
      farButtonBox: [0, 0, 7, 1],
      buttons: [
        { action: "1 call", label: "Near", far: false, idle: true },
        { action: "2 call", label: "Far", far: true },
      ],
      result: "A draw",
    }),
    NAMES,
  );
  assert.deepEqual(parts.map(words), [
    ["Far", "A draw"],
    ["Near", "A draw"],
  ]);
  assert.deepEqual(each(parts.flatMap(buttons), "data-action"), ["2 call", "1 call"]);
  assert.deepEqual(each(parts.flatMap(buttons), "data-idle"), [undefined, ""]);
});

test("a move changes only the parts that it touches, so the others need no redrawing", () => {
  const moved = { ...RACE, zones: RACE.zones.with(0, zone("left", "pile", "6C", { count: 2 })) };
  const before = renderParts(RACE, NAMES);
  const changed = renderParts(moved, NAMES).filter((html, at) => html !== before[at]);
  assert.deepEqual(changed, [part(moved, "left")]);
});

test("every text of a view stays text", () => {
  const html = renderTable(
    view([zone("pile", "pile", "7S", { name: MARKUP, label: MARKUP })], {
      nameplates: [{ box: [0, 0, 1, 1], name: MARKUP, status: MARKUP }],
      buttons: [{ action: MARKUP, label: MARKUP, far: false }],
      result: MARKUP,
    }),
    { "7S": MARKUP },
  );
  assert.deepEqual([isInjected(html), words(html)], [false, Array(5).fill(MARKUP)]);
});

test("the deck has a picture for every face, large and small, and for the back, and no other", () => {
  const used = [1, 0.5].flatMap((scale) => {
    const html = alone(zone("row", "row", `${DECK.join(" ")} JOKER ?`, { scale }));
    return each(elements(html), "href").filter(Boolean);
  });
  const symbols = elements(deckSprite()).filter(
    ({ tag, id }) => tag === "symbol" && !id.startsWith("ks-sign-"),
  );
  assert.equal(symbols.length, 2 * (DECK.length + 1) + 1);
  assert.deepEqual(new Set(used), new Set(symbols.map(({ id }) => `#${id}`)));
  assert.doesNotMatch(deckSprite(), /<use|NaN|undefined/);
});
