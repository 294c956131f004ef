"""Deciding a page's `{% if "spit" in games %}` before the page runs.

The checks read a page's source, and must not see what the built page will lack.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from jinja2 import Environment, TemplateError, meta

COMMENT_START = "{##"
"""Jinja's usual `{#` would swallow a heading's `{#id}`. `mkdocs.yml` sets the same."""
VARIABLES = ("games", "left_out")
"""The kept games, and the names of the pages that the site goes without."""

_JINJA = Environment(comment_start_string=COMMENT_START, keep_trailing_newline=True)


@dataclass
class _Block:
    """An `if` or `for` that has not ended yet."""

    shown: bool = True
    settled: bool = False
    """Whether one of its branches so far is sure to be taken."""

    def branch(self, holds: bool | None) -> None:
        self.shown = not self.settled and holds is not False
        self.settled |= holds is True


def kept_text(text: str, games: Collection[str], left_out: Collection[str] = ()) -> str:
    """The page without the branches that `VARIABLES` rule out. Every line keeps its number."""
    if not any(name in text for name in VARIABLES):
        return text
    known = {"games": list(games), "left_out": sorted(left_out)}
    blocks: list[_Block] = []
    kept = []
    try:
        for piece, keyword, rest in _pieces(text):
            if keyword in ("if", "for"):
                blocks.append(_Block())
            # A block's own tags stay, so that what is left is still valid Jinja.
            own_tag = keyword in ("if", "for", "elif", "else", "endif", "endfor")
            shown = all(block.shown for block in (blocks[:-1] if own_tag else blocks))
            kept.append(piece if shown else "\n" * piece.count("\n"))
            if keyword in ("if", "elif", "else"):
                blocks[-1].branch(keyword == "else" or _holds(rest, known))
            elif keyword in ("endif", "endfor"):
                blocks.pop()
    except (TemplateError, IndexError):
        return text  # Parsing the page names the fault.
    return text if blocks else "".join(kept)


def _pieces(text: str) -> Iterator[tuple[str, str, str]]:
    """The whole text in pieces. A `{% tag %}` comes with its keyword and what follows that."""
    start = position = 0
    words: list[str] = []
    for _, kind, value in _JINJA.lex(text):
        # The lexer drops the blanks that a `{%-` strips.
        found = text.index(value, position)
        position = found + len(value)
        if kind == "block_begin":
            yield text[start:found], "", ""
            start, words = found, []
        elif kind == "block_end":
            yield text[start:position], next(iter(words), ""), " ".join(words[1:])
            start = position
        elif kind != "whitespace":
            words.append(value)
    yield text[start:], "", ""


def _holds(test: str, known: Mapping[str, object]) -> bool | None:
    """None if it depends on anything but what is known."""
    try:
        names = meta.find_undeclared_variables(_JINJA.parse(f"{{{{ {test} }}}}"))
        if not names or names - known.keys():
            return None
        return bool(_JINJA.compile_expression(test)(known))
    except Exception:  # Running the page names the fault.
        return None
