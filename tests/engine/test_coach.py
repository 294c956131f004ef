"""The coach, and the first game that it goes through with the reader."""

import json
import re
from functools import cache
from random import Random

import pytest

from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from cardrules.matches import first_game
from cardrules.matches.first_game import MOST_MOVES, choose_deal, rehearse
from tests.engine.coached import Coached, action_at
from tests.engine.games import MAIN_RULES, OWN_GAMES, SWITCHES, own_game
from tests.matches.support import Table
from tests.tutorials.support import CATALOGUES, LANGUAGES, cards_named

NOT_BROUGHT_UP = {
    "speed": {"speed.setup", "speed.own-cards"},
    "spit": {"spit.setup", "spit.last-reserve", "spit.few-cards", "spit.win"},
    "vandtia": {"vandtia.setup"},
    "eights": {"eights.setup"},
}


@cache
def deal(game):
    return choose_deal(SHIPPED[game], MAIN_RULES[game], CATALOGUES["en"])


def position_at(reader):
    game = SHIPPED[reader.setup["game"]]
    house = game.read_house_rules(Field(reader.setup.get("rules")))
    return game, game.read_position(Field(reader.written), house)


def carelessly(seed):
    random = Random(seed)

    def choose(reader):
        game, position = position_at(reader)
        people = range(1, reader.setup.get("people", 1) + 1)
        legal = [str(move) for seat in people for move in game.legal_moves(position, seat)]
        is_stuck = game.is_race and len(people) == 1 and not legal
        return "wait" if is_stuck else random.choice(legal)

    return choose


