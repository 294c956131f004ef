"""What a game imports, and the defaults that it gets."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from cardrules import kit
from cardrules.core.fields import InputError
from cardrules.core.registry import SHIPPED
from cardrules.kit import REST, Area, Button, TurnGame, Verb, Zone
from tests.additions.support import MANUAL
from tests.engine.support import Table

PUBLIC = """
    Accepted Area Box Button CARD_HEIGHT Card Cards Carry Changes Choice DECK Event Field Finding
    Game Gesture Hearing HouseRules ImpossibleTableError JOKER Layout Line Move Outcome Pick Pile
    PileKey Place Position PositionFormat Question REST RaceGame RacePosition RaceQuestions Rank
    Ranks Refusal Seat Sight Spot Suit TRICK Tap TurnGame TurnPosition Verb Zone by_suit line
    one_of power racing refused rule_line shuffled written
""".split()  # noqa: SIM905


def test_the_public_names_are_these_and_the_manual_lists_them():
    assert sorted(kit.__all__) == PUBLIC
    assert all(hasattr(kit, name) for name in PUBLIC)
    listed = (MANUAL / "python.md").read_text("utf-8").partition("## The public names")[2]
    rows = re.findall(r"^\| (`.*?) \|", listed, re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)", " ".join(rows))) == PUBLIC


@pytest.fixture
def table(echo):
    game = echo.additions().games["echo"]

    def make(*hands, **position):
        return Table(game, players=[{"hand": hand} for hand in hands], pile="7H", **position)

    return make


def test_turns_go_clockwise_and_only_with_ones_own_cards(table):
    three = table("2H 9C", "3H 9D", "4H 9S", stock="KS")
    assert three.verdicts("2 play 3H", "1 play 3H") == ["echo.turns"] * 2
    assert three.refusal.reason == "not_yours"
    assert [three.play(move).turn for move in ("1 play 2H", "2 play 3H", "3 play 4H")] == [2, 3, 1]


def test_a_player_with_no_move_passes(table):
    three = table("2H 9H", "3S", "4H 5C").play("1 play 2H")
    assert [(event.kind, event.seat) for event in three.events] == [("played", 1), ("passed", 2)]
    assert three.turn == 3


def test_the_first_with_no_cards_wins(table):
    won = table("2H", "3H").play("1 play 2H")
    assert (won.outcome, won.turn, won.events[-1].kind) == ({"winner": 1}, None, "won")
    assert won.verdicts("2 play 3H") == ["echo.win"]


def test_it_is_a_draw_when_nobody_can_move(table):
    drawn = table("2H 9C", "3S").play("1 play 2H")
    assert (drawn.outcome, drawn.legal, drawn.events[-1].kind) == ({"winner": None}, [], "blocked")


def test_a_written_turn_must_have_a_move(table):
    assert table("2C", "3H").turn == 2
    with pytest.raises(InputError, match="turn_without_move"):
        table("2C", "3H", turn=1)


def test_a_seat_sees_what_the_areas_say(table):
    assert table("2H 9C", "3S", stock="KS").seen_by(2) == {"hand-2": "3S", "pile": "7H"}


def test_the_computer_sheds_the_most_and_lowest_cards(climb):
    game = climb.additions().games["climb"]
    three = Table(game, players=[{"hand": "2C 9C 9D 5S 5H"}, {"hand": "3S"}, {"hand": "4S"}])
    position = three.position
    choice = game.strategy(game.sight(position, 1), game.legal_moves(position, 1))
    assert str(choice) == "1 play 5S 5H 1"
    assert three.play("1 rest").written["rests"] == 1


def game_with(seat_areas, table_areas, buttons=()):
    members = {
        "name": "toy",
        "seat_areas": seat_areas,
        "table_areas": table_areas,
        "seat_counts": range(1, 9),
        "verbs": {"rest": Verb("rest")},
        "objection": lambda *_: None,
        "carry_out": lambda *_: None,
        "gestures": lambda *_: buttons,
    }
    return type("Toy", (TurnGame,), members)()


HAND = Area("hand", 3, "owner")
VANDTIA = (
    (HAND, Area("open", 3, "all"), Area("hidden", 3)),
    (Area("stock", REST), Area("pile", faces="top"), Area("burned")),
)


def test_areas_can_declare_one_of_our_own_games():
    ours, declared = SHIPPED["vandtia"], game_with(*VANDTIA)
    assert replace(declared.format, marks=ours.format.marks) == ours.format
    assert declared.setup(4) == ours.setup(4)
    assert (
        declared.deal(4, 7, declared.house_rules()).piles
        == ours.deal(4, 7, ours.house_rules()).piles
    )


def test_the_rest_is_shared_evenly():
    setup = game_with([Area("hand", REST, "owner")], []).setup(3)
    assert setup == {Zone("hand", 1): 18, Zone("hand", 2): 17, Zone("hand", 3): 17}


def overlap(first, second):
    return all(
        min(first[at] + first[at + 2], second[at] + second[at + 2]) - max(first[at], second[at])
        > 0.01
        for at in (0, 1)
    )


@pytest.mark.parametrize("seats", [1, 2, 3, 4, 5])
@pytest.mark.parametrize(
    "areas",
    [
        VANDTIA,
        ([HAND], [Area("stock", REST), Area("pile", 1, "top")]),
        ([Area("draw", REST), Area("won")], [Area("pile", faces="top")]),
        (
            [HAND],
            [Area("suit", faces="top", row=8), Area("market", 4, "all"), Area("bank", 4, "all")],
        ),
        ([HAND, Area("layout", 1, "top", row=5)], []),
    ],
)
def test_the_default_layout_gives_everything_room_of_its_own(areas, seats):
    for buttons in ([], [Button("rest")]):
        game = game_with(*areas, buttons)
        position = game.deal(seats, 0, game.house_rules())
        for dealing in (False, True):
            layout = game.layout(position, 1, dealing)
            places = dict.fromkeys([*layout.places, *[layout.deck] * dealing])
            assert {place.zone for place in places} >= set(position.piles)
            assert all(place.scale == 1 for place in places if place.zone.seat in (1, None))
            boxes = [place.box for place in places]
            boxes += dict.fromkeys([*layout.nameplates.values(), layout.buttons])
            assert not any(overlap(*pair) for pair in combinations(boxes, 2))
            for x, y, width, height in boxes:
                assert 0 <= x < x + width <= layout.width
                assert 0 <= y < y + height <= layout.height


@pytest.mark.parametrize(
    "areas", [([HAND], VANDTIA[1]), ([HAND, Area("open", 3, "all")], VANDTIA[1])]
)
def test_a_usual_table_is_no_taller_than_our_tallest(areas):
    game, ours = game_with(*areas, [Button("rest")]), SHIPPED["vandtia"]
    heights = [each.layout(each.deal(2, 0, each.house_rules()), 1).height for each in (game, ours)]
    assert heights[0] <= heights[1]
