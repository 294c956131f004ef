"""What the host of a whole game does at its turning points."""

import json

import pytest

from cardrules.matches.match import MOST_IDLE
from tests.matches.support import Table
from tests.ours import OURS
from tests.tutorials.support import say, send
from tests.tutorials.test_bridge import damaged

RACE = {"players": [{"hand": "6C 2C"}, {"hand": "8D 3D"}], "centre": ["7S", "QH"]}
STUCK = {"players": [{"hand": "10C 4C"}, {"hand": "8D 9D 3D"}], "centre": ["7S", "AH"]}
SLAP = {
    "players": [
        {"layout": [""] * 5, "reserve": "?x8"},
        {"layout": ["2H", "2S", "3H", "3S", ""], "reserve": "?x8"},
    ],
    "centre": ["?x5 7S", "?x14 10H"],
}
LOOP = {"players": [{"hand": "4C 5C"}, {"hand": "6D 7D"}], "pile": "3S"}


def test_a_person_who_loses_a_race_gets_a_note_and_keeps_the_card():
    table = Table("speed").lay(RACE)
    seen = table.state
    assert table.computer() == ["2 play 8D 1"]
    answer = table.move("play 6C 1", seen)
    assert (answer["kind"], answer["text"]) == ("note", say("match.raced"))
    assert (table.now["moves"], table.faces("hand-1")) == ([], ["2C", "6C"])


def test_a_card_that_never_fitted_is_refused_even_in_a_race():
    table = Table("speed").lay(RACE)
    seen = table.state
    table.computer()
    answer = table.move("play 2C 1", seen)
    assert (answer["kind"], answer["rule"]) == ("refused", "speed.one-rank")


def test_the_second_card_of_a_race_stands_if_it_fits_the_new_top():
    both = RACE | {"players": [{"hand": "8C 2C"}, {"hand": "8D 3D"}]}
    table = Table("speed", rules={"same_rank": True}).lay(both)
    seen = table.state
    table.computer()
    table.move("play 8C 1", seen)
    assert table.moves == ["2 play 8D 1", "1 play 8C 1"]


def test_the_computer_loses_a_race_in_silence_and_keeps_the_card():
    table = Table("speed").lay(RACE)
    seen = table.state
    table.move("play 6C 1")
    after = table.position
    assert (table.computer(seen), table.now["answer"], table.position) == ([], None, after)


@pytest.mark.parametrize(
    ("game", "position", "first", "second"),
    [("speed", RACE, "1 play 6C 1", "2 play 8D 1"), ("spit", SLAP, "2 claim 1", "1 claim 1")],
)
def test_of_two_people_at_one_pile_the_second_gets_a_note(game, position, first, second):
    table = Table(game, people=2).lay(position)
    seen = table.state
    assert table.move(first, seen)["kind"] == "good"
    assert table.move(second, seen)["kind"] == "note"
    assert table.moves == [first]


def test_without_a_clock_the_computer_moves_only_while_the_reader_waits():
    table = Table("speed", clock=False).lay(STUCK)
    assert table.computer() == []
    table.move("wait")
    assert table.computer() + table.computer() == ["2 play 8D 1", "2 play 9D 1"]
    assert (table.now["computer"], table.computer()) == (None, [])
    assert table.move("wait")["text"] == say("tutor.not_stuck")


def test_without_a_clock_the_computer_still_calls_its_win():
    position = STUCK | {"players": [{"hand": "4C"}, {"hand": "8D"}], "reserves": ["5S", "5H"]}
    table = Table("speed", clock=False, rules={"victory_call": True}).lay(position)
    table.move("wait")
    assert table.computer() + table.computer() == ["2 play 8D 1", "2 call"]
    assert table.move("wait")["text"] == say("refusals.game_over")


@pytest.mark.parametrize(("refill", "draws"), [(True, 2), (False, 0)])
def test_automatic_refill_draws_for_people_only(refill, draws):
    players = [{"hand": "6C 2C 2D 2H", "draw": "?x4"}, {"hand": "JD 3D 3H 3S 3C", "draw": "?x4"}]
    table = Table("speed", refill=refill).lay(RACE | {"players": players})
    table.move("play 6C 1")
    assert table.moves == ["1 play 6C 1", *["1 draw"] * draws]
    assert table.computer() == ["2 play JD 2"]
    assert table.now["computer"] == "glance"


def test_the_agreed_draw_says_why_and_ends_the_game():
    table = Table("vandtia").lay(LOOP, idle=MOST_IDLE - 2)
    assert table.move("play 4C")["kind"] == "good"
    table.computer()
    assert "200 moves" in table.now["answer"]["text"]
    assert (table.now["over"], table.now["cheer"]) == (True, False)
    assert table.now["view"]["result"] == say("result.drawn")
    table.move("pickup")
    assert table.now["moves"] == table.computer() == []


def test_a_player_who_is_out_keeps_the_win_through_an_agreed_draw():
    position = LOOP | {"players": [{}, *LOOP["players"]], "out": [1], "turn": 2}
    table = Table("vandtia", seats=3, rules={"play_to_last": True})
    table.lay(position, idle=MOST_IDLE - 1).computer()
    assert (table.now["over"], table.now["cheer"]) == (True, True)