def assert_nothing_is_told_twice(tips):
    told = set()
    for tip in tips:
        assert not told.issuperset(tip["topics"]), tip
        told.update(tip["topics"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", MAIN_RULES)
def test_the_hints_win_the_first_game_soon_and_it_brings_up_the_main_rules(game, language):
    reader = Coached(game, CATALOGUES[language], seed=deal(game).seed).play()
    assert reader.now["cheer"]
    assert reader.own_moves == deal(game).moves <= MOST_MOVES
    assert set(MAIN_RULES[game]) - set(reader.told) == NOT_BROUGHT_UP[game]
    assert {topic for topic in reader.told if topic in SHIPPED[game].rules} == {*deal(game).rules}
    assert_nothing_is_told_twice(reader.tips)
    assert max(len(tip["text"].split()) for tip in reader.tips) <= 18


@pytest.mark.parametrize("game", MAIN_RULES)
def test_what_the_coach_points_at_is_the_move_that_a_hint_gives(game):
    shown = []

    def choose(reader):
        if pointer := (reader.now["tip"] or {}).get("show"):
            shown.append((action_at(reader.now["view"], pointer), reader.hinted()))
        return reader.hinted()

    Coached(game, seed=deal(game).seed).play(choose)
    # Vri åtter has four things to do: match, play an eight, draw and pass.
    assert len(shown) >= (4 if game == "eights" else 5)
    assert all(pointed == hinted for pointed, hinted in shown)


def test_the_first_game_of_spit_is_one_round_and_ends_with_the_slap():
    reader = Coached("spit", seed=deal("spit").seed).play()
    assert reader.now["moves"][0].startswith("1 claim")
    slap = "You take 12 cards. The other player takes 13 cards."
    assert reader.now["answer"]["text"] == f"{slap} You win the round!"
    assert reader.move("flip")["answer"]["text"] == "The game is over. No more moves!"
    assert reader.call("deal", moves=reader.moves)["over"]
    reader.setup["first"] = False
    assert not reader.call("deal", moves=reader.moves)["over"]


def test_the_first_game_of_spit_ends_on_the_empty_layout_and_not_on_a_new_one():
    reader = Coached("spit", seed=deal("spit").seed).play()
    end = reader.now
    assert "lay out" not in json.dumps([end["answer"], end["frames"]])
    for reply in (end, reader.call("deal", moves=reader.moves), reader.move("flip")):
        assert reply["view"] == end["view"]
    filled = {zone["id"] for zone in end["view"]["zones"] if zone["cards"]}
    assert {"reserve-1", "reserve-2"} <= filled
    assert not [zone for zone in filled if zone.startswith(("layout-1", "centre"))]
    assert [zone for zone in filled if zone.startswith("layout-2")]


def test_where_no_deal_is_short_enough_the_shortest_win_is_taken(monkeypatch):
    monkeypatch.setattr(first_game, "MOST_MOVES", 5)
    monkeypatch.setattr(first_game, "_DEALS", 20)
    game = SHIPPED["vandtia"]
    wins = [each.moves for seed in range(1, 21) if (each := rehearse(game, seed)).is_won]
    chosen = choose_deal(game, MAIN_RULES["vandtia"], CATALOGUES["en"])
    assert (chosen.is_won, chosen.moves) == (True, min(wins))


@pytest.mark.parametrize("name", OWN_GAMES)
def test_a_projects_own_game_is_coached_with_the_sentences_of_its_rules(tmp_path, name):
    games, catalogue = own_game(tmp_path, name)
    game = games[name]
    chosen = choose_deal(game, game.rules, catalogue)
    reader = Coached(name, catalogue, games=games, seed=chosen.seed).play()
    assert reader.now["cheer"]
    assert reader.own_moves <= MOST_MOVES
    assert set(game.rules) - set(reader.told) <= {"echo.setup"}
    first = reader.tips[0]
    assert first["show"]
    assert first["text"].startswith(catalogue[first["topics"][0].replace(".", ".rules.")])


SETUPS = [
    *({"game": game} for game in MAIN_RULES),
    *({"game": game, "people": 2} for game in ("speed", "spit")),
    *({"game": game, "seats": 4} for game in ("vandtia", "eights")),
    *({"game": game, "rules": rules} for game, rules in SWITCHES),
]


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_coach_follows_any_legal_play_and_names_only_cards_in_sight(setup):
    careless = carelessly(1)

    def choose(reader):
        now = reader.now
        assert cards_named(now["tip"]) <= cards_named([now["view"], now["answer"], now["frames"]])
        return careless(reader)

    reader = Coached(catalogue=CATALOGUES["nb"], **setup).play(choose, most_steps=120)
    assert len(reader.tips) >= 4
    assert_nothing_is_told_twice(reader.tips)
    assert not any(re.search(r"[{}]|  |\s[.,]", tip["text"]) for tip in reader.tips)
    if setup.get("people"):
        assert not any("show" in tip for tip in reader.tips)


def test_a_coach_who_has_told_all_speaks_only_when_the_reader_errs():
    everything = Coached("speed", seed=deal("speed").seed).play().told
    reader = Coached("speed", seed=deal("speed").seed, told=everything)
    reader.move("flip")
    assert reader.tips == []
    refused = reader.move("draw")
    assert refused["answer"]["kind"] == "refused"
    assert action_at(refused["view"], refused["tip"]["show"]) == reader.hinted()
    assert len(reader.play().tips) == 1


def test_a_move_that_only_a_house_rule_allows_is_explained_by_that_rule():
    position = {"players": [{"hand": "7H"}, {"hand": "3C"}], "centre": ["7S", "QH"]}
    tip = Coached("speed", rules={"same_rank": True}).lay(position)
    assert tip["text"] == "A card may go on another card of the same rank."


@pytest.mark.parametrize(
    ("rules", "hand", "pile", "rule", "text"),
    [
        ({"lower": 7}, "4H KH", "7S", "lower", "4♥ fits, since the card after a seven must be"),
        ({"see_through": 5}, "5H 4H", "KS", "see-through", "You may play a five on anything."),
        ({"see_through": 5}, "KH 4H", "QS 5S", "see-through", "You may play a five on anything."),
        ({"jokers": True}, "JOKER 4H", "KS", "joker", "A joker goes on anything"),
        ({"sevens_reset": True}, "4H 5H", "7S", "seven", "Here a seven goes on anything"),
        ({"no_chance": True}, "4H 5H", "KS", None, "There is no chance card."),
    ],
)
def test_a_house_rule_is_told_with_the_first_move_that_it_decides(rules, hand, pile, rule, text):
    position = {"players": [{"hand": hand}, {"hand": "9C"}], "pile": pile, "stock": "9D"}
    tip = Coached("vandtia", rules=rules).lay(position)
    assert tip["text"].startswith(text)
    assert tip["topics"][0] == (f"vandtia.{rule}" if rule else "no_chance")


@pytest.mark.parametrize(
    ("rules", "card", "text"),
    [
        ({"skip": 8}, "8C", "You miss a turn, as the next player does after an eight."),
        ({"reverse": 8}, "8C", "When you play an eight, the direction of play turns."),
        (
            {"jokers": True},
            "JOKER",
            "A joker goes on anything, and the card under it still counts.",
        ),
    ],
)
def test_a_power_is_told_when_the_computer_is_the_first_to_use_it(rules, card, text):
    told = ["play", "pickup", "vandtia.pick-up", "vandtia.equal-or-higher"]
    reader = Coached("vandtia", rules=rules, told=told)
    reader.lay({"players": [{"hand": "3H 4H"}, {"hand": f"{card} 3C"}], "pile": "7S", "turn": 2})
    reply = reader.call("computer", state=reader.state, seen=reader.state, told=told)
    assert reply["tip"]["text"] == text


def test_stacking_is_told_as_a_choice_to_a_reader_who_is_stuck():
    layouts = (["4S", "5D 4H", "9S", "10H", "2C"], ["8D", "", "", "", ""])
    position = {"players": [{"layout": each, "reserve": "?"} for each in layouts]}
    tip = Coached("spit", rules={"stack_ranks": True}).lay(position | {"centre": ["7S", "QH"]})
    assert tip["text"].endswith("same rank. You never have to stack.")


def test_without_told_a_reply_has_no_tip():
    assert "tip" not in Table("speed").now


def test_saying_that_you_are_stuck_when_both_are_points_to_the_reserves():
    players = [{"hand": "2H"}, {"hand": "3C"}]
    position = {"players": players, "centre": ["7S", "QH"], "reserves": ["4D", "5D"]}
    table = Table("speed", clock=False).lay(position)
    for _ in range(2):
        answer = table.move("wait")
        assert answer["text"] == "You are both stuck, so turn the reserves. Tap reserve 1."
        assert action_at(table.now["view"], answer["show"]) == "flip"
