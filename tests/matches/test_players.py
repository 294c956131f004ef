"""The computer players' key choices, on small positions."""

import pytest

from cardrules.bots import PATIENCE, STRENGTHS, computer_move
from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from cardrules.matches.match import MOST_IDLE, Match, read_setup
from cardrules.tutor.imagining import imagined
from tests.benchmarks import players
from tests.matches.support import Table, position_of


def choice(game, position, strength="sharp", idle=0, **rules):
    move = computer_move(*position_of(game, position, **rules), 1, strength, idle)
    return move and move.action


def speed(hand, centre, draw=""):
    return {"players": [{"hand": hand, "draw": draw}, {"hand": "10C"}], "centre": centre}


def spit(mine, theirs, centre):
    layouts = ([*piles, *[""] * (5 - len(piles))] for piles in (mine, theirs))
    return {"players": [{"layout": each, "reserve": "?x3"} for each in layouts], "centre": centre}


def vandtia(hand, pile="", *others, shown="", hidden="?", **table):
    mine = {"hand": hand, "open": shown, "hidden": hidden}
    return {"players": [mine, *(others or [{"hand": "3D 4D"}])], "pile": pile, **table}


@pytest.mark.parametrize(
    ("game", "position", "sharp", "gentle"),
    [
        ("speed", speed("8C 6C 5D 4H", ["7S", "QH"]), "play 6C 1", "play 8C 1"),
        ("speed", speed("6C 5D 8H", ["7S", "9H"]), "play 6C 1", "play 8H 1"),
        ("speed", speed("6C 2D", ["7S", "QH"], draw="?"), "draw", "play 6C 1"),
        ("speed", speed("3C 2D", ["7S", "QH"], draw="?"), "draw", "draw"),
        ("spit", spit(["8C", "6C", "5D"], ["2C"], ["7S", "QH"]), "play 6C 1", "play 8C 1"),
        ("spit", spit(["8C", "6C"], ["9C"], ["7S", "QH"]), "play 6C 1", "play 8C 1"),
        ("spit", spit(["8C", "? 6C"], ["2C"], ["7S", "QH"]), "play 6C 1", "play 8C 1"),
        ("spit", spit(["? 3C", "?x2 4C"], ["2C"], ["7S", "QH"]), "shift 4C 3", "shift 4C 3"),
        ("spit", spit([], ["2C"], ["?x5 7S", "? QH"]), "claim 2", "claim 2"),
    ],
    ids=[
        "the longest run",
        "a run over both piles",
        "a full hand first",
        "nothing fits",
        "a run in the layout",
        "nothing for the other",
        "the tallest pile",
        "a space",
        "the smaller pile",
    ],
)
def test_choices_in_a_race(game, position, sharp, gentle):
    assert [choice(game, position, "sharp"), choice(game, position, "gentle")] == [sharp, gentle]


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_victory_call_comes_before_turning_cards(strength):
    assert choice("speed", speed("", ["7S", "QH"]), strength, victory_call=True) == "call"


OPEN = {"open": "6D 8D", "hidden": "?"}
SHARP_CHOICES = {
    "the best card to the table": (
        vandtia("10C 5C KC", shown="3S 9S AS", turn="swap"),
        "swap 10C 3S",
    ),
    "nothing to gain by a swap": (vandtia("3C 5C 9C", shown="9S KS 2S", turn="swap"), "ready"),
    "once ready, it waits": (vandtia("3C", shown="9S", turn="swap", ready=[1]), None),
    "twos and tens are kept": (vandtia("2C 10C KC", "5S"), "play KC"),
    "one two before a ten": (vandtia("2C 2H 10C 4C", "KS"), "play 2H"),
    "low cards go together": (vandtia("6C 6H 9C", "5S", stock="?x5"), "play 6H 6C"),
    "high cards last longer alone": (vandtia("KC KH 3C", "5S", stock="?x5"), "play KH"),
    "four of a kind": (vandtia("6C 9S 9H 9D 9C", "5S"), "play 9S 9H 9D 9C"),
    "an ace before the last card": (vandtia("6C AC", "5S", hidden=""), "play AC"),
    "a ten and then out": (vandtia("6C 6H 10C", "5S", hidden=""), "play 10C"),
    "a ten is kept for a hidden card": (vandtia("6C 10C", "5S"), "play 6C"),
    "over the next player's open cards": (vandtia("5C 9C KC", "4S", OPEN), "play 9C"),
    "a later player's do not count": (vandtia("5C 9C", "4S", {"hand": "3D"}, OPEN), "play 5C"),
}


