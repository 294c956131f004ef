"""What each Markdown page holds: its sections, and the scenarios in them."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, TemplateSyntaxError, meta, nodes

from cardrules.core.fields import MOST_FAULTS, InputError
from cardrules.core.registry import SHIPPED, Registry
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.files.text import tidied
from kortskole.project.pages.calls import NAMES, read_call, unknown_names
from kortskole.project.pages.conditions import COMMENT_START, kept_text
from kortskole.project.pages.headings import headings
from kortskole.project.pages.names import ALL_QUESTIONS, COURSES, QUESTIONS
from kortskole.project.pages.source import PageFile

_GAME_VARIABLES = ("games", "game_names", "game_list", "game_aim", "left_out")
_NOT_IN_A_LINK = re.compile(r"[^\w./-]")


@dataclass(frozen=True)
class Showing:
    """One call of the `scenarios` macro."""

    ids: tuple[str, ...]
    line: int
    aside: bool


@dataclass(frozen=True)
class Course:
    """One call of the `learn` or the `practice` macro."""

    kind: str
    game: str
    ids: tuple[str, ...]
    line: int


class _Switch(NamedTuple):
    game: str
    name: str
    line: int


class _Calls(NamedTuple):
    tables: list[Showing]
    courses: list[Course]
    switches: list[_Switch]


@dataclass(frozen=True)
class Section:
    anchor: str
    """Empty for what stands above the first heading with an id."""
    title: str
    line: int
    tables: tuple[Showing, ...]
    switches: tuple[tuple[str, str], ...] = ()
    """The game and name in each call of the `house_rule` macro."""

    @property
    def scenario_ids(self) -> list[str]:
        return [name for table in self.tables for name in table.ids]

    @property
    def on_main_path(self) -> bool:
        return any(not table.aside for table in self.tables)


@dataclass(frozen=True)
class Outline:
    file: Path
    name: str
    """The path below the language's folder, as in `speed/index.md`."""
    sections: tuple[Section, ...]
    problems: tuple[Problem, ...]
    is_whole: bool
    """False if a fault may hide some of its sections or tables."""
    text: str = field(default="", repr=False)
    """Without its front matter and what it says of games that are left out, line for line."""
    courses: tuple[Course, ...] = ()

    @property
    def folder(self) -> str:
        return self.name.partition("/")[0]

    @cached_property
    def address(self) -> str:
        """Relative to the language's home page, and fit to stand in a link."""
        name = _NOT_IN_A_LINK.sub(lambda mark: quote(mark[0]), self.name)
        folder, slash, stem = name.removesuffix(".md").rpartition("/")
        return folder + slash + ("" if stem in ("index", "README") else f"{stem}/")

    @property
    def is_question(self) -> bool:
        return self.folder == QUESTIONS and self.name != ALL_QUESTIONS

    def tables(self) -> Iterator[Showing]:
        return (table for section in self.sections for table in section.tables)

    def ids(self) -> Iterator[tuple[str, int]]:
        """The id and line of each heading and scenario, which links may lead to."""
        for section in self.sections:
            if section.anchor:
                yield section.anchor, section.line
            for table in section.tables:
                yield from ((name, table.line) for name in table.ids)


@dataclass(frozen=True)
class Vocabulary:
    """What a page's Jinja may speak of. With no arguments, all that we ship."""

    games: Registry = field(default_factory=lambda: SHIPPED)
    kept_games: tuple[str, ...] = tuple(SHIPPED)
    left_out: frozenset[str] = frozenset()
    """The pages that the site goes without."""
    variables: frozenset[str] = frozenset()
    """The names that a page may use besides the macros and its own front matter."""


def read_outline(page: PageFile, root: Path, vocabulary: Vocabulary) -> Outline:
    file, name = page.file, page.file.relative_to(root).as_posix()
    if file.suffix != ".md":
        problem = problem_at(file, 1, "page_suffix", wanted=f"{file.stem}.md")
        return Outline(file, name, (), (problem,), is_whole=False)
    if page.problems:
        return Outline(file, name, (), page.problems, is_whole=False)
    body = kept_text(tidied(page.body), vocabulary.kept_games, vocabulary.left_out)
    known = [*vocabulary.variables, *_GAME_VARIABLES, *page.meta]
    try:
        calls, problems, is_whole = _calls(vocabulary.games, file, body, known)
    except ProblemsError as error:
        return Outline(file, name, (), tuple(error.problems), is_whole=False)
    sections = tuple(_sections(body, calls))
    return Outline(file, name, sections, tuple(problems), is_whole, body, tuple(calls.courses))


def _sections(text: str, calls: _Calls) -> Iterator[Section]:
    found = [("", "", 0), *headings(text)]
    starts = [line for _, _, line in found]
    tables: list[list[Showing]] = [[] for _ in found]
    switches: list[list[tuple[str, str]]] = [[] for _ in found]
    for table in sorted(calls.tables, key=lambda table: table.line):
        tables[bisect_right(starts, table.line) - 1].append(table)
    for game, name, line in calls.switches:
        switches[bisect_right(starts, line) - 1].append((game, name))
    for heading, shown, named in zip(found, tables, switches, strict=True):
        yield Section(*heading, tuple(shown), tuple(named))


def _calls(
    games: Registry, file: Path, body: str, variables: Collection[str]
) -> tuple[_Calls, list[Problem], bool]:
    """With the faults in all macro calls, and whether every table could be read."""
    try:
        template = Environment(comment_start_string=COMMENT_START).parse(body)
        undefined = meta.find_undeclared_variables(template) - {*variables}
        faults = list(unknown_names(template, undefined))
    except TemplateSyntaxError as error:
        # Jinja counts from the start of the page, so its number is no column.
        cause = re.sub(r"( at \d+|\.)$", "", str(error.message))
        is_curly = re.fullmatch("unexpected char '[“”„‘’«»]'", cause)  # noqa: RUF001
        code = "macro_quotes" if is_curly else "bad_template"
        problem = problem_at(file, error.lineno, code, cause=cause)
        raise ProblemsError([problem]) from error
    except (RecursionError, ValueError) as error:
        problem = problem_at(file, 1, "bad_template", cause="an expression is too large")
        raise ProblemsError([problem]) from error
    calls, is_whole = _Calls([], [], []), not faults
    ours = undefined.intersection(NAMES)
    for node in template.find_all(nodes.Call):
        if not isinstance(node.node, nodes.Name) or (name := node.node.name) not in ours:
            continue
        try:
            call = read_call(games, name, node)
        except InputError as error:
            faults.append((node.lineno, error))
            is_whole &= name != "scenarios"
            continue
        if name == "scenarios":
            aside = bool(call.options.get("aside"))
            calls.tables.append(Showing(tuple(map(str, call.arguments)), node.lineno, aside))
        elif name in COURSES:
            game, *ids = map(str, call.arguments)
            calls.courses.append(Course(name, game, tuple(ids), node.lineno))
        elif name == "house_rule":
            game, switch = map(str, call.arguments)
            calls.switches.append(_Switch(game, switch, node.lineno))
    found = [(line, each) for line, error in faults for each in error.each()][:MOST_FAULTS]
    problems = [Problem.of(file, line, error) for line, error in found]
    return calls, problems, is_whole
