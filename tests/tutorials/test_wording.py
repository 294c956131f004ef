"""The one formatter, and the catalogues that it is given."""

import re
from string import Formatter

import pytest

from cardrules.core.cards import Card, Rank, Suit
from cardrules.core.events import Event, Transfer
from cardrules.core.position import Spot, Zone
from cardrules.core.registry import SHIPPED
from cardrules.core.wording import Wording, anchor
from tests.tutorials.support import CATALOGUES, LANGUAGES

SIX, KING = Card(Suit.CLUBS, Rank.SIX), Card(Suit.HEARTS, Rank.KING)
CATALOGUE = {
    **CATALOGUES["en"],
    "common.shared": "common",
    "common.replaced": "common",
    "toy.replaced": "the game's own",
    "toy.has.you.one": "you have one",
    "toy.has.you.many": "you have {count}",
    "toy.has.other": "look! {Who} has {count}, says {who}",
    "toy.echo": "{value}",
    "toy.events.hid": "hid {cards}",
    "toy.events.hid.well": "hid {cards} well",
    "toy.events.hid.unseen": "hid {count}",
}
WORDING = Wording(CATALOGUE, "toy", reader=1)


def test_a_games_own_template_comes_before_the_common_one():
    assert (WORDING.say("shared"), WORDING.say("replaced")) == ("Common", "The game's own")


def test_the_first_key_that_exists_is_used():
    assert WORDING.phrase("absent", "shared", "replaced") == "common"
    with pytest.raises(KeyError, match="absent"):
        WORDING.say("absent")


@pytest.mark.parametrize(
    ("seats", "seat", "count", "sentence"),
    [
        (2, 1, 1, "You have one"),
        (2, 1, 0, "You have 0"),
        (2, 2, 1, "Look! The other player has 1, says the other player"),
        (3, 2, 4, "Look! Player 2 has 4, says player 2"),
    ],
)
def test_variants_follow_person_and_number(seats, seat, count, sentence):
    assert Wording(CATALOGUE, "toy", 1, seats).say("has", seat=seat, count=count) == sentence


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (SIX, "6♣"),
        (Rank.KING, "king"),
        (Zone("hand", 2), "the other player's hand"),
        ((SIX,), "6♣"),
        ((SIX, KING), "6♣ and K♥"),
        ((Rank.TWO, Rank.TEN, Rank.ACE), "two, ten and ace"),
        ("{value}", "{value}"),
    ],
)
def test_facts_are_put_into_words(value, words):
    assert WORDING.phrase("echo", value=value) == words


def test_an_event_is_worded_by_its_rule_and_never_names_a_card_that_was_not_given():
    spot = Spot(Zone("hand", 2), 0)
    transfers = (Transfer(SIX, spot, spot), Transfer(KING, spot, spot))
    plain, special = (Event("hid", rule, 2, transfers) for rule in ("toy.plain", "toy.well"))
    assert WORDING.event(plain, [SIX, KING]) == "Hid 6♣ and K♥"
    assert WORDING.event(special, [SIX, KING]) == "Hid 6♣ and K♥ well"
    assert WORDING.event(special, []) == WORDING.event(plain, [SIX]) == "Hid 2"


def test_a_card_is_spoken_as_each_language_does():
    names = [Wording(CATALOGUES[language], "speed").card_name(KING) for language in LANGUAGES]
    assert names == ["king of hearts", "hjerter konge"]


def placeholders(template):
    """`{Who}` is `{who}` at the start of a sentence."""
    return {name.lower() for _, name, _, _ in Formatter().parse(template) if name is not None}


def test_both_languages_have_the_same_messages_with_the_same_placeholders():
    english, norwegian = (
        {key: placeholders(template) for key, template in CATALOGUES[language].items()}
        for language in LANGUAGES
    )
    assert english == norwegian


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SHIPPED)
def test_every_rule_and_switch_has_its_lines(name, language):
    game = SHIPPED[name]
    wanted = {f"{name}.rules.{anchor(rule)}" for rule in game.rules} | {
        f"{name}.switches.{switch}.{part}"
        for switch in game.house_rules().switches()
        for part in ("name", "with", "without")
    }
    prefixes = (f"{name}.rules.", f"{name}.switches.")
    keys = {key for key in CATALOGUES[language] if key.startswith(prefixes)}
    # A switch that takes a number has its sentence in two forms, and may name its values.
    assert {re.sub(r"\.(one|many)$", "", key) for key in keys if ".values." not in key} == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_has_at_most_fifteen_words(language):
    longest = {"who": "the other player", "Who": "The other player", "zone": "centre pile 1"}
    refusals = [
        re.sub(r"\{(\w+)\}", lambda match: longest.get(match[1], "word"), template)
        for key, template in CATALOGUES[language].items()
        if ".refusals." in key
    ]
    assert refusals
    assert [sentence for sentence in refusals if len(sentence.split()) > 15] == []