@pytest.mark.parametrize("name", SHARP_CHOICES)
def test_sharp_choices_in_vandtia(name):
    position, action = SHARP_CHOICES[name]
    assert choice("vandtia", position) == action


@pytest.mark.parametrize(
    ("position", "rules", "usual", "changed"),
    [
        (vandtia("7C 9C", "5S"), {"sevens_reset": True}, "play 7C", "play 9C"),
        (vandtia("6C AC", "5S", hidden=""), {"finish_on_special": True}, "play AC", "play 6C"),
        (vandtia("6C 2C 8C", "5S", hidden=""), {"free_pickup": True}, "play 6C", "play 6C"),
        (vandtia("3C", "5S", stock="?"), {"free_pickup": True}, "chance", "chance"),
        (vandtia("6C", "5S", stock="?"), {"free_chance": True}, "play 6C", "play 6C"),
    ],
)
def test_the_sharp_player_heeds_the_house_rules(position, rules, usual, changed):
    assert [choice("vandtia", position), choice("vandtia", position, **rules)] == [usual, changed]


FAR = {"hand": "3H 4H 5H", "hidden": "?x3"}
POWERS = {
    "a see-through card is saved": (vandtia("5C 9C", "4S"), {"see_through": 5}, "play 9C"),
    "and so is a joker": (vandtia("JOKER AC 3C", "KS"), {"jokers": True}, "play AC"),
    "four through a see-through card": (
        vandtia("KC 9S 9H", "9D 9C 5S", stock="?"),
        {"see_through": 5},
        "play 9S 9H",
    ),
    "a low seven against high open cards": (
        vandtia("5C 7C", "4S", {"open": "KD AD", "hidden": "?"}),
        {"lower": 7},
        "play 7C",
    ),
    "a low seven against a hand late in the game": (
        vandtia("5C 7C", "4S"),
        {"lower": 7},
        "play 7C",
    ),
    "but not early": (vandtia("5C 7C", "4S", stock="?"), {"lower": 7}, "play 5C"),
    "a skip past a player who is nearly out": (
        vandtia("5C 8C", "4S", {"hand": "KD"}, FAR),
        {"skip": 8},
        "play 8C",
    ),
    "no skip to such a player": (
        vandtia("5C 8C", "4S", FAR, {"hand": "KD"}),
        {"skip": 5},
        "play 8C",
    ),
    "no skip with nothing to follow it": (
        vandtia("8C 3C 9C", "8S", {"hand": "KD"}),
        {"skip": 9},
        "play 8C",
    ),
    "a turn away from one": (
        vandtia("5C 8C", "4S", {"hand": "KD"}, FAR),
        {"reverse": 8},
        "play 8C",
    ),
    "the next player anticlockwise": (
        vandtia("5C 9C", "4S", FAR, OPEN, clockwise=False),
        {"reverse": "K"},
        "play 9C",
    ),
}


@pytest.mark.parametrize("name", POWERS)
def test_the_sharp_player_uses_the_powers(name):
    position, rules, action = POWERS[name]
    assert choice("vandtia", position, **rules) == action


FULL = ["2S", "2H", "3S", "3H", "? 10S"]


