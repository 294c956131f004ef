"""The manual's Hearts, and the table that a game with tricks gets."""

from itertools import combinations

import pytest

from cardrules.bots import computer_move
from cardrules.bridge.drawing import frames_json
from cardrules.kit import REST, TRICK, Area, Button
from cardrules.matches.host import Host
from cardrules.matches.match import Match, Setup
from tests.additions.support import OwnProject
from tests.additions.test_kit import game_with, overlap
from tests.engine.support import Table, error_from


@pytest.fixture(scope="module")
def additions(tmp_path_factory):
    return OwnProject(tmp_path_factory.mktemp("hearts"), games=["hearts"]).additions()


@pytest.fixture
def table(additions):
    def make(*hands, **marks):
        return Table(additions.games["hearts"], players=[{"hand": h} for h in hands], **marks)

    return make


@pytest.mark.usefixtures("_briefly")
def test_hearts_conforms(tmp_path):
    assert OwnProject(tmp_path, games=["hearts"]).faults() == []


def test_the_highest_of_the_suit_led_takes_the_points_and_leads(table):
    four = table("5C 2D", "AH 3D", "9C 4D", "QS 5D")
    assert four.verdicts("1 play 5C", "2 play AH", "3 play 4D") == ["ok", "ok", "hearts.follow"]
    four.play("3 play 9C", "4 play QS")
    assert (four.turn, four.written["points"], four["won-3"]) == (3, [0, 0, 14, 0], "5C AH 9C QS")


def test_a_heart_is_led_once_one_is_played_or_with_nothing_else(table):
    others = ("3C 4C", "5C 6C", "7C 8C")
    assert table("2H 2C", *others).verdict("1 play 2H") == "hearts.broken"
    assert table("2H 2C", *others, broken=True).verdict("1 play 2H") == "ok"
    assert table("2H 3H", *others).verdict("1 play 2H") == "ok"


@pytest.mark.parametrize(("points", "winner"), [([4, 3, 13, 5], 2), ([3, 3, 13, 6], None)])
def test_the_fewest_points_win_a_deal_and_a_tie_is_scored_too(table, points, winner):
    four = table("2C", "3C", "4H", "5C", points=points)
    four.play("1 play 2C", "2 play 3C", "3 play 4H", "4 play 5C")
    assert four.outcome == {"winner": winner, "scores": (*points[:3], points[3] + 1)}


@pytest.mark.parametrize(
    ("marks", "code"),
    [({"points": [1, 2]}, "not_for_each_seat"), ({"led": "C"}, "unlike_the_trick")],
)
def test_facts_that_cannot_be_are_refused(table, marks, code):
    assert error_from(table, "2C", "3C", "4C", "5C", **marks).code == code


def test_the_computer_takes_fewer_points_than_players_who_do_not_think(additions):
    game, taken = additions.games["hearts"], []
    for seed in range(20):
        position = game.deal(4, seed, game.house_rules())
        while seat := position.turn:
            legal = game.legal_moves(position, seat)
            move = computer_move(game, position, 1) or legal[seed % len(legal)]
            position = game.play(position, move).position
        taken.append(position.points[0])
    assert sum(taken) / len(taken) < 26 / 4 - 2


def test_only_a_full_trick_is_left_lying(additions):
    game = additions.games["hearts"]
    setup = Setup(game, game.house_rules(), seed=1, seats=4, scores=(0,) * 4)
    host, match, played = Host(setup, additions.texts.catalogue("en")), Match.dealt(setup), []
    for _ in range(5):
        match, made = match.make(game.legal_moves(match.position)[0])
        played.append(made)
    frames = frames_json(host, host.table(match), played)
    assert [at for at, frame in enumerate(frames) if frame.get("fullTrick")] == [3]
    assert len(frames[4]["flights"]) == 4


SEAT_AREAS = (Area("hand", 5, "owner"), TRICK, Area("won"))
STOCK = (Area("stock", REST), Area("trump", 1, "top"))


def layouts(table_areas, seats, buttons):
    game = game_with(SEAT_AREAS, table_areas, buttons)
    game.public_facts = ("turn",)
    position = game.deal(seats, 0, game.house_rules())
    return position, game.layout(position, 1), game.layout(position, 1, dealing=True)


@pytest.mark.parametrize("seats", range(2, 8))
@pytest.mark.parametrize("table_areas", [(), STOCK], ids=["bare", "stock"])
@pytest.mark.parametrize("buttons", [[], [Button("rest")]], ids=["plain", "button"])
def test_everything_has_room_of_its_own(table_areas, seats, buttons):
    position, playing, dealing = layouts(table_areas, seats, buttons)
    assert {place.zone for place in playing.places} == set(position.piles)
    for layout, deck in ((playing, []), (dealing, [dealing.deck])):
        boxes = [place.box for place in dict.fromkeys([*layout.places, *deck])]
        boxes += dict.fromkeys([*layout.nameplates.values(), layout.buttons, layout.facts])
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
        for x, y, width, height in boxes:
            assert 0 <= x < x + width <= layout.width
            assert 0 <= y < y + height <= layout.height


@pytest.mark.parametrize("seats", range(2, 7))
def test_each_card_lies_towards_its_player_and_the_table_fits_a_phone_held_sideways(seats):
    position, layout, _ = layouts(STOCK, seats, [])
    boxes = {place.zone: place.box for place in layout.places}

    def middle(zone):
        x, y, width, height = boxes[zone]
        return complex(x + width / 2, y + height / 2)

    for seat in position.seats:
        hand = middle(SEAT_AREAS[0].of(seat))
        assert min(position.seats, key=lambda s: abs(middle(TRICK.of(s)) - hand)) == seat
    assert seats == 2 or middle(TRICK.of(2)).real < middle(TRICK.of(seats)).real
    assert boxes[TRICK.of(1)].width == 1
    assert layout.height <= 8


def test_with_no_trick_the_result_does_not_cover_the_readers_score(additions):
    game = additions.games["hearts"]
    without = type("Plain", (type(game),), {"seat_areas": game.seat_areas[:1]})()
    position = game.deal(4, 0, game.house_rules())
    for layout in (game.layout(position, 1), without.layout(position, 1)):
        assert not overlap(layout.nameplates[1], layout.buttons)
