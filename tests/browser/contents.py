"""What the site should hold, discovered from docs/ and tutorials/."""

from functools import cache
from pathlib import Path

from kortskole.files.finding import lesson_files
from kortskole.project.lessons.review import read_scenario
from kortskole.project.lessons.scenario import Scenario
from kortskole.project.pages.outline import Outline, Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from tests.ours import OURS

ROOT = Path(__file__).parents[2]
HOMES = {"en": "", "nb": "nb/"}
TEXTS = {language: OURS.texts.for_pages(language) for language in HOMES}

_FILES = {file.stem: file for file in lesson_files(ROOT / "tutorials")}


@cache
def pages(language: str) -> dict[str, Outline]:
    """By address, relative to the site's root."""
    folder = ROOT / "docs" / language
    outlines = (
        read_outline(read_page_file(file), folder, Vocabulary())
        for file in sorted(folder.rglob("*.md"))
    )
    return {HOMES[language] + outline.address: outline for outline in outlines}


@cache
def scenario(name: str) -> Scenario:
    return read_scenario(_FILES[name], OURS, tuple(HOMES))


@cache
def page_of(name: str, language: str = "en") -> str:
    """The address of a page that shows a scenario: its game's, if there is one."""
    showing = [
        (page.folder != _FILES[name].parent.name, address)
        for address, page in pages(language).items()
        if any(name in table.ids for table in page.tables())
    ]
    return min(showing)[1]


def scenario_names() -> list[str]:
    """Page by page, so that one loaded page serves many tests."""
    return sorted(_FILES, key=page_of)


def rule_address(rule: str, language: str = "en") -> str:
    game, anchor = rule.split(".")
    return f"{HOMES[language]}{game}/#{anchor}"