@pytest.mark.parametrize(
    ("mine", "theirs", "sharp", "gentle"),
    [
        (["4S", "? 4H", "9S", "10H", "2C"], ["8D"], "shift 4H 1", None),
        (["4S", "4H", "9S", "10H", "? 2C"], ["8D"], None, None),
        (["4S", "? 4H", "9S", "10H", "2C"], FULL, "flip", "flip"),
        (["4S", "? 4H", "8S", "10H", "2C"], ["8D"], "play 8S 1", "play 8S 1"),
        (["4S", "? 4H", "8S", "10H", "2C"], FULL, "shift 4H 1", "play 8S 1"),
    ],
    ids=["to uncover", "no gain", "not in a stall", "a play first", "while the other is stuck"],
)
def test_stacking(mine, theirs, sharp, gentle):
    position = spit(mine, theirs, ["7S", "QH"])
    chosen = [choice("spit", position, each, stack_ranks=True) for each in ("sharp", "gentle")]
    assert chosen == [sharp, gentle]


def test_stacking_comes_to_an_end_among_four_of_a_rank():
    position = spit(["4S 4H", "4D 4C", "9S", "10H", "2C"], ["8D"], ["7S", "QH"])
    game, table = position_of("spit", position, stack_ranks=True)
    for _ in range(4):
        table = (
            game.play(table, move).position if (move := computer_move(game, table, 1)) else table
        )
    assert computer_move(game, table, 1) is None


def test_a_reader_who_could_only_stack_may_wait_and_the_computer_then_plays():
    position = spit(["4S", "? 4H", "9S", "10H", "2C"], ["8D", "2D"], ["7S", "QH"])
    table = Table("spit", clock=False, rules={"stack_ranks": True}).lay(position)
    assert table.move("wait")["text"] == "You wait."
    assert table.now["computer"] == "thought"


@pytest.mark.parametrize(
    ("position", "action"),
    [
        (vandtia("AC 5C KC", shown="3S 9S 4S", turn="swap"), "ready"),
        (vandtia("6C 6H 9C", "5S"), "play 6H 6C"),
        (vandtia("10C 10H KC", "5S"), "play 10H"),
        (vandtia("6C AC", "5S", hidden=""), "play 6C"),
    ],
)
def test_the_gentle_player_plays_its_lowest_rank_with_no_plan(position, action):
    assert choice("vandtia", position, "gentle") == action


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_player_varies_its_play_only_when_the_game_goes_nowhere(strength):
    def choices(idles):
        position = vandtia("5C 8C KC", "4S")
        return {choice("vandtia", position, strength, idle, free_pickup=True) for idle in idles}

    assert choices(range(PATIENCE)) == {"play 5C"}
    assert choices(range(PATIENCE, MOST_IDLE)) == {"play 5C", "play 8C", "play KC"}


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(
    ("name", "seats"), [("speed", 2), ("spit", 2), ("vandtia", 3), ("eights", 5)]
)
def test_a_choice_does_not_change_when_hidden_cards_do(name, seats, strength):
    match = Match.dealt(read_setup(SHIPPED, Field({"game": name, "seats": seats, "seed": 3})))
    game, compared = match.setup.game, 0
    for step in range(100):
        position, idle = match.position, step % 2 * (PATIENCE + step)
        wishes = (computer_move(game, position, seat, strength, idle) for seat in position.seats)
        if not (move := next(filter(None, wishes), None)):
            break
        sight = game.sight(position, move.seat)
        for world in imagined(game, position, sight, 1):
            if world.piles != position.piles and game.sight(world, move.seat) == sight:
                assert computer_move(game, world, move.seat, strength, idle) == move
                compared += 1
        match, _ = match.make(move)
    assert compared > 30


def test_the_benchmark_prints_a_row_for_each_series_of_a_game(capsys):
    assert players.main(["--games", "2", "--only", "speed", "--jobs", "1"]) == 0
    assert capsys.readouterr().out.splitlines()[2].split(" | ")[2] == "2"


def test_the_benchmark_names_each_missed_target():
    series = players.Series("vandtia", ("sharp", "gentle"), least_won=0.6)
    good = series.play(2)._replace(finished=True, drawn=False, winner=1)
    assert series.seated(2) == series.seated(3)[::-1] == ["sharp", "gentle"]
    assert list(players.misses(series, {2: good})) == []
    bad = good._replace(finished=False, drawn=True, winner=None)
    assert len(list(players.misses(series, {2: bad}))) == 3
