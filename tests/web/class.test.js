import assert from "node:assert/strict";
import { test } from "node:test";
import { elements, isInjected, MARKUP, words } from "./markup.js";
import { fresh, relative, SITE } from "./page.js";
import { AHEAD, card, FIRST, HELPED, MISSED } from "./school.js";
import { FakeStorage, record } from "./storage.js";

const { FIELDS } = await fresh("class/card.js");
const { asText, csvOf } = await fresh("class/csv.js");
const { fileOf, readFile } = await fresh("class/file.js");
const { followUp, projected } = await fresh("class/follow-up.js");
const { cardLink, findCards, MOST_BYTES, MOST_LETTERS } = await fresh("class/links.js");
const { byAssignment, overviewOf } = await fresh("class/overview.js");
const { sayFaults, sayReceipts } = await fresh("class/receipts.js");
const { MOST_CARDS, Register } = await fresh("class/register.js");
const { tableOf } = await fresh("class/table.js");
const { pack } = await fresh("site/packed.js");
const { Shelf } = await fresh("site/shelf.js");

const PAGE = new URL("https://skole.example/kort/nb/teachers/class/");
const [ADA, BO] = [card(1, "Åse 😀", [FIRST, HELPED]), card(2, "007", [MISSED, HELPED])];
const [TO_ADA, TO_BO] = await Promise.all([ADA, BO].map((each) => cardLink(PAGE, each)));

const found = async (text) => (await findCards(text)).map(({ card, fault }) => card ?? fault);
const linkTo = async (values) => `${PAGE}#card=1${await pack(JSON.stringify(values))}`;
const tab = (storage = new FakeStorage()) => new Register(new Shelf(storage, "/"));
const names = (register) => register.cards.map(({ name }) => name);
const fates = (receipts) => receipts.map(({ fate }) => fate);

