"""Play, deal, predict and example, as the page meets them."""

import pytest

from tests.tutorials.support import Reader, fresh, played, say, speed, vandtia


def test_play_refuses_in_terms_of_these_cards_and_changes_nothing():
    reader = Reader(speed("9H 6C", goal="played"))
    before = reader.scene
    answer = reader.act("play 9H 1")
    assert (answer["kind"], answer["rule"]) == ("refused", "speed.one-rank")
    assert answer["text"] == "9♥ can't go on 7♠."
    assert [rank["label"] for rank in answer["ranks"]["strip"] if rank["fits"]] == ["6", "8"]
    assert answer["houseRules"] == reader.scene["frames"] == []
    assert {key: reader.scene[key] for key in before} == before


def test_play_says_what_a_good_move_caused():
    reader = Reader(vandtia("10H 4C 6D", goal=played("4C")))
    assert reader.act("play 10H")["kind"] == "good"
    assert reader.told == "You play 10♥. The ten burns the pile! Go again!"


def test_a_refusal_mentions_the_house_rule_that_would_have_allowed_the_move():
    lesson = speed("7H 6C", goal="played")
    [mention] = Reader(lesson).act("play 7H 1")["houseRules"]
    name = say("switches.same_rank.name")
    assert mention == {"switch": "same_rank", "text": say("house_rule.allows_on", name=name)}
    assert Reader(lesson, {"same_rank": True}).act("play 7H 1")["kind"] == "solved"


def test_a_refusal_mentions_a_house_rule_that_is_in_the_way():
    reader = Reader(vandtia("7H", goal="played"), {"sevens_reset": True})
    mentions = {each["switch"]: each["text"] for each in reader.act("play 7H")["houseRules"]}
    name = say("switches.sevens_reset.name", "vandtia")
    assert list(mentions) == ["sevens_reset", "finish_on_special"]
    assert mentions["sevens_reset"] == say("house_rule.allows_off", name=name)


def test_a_switch_that_the_lesson_fixes_beats_the_readers_choice():
    lesson = speed("7H 6C", goal="played", rules={"same_rank": False})
    assert Reader(lesson, {"same_rank": True}).act("play 7H 1")["rule"] == "speed.same-rank"


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        (
            "speed",
            {"hand-1": 5, "draw-1": 15, "reserve-1": 5, "reserve-2": 5}
            | {"centre-1": 1, "centre-2": 1},
        ),
        ("spit", {f"layout-1-{size}": size for size in range(1, 6)}),
        ("vandtia", {"hidden-1": 3, "open-1": 3, "hand-1": 3}),
    ],
)
def test_deal_is_judged_by_the_games_own_setup(game, wanted):
    reader = Reader(fresh(game, kind="deal"))
    assert {tap["zone"] for tap in reader.scene["view"]["taps"]} == set(wanted)
    assert {reader.zone(zone)["count"] for zone in wanted} == {0}
    *most, last = [f"deal {zone}" for zone, count in wanted.items() for _ in range(count)]
    assert reader.act(*most, "check")["kind"] == "refused"
    reader.act(last)
    assert not reader.scene["solved"]
    assert reader.act("check")["kind"] == "solved"


def middle():
    return Reader(fresh("speed", kind="deal", deal=["reserve-1", "centre-1"]))


def test_deal_names_a_place_with_too_many_first_and_takes_back_from_there():
    reader = middle()
    answer = reader.act("deal centre-1", "deal centre-1", "deal reserve-1", "check")
    assert (answer["kind"], answer["rule"]) == ("refused", "speed.setup")
    assert answer["text"] == "Centre pile 1: 2 cards. It should be 1."
    assert reader.ladder()[2]["show"]["target"]["zone"] == "deck"
    reader.act("take_back")
    assert [reader.zone(zone)["count"] for zone in ("centre-1", "reserve-1", "deck")] == [1, 1, 4]


def test_deal_says_when_there_is_no_card_to_deal_or_to_take_back():
    reader = middle()
    assert reader.act("take_back")["text"] == say("dealing.nothing_to_take")
    assert reader.act(*["deal centre-1"] * 7)["text"] == say("dealing.deck_empty")
    assert reader.zone("centre-1")["count"] == 6


def predict(lesson, ask, **keys):
    return {**lesson, "kind": "predict", "ask": ask, **keys}


def test_predict_fits_wants_all_the_cards_that_fit_and_no_other():
    reader = Reader(predict(speed("6C 9H KS"), "fits"))
    assert reader.act("check")["text"] == say("predict.none_picked")
    assert reader.act("check 6C")["text"] == say("predict.missed")
    assert reader.act("check 6C KS 9H")["text"].startswith("9♥ can't go on")
    assert not reader.scene["solved"]
    assert reader.act("check KS 6C")["kind"] == "solved"