@pytest.mark.parametrize(
    ("mine", "table_keys", "action", "idle"),
    [
        ({"hand": "4C 5C"}, {}, "play 4C", 51),
        ({"hand": "4C 5C"}, {"pile": "KS"}, "pickup", 51),
        ({"hand": "AC"}, {"pile": ""}, "pickup", 51),
        ({"hand": "10C 5C"}, {}, "play 10C", 0),
        ({"hand": "4C 5C"}, {"stock": "9H"}, "play 4C", 0),
        ({"open": "4C 5C"}, {}, "play 4C", 0),
        ({"hidden": "4C 5C"}, {"pile": "KS"}, "blind 1", 0),
    ],
)
def test_only_what_cannot_be_undone_is_progress_in_vandtia(mine, table_keys, action, idle):
    position = LOOP | table_keys | {"players": [mine, LOOP["players"][1]]}
    table = Table("vandtia").lay(position, idle=50)
    table.move(action)
    assert json.loads(table.state)["idle"] == idle


def test_turning_cards_for_ever_is_no_progress_in_a_race():
    position = STUCK | {"players": [{"hand": "10C"}, {"hand": "10D"}], "reserves": ["9S 4S", "4H"]}
    table = Table("speed", target=25).lay(position, idle=MOST_IDLE - 1)
    assert "200 moves" in table.move("flip")["text"]
    assert (table.now["nextRound"]["round"], table.now["nextRound"]["scores"]) == (2, [0, 0])


def test_face_to_face_both_hands_lie_open_and_nothing_else():
    table = Table("speed", people=2)
    table.move(table.now["countdown"])
    zones = [zone["id"] for zone in table.now["view"]["zones"]]
    shown = {zone: len(table.faces(zone)) for zone in zones if table.faces(zone)}
    assert shown == {"hand-1": 5, "hand-2": 5, "centre-1": 1, "centre-2": 1}
    assert (table.zone("hand-1")["far"], table.zone("hand-2")["far"]) == (False, True)
    assert table.now["computer"] is None


def test_face_to_face_each_end_has_its_name_and_its_score():
    plates = Table("speed", people=2, target=25, round=2, scores=[0, 6]).now["view"]["nameplates"]
    assert [(each["name"], each["score"], each["far"]) for each in plates] == [
        ("Player 2", "6 of 25 points", True),
        ("Player 1", "0 of 25 points", False),
    ]


def test_the_readers_own_row_in_spit_is_labelled_once():
    rows = [zone for zone in Table("spit").now["view"]["zones"] if zone["id"].startswith("layout")]
    assert [(z["id"], z["label"]) for z in rows if z["label"]] == [
        ("layout-1-3", "Your five piles")
    ]


def test_face_to_face_a_refusal_says_whom_it_is_for():
    answer = Table("speed", people=2).lay(RACE).move("2 draw")
    assert answer["text"] == "Player 2: Your draw pile is empty. Play on with your hand."


def test_face_to_face_spit_shows_only_the_top_of_each_pile():
    table = Table("spit", people=2)
    for zone in table.now["view"]["zones"]:
        assert len(table.faces(zone["id"])) == zone["id"].startswith("layout")


def request(call="deal", **setup):
    setup = {"game": "speed", "seed": 1} | setup
    return {"call": call, "language": "en", "setup": setup, "moves": []}


@pytest.mark.parametrize(
    ("setup", "code", "key"),
    [
        ({"game": "poker"}, "unknown_game", "game"),
        ({"seed": None}, "missing", "seed"),
        ({"seed": "7"}, "not_a_number", "seed"),
        ({"seats": 3}, "unknown_choice", "seats"),
        ({"game": "vandtia", "seats": 0}, "unknown_choice", "seats"),
        ({"game": "vandtia", "seats": 11}, "unknown_choice", "seats"),
        ({"game": "vandtia", "people": 2}, "no_such_seat", "people"),
        ({"strength": "fierce"}, "unknown_choice", "strength"),
        ({"target": 0}, "too_small", "target"),
        ({"round": 0}, "too_small", "round"),
        ({"scores": [1]}, "wrong_row", "scores"),
        ({"rules": {"sevens_reset": True}}, "unknown_house_rule", "rules"),
    ],
    ids=str,
)
def test_a_bad_setup_gets_an_error_reply_that_says_where(setup, code, key):
    error = send(**request(**setup))["error"]
    assert (error["code"], error["path"][:2]) == (code, ["setup", key])


@pytest.mark.parametrize("call", ["deal", "record"])
def test_a_saved_move_that_is_illegal_gets_an_error_reply(call):
    error = send(**request(call) | {"moves": ["1 flip", "1 draw"]})["error"]
    assert (error["code"], error["path"]) == ("illegal_move", ["moves", 1])


def test_a_person_cannot_move_for_the_computer():
    state = Table("speed").lay(RACE).state
    reply = send(**request("move"), state=state, seen=state, action="2 play 8D 1")
    assert reply["error"]["code"] == "not_the_reader"


def test_a_state_from_a_table_of_another_size_gets_an_error_reply():
    state = Table("vandtia", seats=3).state
    reply = send(**request("computer", game="vandtia"), state=state, seen=state)
    assert reply["error"]["path"][0] == "state"


def test_junk_anywhere_in_a_request_gets_a_table_or_a_known_error():
    state = Table("speed").lay(RACE).state
    setup = {"rules": {"same_rank": True}, "people": 1, "target": 5, "round": 2, "scores": [1, 2]}
    move = request("move", **setup) | {"state": state, "seen": state, "action": "play 6C 1"}
    requests = [each for each in damaged(move) if isinstance(each, dict)]
    requests += [move | {"seen": json.dumps(each)} for each in damaged(json.loads(state))]
    replies = [send(**each) for each in requests]
    codes = {reply["error"]["code"] for reply in replies if "view" not in reply}
    assert codes
    assert codes <= {key.partition(".")[2] for key in OURS.texts.catalogue("errors")}
