"""A project's own game may have texts for Learn, Practice and the coach."""

import pytest

WORDS = "messages/en/echo.yml"
TEXTS = """\
aim: Get rid of your cards.
coach:
  turns:
    played: {you: "{card} echoes {top}.", other: "{Who} echoes {top} with {cards}."}
    played_first: "{card} begins the pile."
  draw: {drew: "Nothing fits, so {who} drew {count}."}
instead: {draw: "Nothing fits. {do}"}
carries: {play: "echo {onto} with {cards}"}
taps: {draw: "draw from {zone}"}
moves: {draw: draw a card}
goals:
  drew: Draw a card.
  played: {turns: Echo the top card.}
sequels: {drew: "{Who} must draw"}
"""


@pytest.fixture
def worded(echo):
    echo.write(WORDS, echo.read(WORDS) + TEXTS)
    return echo


def test_they_are_accepted_and_not_asked_of_another_language(echo):
    echo.languages = ["en", "nb"]
    echo.write("messages/nb/echo.yml", echo.read(WORDS))
    echo.write(WORDS, echo.read(WORDS) + TEXTS)
    assert echo.faults() == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("aim:", "aims:", "Did you mean “aim”?"),
        ('{drew: "No', '{drow: "No', "Did you mean “coach.draw.drew”?"),
        ("moves: {draw", "moves: {drew", "Did you mean “moves.draw”?"),
        ("{turns: Echo", "{turn: Echo", "Did you mean “goals.played.turns”?"),
        ("of your cards", "of {cards}", "This text has none."),
        ("{card} echoes", "{crad} echoes", "Did you mean “card”?"),
        ("begins the pile", "begins on {top}", "may use: Who, card, cards, count, who."),
        ("fits. {do}", "fits. {zone}", "may use: do."),
        ("echo {onto}", "echo {top}", "may use: cards, onto."),
        ("from {zone}", "from {stock}", "may use: zone."),
        ("draw a card}", '"draw {zone}"}', "This text has none."),
        ("must draw", "must draw {card}", "may use: Who, who."),
    ],
)
def test_a_misspelt_key_or_a_wrong_placeholder_is_a_fault(worded, old, new, words):
    worded.edit(WORDS, old, new)
    worded.assert_one_fault(WORDS, new, words)


def test_the_coach_cannot_say_who_of_an_event_that_has_no_seat(worded):
    worded.edit("games/echo.py", '"echo.draw", move.seat,', '"echo.draw", None,')
    worded.write(
        WORDS, worded.read(WORDS) + "events: {drew: A card is drawn.}\nruns: {drew: Cards.}"
    )
    worded.assert_one_fault(WORDS, "{who} drew", "Nothing fills in the placeholder “who”.")
