"""What each Markdown page holds: its sections, and the scenarios in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from kortskole.problems import ProblemsError, problem_at
from kortskole.text_file import read_text

COMMENT_START = "{##"
"""Jinja's usual `{#` would swallow a heading's `{#id}`. `mkdocs.yml` sets the same."""
_HEADING = re.compile(r"#{1,6} +(?P<title>.+?) *\{ *#(?P<anchor>[\w-]+)[^}]*\} *")


@dataclass(frozen=True)
class Table:
    """One call of the `scenarios` macro."""

    ids: tuple[str, ...]
    line: int
    aside: bool


@dataclass(frozen=True)
class Section:
    anchor: str
    """Empty for what stands above the first heading with an id."""
    title: str
    line: int
    tables: tuple[Table, ...]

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

    @property
    def folder(self) -> str:
        return self.name.partition("/")[0]

    @property
    def address(self) -> str:
        """Relative to the language's home page."""
        return f"{self.name.removesuffix('.md')}/".removesuffix("index/")

    def tables(self) -> Iterator[Table]:
        return (table for section in self.sections for table in section.tables)


def read_outline(file: Path, root: Path) -> Outline:
    text = read_text(file)
    lines = text.splitlines()
    headings = [("", "", 0)] + [
        (match["anchor"], match["title"], number)
        for number, line in enumerate(lines, start=1)
        if (match := _HEADING.fullmatch(line))
    ]
    tables = _tables(file, text)
    ends = [line for _, _, line in headings[1:]] + [len(lines) + 1]
    sections = (
        Section(anchor, title, line, tuple(table for table in tables if line < table.line < end))
        for (anchor, title, line), end in zip(headings, ends, strict=True)
    )
    return Outline(file, file.relative_to(root).as_posix(), tuple(sections))


def _tables(file: Path, text: str) -> list[Table]:
    try:
        template = Environment(comment_start_string=COMMENT_START).parse(text)
    except TemplateSyntaxError as error:
        problem = problem_at(file, error.lineno, "bad_template", cause=error.message)
        raise ProblemsError([problem]) from error
    return [
        _table(file, call)
        for call in template.find_all(nodes.Call)
        if isinstance(call.node, nodes.Name) and call.node.name == "scenarios"
    ]


def _table(file: Path, call: nodes.Call) -> Table:
    ids = [getattr(argument, "value", None) for argument in call.args]
    options = {option.key: getattr(option.value, "value", None) for option in call.kwargs}
    plain = all(isinstance(name, str) for name in ids) and None not in options.values()
    if not ids or not plain or options.keys() - {"aside", "pointer"}:
        raise ProblemsError([problem_at(file, call.lineno, "plain_arguments")])
    return Table(tuple(map(str, ids)), call.lineno, bool(options.get("aside")))
