"""Checking that the pages, the lessons and the languages fit together."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from unicodedata import normalize

from cardrules.core.fields import InputError
from cardrules.core.registry import LATER_RULES
from cardrules.core.wording import anchor
from kortskole.files.finding import authors_files
from kortskole.files.problems import Problem, problem_at
from kortskole.jobs import progress
from kortskole.project.model import Project
from kortskole.project.pages.names import (
    HOMES,
    MAKER,
    MANUAL,
    OWN_TASK,
    QUESTIONS,
    RESULTS,
    TEACHERS,
)
from kortskole.project.pages.outline import Outline
from kortskole.project.settings import Settings

_QUESTION_CALL = re.compile(r"{[{%][-+]?\s*(call)?\s*question\s*\(")


def missing_foundations(docs: Path, languages: Sequence[str], settings: Settings) -> list[Problem]:
    """What is so basic that every other check would fail with it."""
    problems = []
    for language in languages:
        folder = docs / language
        if settings.languages and not folder.is_dir():
            code = "kept_language_lacks_pages"
            problems.append(settings.problem("languages", language, code, wanted=folder))
        elif not any((folder / name).exists() for name in HOMES):
            problems.append(problem_at(folder / "index.md", None, "no_home_page"))
    if not problems:
        for game in settings.games or ():
            if not any((folder := docs / languages[0] / game).rglob("*.md")):
                code, wanted = "kept_game_lacks_pages", folder / "index.md"
                problems.append(settings.problem("games", game, code, wanted=wanted))
    return problems


def gaps(project: Project) -> Iterator[Problem]:
    yield from _misplaced_scenarios(project)
    yield from _repeated_anchors(project)
    yield from _repeated_addresses(project)
    yield from _games_without_pages(project)
    yield from _untaught_rules(project)
    for pages in project.pages.values():
        for page in pages.values():
            yield from _misplaced_question(page)
    for language in project.languages[1:]:
        yield from untranslated_pages(project, project.languages[0], language)


def _misplaced_scenarios(project: Project) -> Iterator[Problem]:
    shown: set[str] = set()
    for pages in project.pages.values():
        for page in pages.values():
            on_page: set[str] = set()
            for table in page.tables():
                for name in table.ids:
                    if name not in project.files and name in project.left_out.scenarios:
                        facts = {"value": name, "game": project.left_out.scenarios[name]}
                        yield problem_at(page.file, table.line, "scenario_left_out", **facts)
                    elif name not in project.files and (file := _saved_as_text(project, name)):
                        yield problem_at(
                            page.file, table.line, "saved_as_text", value=name, file=file
                        )
                    elif name in on_page or name not in project.files:
                        code = "scenario_twice" if name in on_page else "unknown_scenario"
                        known = () if name in on_page else tuple(project.files)
                        yield problem_at(page.file, table.line, code, value=name, known=known)
                    on_page.add(name)
            shown |= on_page
    if all(page.is_whole for page in project.pages[project.languages[0]].values()):
        unused = [name for name in project.files if name not in shown]
        # One that only a left-out page shows is no fault of the settings that leave it out.
        every_page = project.with_every_game() if unused and project.left_out.games else []
        elsewhere = {name for page in every_page for name, _ in page.ids()}
        for name in unused:
            if name not in elsewhere:
                yield problem_at(project.files[name], 1, "unused_scenario", id=name)


def _misplaced_question(page: Outline) -> Iterator[Problem]:
    if not page.is_whole:
        return
    text = re.sub(r"{% raw %}.*?{% endraw %}", "", page.text, flags=re.DOTALL)
    calls = _QUESTION_CALL.findall(text)
    if page.is_question and calls != ["call"]:
        yield problem_at(page.file, 1, "question_lacks_macro")
    elif not page.is_question and calls:
        yield problem_at(page.file, 1, "not_a_question", folder=QUESTIONS)


def _saved_as_text(project: Project, name: str) -> Path | None:
    """Notepad adds ".txt", and Windows then hides it."""
    files = authors_files(project.tutorials, (".txt",))
    return next((file for file in files if file.name.partition(".")[0] == name), None)


def _repeated_addresses(project: Project) -> Iterator[Problem]:
    for pages in project.pages.values():
        first: dict[str, Outline] = {}
        for page in pages.values():
            other = first.setdefault(page.address, page)
            # MkDocs leaves out a README beside an index by itself.
            if other is not page and not (page.file.name in HOMES and other.file.name in HOMES):
                yield problem_at(page.file, 1, "address_twice", other=other.file)


def _repeated_anchors(project: Project) -> Iterator[Problem]:
    for pages in project.pages.values():
        for page in pages.values():
            taken = {name for table in page.tables() for name in table.ids}
            for section in page.sections:
                if section.anchor in taken:
                    yield problem_at(page.file, section.line, "anchor_twice", value=section.anchor)
                taken.add(section.anchor)


def _games_without_pages(project: Project) -> Iterator[Problem]:
    """A lesson's refusals link to its game's rules, so those need sections too."""
    accounted_for = {game.name for game in project.games}
    for scenario in project.scenarios.values():
        document, game = scenario.document, scenario.game.name
        if game not in accounted_for:
            accounted_for.add(game)
            wanted = project.docs / project.languages[0] / game / "index.md"
            yield document.problem(InputError("game_lacks_pages", ("game",), wanted=wanted))


def _untaught_rules(project: Project) -> Iterator[Problem]:
    language = project.languages[0]
    unread = {page.folder for page in project.pages[language].values() if not page.is_whole}
    for game in project.games:
        if game.name in unread:
            continue
        for rule in game.rules:
            if not (found := project.section_of(language, rule)):
                if rule in LATER_RULES:
                    continue
                first_page, _ = next(project.sections(language, game.name))
                facts = {"rule": rule, "anchor": anchor(rule)}
                yield problem_at(first_page.file, 1, "rule_lacks_section", **facts)
                continue
            page, section = found
            # A scenario that could not be read has had its own message.
            shown = [project.scenarios.get(name) for name in section.scenario_ids]
            if all(each and each.teaches != rule for each in shown):
                yield problem_at(page.file, section.line, "rule_lacks_scenario", rule=rule)


def tell_of_missing_sections(project: Project) -> None:
    rules = (rule for game in project.games for rule in game.rules if rule in LATER_RULES)
    if lacking := [rule for rule in rules if not project.section_of(project.languages[0], rule)]:
        progress.notice(project.texts.explain(InputError("lacks_sections", rules=lacking)))


def tell_of_missing_class_pages(project: Project) -> None:
    """A site with the class kit of an earlier release does without them."""
    pages = project.pages[project.languages[0]]
    macros = {MAKER: "task_maker", OWN_TASK: "own_task", RESULTS: "class_results"}
    if f"{TEACHERS}/assign.md" in pages and (lacking := [n for n in macros if n not in pages]):
        calls = [f"{{{{ {macros[name]}() }}}}" for name in lacking]
        lack = InputError("lacks_class_pages", pages=lacking, calls=calls)
        progress.notice(project.texts.explain(lack))


def untranslated_pages(project: Project, first: str, second: str) -> Iterator[Problem]:
    for language, other in ((first, second), (second, first)):
        for name, page in project.pages[language].items():
            if page.folder != MANUAL and not (wanted := project.docs / other / name).exists():
                if normalize("NFC", name) in (
                    normalize("NFC", each) for each in project.pages[other]
                ):
                    yield problem_at(page.file, 1, "spelt_otherwise", value=f"{other}/{name}")
                else:
                    yield problem_at(
                        page.file, 1, "page_lacks_language", language=other, wanted=wanted
                    )
    for name, page in project.pages[second].items():
        if (original := project.pages[first].get(name)) and original.is_whole and page.is_whole:
            yield from _first_difference(original, page)


def _first_difference(original: Outline, page: Outline) -> Iterator[Problem]:
    pairs = zip_longest(_skeleton(original), _skeleton(page), fillvalue=("nothing", 1))
    for (wanted, _), (found, line) in pairs:
        if wanted != found:
            facts = {"other": original.file, "wanted": wanted, "found": found}
            yield problem_at(page.file, line, "pages_differ", **facts)
            return


def _skeleton(page: Outline) -> Iterator[tuple[str, int]]:
    for section in page.sections:
        yield f"#{section.anchor}", section.line
        for table in section.tables:
            yield ", ".join((*table.ids, "aside") if table.aside else table.ids), table.line
