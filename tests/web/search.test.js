import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "../../macros/kortskole/web/search/results.js";

const ROOT = new URL("http://localhost/school/");
const NO_WORDS = { endings: [], fillers: [], ranks: [], same: [], synonyms: [] };
const WORDS = {
  endings: ["e", "en", "er", "ere", "eren"],
  fillers: ["på", "en", "spill"],
  ranks: [["7", "sju", "syv"], ["dame"], ["ess"], ["konge"]],
  same: ["lik"],
  synonyms: [
    ["fast", "kan ikke legge", "gi opp"],
    ["personer", "spillere", "* spillere"],
    ["flere", "7 *"],
  ],
};
const DOCS = [
  { location: "a/", title: "Vändtia", text: "", game: "a", isRuleBook: true },
  { location: "a/#stock", title: "Trekkbunken", text: "<p>Fyll hånden.</p>", game: "a" },
  { location: "a/stuck/", title: "Står du fast i Vändtia?", text: "", game: "a" },
  { location: "b/stuck/", title: "Fast", text: "", game: "b" },
  { location: "like/", title: "Sjuer på sjuer", text: "" },
  { location: "down/", title: "Konge på ess", text: "" },
  { location: "up/", title: "Ess på konge", text: "" },
  { location: "many/", title: "Seks spillere", text: "Spill!", keywords: "hemmelighet" },
  { location: "several/", title: "Flere på en gang", text: "" },
  { location: "tags/", title: "&lt;b&gt;Fet&lt;/b&gt; &amp; mager", text: "&lt;img src=x&gt; fet" },
];

function searchIn(docs, words = WORDS, others = []) {
  const games = { a: ["Vändtia", "skitten gammel mann"], b: ["Spit"] };
  return new Search({ config: { words, games, others }, docs }, ROOT);
}

const search = searchIn(DOCS);
const best = (query, among = search) => among.results(query)[0]?.[0].location;

test("spellings, endings, slips, beginnings and compounds all find the word", () => {
  const queries = "HÅND hand haand ha\u030Anden trekbunke trekkbnuken trekkb bunke".split(" ");
  for (const query of [...queries, "trekk bunken", "fyllhånden"]) {
    assert.equal(best(query), "a/#stock", query);
  }
});

test("a synonym may be a digit or a phrase, and is not lost to a filler's stem", () => {
  for (const query of ["7", "7-er", "7eren", "syveren"]) assert.equal(best(query), "like/", query);
  for (const query of ["kan ikke legge", "gi en opp"]) assert.equal(best(query), "b/stuck/", query);
  assert.equal(best("personer"), "many/");
});

test("a game's name finds its rules, or with other words its own page about them", () => {
  for (const query of ["vaendtia", "skitten", "spill skitten gammel mann", "vandtia qqqq"]) {
    assert.equal(best(query), "a/", query);
  }
  assert.equal(best("fast vandtia"), "a/stuck/");
  assert.equal(best("fast spit"), "b/stuck/");
});

test("ranks count in their order, and one on its like finds another", () => {
  assert.deepEqual([best("ess på konge"), best("konge på ess")], ["up/", "down/"]);
  assert.equal(best("dame på dame"), "like/");
});

test("a number that counts something is no rank", () => {
  assert.deepEqual([best("sju spillere"), best("syv damer")], ["many/", "several/"]);
});

test("a section comes with its page, and hidden words are not shown", () => {
  const [page] = search.results("hånd");
  assert.deepEqual([page[0].text, page[1].location], ["<p>Fyll <mark>hånden</mark>.</p>", "a/"]);
  for (const query of ["hemmelighet", "skitten"]) {
    assert.ok(best(query));
    assert.doesNotMatch(JSON.stringify(search.results(query)), new RegExp(query));
  }
});

test("an author's markup stays text", () => {
  const [[{ title, text }]] = search.results("fet");
  assert.equal(title, "&#60;b&#62;<mark>Fet</mark>&#60;/b&#62; &#38; mager");
  assert.equal(text, "<p>&#60;img src=x&#62; <mark>fet</mark></p>");
});

test("a long text is quoted where the word is", () => {
  const text = `${"Noe annet. ".repeat(50)}Her er nålen. ${"Mer høy. ".repeat(50)}`;
  const [[item]] = searchIn([{ location: "", title: "", text }]).results("nål");
  assert.match(item.text, /^<p>… Her er <mark>nålen<\/mark>\..{150,200} …<\/p>$/);
});

test("nonsense finds nothing", () => {
  for (const query of ["", " ", "?*(", "qqqq", "på qqqq", "__proto__", "zx ".repeat(5000)]) {
    assert.deepEqual(search.results(query), [], query);
  }
  assert.deepEqual(searchIn([]).results("ess"), []);
});

test("a language with no words listed is searched too, also in other scripts", () => {
  const titles = ["Högen bränns", "Правила игры", "カードを配る"];
  const docs = titles.map((title, at) => ({ location: `${at}/`, title, text: "" }));
  const found = ["hog", "правил", "配る"].map((query) => best(query, searchIn(docs, NO_WORDS)));
  assert.deepEqual(found, ["0/", "1/", "2/"]);
});

test("another language is pointed to if it has the words, and can be reached", async () => {
  const others = [{ home: "nb/", language: "nb", pointer: "På norsk" }];
  const english = searchIn([{ location: "", title: "Ace on king", text: "" }], NO_WORDS, others);
  const fetched = [];
  globalThis.fetch = async (url) => {
    if (fetched.push(url.href) === 1) throw new TypeError("offline");
    return Response.json({ config: { words: WORDS, games: {} }, docs: DOCS });
  };
  assert.deepEqual([await english.pointers("ace on ki"), fetched], [[], []]);
  assert.deepEqual(await english.pointers("ess på konge"), []);
  const [[pointer]] = await english.pointers("ess på konge");
  assert.equal(pointer.location, `${ROOT}nb/?q=ess+p%C3%A5+konge`);
  assert.match(pointer.text, /^<p lang="nb">Ess på konge/);
  assert.deepEqual(await english.pointers("qqqq"), []);
  assert.deepEqual(fetched, Array(2).fill(`${ROOT}nb/search/index.json`));
});
