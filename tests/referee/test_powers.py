"""Vändtia's referee under the house rules that give a rank a power."""

from random import Random

import pytest

from cardrules.core.registry import SHIPPED
from cardrules.referee.decks import offered
from cardrules.referee.inputs import Choice
from cardrules.referee.questions import questions_of
from tests.benchmarks.playouts import tossed_rules
from tests.referee.support import LANGUAGES, ask

# house rules | question | given | headline | rule | in the reason or in what happens next
CASES = """
lower:7 | fits | top=7 card=8 | No. | lower | After a seven, the next card must be the same or lower
lower:7 | fits | top=7 card=4 | Yes! | lower | A four is lower than a seven
lower:7 | fits | top=5 card=7 | Yes! | equal-or-higher | next card must be the same or lower
lower:7 | hidden | top=7 card=K | No. | hidden-cards | the same or lower
lower:K | next | did=pile | The next player. | pick-up | clockwise
see_through:3 | next | did=pile | The next player. | pick-up | clockwise
see_through:3 | fits | top=A card=3 | Yes! | see-through | an ace still counts
see_through:3 | fits | top=3 beneath=K card=Q | No. | equal-or-higher | a king shows through
see_through:3 | fits | top=3 beneath=none card=4 | Yes! | see-through | only see-through cards
see_through:3 lower:7 | fits | top=3 beneath=7 card=8 | No. | lower | After a seven
see_through:3 | fits | top=3 beneath=3 card=4 | That can't be right. | | see-through too
see_through:3 | fits | top=3 beneath=10 card=4 | That can't be right. | | A ten burns
see_through:3 | burn | top=3 lying=1 beneath=6 deep=2 cards=6,6 | Yes! | four-of-a-kind | go again
see_through:3 | burn | top=3 lying=1 beneath=6 deep=1 cards=6,6 | No. | four-of-a-kind | only 3 of
see_through:3 | last | top=5 cards=3 | No. | last-card | take the pile
see_through:3 | pile | top=3 beneath=K left=table cards=4,Q | Yes! | pick-up | You take the pile
see_through:3 hidden_must_beat | hidden | top=3 beneath=9 card=9 | No. | hidden-cards | that counts
jokers | fits | top=A card=JOKER | Yes! | joker | can't go out on a joker
jokers | chance | top=JOKER beneath=K cards=4,Q | Yes! | chance | top card of the stock
jokers | begins | cards=JOKER,A | Player 2. | start | an ace
jokers | begins | cards=JOKER,JOKER | Player 1. | start | no suit
jokers start_from_three | begins | cards=JOKER,2 | Player 2. | start | Twos and tens count as high
no_chance | chance | top=K cards=4 | No. | chance | You must take the pile
no_chance | pile | top=K left=stock cards=4 | Yes! | pick-up | no chance card
skip:8 | fits | top=5 card=8 | Yes! | equal-or-higher | The next player misses a turn.
skip:8 | next | did=play cards=8 players=2 | The same player. | skip | All the others
skip:8 | next | did=play cards=8 players=3 | The player after the next. | skip | an eight skips
skip:8 | next | did=play cards=8,8 players=3 | The same player. | skip | All the others
skip:8 | next | did=play cards=8,8,8 players=6 | The player after the next 3. | skip | as it lies
skip:8 | next | did=play cards=8,8,8,8 | The same player. | four-of-a-kind | any card
skip:joker jokers | next | did=play cards=JOKER players=2 | The same player. | skip | as it lies
reverse:J | next | did=play cards=J,J | The next player, the other way round. | reverse | a jack
reverse:J | next | did=play cards=5 | The next player. | turns | in the direction of play
reverse:J | hidden | top=5 card=J | Yes! | hidden-cards | The direction of play turns.
"""
ROWS = [[cell.strip() for cell in row.split("|")] for row in CASES.strip().splitlines()]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: " ".join(row[:3]))
def test_the_verdict_is_the_rule_books(row):
    settings, question, given, headline, rule, words = row
    parts = (word.partition(":") for word in settings.split())
    verdict = ask(f"vandtia.{question}", given, **{name: value or True for name, _, value in parts})
    assert (verdict["headline"], verdict.get("rule", "vandtia.")) == (headline, f"vandtia.{rule}")
    assert words in f"{verdict['why']} {verdict.get('next')}"


def test_the_card_beneath_is_needed_only_under_a_see_through_card():
    assert ask("vandtia.fits", "top=3 card=4", see_through=3)["error"]["code"] == "missing"
    assert ask("vandtia.fits", "top=3 beneath=K card=4", see_through=5)["kind"] == "yes"


def test_the_usual_game_hears_of_a_power_only_for_its_common_rank():
    def remarks(given):
        return [each["text"] for each in ask("vandtia.fits", given)["houseRules"]]

    assert remarks("top=K card=3") == ["With “See-through card” set to three: Yes!"]
    assert remarks("top=K card=4") == remarks("top=4 card=9") == []


@pytest.mark.parametrize("name", questions_of(SHIPPED, "vandtia"))
def test_any_form_gets_an_answer_under_any_house_rules(name):
    game, question = SHIPPED["vandtia"], questions_of(SHIPPED, "vandtia")[name]
    for seed in range(10):
        house, random = tossed_rules("vandtia", seed), Random(seed)
        powers = [rank for ranks in house.named_ranks().values() for rank in ranks]
        deck = [card for card in offered(game, house) if card.rank in (*powers, 6)]

        def tapped(each, deck=deck, random=random):
            count = 1 if isinstance(each, Choice) else each.least
            return f"{each.name}={','.join(random.choices(each.words(deck), k=count))}"

        given = " ".join(map(tapped, question.inputs))
        verdict = ask(f"vandtia.{name}", given, LANGUAGES[seed % 2], **house.switches())
        assert verdict["why"], (given, house)
