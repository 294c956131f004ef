"""A slip is told with its line and cause, and nothing that only follows from it is told."""

from itertools import combinations

import pytest

from cardrules.core.fields import MOST_FAULTS
from tests.build.support import LANGUAGES
from tests.ours import prove_files

SOUND = """\
game: vandtia
teaches: vandtia.ten
rules: {free_chance: false, free_pickup: false}
position:
  players:
    - {hand: 10H 4C 6D}
    - {hand: 3S 3D}
  pile: 5S 9D KH
  stock: "?x5"
  turn: 1
task: {en: Burn it., nb: Vend den bort.}
goal:
  in_order:
    - burned: {by: vandtia.ten, seat: 1}
    - played
opponent: still
mistakes:
  - {try: play 4C, refused: vandtia.equal-or-higher}
  - {try: chance, refused: vandtia.chance}
solved: {en: Good., nb: Bra.}
"""
SLIPS = [
    ("game: vandtia", "game: vandtai", "Did you mean “vandtia”?"),
    ("teaches: vandtia.ten", "teaches: ten", "Did you mean “vandtia.ten”?"),
    ("free_chance: false", "free_chance: nope", "Write true or false"),
    ("free_pickup: false", "freepickup: false", "Did you mean “free_pickup”?"),
    ("position:", "positon:", "Did you mean “position”?"),
    ("10H", "1OH", "Did you mean “10H”?"),
    ("{hand: 3S 3D}", "{hnad: 3S 3D}", "Did you mean “hand”?"),
    ("9D", "D9", "Did you mean “9D”?"),
    ('"?x5"', "?x5", "needs quotes"),
    ("turn: 1", "turn: 3", "There is no seat 3"),
    (", nb: Vend den bort.", "", "lacks a text in “nb”"),
    ("by: vandtia.ten", "by: vandtia.tne", "Did you mean “vandtia.ten”?"),
    ("seat: 1", "seat: 7", "There is no seat 7"),
    ("- played", "- playd", "Did you mean “played”?"),
    ("opponent: still", "opponent: stil", "Did you mean “still”?"),
    ("try: play 4C", "try: paly 4C", "Did you mean “play”?"),
    ("refused: vandtia.chance", "refused: vandtia.chanse", "Did you mean “vandtia.chance”?"),
    ("{en: Good.", "{eng: Good.", "Did you mean “en”?"),
]
PAST_THE_TABLE = [SLIPS[1], *SLIPS[10:]]
WRONG_RULE = ("vandtia.equal-or-higher", "vandtia.ace", "refused by vandtia.equal-or-higher, not")


@pytest.fixture
def faults(tmp_path):
    def faults(text):
        (tmp_path / "lesson.yml").write_text(text, "utf-8")
        _, problems = prove_files([tmp_path / "lesson.yml"], LANGUAGES)
        return [(problem.line, problem.message) for problem in problems]

    return faults


def assert_just_these(faults, slips, sound=SOUND):
    text = sound
    for old, new, *_ in slips:
        assert text.count(old) == 1
        text = text.replace(old, new)
    found = faults(text)
    assert len(found) == len(slips), found
    for old, _, words, *place in slips:
        line = sound[: sound.index([old, *place][-1])].count("\n") + 1
        assert any(at == line and words in message for at, message in found), (words, found)


def test_the_lesson_is_sound(faults):
    assert faults(SOUND) == []


def test_each_slip_alone_is_one_fault(faults):
    for slip in SLIPS:
        assert_just_these(faults, [slip])


def test_the_slips_of_a_lesson_with_a_sound_table_come_at_once(faults):
    assert_just_these(faults, PAST_THE_TABLE)


@pytest.mark.slow
def test_two_slips_bring_no_other_fault(faults):
    for pair in combinations(SLIPS, 2):
        text = SOUND
        for old, new, _ in pair:
            text = text.replace(old, new)
        assert (found := faults(text))
        assert all(any(words in message for *_, words in pair) for _, message in found), found


def test_a_mistake_is_not_blamed_for_the_bad_card_that_it_plays(faults):
    assert_just_these(faults, [("10H 4C", "10H 4X", "Unknown card “4X”")])


def test_the_proofs_fail_side_by_side(faults):
    small = SOUND.replace('"?x5"', '""').replace("  - {try: chance, refused: vandtia.chance}\n", "")
    unsolvable = ("- played", "- played: {card: 3S}", "cannot be solved", "goal:")
    assert_just_these(faults, [unsolvable, WRONG_RULE], small)


def test_a_file_full_of_faults_says_that_there_may_be_more(faults):
    found = faults(SOUND.replace("5S 9D KH", " ".join(f"X{number}" for number in range(500))))
    assert len(found) == MOST_FAULTS + 1
    assert "There may be more faults" in found[-1][1]


RACE = """\
game: speed
teaches: speed.one-rank
position: {players: [{hand: 6C 5D KS 9H}, {hand: 3C}], centre: [7S, JH]}
task: {en: Play., nb: Spill.}
solved: {en: Good., nb: Bra.}
goal:
"""


@pytest.mark.parametrize(
    ("goal", "nearest"),
    [
        (
            "in_order:\n  - played: {card: 6C}\n  - played: {card: KS}\n  - won",
            "The search came nearest with these moves: play 6C 1. "
            "Met: {played: {card: 6C}} on line 8. Not met: {played: {card: KS}} on line 9. "
            "Still to come: won on line 10. The reader could then: play 5D 1.",
        ),
        (
            "played: {times: 3}",
            "The search came nearest with these moves: play 6C 1, play 5D 1. "
            "Not met: {played: {times: 3}} on line 6, which has happened 2 of 3 times. "
            "The reader then has no move, and without an “opponent” nobody else moves.",
        ),
        (
            "all:\n  - played: {card: 5D}\n  - never: {played: {rank: 6}}",
            "No move comes nearer than the opening position. "
            "Not met: {played: {card: 5D}} on line 8. "
            "The search kept to: {never: {played: {rank: 6}}} on line 9. "
            "The reader could then: play 6C 1.",
        ),
        (
            "within: {moves: 1, goal: {any: [won, {played: {card: 5D}}]}}",
            "No move comes nearer than the opening position. "
            "Not met: won on line 7; {played: {card: 5D}} on line 7. "
            "The search kept to: {within: {moves: 1}} on line 6. "
            "The reader could then: play 6C 1.",
        ),
    ],
)
def test_an_unsolvable_lesson_says_how_near_the_search_came(faults, goal, nearest):
    text = RACE.replace("3C}", "4H 8C}") + f"  {goal}\n"
    assert faults(text) == [(6, f"The scenario cannot be solved. {nearest}")]
