"""Each fault in a project's own game gets its file, its line and its cause."""

from collections import Counter

import pytest

from cardrules.core.fields import Field
from cardrules.core.notation import Move
from cardrules.core.registry import SHIPPED
from kortskole.checks.conformance import watchdog
from kortskole.files.problems import ProblemsError
from kortskole.project.additions import read_additions
from tests.ours import OURS

GAME, WORDS = "games/echo.py", "messages/en/echo.yml"
TOP = "STOCK, PILE ="
END = "    def gestures("


def method(text):
    """The edit that adds a method to the game."""
    return END, f"    def {text}\n\n{END}"


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        ("def fits(position, card):", "def fits(position, card)", "def fits", "expected ':'"),
        (TOP, f"return 1\n{TOP}", "return 1", "'return' outside function"),
        (TOP, f"1 / 0\n{TOP}", "1 / 0", "ZeroDivisionError: division by zero"),
        (TOP, f"raise SystemExit\n{TOP}", "raise", "SystemExit"),
        (TOP, f"import pytest\n{TOP}", "import pytest", "browser's Python cannot use “pytest”"),
        (TOP, f"import kortskole\n{TOP}", "import kortskole", "cannot use “kortskole”"),
        ("    top =", "    import tkinter\n    top =", "tkinter", "cannot use “tkinter”"),
        (TOP, f"open('deck.txt')\n{TOP}", "open(", "none of the project's files"),
        (" Carry,", " Cary,", "Cary", "has no “Cary”. Did you mean “Carry”?"),
        ("GAME = Echo()", "GAME = Echo", "from dataclasses", "GAME = Echo()"),
        ("def gestures", "def gesture", "GAME =", "lacks these methods: gestures."),
        ('    name = "echo"\n', "", "class Echo(", "does not declare “name”"),
        ('name = "echo"', 'name = "Echo"', 'name = "Echo"', 'name = "echo"'),
        ("    verbs =", "    verb =", "verb =", "Is “verb” meant to be that?"),
        ("range(2, 6)", "2", "seat_counts", "range(2, 5)"),
        ('"echo.setup"', '"setup"', "rules = (", "cannot have the id “setup”"),
        (', "echo.win")', ")", "rules = (", "ended by the rule “echo.win”"),
        ("@dataclass(frozen=True)\n", "", "house_rules =", "@dataclass(frozen=True)"),
        ('faces="owner"', 'faces="mine"', "seat_areas", "not 'mine'"),
        ('Area("stock"', 'Area("turn"', "table_areas", "the key “turn” twice"),
        ("range(2, 6)", "range(11, 12)", "seat_counts", "11 players are dealt 56 cards"),
        ("card.suit ==", "card.colour ==", "card.colour", "no attribute 'colour'"),
        ('"echo.draw", "no_stock"', '"echo.drew", "no_stock"', "echo.drew", "mean “echo.draw”?"),
        ('record("drew"', 'record("burned"', "burned", "“burned” is not in “event_kinds”"),
        (
            "        return None\n",
            "        return True\n",
            "def objection",
            "as soon as it is dealt",
        ),
        (', Tap(STOCK, "draw")', ",", "def gestures", "“draw” is legal, but no gesture"),
        ('Tap(STOCK, "draw")', 'Tap(STOCK, "drew")', "def gestures", "Unknown verb “drew”"),
        ("Tap(STOCK,", 'Tap(Zone("stok"),', "def gestures", "Did you mean “stock”?"),
        ("[(spot, PILE)]", "[(spot, PILE), (spot, STOCK)]", "def carry_out", "loses or doubles"),
        (
            '"echo.turns", "echo.draw"',
            '"echo.draw"',
            "rules = (",
            "out of turn is refused by the rule",
        ),
        ('"draw": Verb("draw")', '"draw": "draw"', "verbs =", '{"draw": Verb("draw")}'),
        ('Refusal("echo.draw", "must_play")', '"No!"', "def objection", "judged with 'No!'"),
        ('Tap(STOCK, "draw")', '"draw"', "def gestures", "gave 'draw'"),
        (
            'table.record("drew", "echo.draw", move.seat, [',
            "len([",
            "def carry_out",
            "“1 draw” records no event",
        ),
        (
            '"top": position.top(PILE)',
            '"top": None',
            "def objection",
            "{top}, which is sometimes None",
        ),
        (
            *method("winner(self, p): return len(p[PILE]) > 1 and 9"),
            "def winner",
            "9, which is no seat",
        ),
        (
            *method("outcome(self, p): return {'winner': 1, 'rounds': 1} if p[PILE][1:] else None"),
            "def outcome",
            "keys winner, rounds, but “outcome_keys” says winner",
        ),
        (
            *method("candidates(self, p, seat): return [*super().candidates(p, seat)] * 2"),
            "def candidates",
            "gives the move “1 ",
        ),
        (
            *method("layout(self, *a, **k): return super().layout(*a, **k)._replace(width=3)"),
            "def layout",
            "outside the table",
        ),
        (*method("strategy(self, sight, legal): return 1"), "def strategy", "chose “1”"),
        (*method("candidates(self, position, seat): return []"), "def candidates", "as soon as"),
        (
            *method("status(self, p, seat): return 'turn' if p[STOCK][-1:] > p[PILE] else None"),
            "def status",
            "depends on cards that the reader cannot see",
        ),
        (
            '"top": position.top(PILE)',
            '"top": position.top(STOCK) or position.top(PILE)',
            "def objection",
            "“refusals.no_echo” names a card that the reader cannot see, with {top}",
        ),
    ],
)
def test_a_fault_in_the_python(echo, old, new, at, words):
    echo.edit(GAME, old, new)
    [fault, *others] = echo.faults()
    assert fault.startswith(f"{echo.place(GAME, at)}: ")
    assert words in fault
    assert [each for each in others if each.startswith(GAME)] == []