test("a card is all in the fragment, and is found in whatever surrounds it", async () => {
  assert.match(TO_ADA, /^https:[^?#]*class\/#card=[\w-]+$/);
  const texts = [
    `Her er kortet mitt (${TO_ADA}). Hilsen Åse\r\n"Bo";"${TO_BO}";`,
    TO_ADA + TO_BO,
    `<a href="${TO_ADA}">kort</a> ${TO_BO.replace("/nb/", "/")}-takk`,
    `https://filter.example/?url=${encodeURIComponent(TO_ADA)}&data=1 ${TO_BO}`,
    `${TO_ADA.replace(/(.{70})/g, "$1\r\n> ")}\n${TO_BO}`,
  ];
  for (const text of texts) assert.deepEqual(await found(text), [ADA, BO], text);
  assert.deepEqual(await found(`scorecard=5 ${PAGE} ${PAGE}#top`), []);
});

test("a link that is cut anywhere is told as cut, and no changed letter makes another card", async () => {
  const start = TO_ADA.indexOf("#") + 1;
  // The last letter only guards the end.
  for (let at = start; at < TO_ADA.length - 1; at += 1) {
    assert.deepEqual(await found(`${TO_ADA.slice(0, at)}\nHilsen Åse`), ["cut"], `${at}`);
    const changed = TO_ADA.slice(0, at) + (TO_ADA[at] === "x" ? "y" : "x") + TO_ADA.slice(at + 1);
    for (const each of await found(changed)) if (each.name) assert.deepEqual(each, ADA);
  }
});

test("each bad card is told with its line, and the rest are taken", async () => {
  const bad = [
    TO_ADA.slice(0, -20),
    TO_ADA.replace(/.{6}(.{20})$/, "AAAAAA$1"),
    TO_ADA.replace("#card=1", "#card=2"),
    `${PAGE}#card=1${"A".repeat(MOST_LETTERS)}`,
    await linkTo(["x".repeat(MOST_BYTES)]),
  ];
  const all = await findCards([TO_BO, "", ...bad, TO_ADA].join("\n"));
  assert.deepEqual(
    all.map(({ card, fault }) => card ?? fault),
    [BO, "cut", "damaged", "newer", "oversized", "oversized", ADA],
  );
  assert.equal(sayFaults(all, true)[1], "Line 4: This card is damaged. Get it again.");
  const many = sayFaults(await findCards(`${bad[0]}\n`.repeat(25)), true);
  assert.deepEqual([many.length, many[10]], [11, "Other cards that could not be read: 15."]);
});

test("a card with a wrong value in any field is damaged", async () => {
  const values = FIELDS.map((field) => ADA[field]);
  const wrong = [
    null,
    -1,
    1.5,
    1e99,
    {},
    [[]],
    [3, 2],
    "a\u202eb",
    "x".repeat(2001),
    [["a", [0, 0, 0, 0]]],
  ];
  const twice = values.with(-1, [ADA.rules[0], ADA.rules[0]]);
  const changed = values.flatMap((_, at) => wrong.map((value) => values.with(at, value)));
  for (const each of [...changed, twice, [...values, 1], values.with(4, ""), null, "text"])
    assert.deepEqual(await found(await linkTo(each)), ["damaged"], JSON.stringify(each));
});

test("the same card counts once, a later replaces an earlier, and namesakes stay two", () => {
  const register = tab();
  const [later, namesake] = [
    { ...ADA, edition: 2, day: 3 },
    { ...ADA, pupil: BO.pupil },
  ];
  const receipts = register.add([
    ADA,
    ADA,
    later,
    ADA,
    namesake,
    { ...ADA, assignment: "monday0000" },
  ]);
  assert.deepEqual(fates(receipts), ["new", "same", "later", "earlier", "new", "new"]);
  assert.deepEqual(byAssignment(register.cards)[1], [later, namesake]);
  assert.deepEqual(sayReceipts(register.add([{ ...later, edition: 3, name: "Bo" }])), [
    "The card from Bo replaces their earlier one.",
    "The earlier card from Bo had the name Åse 😀.",
  ]);
  assert.equal(byAssignment(register.cards)[0][0].assignment, ADA.assignment);
});

test("two tabs keep each other's cards, also when they write in the same instant", () => {
  const storage = new FakeStorage();
  const tabs = [tab(storage), tab(storage)];
  tabs[0].add([card(1, "A")]);
  tabs[1].add([card(2, "B")]);
  const seenByBoth = storage["kortskole.class"];
  tabs[0].add([card(3, "C")]);
  storage["kortskole.class"] = seenByBoth;
  tabs[1].add([card(4, "D")]);
  for (const each of tabs) each.mend();
  assert.deepEqual(names(tabs[1]).sort(), ["A", "B", "C", "D"]);
});

test("what one tab deletes, another does not bring back", () => {
  const storage = new FakeStorage();
  const tabs = [tab(storage), tab(storage)];
  tabs[0].add([ADA, BO]);
  tabs[1].remove(({ name }) => name === "007");
  tabs[0].mend();
  assert.deepEqual(names(tabs[0]), [ADA.name]);
  tabs[0].add([BO]);
  // The first half of deleting all, or the browser's own "Clear data".
  const kept = storage["kortskole.class"];
  storage.removeItem("kortskole.class");
  tabs[0].mend();
  assert.deepEqual(names(tabs[0]), []);
  storage["kortskole.class"] = kept;
  tabs[1].removeAll();
  tabs[0].mend();
  assert.equal(storage["kortskole.class"], record({ cards: [], removals: 2 }));
});

test("with storage full the cards are shown and the trouble known, until there is room", () => {
  const storage = new FakeStorage();
  const register = tab(storage);
  storage.fill();
  register.add([ADA]);
  assert.deepEqual([names(register), register.store.trouble], [[ADA.name], "full"]);
  storage.fill(false);
  register.add([ADA]);
  assert.deepEqual([names(tab(storage)), register.store.trouble], [[ADA.name], undefined]);
});

test("a damaged or newer record is left alone until the teacher deletes it", () => {
  for (const text of [record({ cards: [{}], removals: 0 }), record({}, 2)]) {
    const storage = new FakeStorage({ "kortskole.class": text });
    const register = tab(storage);
    register.add([ADA]);
    assert.equal(storage["kortskole.class"], text);
    register.removeAll();
    assert.deepEqual([register.cards, register.store.trouble], [[], undefined]);
  }
});

test("past the limit a new pupil is refused, and a later card still taken", () => {
  const register = tab();
  register.add(Array.from({ length: MOST_CARDS }, (_, at) => card(at, "A")));
  const more = [card(MOST_CARDS, "B"), card(0, "C", [FIRST], { edition: 2 })];
  assert.deepEqual(fates(register.add(more)), ["no_room", "later"]);
});

test("a card is unfiled until it has been saved, and again when a later one comes", () => {
  const register = tab();
  const unfiled = () => register.cards.filter(({ isFiled }) => !isFiled).length;
  register.add([ADA]);
  register.add([BO], true);
  assert.equal(unfiled(), 1);
  register.noteFiled(register.cards);
  assert.equal(unfiled(), 0);
  register.add([{ ...ADA, edition: 2 }]);
  assert.equal(unfiled(), 1);
});

test("a file is read back, as much of it as is whole, and any other is searched for links", async () => {
  const read = async (text) => (await readFile(text)).found.map(({ card, fault }) => card ?? fault);
  const file = fileOf([{ ...ADA, isFiled: true }, BO]);
  assert.deepEqual(await read(file), [ADA, BO]);
  assert.deepEqual(await read(JSON.stringify(JSON.parse(file), null, 2)), [ADA, BO]);
  assert.deepEqual(await read(file.slice(0, -30)), [ADA, "damaged"]);
  assert.deepEqual(await read(file.slice(0, -4)), [ADA, BO, "cut"]);
  assert.deepEqual(await read(file.replace('"day":20817', '"day":"x"')), ["damaged", BO]);
  assert.equal((await readFile(file.replace('"version":1', '"version":2'))).isNewer, true);
  assert.deepEqual(await read(`Navn;Svar\nBo;${TO_BO}`), [BO]);
  assert.deepEqual(await read("null"), []);
});

test("the rule that most missed is not one that the class has yet to come to", () => {
  const worst = (...pupils) =>
    overviewOf(
      pupils.map((tallies, at) => card(at, "A", tallies)),
      "nb",
    ).mostMissed;
  assert.deepEqual(worst([HELPED, MISSED, AHEAD], [HELPED, FIRST, AHEAD], [FIRST, FIRST, AHEAD]), [
    { rule: "speed.one-rank", tried: 3, missed: 2, unsolved: 0 },
  ]);
  const rules = (columns) => columns.map(({ rule }) => rule);
  assert.deepEqual(rules(worst([HELPED, MISSED])), ["speed.ace"]);
  assert.deepEqual(rules(worst([MISSED, MISSED], [FIRST])), ["speed.one-rank", "speed.ace"]);
  assert.deepEqual(worst([FIRST, AHEAD]), []);
});

test("pupils stand in the language's order, numbers as numbers, and namesakes numbered", () => {
  const cards = ["Åse", "10", "Øyvind", "Ada", "9", "Zara", "Ada"].map((name, at) =>
    card(at, name),
  );
  assert.deepEqual(
    overviewOf(cards, "nb").rows.map(({ label }) => label),
    ["9", "10", "Ada (1)", "Ada (2)", "Zara", "Øyvind", "Åse"],
  );
});

test("the table has a sign and words in every cell, and a stranger's words stay text", () => {
  const stranger = card(3, MARKUP, [], { rules: [["<i/id=injected>", [1, 0, 0, 1]]] });
  const html = tableOf(overviewOf([BO, stranger], "en"), new Set());
  assert.ok(!isInjected(html) && !html.includes("<i/"));
  assert.ok(words(html).join("|").includes("007|✕|◐|Not asked|2/3|30 Dec 2026"));
  assert.deepEqual(
    elements(html).flatMap((each) => (each.role === "img" ? each["aria-label"] : [])),
    ["Not yet: has tasks left", "Not yet", "Right with help"],
  );
});

test("the CSV has a byte order mark, semicolons, and no cell that would be taken for a date", () => {
  const cards = [card(1, 'Åse "Ø"', [FIRST, AHEAD, HELPED]), card(2, "007", [MISSED])];
  assert.deepEqual(csvOf(overviewOf(cards, "nb")).split("\r\n"), [
    '\ufeff"Pupil";"Date";"Solved";"Tasks";"Stress: Én opp eller ned";"Stress: The ace";"Spit: Slap; fast"',
    `"'007";2026-12-30;2;3;"Not yet";;`,
    '"Åse ""Ø""";2026-12-30;2;3;"Right at first try";"Not yet: has tasks left";"Right with help"',
    "",
  ]);
});

test("a name that a spreadsheet would run or convert is marked as text, and no other", () => {
  const risky = [
    "=1+1",
    "+47",
    "-2",
    "@A1",
    "＝A1",
    "07",
    "1e5",
    "3/4",
    "(5)",
    "Jan 2",
    "mai-5",
    "SANN",
  ];
  for (const name of risky) assert.equal(asText(name), `"'${name}"`);
  for (const name of ["Ærlig", "Jan", "Maren 2", "Elev 07", "Sanna", "A;=1"])
    assert.equal(asText(name), `"${name}"`);
});

test("the follow-up and the projector keep the assignment's house rules", () => {
  const house = "speed.same_rank";
  assert.equal(
    relative(followUp(["speed.one-rank"], { title: "4B", house })),
    `teachers/assign/?tasks=first,last&practice=speed.one-rank&title=Follow-up:+4B&rules=${house}`,
  );
  assert.equal(
    projected("speed.ace", house, 7).href,
    `${SITE}projector/?practice=speed.ace&seed=7&rules=${house}`,
  );
  assert.equal(
    relative(projected("spit.slap", "usual", 7)),
    "projector/?scenario=slap&rules=usual",
  );
  assert.deepEqual([followUp(["x.y"], ADA), projected("x.y", house, 7)], [undefined, undefined]);
});
