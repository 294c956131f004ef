"""The note on how much of a language is still to translate."""

import pytest

from kortskole.checks.translation import tell_of_copies
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.project.reading import read_project
from tests.build.support import ROOT, sources_in

PAGE = """\
---
title: Spit
---
# Spit {#top}

{{ cards("QH KS AH") }} [Spit](https://example.org/how-to-play-spit) <b class="a big one">7♠</b>

```
this is code
```
"""


@pytest.fixture
def swedish(site):
    """All translated, with what is rightly the same."""
    site.keep("en, sv")
    texts = "name: Spit\nrules: {slap: Slå!}\nlabels: {centre: Centre}\n"
    site.write("messages/sv/spit.yml", texts)
    site.write("messages/sv/page.yml", "pause: Pause\nhint: Hint\n")
    site.write("messages/sv/common.yml", 'match: {score: "{who}: {count}"}\n')
    site.write("docs/en/index.md", f"{PAGE}\nWe meet on Mondays.\n")
    site.write("docs/sv/index.md", f"{PAGE}\nVi ses på måndagar.\n")
    site.edit("tutorials/one.yml", "nb: Legg et kort.", "sv: Lägg ett kort.")
    site.edit("tutorials/one.yml", "nb: Godt spilt.", "sv: Bra spelat.")
    return site


def test_what_is_left_is_counted_and_placed_until_it_is_marked(swedish, caplog):
    assert swedish.told(caplog) == []
    swedish.edit("messages/sv/page.yml", "pause: Pause", "restart: Start again")
    swedish.edit("docs/sv/index.md", "måndagar.", "måndagar.\nWe meet on Mondays.")
    swedish.edit("tutorials/one.yml", "sv: Bra spelat.", "sv: Well\n    played.")
    note, *details = swedish.told(caplog)
    assert note == (
        "Note: Some of “sv” is still English. Catalogue texts: 2. Pages: 1 of 1. Lessons: 1 of 1."
        " --verbose lists them."
    )
    assert [line.partition(": ")[0] for line in details] == [
        "messages/sv/page.yml:1",
        swedish.place("docs/sv/index.md", "We meet"),
        swedish.place("tutorials/one.yml", "sv: Well"),
    ]
    assert "restart, hint." in details[0]

    swedish.edit("messages/sv/page.yml", "Start again", "Start again # same")
    swedish.edit("docs/sv/index.md", "Mondays.", "Mondays. <!-- same -->")
    swedish.edit("tutorials/one.yml", "sv: Well", "# same\n  sv: Well")
    assert swedish.told(caplog) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [("Play a card.", "“sv” is still English"), ("Lägg ett kort.", "“en” is still a copy of “sv”")],
)
def test_the_language_that_has_the_copy_is_named(swedish, caplog, text, words):
    swedish.keep("sv, en")
    swedish.edit("tutorials/one.yml", "en: Play a card.", f"en: {text}")
    swedish.edit("tutorials/one.yml", "sv: Lägg ett kort.", f"sv: {text}")
    assert words in swedish.told(caplog)[0]


def test_a_form_of_english_is_not_asked_to_differ(site, caplog):
    site.run("language", "en-US")
    assert "  en-US: Play a card.\n" in site.read("tutorials/one.yml")
    assert site.told(caplog) == []


def test_an_answer_in_english_is_judged_by_the_english_yes_and_no(site, caplog):
    question = "docs/{}/faq/fits.md"
    site.write(
        question.format("en"),
        "---\ntitle: Does it fit?\ndescription: Yes, it fits.\nrule: spit.one-rank\n"
        'move: play 6C 1\n---\n{% call question() %}{{ scenarios("one") }}{% endcall %}\n',
    )
    site.run("language", "sv")
    site.edit("messages/sv/page-questions.yml", "question_yes: ", "question_yes: Ja # ")
    assert "Pages: 2 of 2." in site.told(caplog)[0]
    site.edit(question.format("sv"), "Yes, it fits.", "Yes, det passar.")
    [problem] = read_project(site.sources(), Memo())[1]
    assert (problem.fault.code, problem.fault.facts["word"]) == ("answer_contradicts", "Ja")


def test_our_own_site_gets_no_note(caplog):
    project, problems = read_project(sources_in(ROOT), Memo())
    with caplog.at_level("DEBUG", progress.log.name):
        tell_of_copies(project)
    assert (problems, caplog.messages) == ([], [])
