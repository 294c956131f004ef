"""A lesson that is malformed, or does not hold, is named with its line and the cause."""

import pytest

from kortskole.files.finding import lesson_files
from tests.build.support import LANGUAGES, LESSON
from tests.ours import prove_files

TEXTS = "task: {en: Do it., nb: Gjør det.}\nsolved: {en: Done., nb: Ferdig.}\n"
TABLE = LESSON[: LESSON.index("task:")]
HIDDEN = """\
game: vandtia
teaches: vandtia.hidden-cards
position: {players: [{hidden: 3H 4H KS}, {hand: 3C 4D}], pile: 9S}
"""
TURNS = """\
game: vandtia
teaches: vandtia.two
position: {players: [{hand: 2H 4C 6D}, {hand: 3C 4D}], pile: 9S}
"""


def changed(old, new):
    assert old in LESSON
    return LESSON.replace(old, new, 1)


def goal(text):
    return changed("goal: played", f"goal: {text}  # here")


def extra(text):
    return f"{LESSON}{text}  # here\n"


def kind(name, text, table=TABLE):
    return f"kind: {name}\n{table}{TEXTS}{text}\n"


def deal(text):
    return kind("deal", f"{text}  # here", "game: spit\nteaches: spit.setup\n")


def choices(*conditions):
    rows = (f"  - {{text: {{en: A, nb: A}}, if: {each}}}\n" for each in conditions)
    return "ask: choices\nmoves: play 6C 1\nchoices:  # here\n" + "".join(rows)


UNPROVED = {
    "cannot be solved": goal("{played: {card: 9D}}"),
    "holds before any move": goal("{count: {zone: centre-1, is: 1}}"),
    "is accepted, not refused by spit.one-rank": extra(
        "mistakes:\n  - {try: play 6C 1, refused: spit.one-rank}"
    ),
    "is refused by spit.one-rank, not by spit.stall": extra(
        "mistakes:\n  - {try: play 9D 1, refused: spit.stall}"
    ),
    "“play 9D 1” is against the rule spit.one-rank": extra(
        "mistakes:\n  - try: flip\n    refused: spit.stall\n    after: play 9D 1"
    ),
    "no gesture for “play 2S 1”": extra("mistakes: [{try: play 2S 1, refused: spit.own-cards}]"),
    "house rule “same_rank” set to true": extra(
        "mistakes: [{try: play 7H 1, refused: spit.one-rank}]"
    ),
    "house rule “two_plays_again” set to false": kind(
        "play", "goal: {played: {times: 2}}  # here", TURNS
    ),
    "guessing a face-down card": kind("play", "goal: {played: {card: KS}}  # here", HIDDEN),
    "“2 play JD 1” is against the rule spit.one-rank": kind(
        "example", "steps:\n  - do: play 6C 1\n  - do: 2 play JD 1  # here"
    ),
    "another result. This is with the house rule “two_plays_again”": kind(
        "example", "steps:\n  - do: play 2H  # here", TURNS
    ),
    "answer changes. This is with the house rule “same_rank”": kind("predict", "ask: fits  # here"),
    "a card that the reader cannot see": kind(
        "predict",
        choices("played", "picked_up")
        .replace("play 6C 1", "blind 3")
        .replace("  # here", "")
        .replace("ask: choices", "ask: choices  # here"),
        HIDDEN,
    ),
    "Exactly one choice must hold, but 2 do": kind("predict", choices("played", "played")),
    "Exactly one choice must hold, but 0 do": kind("predict", choices("won", "turned")),
    "15 is the most": kind(
        "deal",
        "deal: [hand-1, draw-1, hand-2, draw-2, reserve-1]  # here",
        "game: speed\nteaches: speed.setup\n",
    ),
    "“task” lacks a text in “nb”": changed("task:", "task:  # here").replace(
        "Legg et kort.", '" "'
    ),
    "“say” lacks a text in “nb”": kind("example", "steps:\n  - say: {en: Look.}  # here"),
}

