"""Adding to an author's YAML file, with every byte that it has left as it is."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path

import yaml

from kortskole.files.documents import Document, documents_in, unwrapped
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.files.text import decoded, plain_line_ends, tidied
from kortskole.files.yaml_events import masked
from kortskole.files.yaml_parser import Dialect
from kortskole.files.yaml_places import Node, roots
from kortskole.files.yaml_words import is_pile

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")
_LINE_END = re.compile("(\r\r\n|\r\n|[\r\n\x85\u2028\u2029])")
_NO_PLAIN_TEXT = re.compile(r"^[\W\d]|(?i:^(?:true|false|null)$)|[\n#]")
_USUAL = Dialect()


def scalar(text: str, *, quoted: bool = False, encoding: str = "utf-8") -> str:
    """On one line, and in quotes if YAML 1.1 or we could take it for something else."""
    fits = text.encode(encoding, "replace").decode(encoding) == text
    if fits and not (quoted or _NO_PLAIN_TEXT.search(text) or ("?" in text and is_pile(text))):
        with suppress(yaml.YAMLError):
            if yaml.load(f"key: {text}", yaml.CSafeLoader) == {"key": text}:
                return text
    return json.dumps(text, ensure_ascii=not fits)


class Editor:
    """Places are found in the text as the parser gets it, and traced back to what was typed."""

    def __init__(self, file: Path, content: bytes, dialect: Dialect = _USUAL) -> None:
        """Raises ProblemsError."""
        self.file, self._dialect = file, dialect
        text = decoded(file, content)
        self.documents = self._read(text)
        self._encoding = next(each for each in _ENCODINGS if _reads_as(content, each, text))
        self._typed = content.decode(self._encoding)
        pieces = _LINE_END.split(self._typed)
        self._lines, self._starts = pieces[::2], [0, *accumulate(map(len, pieces))][::2]
        self._line_end = next((each for each in pieces[1::2] if each[0] in "\r\n"), "\n")
        self._seen = masked(unwrapped(tidied(text)))
        self.root = roots(self._seen)[-1] if isinstance(self.documents[-1].data, dict) else None
        """The last document's, if that is a mapping."""
        self._additions: list[tuple[int, str]] = []

    def scalar(self, text: str, *, quoted: bool = False) -> str:
        return scalar(text, quoted=quoted, encoding=self._encoding)

    def add_entry(self, mapping: Node, key: str, value: str | Sequence[str]) -> None:
        """Last in the mapping. The value is a text, or a list of names."""
        first, last = mapping.children[0], mapping.children[-1]
        key = self.scalar(key, quoted=bool(first.quote))
        if isinstance(value, str):
            value = self.scalar(value, quoted=mapping.has_brackets)
        else:
            value = f"[{', '.join(self.scalar(each, quoted=bool(first.quote)) for each in value)}]"
        if mapping.has_brackets:
            self.insert(last.end, f", {key}: {value}")
        else:
            self._add_line(last, f"{' ' * first.column}{key}: {value}")

    def add_item(self, names: Node, name: str) -> None:
        last = names.children[-1]
        item = self.scalar(name, quoted=bool(last.quote))
        if names.has_brackets:
            self.insert(last.end, f", {item}")
        else:
            dashed = re.findall(r"(?m)^ *-(?: +|$)", self._seen[: last.start])[-1]
            self._add_line(last, f"{dashed.ljust(dashed.index('-') + 2)}{item}")

    def fill(self, blank: Node, text: str) -> None:
        """Give a text to a key that has none."""
        if blank.quote:
            inner = (
                text.replace("'", "''") if blank.quote == "'" else self.scalar(text, quoted=True)
            )
            self.insert(blank.end - 1, inner if blank.quote == "'" else inner[1:-1])
        else:
            self.insert(blank.end, f" {self.scalar(text, quoted=blank.in_brackets)}")

    def nest(self, value: Node, under: str, key: str, text: str) -> None:
        """Make a mapping of a key's scalar: it goes `under` a new key, and an entry follows."""
        assert value.key
        under, key = (self.scalar(each, quoted=bool(value.key.quote)) for each in (under, key))
        entry = f"{key}: {self.scalar(text, quoted=value.in_brackets)}"
        if value.in_brackets:
            self.insert(value.start, f"{{{under}: ")
            self.insert(value.end, f", {entry}}}")
            return
        colon, indent = self._seen.index(":", value.key.end), " " * (value.key.column + 2)
        self.insert(colon + 1, f"\n{indent}{under}:")
        for further_line in re.compile(r"\n(?=.)").finditer(self._seen, colon, value.end):
            self.insert(further_line.end(), "  ")
        self._add_line(value, indent + entry)

    def append(self, entries: Sequence[str]) -> None:
        """Add the lines of a block mapping to the file's, or after it as a document."""
        assert self.root
        if self.root.has_brackets:
            lines = "\n".join(["---", *entries])
        else:
            lines = "\n".join(" " * self.root.children[0].column + line for line in entries)
        self._add_line(self.root, lines)

    def insert(self, place: int, text: str) -> None:
        start = self._seen.rfind("\n", 0, place) + 1
        number, seen = self._seen.count("\n", 0, place), self._seen[start:].partition("\n")[0]
        column = _traced(place - start, seen, self._lines[number])
        self._additions.append((self._starts[number] + column, text))

    def result(self, meant: object = None) -> tuple[bytes, list[Document]]:
        """The new file and how it reads. Raises ProblemsError unless that is as `meant`."""
        pieces, done = [], 0
        for place, addition in sorted(self._additions, key=lambda each: each[0]):
            pieces += [self._typed[done:place], addition.replace("\n", self._line_end)]
            done = place
        with suppress(ProblemsError, UnicodeError):
            content = "".join([*pieces, self._typed[done:]]).encode(self._encoding)
            documents = self._read(decoded(self.file, content))
            if meant is None or _evened(documents[-1].data) == _evened(meant):
                return content, documents
        raise self.refusal()

    def refusal(self) -> ProblemsError:
        return ProblemsError([problem_at(self.file, 1, "cannot_add")])

    def _add_line(self, after: Node, line: str) -> None:
        """Below any comment that ends the node's last line."""
        number = self._seen.count("\n", 0, after.end)
        self._additions.append((self._starts[number] + len(self._lines[number]), f"\n{line}"))

    def _read(self, text: str) -> list[Document]:
        found = list(documents_in(self.file, tidied(text), self._dialect))
        if problems := [each for each in found if isinstance(each, Problem)]:
            raise ProblemsError(problems)
        return [each for each in found if isinstance(each, Document)]


def _reads_as(content: bytes, encoding: str, text: str) -> bool:
    try:
        return plain_line_ends(content.decode(encoding).removeprefix("\ufeff")) == text
    except UnicodeError:
        return False


def _traced(column: int, seen: str, typed: str) -> int:
    """The column in a line as it was typed, before it was tidied and masked."""
    if not column or typed.startswith(seen[:column]):
        return column
    changes = SequenceMatcher(None, seen, typed, autojunk=False).get_opcodes()
    kind, start, _, typed_start, typed_end = next(each for each in changes if column <= each[2])
    return typed_start + column - start if kind == "equal" else typed_end


def _evened(value: object) -> object:
    """A line that follows a block of text changes the blanks at that text's end."""
    if isinstance(value, dict):
        return {key: _evened(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_evened(inner) for inner in value]
    return value.split() if isinstance(value, str) else value