def test_a_forgotten_end_of_the_turn(echo):
    echo.edit(GAME, "        self.end_turn(table)\n", "")
    echo.assert_one_fault(GAME, "def carry_out", "self.end_turn(table)")


def test_a_legal_move_that_is_no_candidate(echo):
    echo.edit(GAME, 'return Refusal("echo.draw", "must_play")', "pass")
    echo.edit(
        GAME, *method("candidates(self, p, seat): return [*super().candidates(p, seat)][:-1]")
    )
    echo.assert_one_fault(GAME, "def candidates", "“1 draw” is allowed, but is not among")


def test_a_loop_that_never_ends(echo, monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_STEPS", 50_000)
    echo.edit(
        GAME,
        "        self.end_turn",
        "        while table[STOCK]: len(hand)\n        self.end_turn",
    )
    echo.assert_one_fault(GAME, "while table", "See that each loop ends")


def test_chance_that_is_not_the_positions_own(echo):
    echo.edit(GAME, TOP, f"import itertools\nCOUNT = itertools.count()\n{TOP}")
    echo.edit(GAME, "[(spot, PILE)]", "[(spot, PILE)], number=next(COUNT)")
    echo.assert_one_fault(GAME, "def carry_out", "different results from the same position")


@pytest.mark.parametrize(
    ("name", "words"),
    [("spit", "is taken"), ("common", "is taken"), ("nb", "is taken"), ("My-Game", "Rename")],
)
def test_a_name_that_cannot_be_had(echo, name, words):
    (echo.root / GAME).rename(echo.root / f"games/{name}.py")
    echo.assert_one_fault(f"games/{name}.py", "", words)
    additions, _ = read_additions(echo.root)
    assert additions.games["spit"] is SHIPPED["spit"]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_python_that_is_not_utf_8(echo, encoding):
    (echo.root / GAME).write_bytes(f"NAME = 'blåbær'\n{echo.read(GAME)}".encode(encoding))
    assert echo.faults() == [
        f"{GAME}:1: Python cannot read this file's characters. Save it as UTF-8."
    ]


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        ("  win: The first player with no cards wins.\n", "", "setup:", "“rules.win” is missing"),
        ("  turns:", "  turn:", "turn:", "“rules.turns” is missing. Add it, or mend “turn”"),
        ("no_stock:", "no_stok:", "no_stok", "“refusals.no_stock” is missing"),
        ("{top}", "{tpo}", "no_echo", "This text may use: card, top. Did you mean “top”?"),
        ("The stock is empty.", '"No {stock}."', "no_stock", "This text has none."),
        ("{top}", "{top", "no_echo", "braces may hold only"),
        ("{top}", "{top.rank}", "no_echo", "braces may hold only"),
        ("The stock is empty.", "[empty]", "no_stock", "needs a text"),
        ("    without:", "\twithout:", "without", "indented with a tab"),
        ("name: Echo", "name: Echo\nevents: {plyed: X}", "plyed", "mean “events.played”?"),
        ("name: Echo", 'name: Echo\nhints: {tap: "{zon}"}', "zon}", "Did you mean “zone”?"),
        ("name: Echo", 'name: Echo\nevents: {played: "{top}"}', "events", "placeholder “top”"),
        (
            "No need to draw. You have a card that fits.",
            "{you: No.}",
            "must_play",
            "must_play.other",
        ),
    ],
)
def test_a_fault_in_the_catalogue(echo, old, new, at, words):
    echo.edit(WORDS, old, new)
    echo.assert_one_fault(WORDS, at, words)


