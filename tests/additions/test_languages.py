"""A language of the project's own, and changes to single texts of ours."""

import re
import shutil
from logging import DEBUG, INFO

import pytest

from cardrules.core.registry import SHIPPED
from cardrules.core.wording import Wording
from kortskole.checks.conformance.languages import tell_of_untranslated
from kortskole.files.messages import MESSAGES, shipped_catalogue
from kortskole.jobs import progress
from kortskole.site.rule_sheet import sheet_lines
from kortskole.site.sentences import Sentences
from tests.additions.support import OwnProject, files_in


@pytest.fixture
def spit(tmp_path):
    return OwnProject(tmp_path, games=["spit"], languages=["en", "sv"])


@pytest.fixture
def told(caplog):
    """Gives a project's notices, and the lines that `--verbose` adds."""

    def tell(project):
        additions = project.additions()
        caplog.clear()
        with caplog.at_level(DEBUG, progress.log.name):
            tell_of_untranslated(additions, project.languages, project.games)
        lines = [
            (r.levelno, r.getMessage().replace(f"{project.root}/", "")) for r in caplog.records
        ]
        return [[line for at, line in lines if at == level] for level in (INFO, DEBUG)]

    return tell


def copy_what_is_asked_for(project, told):
    asked = [re.match(r"(.*?): .* Copy (.*) here", line).groups() for line in told(project)[1]]
    for wanted, english in asked:
        (project.root / wanted).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(english, project.root / wanted)
    return {wanted.removeprefix("messages/sv/").removesuffix(".yml") for wanted, _ in asked}


def test_a_new_language_is_told_what_it_lacks_until_it_is_whole(spit, told):
    assert spit.faults() == []
    files = copy_what_is_asked_for(spit, told)
    assert {"common", "page", "spit", "referee", "referee-spit", "sheet"} <= files
    assert not files & {"speed", "vandtia", "referee-speed", "referee-vandtia"}
    assert told(spit) == [[], []]

    spit.edit("messages/sv/page.yml", "\nhint: Hint\n", "\n")
    spit.edit("messages/sv/page.yml", "\nundo: Undo\n", "\n")
    assert spit.faults() == []
    [notice], [detail] = told(spit)
    assert notice == (
        "Note: “sv” lacks 2 of the texts, so English stands in: page.yml (2)."
        f" The English files are in {MESSAGES}/en, and --verbose lists the keys."
    )
    assert detail == (
        "messages/sv/page.yml:1: “sv” lacks these texts: hint, undo."
        f" Translate them from {MESSAGES}/en/page.yml."
    )


def test_a_site_with_no_referee_is_not_asked_for_its_words(echo, told):
    echo.languages = ["sv"]
    files = copy_what_is_asked_for(echo, told)
    assert "common" in files
    assert not files & {"referee", "page-referee", "sheet"}


def test_our_own_norwegian_is_whole_and_would_pass_as_a_projects(tmp_path, told):
    shutil.copytree(MESSAGES / "nb", tmp_path / "messages" / "nn")
    project = OwnProject(tmp_path, ["speed", "spit", "vandtia"], ["nn", "nb"])
    assert project.faults() == []
    assert told(project) == [[], []]
    texts = project.additions().texts
    assert texts.catalogue("nn") == texts.catalogue("nb") == shipped_catalogue("nb")


def test_the_projects_own_english_stands_in_but_does_not_name_the_language(spit):
    spit.write("messages/en/page.yml", "solved: Well done!")
    spit.write("messages/sv/page.yml", "hint: Tips")
    assert spit.faults() == []
    texts = spit.additions().texts.for_pages("sv")
    assert texts.keys() == spit.additions().texts.for_pages("en").keys()
    assert (texts["hint"], texts["undo"], texts["solved"]) == ("Tips", "Undo", "Well done!")
    assert (texts["language"], texts["read_in_language"]) == ("sv", "sv")


def test_one_text_may_do_for_all_the_english_variants(spit, told):
    spit.write("messages/sv/common.yml", 'events: {won: "Seger för {who}."}')
    assert spit.faults() == []
    assert "events.won" not in " ".join(told(spit)[1])
    say = Wording(spit.additions().texts.catalogue("sv"), "spit", reader=1).say
    assert say("events.won", seat=1) == "Seger för you."


def test_a_rule_sheet_mixes_no_english_into_a_rule_that_the_language_words(spit):
    spit.write("messages/sv/spit.yml", "rules: {own-cards: Bara dina egna kort.}")
    spit.write("messages/sv/sheet.yml", "spit: {one-rank: {always: Ett upp eller ner.}}")
    assert spit.faults() == []
    wordings = [spit.additions().texts.wording(language, "spit") for language in ("en", "sv")]
    english, swedish = (
        [" ".join(each.text for each in line) for line in sheet_lines(sentences)]
        for sentences in (Sentences(SHIPPED["spit"], each) for each in wordings)
    )
    assert {"Bara dina egna kort.", "Ett upp eller ner."} <= set(swedish)
    assert swedish[0] == english[0]


def test_the_manuals_changes_replace_single_texts(tmp_path):
    project = OwnProject(tmp_path, games=["vandtia"])
    for name, text in files_in("adding-a-language.md").items():
        project.write(name, text)
    assert project.faults() == []
    texts = project.additions().texts
    assert (texts.for_pages("en")["solved"], texts.for_pages("en")["hint"]) == (
        "Well done!",
        "Hint",
    )
    say = Wording(texts.catalogue("en"), "vandtia", reader=1).say
    assert [say("name"), say("events.won", seat=1), say("events.won", seat=2)] == [
        "Turn Ten",
        "You turned the tables!",
        "The other player wins.",
    ]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (
            "en/page.yml",
            "sovled: Yes",
            "Nothing uses the text “sovled”. Mend its key, or remove it. Did you mean “solved”?",
        ),
        ("en/comon.yml", "card: X", "is called “comon”. Rename this file. Did you mean “common”?"),
        ("en/common.yml", "events: {won: X}", "one by one: events.won.you, events.won.other."),
        ("en/common.yml", 'card: "{rang}"', "This text may use: rank, suit. Did you mean “rank”?"),
        ("en/spit.yml", 'hints: {tap: "{card}"}', "This text may use: zone."),
        ("sv/common.yml", 'holds: "{cards}"', "This text may use: count, zone."),
        ("en/page.yml", "hint:", "“hint” needs a text."),
        ("en/page.yml", "Hint", "holds keys and their texts"),
        ("en/sheet.yml", "spit: {slap: {same_rnak: X}}", "Did you mean “same_rank”?"),
        ("en/sheet.yml", "spit: {slip: {always: X}}", "Did you mean “slap”?"),
        ("en/sheet.yml", 'spit: {slap: {always: "{line}"}}', "may use: rule, switch."),
        ("errors/common.yml", 'missing: "{kye}"', "Did you mean “key”?"),
    ],
)
def test_a_change_that_cannot_work(tmp_path, name, text, words):
    project = OwnProject(tmp_path, games=["spit"], languages=["en", "sv"])
    project.write(f"messages/{name}", text)
    project.assert_one_fault(f"messages/{name}", text, words)


def test_a_key_that_is_given_twice(tmp_path):
    project = OwnProject(tmp_path, games=["spit"])
    project.write("messages/en/common.yml", "hints: {tap: A}\nhints.tap: B\n")
    project.assert_one_fault("messages/en/common.yml", "hints.tap", "common.yml:1. Remove one.")
