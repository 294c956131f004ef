"""A Markdown page's front matter and body, as the build sees them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardrules.core.fields import Field
from kortskole.files.documents import Document
from kortskole.files.problems import Problem, ProblemsError
from kortskole.files.text import MB, read_as_is
from kortskole.project.pages.front_matter import read_bare, read_dashed, small_names

MOST_BYTES = 1 * MB


@dataclass(frozen=True, eq=False)
class PageFile:
    """It is read once, so that an edit in mid-build cannot differ from what was checked."""

    file: Path
    body: str = ""
    """Blank lines stand in for the front matter, so that each line keeps its number."""
    meta: Mapping[str, Any] = field(default_factory=dict)
    """The front matter for MkDocs and the templates."""
    front_matter: Document | None = None
    """The same for the checks, if it is YAML."""
    problems: tuple[Problem, ...] = ()
    """Why it could not be read."""


def read_page_file(file: Path) -> PageFile:
    try:
        text = read_as_is(file, MOST_BYTES)
        dashed = read_dashed(file, text)
    except ProblemsError as error:
        return PageFile(file, problems=tuple(error.problems))
    if not dashed:
        meta, end = read_bare(text)
        return PageFile(file, _blanked(text, end), meta)
    document, end = dashed
    typed = Field(document.data).mapping()
    names = small_names(typed, text[end:])
    meta = {**typed, **{name: typed[key] for key, name in names.items()}}
    return PageFile(file, _blanked(text, end), meta, document.renamed(names))


def _blanked(text: str, end: int) -> str:
    return "\n" * text.count("\n", 0, end) + text[end:]
