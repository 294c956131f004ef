"""The tasks about the cards themselves, and the order of a written lesson's choices."""

from collections import Counter

import pytest

from cardrules.tutor.kinds.cards import TOPICS
from tests.engine.coached import action_at
from tests.tutorials.support import LANGUAGES, Reader, fresh, vandtia


def meeting(topic, language="en"):
    return Reader(fresh("speed", kind="cards", topic=topic), language=language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("topic", TOPICS)
def test_the_hints_find_every_card(topic, language):
    reader, asked = meeting(topic, language), TOPICS[topic][1].split()
    kinds = [
        reader.act(action_at(reader.scene["view"], reader.ladder()[-1]["show"]))["kind"]
        for _ in asked
    ]
    assert kinds == ["good"] * (len(asked) - 1) + ["solved"]
    assert (reader.faces("found"), reader.faces("cards")) == (asked, [])


def test_a_wrong_card_is_named_and_stays_where_it_is():
    reader = meeting("names")
    assert reader.scene["task"] == "Tap the jack. It has J in its corner."
    answer = reader.act("tap KC")
    assert (answer["kind"], answer["text"]) == ("refused", "That is the king, K. Try another.")
    assert reader.scene["tally"] == [0, 4]


def choices_at(seed, language="en"):
    choices = [{"text": "Right", "if": "burned"}]
    choices += [{"text": text, "if": {"never": "burned"}} for text in ("Wrong", "Also wrong")]
    table = {"stock": "?x5", "seed": seed}
    keys = {"kind": "predict", "ask": "choices", "moves": "play 10H", "choices": choices}
    return Reader(vandtia("10H 6D 4C", table=table, **keys), language=language).scene["choices"]


def test_the_right_choice_comes_in_each_place_about_as_often():
    places = Counter(choices_at(seed).index("Right") for seed in range(150))
    assert all(35 <= places[place] <= 65 for place in range(3)), places


def test_the_order_of_choices_is_the_same_in_every_language():
    assert all(choices_at(seed) == choices_at(seed, "nb") for seed in range(5))
