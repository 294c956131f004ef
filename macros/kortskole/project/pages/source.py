"""A Markdown page's text and front matter, as the build sees them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from kortskole.files.documents import Document, each_document
from kortskole.files.problems import ProblemsError
from kortskole.files.text import read_as_is
from kortskole.project.pages.outline import MOST_BYTES
from kortskole.project.pages.prose import split_front_matter


@dataclass(frozen=True, eq=False)
class PageFile:
    """It is read once, so that an edit in mid-build cannot differ from what was checked."""

    text: str
    front_matter: Document | None

    @property
    def meta(self) -> Mapping[str, object]:
        data = self.front_matter and self.front_matter.data
        return data if isinstance(data, Mapping) else {}

    @property
    def body(self) -> str:
        """Blank lines stand in for the front matter, so that each line keeps its number."""
        return split_front_matter(self.text)[1] if self.front_matter else self.text


def read_page_file(file: Path) -> PageFile:
    """A page that cannot be read is empty here, since its outline names the cause."""
    try:
        text = read_as_is(file, MOST_BYTES)
    except ProblemsError:
        return PageFile("", None)
    front_matter, _ = split_front_matter(text)
    first = next(each_document(file), None) if front_matter else None
    return PageFile(text, first if isinstance(first, Document) else None)
