"""Facts, choices, jokers, short decks and values, as a project's game gets them from the kit."""

import json
from dataclasses import dataclass
from functools import partial

import pytest

from cardrules import bridge
from cardrules.core.fields import Field
from cardrules.core.house_rules import other_settings, read_house_rules
from cardrules.core.marks import kind_of
from cardrules.core.shuffle import shuffled
from cardrules.kit import (
    DECK,
    JOKER,
    Carry,
    Changes,
    HouseRules,
    Rank,
    Suit,
    TurnGame,
    TurnPosition,
    Verb,
    Zone,
    one_of,
)
from cardrules.matches.first_game import rehearse
from cardrules.practice.forms import find_task
from cardrules.practice.mining import mine
from cardrules.tutor.pointing import point_at
from tests.additions.support import OwnProject
from tests.engine.support import Table, error_from


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return OwnProject(tmp_path_factory.mktemp("whims"), games=["whims", "dash"])


@pytest.fixture(scope="module")
def additions(project):
    return project.additions()


def laid(hand="7S QH 10D JOKER", **marks):
    return {
        "players": [{"hand": hand}, {"hand": "8S 8H"}, {"hand": "9S 9H"}],
        "pile": "KC",
        **marks,
    }


@pytest.fixture
def table(additions):
    return partial(Table, additions.games["whims"])


class Pupil:
    def __init__(self, additions, goal, position, **keys):
        texts = {"game": "whims", "teaches": "whims.wish", "task": "Do.", "solved": "Done."}
        self.lesson = {**texts, "position": position, "goal": goal, **keys}
        self.send = partial(bridge.call, additions.games, {"en": additions.texts.catalogue("en")})
        self.now = self.call("open")

    def call(self, name, **keys):
        return json.loads(
            self.send(json.dumps({"call": name, "language": "en", "lesson": self.lesson, **keys}))
        )

    def act(self, action):
        return self.call("act", state=self.now["state"], action=action)


@pytest.mark.slow
def test_both_games_pass_the_check(project):
    assert project.faults() == []


def test_there_are_four_suits_and_thirteen_ranks_and_every_suit_is_true():
    assert [*map(bool, Suit)] == [True] * len(Suit) == [True] * 4
    assert [*reversed(Rank)] == list(range(14, 1, -1))
    assert not JOKER.suit
    with pytest.raises(ValueError, match="15"):
        Rank(15)


def test_a_joker_sorts_after_every_other_card_and_is_shuffled_so():
    assert sorted([JOKER, *DECK]) == [*DECK, JOKER]
    assert shuffled([JOKER, *DECK], 3) == shuffled([*DECK, JOKER], 3)


@pytest.mark.parametrize(("jokers", "stock"), [(0, 19), (2, 21), (4, 23)])
def test_a_house_rule_changes_the_deck_and_the_stock_takes_the_difference(additions, jokers, stock):
    game = additions.games["whims"]
    dealt = game.deal(3, 1, game.read_house_rules(Field({"jokers": jokers})))
    assert [len(pile) for pile in dealt.piles.values()] == [4, 4, 4, stock, 1, 0]
    assert sum(pile.count(JOKER) for pile in dealt.piles.values()) == jokers


@pytest.mark.parametrize(
    ("hand", "code"), [("2S", "card_not_in_deck"), ("joker Joker JOKER", "card_too_often")]
)
def test_a_card_that_the_deck_lacks_is_an_error(table, hand, code):
    assert error_from(table, **laid(hand)).code == code


@pytest.mark.parametrize(
    ("typed", "written"), [(9, 9), ("q", "Q"), ("queen", "Q"), ("JOKER", "joker"), ("off", False)]
)
def test_a_rank_as_a_house_rules_value(table, typed, written):
    assert table({"reverse": typed}, **laid()).position.house.switches()["reverse"] == written


def test_nought_is_a_value_and_not_off(table):
    assert table({"jokers": 0}, **laid("7S")).position.house.jokers is not False
    assert error_from(table, {"jokers": False}, **laid("7S")).code == "unknown_setting"


def test_the_turn_follows_the_direction_of_play(table):
    game = table(**laid())
    assert [game.play(move).turn for move in ("1 play QH", "3 play 9S", "2 play 8S")] == [3, 2, 1]


def test_marks_are_read_and_written_by_their_types(table):
    game = table(**laid(wish="HIGH", nudged=2, nudges="0, 1, 0"))
    assert game.position.marks() == {
        "turn": 1, "clockwise": True, "wish": "high", "nudged": 2, "nudges": [0, 1, 0]
    }  # fmt: skip
    wrong = [{"wish": "middling"}, {"nudged": 4}, {"clockwise": "left"}]
    codes = [error_from(table, **laid(**each)).code for each in wrong]
    assert codes == ["unknown_choice", "no_such_seat", "not_a_flag"]


