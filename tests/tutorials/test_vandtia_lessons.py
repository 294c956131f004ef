"""Vändtia's main path is read one task at a time, with no prose between the tasks."""

import re

import pytest

from cardrules.core.registry import SHIPPED
from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from tests.tutorials.shipped import scenario
from tests.tutorials.support import CATALOGUES, LANGUAGES, ROOT, Reader

OPENING = ("vandtia-climb", "vandtia-two-resets", "vandtia-ten-burns")
DOCS = ROOT / "docs"
SECTIONS = [
    section
    for section in read_outline(
        read_page_file(DOCS / "en/vandtia/index.md"), DOCS / "en", Vocabulary()
    ).sections
    if section.on_main_path
]
MAIN_PATH = [name for section in SECTIONS for name in section.scenario_ids]
each_language = pytest.mark.parametrize("language", LANGUAGES)


def words(name, language):
    source = scenario(name).source(language)
    return " ".join([*(step["task"] for step in source.get("steps", [source])), source["solved"]])


@each_language
def test_the_opening_tasks_are_at_most_75_words(language):
    assert sum(len(words(name, language).split()) for name in OPENING) <= 75


@pytest.mark.parametrize(
    ("language", "untaught"),
    [
        ("en", r"rank|stock|jack|queen|king|\bace|hidden|open|chance|go out"),
        ("nb", r"valør|trekkbunke|knekt|dame|konge|\bess|hemmelig|åpne|sjanse|gå ut"),
    ],
)
def test_the_opening_tasks_use_no_word_that_is_taught_later(language, untaught):
    assert re.findall(untaught, " ".join(words(name, language) for name in OPENING)) == []


@pytest.mark.parametrize("name", sorted({*OPENING, *SECTIONS[1].scenario_ids}))
def test_an_early_task_has_a_hand_of_three(name):
    assert Reader(scenario(name).source("en")).zone("hand-1")["count"] == 3


@pytest.mark.parametrize("name", MAIN_PATH)
def test_the_main_path_keeps_to_the_usual_rules(name):
    assert scenario(name).lesson("en").house == SHIPPED["vandtia"].house_rules()
    assert "house rule" not in words(name, "en").lower()
    assert "husreg" not in words(name, "nb").lower()


def test_winning_is_taught_right_after_the_first_play():
    assert [section.anchor for section in SECTIONS[:3]] == ["setup", "equal-or-higher", "win"]


@pytest.mark.parametrize(("language", "shuffle"), [("en", "Shuffle"), ("nb", "Stokk")])
def test_the_deal_says_to_shuffle(language, shuffle):
    assert shuffle in words("vandtia-deal", language)


@pytest.mark.parametrize(("language", "several"), [("en", "several cards"), ("nb", "flere kort")])
def test_the_answer_about_special_cards_has_several_of_a_rank(language, several):
    assert several in (DOCS / language / "faq/vandtia-special-cards.md").read_text("utf-8")


@each_language
def test_the_rude_name_is_for_search_only(language):
    page = read_page_file(DOCS / language / "vandtia/index.md")
    assert "skitten gammel mann" in CATALOGUES[language]["vandtia.search_names"]
    assert not re.search("dirty old man|skitten gammel mann", page.body)