def test_every_language_needs_the_games_words(echo):
    echo.languages = ["en", "nb"]
    faults = echo.faults()
    assert "messages/nb/echo.yml:1: The text “name” is missing. Add it to this file." in faults
    assert len(faults) == len(
        [key for key in echo.additions().texts.catalogue("en") if key.startswith("echo.")]
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "at", "words"),
    [
        (
            "messages/en/climb.yml",
            "buttons: {rest: Rest}\n",
            "",
            "name:",
            "“buttons.rest” is missing",
        ),
        ("messages/en/climb.yml", ", spent: Spent", "", "labels", "“labels.spent” is missing"),
        ("messages/en/referee-climb.yml", "higher", "hihger", "hihger", "“why.higher” is missing"),
        ("messages/errors/climb.yml", "{value}", "{vaule}", "vaule", "Did you mean “value”?"),
        ("games/climb/referee.py", '"top", "card")', '"top", "crad")', "crad", "KeyError: 'crad'"),
        (
            "games/climb/__init__.py",
            'number="pile"',
            'number="rung"',
            "verbs =",
            "Write “no_such_rung”",
        ),
        (
            "games/climb/__init__.py",
            "+ 1)",
            "+ 1, seed=None)",
            "position_type",
            "written and read back",
        ),
        ("games/climb/__init__.py", ", most=2", "", "verbs =", "only if it has a “most”"),
        ("games/climb/zones.py", '("shown", seat)', '("shown", seats)', "seats", "NameError"),
        (
            "games/climb/__init__.py",
            "rests: int = 0",
            "rests: tuple = ()",
            "rests: tuple",
            "a position cannot be written with",
        ),
        (
            "games/climb/__init__.py",
            "rests: int = 0",
            "rests: int = 0.5",
            "position_type",
            "a flag",
        ),
    ],
)
def test_a_fault_in_a_package_or_its_referee(climb, name, old, new, at, words):
    climb.edit(name, old, new)
    climb.assert_one_fault(name, at, words)


def test_an_input_may_wait_only_for_an_earlier_one(climb):
    climb.edit("games/climb/referee.py", 'Ranks("card")', 'Ranks("card", when={"tpo": ("8",)})')
    assert any("not an earlier input" in fault for fault in climb.faults())


def test_a_sentence_may_not_leave_a_gap_for_cards_that_are_not_seen(climb):
    climb.edit("messages/en/climb.yml", "{who} rests.", "{who} clears {cards}.")
    climb.edit("games/climb/__init__.py", 'Area("step", faces="top"', 'Area("step"')
    assert any("Add the text “events.rested.unseen”" in fault for fault in climb.faults())


def test_a_crash_outside_the_check_is_blamed_too(echo):
    additions = echo.additions()
    game = additions.games["echo"]
    no_pile = Field({"players": [{"hand": "2S"}, {"hand": "3S"}]})
    with pytest.raises(ProblemsError) as caught, additions.blaming(lesson="lesson.yml"):
        game.check(game.read_position(no_pile, game.house_rules()), Move(1, "draw"))
    assert str(caught.value) == (
        f"{echo.root}/{echo.place(GAME, 'return is_wild')}: AttributeError: 'NoneType' object has"
        " no attribute 'suit' (Met in the lesson lesson.yml.)"
    )
    missing = pytest.raises(
        ProblemsError, match=r"echo\.yml:1: The text “statuses.asleep” is missing"
    )
    with missing, additions.blaming():
        additions.texts.wording("en", "echo").say("statuses.asleep")


def test_a_game_with_no_catalogue_yet_is_told_where_one_belongs(echo):
    (echo.root / WORDS).unlink()
    additions = echo.additions()
    with pytest.raises(ProblemsError, match=f"{WORDS}:1: The text “name”"), additions.blaming():
        additions.texts.wording("en", "echo").say("name")


def test_no_two_shared_files_word_one_code():
    """A code is looked for in all of them, so the second text would never be used."""
    keys = (key.partition(".") for key in OURS.texts.catalogue("errors"))
    codes = Counter(code for scope, _, code in keys if scope not in SHIPPED)
    assert [code for code, count in codes.items() if count > 1] == []


def test_a_fault_of_our_own_is_not_laid_to_the_project(echo):
    additions = echo.additions()
    with pytest.raises(ZeroDivisionError), additions.blaming():
        print(1 / 0)