@pytest.mark.parametrize(("typed", "written"), [("H", "H"), ("♠", "S"), ("clubs", "C"), (2, "D")])
@pytest.mark.parametrize("declared", [Suit | None, "Suit | None"])
def test_a_mark_that_is_a_suit(additions, declared, typed, written):
    namespace = {"__annotations__": {"named": declared}, "named": None, "__module__": __name__}
    marked = dataclass(frozen=True, kw_only=True)(type("Marked", (TurnPosition,), namespace))
    changes = {"position_type": marked, "public_facts": (), "objection": lambda *_: None}
    game = variant(additions, **changes)
    assert Table(game, **laid(named=typed)).written["named"] == written
    assert error_from(Table, game, **laid(named=9)).code == "unknown_suit"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("1 wish", "wrong_arguments"),
        ("1 wish middling", "unknown_choice"),
        ("1 play JOKER hihg", "unknown_choice"),
        ("1 play JOKRE high", "unknown_card"),
        ("1 draw high", "wrong_arguments"),
    ],
)
def test_a_choice_that_cannot_be_read_is_an_error(table, move, code):
    assert error_from(table(**laid()).verdict, move).code == code


def test_a_computer_player_sees_the_facts_and_the_moves_but_no_card_that_was_hidden(table):
    game = table(**laid()).play("1 play JOKER low", "2 bin 8S", "3 nudge 1")
    sight = game.game.sight(game.position, 1)
    assert [*map(str, sight.moves)] == ["1 play JOKER low", "2 bin", "3 nudge 1"]
    assert sight.facts == {"clockwise": True, "wish": None, "nudged": 1, "nudges": (1, 0, 0)}


def test_the_moves_so_far_travel_with_a_lessons_state(additions):
    pupil = Pupil(additions, "won", laid(), opponent="computer")
    pupil.now = pupil.act("bin 7S")
    history = json.loads(pupil.act("wish high")["state"])["history"]
    assert history[:4] == ["1 bin", "2 play 8S", "3 play 9S", "1 wish high"]


def test_the_felt_shows_the_facts_and_the_hand_in_the_games_order(additions):
    marks = {"clockwise": False, "wish": "low", "nudged": 3, "nudges": [0, 1, 2]}
    view = Pupil(additions, "won", laid(**marks)).now["view"]
    assert [(fact["text"], fact.get("sign")) for fact in view["facts"]] == [
        ("Anticlockwise", "anticlockwise"),
        ("Low card next", None),
        ("Last nudged: player 3", None),
    ]
    assert [plate.get("score") for plate in view["nameplates"]] == ["1 nudge", "2 nudges", None]
    assert [card["code"] for card in view["zones"][-1]["cards"]] == ["7S", "QH", "10D", "JOKER"]


def test_a_gesture_that_needs_a_choice_has_a_chooser(additions):
    choosers = Pupil(additions, "won", laid()).now["view"]["choosers"]
    assert [each["action"] for each in choosers] == ["play JOKER", "wish"]
    assert choosers[0]["options"][0] == {"word": "high", "label": "a high card"}


def test_the_strip_has_the_decks_ranks_in_the_games_order(additions):
    strip = Pupil(additions, "won", laid(wish="high")).act("play 7S")["answer"]["ranks"]["strip"]
    assert " ".join(each["label"] for each in strip) == "7 8 9 J Q K A 10 ★"
    assert [each["label"] for each in strip if each["fits"]] == [*"JQKA★"]


@pytest.mark.parametrize(
    ("goal", "right", "wrong"),
    [
        ({"wished": {"wish": "low"}}, "play JOKER low", "play JOKER high"),
        ({"fact": {"wish": "low"}}, "wish low", "wish high"),
        ({"fact": {"clockwise": False}}, "play QH", "play 7S"),
        ({"nudged": {"whom": 3}}, "nudge 3", "nudge 2"),
    ],
)
def test_a_goal_asks_for_a_fact(additions, goal, right, wrong):
    pupil = Pupil(additions, goal, laid())
    assert (pupil.act(right)["solved"], pupil.act(wrong)["solved"]) == (True, False)


@pytest.mark.parametrize(
    ("goal", "code"),
    [
        ({"wished": {"wihs": "low"}}, "unknown_key"),
        ({"wished": {"wish": "lwo"}}, "unknown_choice"),
        ({"fact": {"whish": "low"}}, "unknown_key"),
        ({"fact": {}}, "needs_one_of"),
    ],
)
def test_a_misspelt_fact_is_an_error(additions, goal, code):
    assert Pupil(additions, goal, laid()).now["error"]["code"] == code


