"""Phrases that read as translated English stay out of the Norwegian."""

import re
from functools import cache

import pytest

from tests.tutorials.support import ROOT

BETTER = {
    r"er kort nytt": "Har du ikke spilt kort før?",
    r"hils på \W?farge": "Bli kjent med fargene",
    r"kappes to kort": "Legger begge på samme bunke",
    r"midten (er tatt|tas)": "midtbunkene er fordelt",
    r"egne krefter": "spesialkort",
    r"kan gå på": "passer på",
    r"nå målet": "få løst oppgaven",
    r"trenger ingen sjanse": "trenger ikke ta en sjanse",
    r"gå ut på alle kort": "gå ut på hvilket som helst kort",
    r"hvem er neste": "Hvem sin tur er det?",
    r"kortgiving": "Spill nummer",
    r"ingen klokke": "ikke noe tidspress",
    r"legger det fra seg": "opphever valget",
    r"nettvert": "den som drifter nettstedet",
    r"får legge igjen": "får legge en gang til, since legge igjen is to leave behind",
}


@cache
def texts():
    """Each file on one line, since a phrase may be wrapped."""
    files = [
        *ROOT.glob("docs/nb/**/*.md"),
        *ROOT.glob("macros/kortskole/messages/nb/*.yml"),
        *ROOT.glob("tutorials/**/*.yml"),
    ]
    return {
        file.relative_to(ROOT).as_posix(): " ".join(file.read_text("utf-8").lower().split())
        for file in files
    }


def saying(phrase):
    return [name for name, text in texts().items() if re.search(rf"\b{phrase}", text)]


def test_pages_messages_and_lessons_are_all_read():
    assert {name.partition("/")[0] for name in saying("bunken")} == {"docs", "macros", "tutorials"}


@pytest.mark.parametrize("phrase", BETTER)
def test_an_awkward_phrase_is_not_used(phrase):
    assert saying(phrase) == [], f"Better: {BETTER[phrase]}"


def test_spits_row_is_never_called_a_run():
    called = saying(r"(i|andre|tømmer) rekken|rekken? (din|sin|er tom)|(egen|ingen) rekke\b")
    assert [name for name in called if "spit" in name] == [], "Better: raden"
