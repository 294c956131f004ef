"""A page's headings, in the plain words that a list or a link can show."""

import re
from collections.abc import Iterator

from markdown import Markdown
from markupsafe import Markup

from kortskole.project.pages.prose import without_fences

_HEADING = re.compile(r"#{1,6} ")
_ATTRIBUTES = re.compile(r" *#(?P<anchor>[\w-]++)[^}]*\}")
_MARKUP = re.compile(r"[*_`\[<&\\]")
_LINK_DEFINITION = re.compile(r"^ {0,3}\[[^\[\]\n]+\]:.+", re.MULTILINE)


def headings(text: str) -> Iterator[tuple[str, str, int]]:
    """The id, title and line of each that has an id."""
    text, markdown = without_fences(text), None
    for number, line in enumerate(text.split("\n"), start=1):
        heading, _, attributes = line.rstrip().rpartition("{")
        title = heading.lstrip("#").strip()
        if title and _HEADING.match(line) and (match := _ATTRIBUTES.fullmatch(attributes)):
            if _MARKUP.search(title):
                markdown = markdown or _knowing_links(text)
                markdown.htmlStash.reset()
                title = Markup(markdown.convert(line)).striptags()
            yield match["anchor"], title, number


def _knowing_links(text: str) -> Markdown:
    """A heading may refer to a link that is defined anywhere on its page."""
    markdown = Markdown(extensions=["attr_list"])  # type: ignore[no-untyped-call]
    markdown.convert("\n\n".join(_LINK_DEFINITION.findall(text)))
    return markdown