@pytest.mark.parametrize(
    ("hand", "pile", "rules", "answer"),
    [
        ("6C 7H KS", "centre-2", None, "KS"),
        ("6C 7H KS", "centre-1", None, "6C"),
        ("6C 7H KS", "centre-1", {"same_rank": True}, "6C 7H"),
        ("6C 2D", "centre-2", None, ""),
    ],
)
def test_predict_fits_is_worked_out_by_the_engine(hand, pile, rules, answer):
    reader = Reader(predict(speed(hand), "fits", pile=pile), rules)
    assert reader.act(f"check {answer}")["kind"] == "solved"


def picks(lesson):
    """The choices that are accepted."""
    choices = enumerate(Reader(lesson).scene["choices"], start=1)
    return [text for n, text in choices if Reader(lesson).act(f"choose {n}")["kind"] == "solved"]


@pytest.mark.parametrize(("move", "answer"), [("play 6C 1", "Yes"), ("play 6C 2", "No")])
def test_predict_allowed(move, answer):
    assert picks(predict(speed("6C 2D"), "allowed", moves=move)) == [answer]


@pytest.mark.parametrize(("move", "answer"), [("play 10H", "You"), ("play 6D", "The other player")])
def test_predict_turn(move, answer):
    assert picks(predict(vandtia("10H 6D 4C"), "turn", moves=move)) == [answer]


def test_predict_choices_plays_the_moves_out_once_they_are_answered():
    choices = [{"text": "Nothing", "if": {"never": "burned"}}, {"text": "Fire", "if": "burned"}]
    lesson = predict(vandtia("10H 6D 4C"), "choices", moves="play 10H", choices=choices)
    reader = Reader(lesson)
    actions = {text: f"choose {at}" for at, text in enumerate(reader.scene["choices"], start=1)}
    assert reader.act(actions["Nothing"])["kind"] == "refused"
    assert reader.faces("pile") == ["5S"]
    assert reader.act(actions["Fire"])["kind"] == "solved"
    assert (reader.zone("burned")["count"], len(reader.scene["frames"])) == (2, 2)


def test_predict_choices_count_the_readers_moves_for_within():
    choices = [
        {"text": "At once", "if": {"within": {"moves": 1, "goal": played("5D")}}},
        {"text": "Later", "if": played("5D")},
    ]
    moves = ["play 6C 1", "play 5D 1"]
    assert picks(predict(speed("6C 5D 2C"), "choices", moves=moves, choices=choices)) == ["Later"]


def test_reveal_lays_a_zone_face_up():
    lesson = predict(vandtia("6D 4C"), "turn")
    assert Reader(lesson).faces("hand-2") == []
    assert Reader({**lesson, "reveal": "hand-2"}).faces("hand-2") == ["3C", "4D"]


EXAMPLE = vandtia(
    "6H 9D KS",
    "7C JD 3C",
    kind="example",
    reveal="hand-2",
    steps=[
        {"do": "play 6H", "say": "Low first."},
        {"do": ["2 play 7C", "play 9D"]},
        {"say": "Nearly there."},
        {"do": ["2 play JD", "play KS"]},
    ],
)


def test_example_narrates_each_step_and_shows_what_moved():
    reader = Reader(EXAMPLE)
    assert (reader.scene["step"], reader.scene["view"]["carries"]) == ([0, 4], [])
    seen = []
    for step in range(1, 4):
        reader.act(f"step {step}")
        seen.append((reader.told, len(reader.scene["frames"]), reader.scene["solved"]))
    assert seen == [
        ("You play 6♥. Low first.", 1, False),
        ("The other player plays 7♣. You play 9♦.", 2, False),
        ("Nearly there.", 0, False),
    ]
    assert reader.act("step 4")["kind"] == "solved"


def test_example_gives_the_same_step_from_any_direction():
    def arrival(*steps):
        reader = Reader(EXAMPLE)
        reader.act(*(f"step {step}" for step in steps))
        return {**reader.scene, "frames": None}

    assert arrival(1, 2) == arrival(2) == arrival(4, 3, 2)
    assert arrival(3, 0)["view"] == Reader(EXAMPLE).scene["view"]


def test_example_hands_over_the_cards_and_hides_the_computers():
    reader = Reader(EXAMPLE)
    reader.act("step 1", "take_over")
    assert (reader.scene["step"], reader.faces("hand-2")) == (None, [])
    assert reader.ladder()[2]["show"]["button"] == "wait"
    reader.act("wait")
    assert reader.faces("pile") == ["7C"]
    assert reader.ladder()[2]["text"] == "Move 9♦ to 7♣."
    assert reader.reach("play KS") is None
    assert reader.kinds("play 9D", "play KS") == ["good", "solved"]


def test_example_cannot_be_taken_over_once_the_game_is_over():
    reader = Reader(EXAMPLE)
    assert reader.act("step 4", "take_over")["text"] == say("refusals.game_over")
    assert reader.scene["step"] == [4, 4]