MALFORMED = {
    "Did you mean “opponent”?": extra("oponent: computer"),
    "Did you mean “after”?": extra("mistakes: [{try: flip, refused: spit.stall, aftr: []}]"),
    "Did you mean “predict”?": kind("predikt  # here", "ask: fits\npile: centre-2"),
    "Did you mean “spit”?": changed("game: spit", "game: spitt  # here"),
    "Did you mean “spit.one-rank”?": changed("spit.one-rank", "spit.one_rank  # here"),
    "Did you mean “same_rank”?": extra("rules: {same-rank: true}"),
    "Did you mean “centre”?": changed("centre: [7S, QH]", "center: [7S, QH]  # here"),
    "Did you mean “played”?": goal("playd"),
    "Did you mean “card”?": goal("{played: {cards: 6C}}"),
    "Did you mean “centre-1”?": goal("{top: {zone: center-1, rank: 6}}"),
    "Did you mean “computer”?": extra("opponent: computor"),
    "Unknown language “no”. The site has: en, nb. Did you mean “nb”?": changed(
        "nb: Legg et kort.", "no: Legg et kort.  # here"
    ),
    "needs the line “kind: predict”": f"ask: fits  # here\npile: centre-2\n{TABLE}{TEXTS}",
    "needs the line “kind: example”": f"steps: [{{do: play 6C 1}}]  # here\n{TABLE}{TEXTS}",
    "“a six.” is read as a key": kind("example", "steps: [{do: play 6C 1, a six.}]  # here"),
    "“teaches” needs a value": changed("game: spit\nteaches: spit.one-rank", "game: spit  # here"),
    "needs a text in each language: en, nb": changed(
        "task:\n  en: Play a card.\n  nb: Legg et kort.", "task: Play a card.  # here"
    ),
    "“en” needs a value": changed("en: Play a card.", "en:  # here"),
    "“en” must be text, not 7": changed("en: Play a card.", "en: 7  # here"),
    "“mistakes” must be a list": extra("mistakes: flip"),
    "“mistakes” needs a value": extra("mistakes:"),
    "“try” needs a value": extra("mistakes: [{refused: spit.stall}]"),
    "“refused” must be text": extra("mistakes: [{try: flip, refused: [spit.stall]}]"),
    "“seed” cannot be “many”": deal("seed: many"),
    "“seed” cannot be true": deal("seed: true"),
    "Write true or false": extra("rules: {same_rank: maybe}"),
    "appears twice": extra("game: spit"),
    "not valid YAML": "game: spit\n- teaches  # here\n",
    "Found a list": "- game: spit  # here\n",
    "a second begins here": f"{LESSON}---\ngame: spit  # here\n",
    "Write either “task” and “goal”": changed("goal: played\n", "").replace(
        "spit\n", "spit  # here\n", 1
    ),
    "“seed” is for a fresh deal": extra("seed: 3"),
    "“seats” cannot be 3": deal("seats: 3"),
    "Unknown card “1C”": changed('[6C, 7H, 9D, "", ""]', '[1C, 7H, 9D, "", ""]  # here'),
    "A goal has one key, not 2": goal("{played: {}, won: {}}"),
    "“all” needs a value": goal("{all: []}"),
    "“any” must be a list": goal("{any: played}"),
    "“times” cannot be 0": goal("{played: {times: 0}}"),
    "There is no seat 3": goal("{stuck: 3}"),
    "This game has no turns": goal("{turn: 1}"),
    "needs one of these keys: is, at_least, at_most": goal("{count: {zone: centre-1}}"),
    "“moves” needs a value": goal("{within: {goal: played}}"),
    "Unknown rule “speed.ace”": goal("{played: {by: speed.ace}}"),
    "Unknown key “points”": goal("{outcome: {points: 1}}"),
    "by seat 1, who is the reader": extra("opponent: [{when: move, do: 1 flip}]"),
    "“when” cannot be “soon”": extra("opponent: [{when: soon, do: 2 flip}]"),
    "is not the reader's": extra("mistakes: [{try: 2 flip, refused: spit.stall}]"),
    "cannot deal to “hand-1”": deal("deal: hand-1"),
    "cannot deal to “centre-1”": deal("deal: [layout-1-1, centre-1]"),
    "cannot deal to “reserve-1”": deal("deal: [layout-1-1, reserve-1]"),
    "“ask” cannot be “who”": kind("predict", "ask: who  # here"),
    "“pile” cannot be “reserve-1”": kind("predict", "ask: fits\npile: reserve-1  # here"),
    "“ask: fits” does not use “moves”": kind("predict", "ask: fits\nmoves: play 6C 1  # here"),
    "needs one move in “moves”, not 2": kind("predict", "ask: allowed\nmoves: [flip, flip] # here"),
    "it is nobody's turn": kind("predict", "ask: turn  # here"),
    "Unknown zone “hand-2”": kind("example", "steps: [{do: play 6C 1}]\nreveal: hand-2  # here"),
    "needs one of these keys: do, say": kind("example", "steps:\n  - {}  # here"),
    "“steps” needs a value": kind("example", "steps: []  # here"),
}


