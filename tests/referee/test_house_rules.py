"""House rules that take a value, or that change the deck."""

from dataclasses import dataclass

import pytest

from cardrules.core.fields import Field
from cardrules.core.house_rules import Setting
from cardrules.games.eights import Eights
from cardrules.kit import (
    DECK,
    JOKER,
    Cards,
    HouseRules,
    ImpossibleTableError,
    Question,
    Rank,
    Ranks,
    line,
    one_of,
)
from cardrules.referee.changes import change_text, unusual_rules_text
from cardrules.referee.decks import decks_of
from cardrules.referee.questions import read_hearing
from cardrules.referee.verdict import Change
from cardrules.referee.words import Words
from tests.referee.support import CATALOGUES, ask

SHORT = tuple(card for card in DECK if card.rank >= Rank.SEVEN)


@dataclass(frozen=True)
class Rules(HouseRules):
    jokers: bool = False
    short: bool = False
    wild: int = one_of(False, Rank.TWO, Rank.FIVE, Rank.KING, default=False)


class Varied(Eights):
    house_rules = Rules

    def deck_under(self, seats, house):
        return (SHORT if house.short else DECK) + (JOKER,) * 2 * house.jokers


WORDS = Words({**CATALOGUES["en"], "eights.switches.wild.name": "Wild"}, "eights")


def cards(house, **given):
    question = Question("any", (Cards("real", most=3), Ranks("ranks", most=4)), print)
    return read_hearing(Varied(), house, question, Field(given)).cards("real", "ranks")


def texts(verdict):
    return [each["text"] for each in verdict["houseRules"]]


def test_values_with_one_outcome_share_a_line_and_no_limit_is_a_value():
    verdict = ask("eights.draw", "top=7H drawn=1 cards=2C,3C", draw_limit=1)
    assert texts(verdict) == ["With “Most cards to draw” set to 3 or No limit: Yes!"]
    verdict = ask("eights.pass", "top=7H drawn=3 cards=2C,3C,4C,5C", "nb", draw_limit=False)
    assert texts(verdict)[0] == "Med «Grense for trekking» satt til 1 eller 3: Ja!"
    assert verdict["judgedBy"] == "Husreglene deres: «Grense for trekking» satt til Ingen grense."


@pytest.mark.parametrize(
    ("now", "values", "text"),
    [
        (False, [Rank.TWO, Rank.KING], "With “Wild” set to two or king: Yes!"),
        (False, [Rank.TWO, Rank.FIVE, Rank.KING], "With the house rule “Wild”: Yes!"),
        (Rank.TWO, [False, Rank.FIVE, Rank.KING], "Without the house rule “Wild”: Yes!"),
    ],
)
def test_values_are_listed_only_where_they_matter(now, values, text):
    change = Change("wild", [Setting("wild", each) for each in values], (line("answers.yes"),))
    assert change_text(WORDS, "fits", Rules(wild=now), change) == text


def test_the_readers_own_value_is_named():
    assert unusual_rules_text(WORDS, Rules(wild=Rank.TWO)) == "Your house rules: “Wild” set to two."


def test_the_page_gets_a_deck_for_each_way_to_set_the_rules_that_change_it():
    sizes = {" ".join(map(str, way)): len(deck) for way, deck in decks_of(Varied())}
    assert sizes == {
        "jokers short": 33,
        "jokers short:off": 53,
        "jokers:off short": 32,
        "jokers:off short:off": 52,
    }
    assert decks_of(Eights()) == [((), DECK)]


def test_made_up_suits_keep_clear_of_the_real_cards():
    real, made_up = cards(Rules(jokers=True), real="7C,7D,joker", ranks="7,7,joker")
    assert [*map(str, real + made_up)] == ["7C", "7D", "JOKER", "7S", "7H", "JOKER"]


@pytest.mark.parametrize(
    ("house", "real", "ranks", "why"),
    [
        (Rules(), "7C", "7,7,7,7", "That makes 5 sevens, but one deck has only 4."),
        (Rules(short=True), "2C", "7", "By your rules, 2♣ is not in the deck."),
        (Rules(short=True), "7C", "2", "By your rules, the deck has no twos."),
        (Rules(jokers=True), "joker,joker,joker", "2", "a joker too often. There are only 2."),
    ],
)
def test_a_card_that_the_deck_has_too_few_of_is_impossible(house, real, ranks, why):
    with pytest.raises(ImpossibleTableError) as caught:
        cards(house, real=real, ranks=ranks)
    assert Words(CATALOGUES["en"], "eights", DECK).lines([caught.value.line]).endswith(why)
