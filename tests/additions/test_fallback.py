"""English stands in for what a language lacks, and hides nothing that it has."""

from itertools import product
from random import Random

import pytest

from cardrules.core.cards import DECK
from cardrules.core.events import Event
from cardrules.core.wording import MissingTextError, Wording
from cardrules.referee.words import Words
from kortskole.files.messages import shipped_catalogue
from kortskole.project.texts.fallback import completed, is_searched, without_variants

ENGLISH = shipped_catalogue("en")
GAMES = ("speed", "spit", "vandtia", "eights")


@pytest.mark.parametrize(
    ("own", "english", "said"),
    [
        ({}, {"spit.a": "en"}, "en en en en"),
        ({"common.a": "sv"}, {"spit.a": "en"}, "sv sv sv sv"),
        ({"spit.a": "sv"}, {"common.a.you.one": "en"}, "sv sv sv sv"),
        ({"common.a": "sv"}, {"common.a.you": "en", "common.a.other": "en"}, "sv sv sv sv"),
        ({"common.a.one": "sv"}, {"common.a.you": "en", "common.a.other": "en"}, "sv en sv en"),
        ({"common.a.you": "sv"}, {"spit.a": "en"}, "sv sv en en"),
        ({"speed.a": "sv"}, {"common.a": "en"}, "en en en en"),
    ],
)
def test_to_the_reader_and_of_another_with_one_card_and_two(own, english, said):
    names = {"common.players.reader": "du", "common.players.opponent": "hen"}
    phrase = Wording(completed(own | names, english), "spit", reader=1).phrase
    assert [phrase("a", seat=s, count=c) for s, c in product((1, 2), (1, 2))] == said.split()


def test_an_event_is_told_in_the_languages_plain_words_if_its_cards_are_seen():
    own = {"common.events.played": "Lagt: {cards}.", "common.events.drew": "Draget: {cards}."}
    wording = Wording(completed(own, ENGLISH), "vandtia", reader=1)
    played = Event("played", "vandtia.chance", 2, facts={"cards": DECK[:1]})
    assert wording.event(played, DECK[:1]) == f"Lagt: {DECK[0].label}."
    assert wording.run([played, played], ()) is None
    hidden = wording.say("events.drew.unseen", "events.drew", seat=2, count=2, cards=())
    assert hidden == "The other player draws 2 cards."


@pytest.mark.parametrize(
    ("key", "plainer"),
    [
        ("speed.coach.one-rank.played", ["speed.rules.one-rank"]),
        ("vandtia.coach.win.won.you", ["vandtia.rules.win"]),
        ("vandtia.coach.equal-or-higher.played_first", ["vandtia.rules.equal-or-higher"]),
        ("speed.coach.no-turns", ["speed.rules.no-turns"]),
        ("spit.aim", ["spit.rules.win"]),
        ("speed.instead.flip", ["common.tutor.no_wait"]),
        ("common.carries.play", ["common.practice.carry"]),
        ("spit.taps.claim", ["spit.practice.tap"]),
        ("speed.moves.draw", [f"common.practice.{each}" for each in ("tap", "press", "pick")]),
    ],
)
def test_a_text_that_the_engine_can_do_without_gives_way_to_a_plainer_one(key, plainer):
    assert key not in completed(dict.fromkeys(plainer, "sv"), ENGLISH)
    assert completed(dict.fromkeys(plainer[1:], "sv"), ENGLISH)[key] == ENGLISH[key]


def test_the_coach_names_no_top_card_of_an_empty_pile():
    played = "vandtia.coach.equal-or-higher.played"
    own = {"vandtia.rules.equal-or-higher": "sv", played: "{card} på {top}"}
    assert completed(own, ENGLISH)[f"{played}_first"] == ENGLISH[f"{played}_first"]


def test_a_reader_who_waits_in_vain_is_told_so_in_the_languages_plainer_words():
    say = Wording(completed({"common.tutor.not_stuck": "Vänta inte."}, ENGLISH), "speed").say
    assert say("instead.flip", "tutor.no_wait", do="Tryck.") == "Vänta inte. Tryck."


def test_the_referee_uses_the_languages_words_unless_they_name_made_up_cards():
    english = {
        "referee-spit.questions.fits.inputs.top.label": "en",
        "referee.refusals.late": "en",
        "referee.refusals.taken": "en",
    }
    own = {
        "referee.inputs.top.label": "överst",
        "spit.refusals.late": "sent",
        "spit.refusals.taken": "{card}",
    }
    say = Words(completed(own, english), "spit").say
    assert say("questions.fits.inputs.top.label", "inputs.top.label") == "Överst"
    assert (say("refusals.late"), say("refusals.taken")) == ("Sent", "En")


@pytest.mark.parametrize("share", [0.2, 0.8])
def test_with_any_part_of_our_texts_a_language_says_what_it_could_and_the_rest_in_english(share):
    optional = {"runs", "aim", "coach", "instead", "carries", "taps", "moves"}
    keys = (key for key in ENGLISH if is_searched(key) and key.split(".")[1] not in optional)
    with_plainer = ("common.tutor.no_wait", "common.hints.look_at_button")
    english = {key: f"en {key}" for key in keys if key not in with_plainer}
    chance = Random(1)
    own = {key: f"sv {key}" for key in english if ".players." in key or chance.random() < share}
    names = {without_variants(key).partition(".")[2] for key in english}
    wholes = (own, english, completed(own, english))
    for game in GAMES:
        wordings = [Wording(each, game, reader=1) for each in wholes]
        for name, seat, count in product(names, (1, 2), (1, 2)):
            alone, in_english, now = (phrase(each, name, seat, count) for each in wordings)
            assert now == alone if alone else bool(now) == bool(in_english)


def phrase(wording, name, seat, count):
    try:
        return wording.phrase(name, seat=seat, count=count)
    except MissingTextError:
        return None