def proving(folder, text, name="lesson.yml", languages=LANGUAGES):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return prove_files(lesson_files(folder), languages)


@pytest.mark.parametrize("cause", [*UNPROVED, *MALFORMED])
def test_a_fault_is_named_with_its_line(tmp_path, cause):
    text = (UNPROVED | MALFORMED)[cause]
    proved, [problem] = proving(tmp_path, text)
    assert cause in problem.message
    assert problem.file == tmp_path / "lesson.yml"
    assert problem.line == text[: text.index("# here")].count("\n") + 1
    assert proved == {}


def test_fixing_the_switch_mends_a_lesson_that_depends_on_it(tmp_path):
    text = UNPROVED["house rule “same_rank” set to true"] + "rules: {same_rank: false}\n"
    proved, problems = proving(tmp_path, text)
    assert (list(proved), problems) == (["lesson"], [])


def test_all_the_unknown_keys_come_at_once(tmp_path):
    _, problems = proving(tmp_path, f"{LESSON}colour: red\nsize: 3\n")
    assert [problem.line for problem in problems] == [15, 16]


@pytest.mark.parametrize(("language", "task"), [("en", "Play a card."), ("nb", "Legg et kort.")])
def test_a_site_with_one_language_passes_over_the_texts_in_another(tmp_path, language, task):
    proved, _ = proving(tmp_path, LESSON, languages=[language])
    assert proved["lesson"].scenario.source(language)["task"] == task


def test_a_site_with_one_language_takes_plain_texts(tmp_path):
    text = f"{TABLE}task: Legg et kort.\ngoal: played\nsolved: Bra.\n"
    proved, _ = proving(tmp_path, text, languages=["nb"])
    assert proved["lesson"].scenario.source("nb")["task"] == "Legg et kort."


@pytest.mark.parametrize("code", ["eng", "ne", "em"])
def test_a_site_with_one_language_is_told_of_a_mistyped_code(tmp_path, code):
    _, [problem] = proving(tmp_path, changed("en: Play", f"{code}: Play"), languages=["en"])
    assert problem.message.endswith("Did you mean “en”?")


def test_a_file_name_must_be_an_id(tmp_path):
    _, [problem] = proving(tmp_path, LESSON, "My lesson.yml")
    assert "cannot be a scenario's id" in problem.message


def test_two_files_cannot_share_an_id(tmp_path):
    proving(tmp_path, LESSON, "a/lesson.yml")
    _, [problem] = proving(tmp_path, LESSON, "b/lesson.yaml")
    assert problem.file == tmp_path / "b/lesson.yaml"
    assert f"is taken by {tmp_path / 'a/lesson.yml'}" in problem.message


def test_hidden_files_are_no_lessons(tmp_path):
    assert proving(tmp_path, "\0\5\26\7", "._lesson.yml") == ({}, [])


def test_names_in_another_case_reach_the_page_as_the_engine_spells_them(tmp_path):
    proved, _ = proving(tmp_path, "kind: Play\n" + LESSON.replace("spit", "Spit"))
    scenario, spelt = proved["lesson"].scenario, ("play", "spit", "spit.one-rank")
    assert (scenario.kind, scenario.game.name, scenario.teaches) == spelt
    assert tuple(scenario.source("en")[key] for key in ("kind", "game", "teaches")) == spelt


def test_a_changed_file_is_proved_anew(tmp_path):
    assert proving(tmp_path, LESSON)[1] == []
    assert len(proving(tmp_path, UNPROVED["cannot be solved"])[1]) == 1


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (LESSON, ["You play 6♣ on 7♠. Well played."]),
        (deal("deal: layout-1-2"), ["Your pile 2: deal 2 cards.", "Done."]),
        (kind("predict", "ask: fits\npile: centre-2"), ["No card fits. Done."]),
        (
            kind("predict", "ask: allowed\nmoves: play 9D 1"),
            ["The answer: No", "9♦ can't go on 7♠. Done."],
        ),
        (
            kind("example", "steps: [{say: {en: Look., nb: Se.}}, {do: play 6C 1}]"),
            ["Look.", "You play 6♣ on 7♠. Done."],
        ),
    ],
    ids=["play", "deal", "fits", "allowed", "example"],
)
def test_each_kind_has_a_worked_solution(tmp_path, text, lines):
    proved, _ = proving(tmp_path, text)
    assert proved["lesson"].worked("en") == lines
