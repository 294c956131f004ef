"""Drafts from a game, an example or a verdict, and a played game as a worked example."""

import re
from itertools import islice
from random import Random

import pytest

from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from cardrules.making import seizing
from cardrules.referee.questions import questions_of
from tests.making.support import Teacher

TEACHER = Teacher()


def unseen(game, position):
    sight = game.sight(position, 1).cards
    return {
        (zone, at): position[zone][at]
        for zone, pile in sight.items()
        for at, card in enumerate(pile)
        if not card
    }


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("moves", [6, 15])
def test_a_draft_from_a_live_game_looks_the_same_and_has_other_hidden_cards(name, moves):
    game = SHIPPED[name]
    table, position = TEACHER.game(name, 11, moves)
    assert not game.outcome(position)
    draft, secrets = TEACHER.seize(**table), unseen(game, position)
    story = TEACHER.position(draft, draft["story"]["position"])
    for move in table["moves"]:
        story = game.play(story, game.read_move(Field(move), story)).position
    for other in (TEACHER.position(draft), story):
        assert game.sight(other, 1).cards == game.sight(position, 1).cards
        # Those that have been on show are no secret.
        held = {spot: card for spot, card in secrets.items() if spot[0].seat or len(secrets) < 9}
        assert sum(unseen(game, other)[spot] == card for spot, card in held.items()) < len(held) / 2
        assert other.seed != position.seed
    shown = {str(card) for pile in game.sight(position, 1).cards.values() for card in pile if card}
    laid = {card for place in TEACHER.lay(draft)["places"] for card in place["cards"] if card}
    assert laid == shown


def test_a_stretch_of_a_finished_game_becomes_an_example_with_notes():
    table, position = TEACHER.game("eights", 3, 300)
    assert SHIPPED["eights"].outcome(position)
    draft = TEACHER.seize(**table)
    assert TEACHER.lay(draft)["asks"] == ["example"]
    whole = TEACHER.send("task_story", draft=draft)
    draft["story"] |= {"first": 2, "last": 6}
    draft["story"]["steps"][3]["say"] = "Look at the suit!"
    task = TEACHER.read(TEACHER.prove(draft, ask="example")["written"])
    assert task["scene"]["step"] == [0, 4]

    def at(opened, step):
        state = opened["scene"]["state"]
        return TEACHER.send("act", lesson=opened["lesson"], state=state, action=f"step {step}")

    assert [at(task, n)["view"] for n in range(5)] == [at(whole, n)["view"] for n in range(2, 7)]
    assert at(task, 2)["answer"]["text"].endswith("Look at the suit!")


def test_a_note_on_the_last_step_is_not_hidden_by_the_takeaway():
    draft = TEACHER.seize(**TEACHER.game("eights", 3, 2)[0])
    draft["story"]["steps"][-1]["say"] = "The last note."
    task = TEACHER.prove(draft, ask="example")
    shown = TEACHER.send(
        "act", lesson=task["lesson"], state=task["scene"]["state"], action="step 2"
    )
    assert shown["answer"]["text"].endswith("The last note.")


def test_a_review_gives_the_table_of_the_step_on_show():
    table, _ = TEACHER.game("vandtia", 5, 30)
    lesson = TEACHER.send("record", **table)["lesson"]
    state = TEACHER.send("open", lesson=lesson, rules={})["state"]
    shown = TEACHER.send("act", lesson=lesson, state=state, action="step 12")
    draft = TEACHER.seize(lesson=lesson, state=shown["state"])
    assert TEACHER.lay(draft)["seen"]["zones"] == shown["view"]["zones"]
    assert draft["story"]["first"] == 12


def test_a_game_that_is_played_in_the_editor_has_the_others_moves_too():
    draft = TEACHER.put(
        TEACHER.new("eights"), hand_1="3H 8S 9D 9C 2D", hand_2="4H JS QS 2S AS", pile="KH"
    )
    draft, reply = TEACHER.play(draft, "example", "play 3H")
    steps = TEACHER.prove(draft, story=reply["story"])["lesson"]["steps"]
    assert steps == [{"do": ["1 play 3H"]}, {"do": ["2 play 4H"]}]


def test_a_long_game_gives_the_moves_that_an_example_can_hold(monkeypatch):
    monkeypatch.setattr(seizing, "MOST_EXAMPLE_MOVES", 40)
    table, _ = TEACHER.game("spit", 2, 70)
    draft = TEACHER.seize(**table)
    moves = [move for step in draft["story"]["steps"] for move in step["do"]]
    assert moves == table["moves"][30:]
    assert "fault" not in TEACHER.prove(draft, ask="example")


@pytest.mark.parametrize(
    ("game", "given", "task", "answer"),
    [
        ("speed", {"top": "K", "card": "A"}, "Can you play A. on K. now", "Yes"),
        ("spit", {"top": "7", "card": "7"}, "Can you play 7. on 7. now", "No"),
        ("vandtia", {"top": "K", "card": "4"}, "Can you play 4. on K. now", "No"),
        ("eights", {"top": "KH", "card": "4C"}, "Can you play 4♣ on K♥ now", "No"),
    ],
)
def test_a_verdict_gives_its_table_and_its_move(game, given, task, answer):
    proved = TEACHER.prove(TEACHER.seize(game=game, ask="fits", given=given), ask="allowed")
    assert re.match(task, proved["scene"]["task"])
    assert f"The answer: {answer}." in proved["answer"]


@pytest.mark.parametrize("name", SHIPPED)
def test_every_question_of_the_referee_gives_a_table_to_ask_at(name):
    deck, dice = SHIPPED[name].deck(2), Random(1)

    def told(each):
        count = getattr(each, "least", 1) or 1
        return ",".join(str(word) for word in dice.sample(each.words(deck), count))

    for question in questions_of(SHIPPED, name).values():
        asked = {"game": name, "ask": question.name}
        givens = ({each.name: told(each) for each in question.inputs} for _ in range(30))
        heard = (g for g in givens if "rule" in TEACHER.send("referee", **asked, given=g))
        for given in islice(heard, 2):
            laid = TEACHER.lay(TEACHER.seize(**asked, given=given))
            assert laid["asks"], (question.name, given, laid["fault"])