def test_a_hint_names_the_button_and_the_choice(additions):
    pupil = Pupil(additions, {"wished": {"wish": "low"}}, laid("7S"))
    _, look, do = pupil.call("hint", state=pupil.now["state"])["ladder"]
    assert look["text"] == "Look at the button “Make a wish”."
    assert do["text"] == "Press “Make a wish”. Then choose a low card."
    assert (do["show"]["button"], do["show"]["choice"]) == ("wish", "low")


def test_a_seat_and_a_joker_are_named_in_sentences(additions):
    pupil = Pupil(additions, "won", laid(), opponent=[{"when": "move", "do": "2 nudge 1"}])
    assert pupil.act("nudge 3")["answer"]["text"] == "You nudge player 3. Player 2 nudges you."
    assert pupil.act("play JOKER low")["answer"]["text"].startswith(
        "You play a joker. You wish for a low card."
    )


def test_four_buttons_have_room_of_their_own(table):
    game = table(**laid())
    layout = game.game.layout(game.position, 1)
    top, bottom = layout.buttons.y, layout.buttons.y + layout.buttons.height
    assert layout.buttons.width >= 7
    for box in [place.box for place in layout.places] + [layout.facts, layout.nameplates[1]]:
        assert box.y + box.height <= top + 1e-9 or box.y >= bottom


@pytest.mark.slow
def test_practice_finds_tasks_with_jokers_and_choices(additions):
    game, catalogue = additions.games["whims"], additions.texts.catalogue("en")
    stock = Field(mine(game)["whims.wish"])
    tasks = [
        find_task(game, game.house_rules(), "whims.wish", stock, n, catalogue) for n in range(30)
    ]
    assert all(tasks)
    for move in (move for task in tasks for move in task.moves if move.verb == "play"):
        assert bool(move.choice) == (move.cards == (JOKER,))


def test_a_race_is_stuck_won_and_drawn_as_the_kit_has_it(additions):
    race = partial(Table, additions.games["dash"], centre=["7S", "QH"])
    game = race(players=[{"hand": "8C 9C"}, {"hand": "2D"}], stock="3S")
    assert game.game.sight(game.position, 1).stuck == (2,)
    assert game.verdicts("2 flip", "2 play 8C 1", "1 play 9C 1") == [
        "dash.stall",
        "dash.stall",
        "dash.one-rank",
    ]
    assert game.play("1 play 8C 1", "1 play 9C 1").outcome == {"winner": 1}
    assert game.verdict("2 flip") == "dash.win"
    game = race(players=[{"hand": "4C"}, {"hand": "4D"}], stock="9S").play("1 flip")
    assert (game.outcome, game.events[-1].kind) == ({"winner": None}, "blocked")


def test_a_race_has_a_first_game(additions):
    assert any(rehearse(additions.games["dash"], seed).is_won for seed in range(1, 6))


def variant(additions, **members):
    return type("Variant", (type(additions.games["whims"]),), members)()


def test_a_card_that_is_named_but_stays_in_the_hand_is_not_remembered(additions):
    def keep(self, table, move):
        table.record("binned", "whims.turns", move.seat)

    game = Table(variant(additions, carry_out=keep), **laid()).play("1 bin 7S")
    assert [*map(str, game.game.sight(game.position, 2).moves)] == ["1 bin"]


def test_a_verb_with_two_cards_gets_its_chooser(additions):
    verbs = {"pair": Verb("pair CARD CARD SUIT", cards=2, choices=tuple(Suit))}
    carry = Carry(Zone("hand", 1), Zone("pile"), "pair {cards}", several=True)
    members = {"gestures": lambda *_: [carry], "choices_for": TurnGame.choices_for}
    game = Table(variant(additions, verbs=verbs, **members), **laid("7S 7H"))
    move = game.game.read_move(Field("1 pair 7H 7S D"), game.position)
    pointer = point_at(game.game.view(game.position, 1), move.action, move.cards)
    assert (len(pointer.sources), pointer.choice) == (2, Suit.DIAMONDS)


def test_off_is_not_spades_and_no_suit_is_a_value():
    @dataclass(frozen=True)
    class Rules(HouseRules):
        trump: Suit = one_of(False, Suit.SPADES, Suit.NONE, default=Suit.NONE)

    assert [*map(str, dict.fromkeys(other_settings(Rules())))] == ["trump:off", "trump:S"]
    assert Rules().switches() == {"trump": "none"}
    assert read_house_rules(Rules, Field({"trump": "none"})).trump is Suit.NONE


@pytest.mark.parametrize(("declared", "value"), [(Rank, 15), (Rank, Rank.KING), (Suit, JOKER.suit)])
def test_a_mark_beyond_the_ranks_or_the_suits_is_kept(declared, value):
    kind = kind_of(declared | None)
    assert kind.read(Field(kind.write(value)), seats=2) == value


def test_a_next_seat_past_the_last_is_the_first(table):
    game = table(**laid(turn=2))
    game.game.end_turn(changes := Changes(game.position), next_seat=5)
    assert changes.position.turn == 1
