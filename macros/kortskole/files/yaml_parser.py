"""One YAML 1.2 document as plain values, with the line of each.

The values are built here from the parser's events. That is where the lines are known, and where
limits can be kept before an alias has been expanded a million times.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from yaml import (
    AliasEvent,
    CollectionEndEvent,
    Event,
    MappingStartEvent,
    MarkedYAMLError,
    NodeEvent,
    ScalarEvent,
)
from yaml.reader import ReaderError

from cardrules.core.fields import Path
from kortskole.files.yaml_events import events, masked, unmasked
from kortskole.files.yaml_syntax import MOST_DEPTH, YamlError, refuse_filler, syntax_error
from kortskole.files.yaml_words import cut_off, goes_on_move, goes_on_pile, is_pile

MOST_ALIASED_VALUES = 100_000
_CHARACTERS_TO_A_VALUE = 100
"""An aliased text counts as one value more for each so many characters."""

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,1000}")
_BASED_INTEGER = re.compile(r"0x[0-9a-fA-F]{1,100}|0o[0-7]{1,100}")
_CORE_TAG = "tag:yaml.org,2002:"
_CORE_TYPES = ("str", "int", "bool", "null", "seq", "map")
_MERGE = "<<"

_CURLY_QUOTES = "“”„«»\u2018’"


class Unquoted(str):
    """A foreign value or key as it was typed, which may yet be a number, a date or a flag."""


class Dialect(NamedTuple):
    """How one kind of file is read."""

    small_keys: bool = False
    """Whether keys are read in small letters, however they are typed."""
    most_values: int | None = None
    is_foreign: Callable[[Path], bool] = lambda _: False
    """Whether a value is for another program, so that it is given no type and holds no cards."""


@dataclass
class Allowance:
    """The work that a whole file may cause beyond its own length, however many its documents."""

    aliased_values: int

    @classmethod
    def of(cls, text: str) -> "Allowance":
        return cls(10 * MOST_ALIASED_VALUES + 5 * len(text))


class Parsed(NamedTuple):
    value: object
    lines: dict[Path, int]
    """Counted from 0. A path on the same line as what holds it may be left out."""
    doubts: list[YamlError]
    """What is valid, but hardly meant."""


def parse_document(text: str, dialect: Dialect, allowance: Allowance) -> Parsed:
    """Keys are always text, and so are dates and fractions. Raises YamlError."""
    text = masked(text)
    try:
        builder = _Builder(text, dialect, allowance)
        return Parsed(builder.document(), builder.lines, builder.doubts)
    except ReaderError as error:
        raise YamlError(
            "control_character", text.encode().count(b"\n", 0, error.position)
        ) from None
    except MarkedYAMLError as error:
        raise syntax_error(error, text) from None


class _Builder:
    def __init__(self, text: str, dialect: Dialect, allowance: Allowance) -> None:
        self.lines: dict[Path, int] = {}
        self.doubts: list[YamlError] = []
        self._text = text
        self._dialect = dialect
        self._allowance = allowance
        self._events = events(text)
        self._anchors: dict[str, object] = {}
        self._values = self._aliased = 0

    def document(self) -> object:
        # Reading on to the end lets the parser object to whatever follows the value.
        roots = [
            self._value(event, (), None) for event in self._events if isinstance(event, NodeEvent)
        ]
        return roots[0] if roots else None

    def _value(self, event: NodeEvent, path: Path, outer_line: int | None) -> object:
        line = _start(event).line
        if line != outer_line:
            self.lines.setdefault(path, line)
        self._count_value(line)
        if len(path) > MOST_DEPTH:
            raise YamlError("too_deep", line, most=MOST_DEPTH)
        if isinstance(event, AliasEvent):
            if event.anchor not in self._anchors:
                raise YamlError("unknown_alias", line, value=unmasked(f"*{event.anchor}"))
            return self._copy(self._anchors[event.anchor], len(path), line)
        if (tag := getattr(event, "tag", None)) and tag.removeprefix(_CORE_TAG) not in _CORE_TYPES:
            raise YamlError("unknown_tag", line, value=tag)
        value: object
        if isinstance(event, ScalarEvent):
            value = self._scalar(event, path)
        elif isinstance(event, MappingStartEvent):
            value = self._mapping(event, path)
        else:
            value = self._list(event, path)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _children(self) -> Iterator[NodeEvent]:
        while not isinstance(event := next(self._events), CollectionEndEvent):
            assert isinstance(event, NodeEvent)
            yield event

    def _list(self, start: NodeEvent, path: Path) -> list[object]:
        items: list[object] = []
        line = self.lines.get(path, _start(start).line)
        has_piles = self._has_piles(start, path)
        for event in self._children():
            if has_piles and items and goes_on_move(items[-1], _plain(event)):
                items[-1] = self._joined(items[-1], event, path)
            else:
                items.append(self._value(event, (*path, len(items)), line))
        return items

    def _mapping(self, start: MappingStartEvent, path: Path) -> dict[str, object]:
        refuse_filler(self._text, _start(start).index)
        mapping: dict[str, object] = {}
        children, name, has_piles = self._children(), "", self._has_piles(start, path)
        for key in children:
            line = _start(key).line
            if not isinstance(key, ScalarEvent):
                raise YamlError("key_not_text", line)
            value = next(children)
            if has_piles and goes_on_pile(mapping.get(name), self._lone_key(key, value)):
                mapping[name] = self._joined(mapping[name], key, path)
                continue
            name = unmasked(key.value).lower() if self._dialect.small_keys else unmasked(key.value)
            if path and not key.style and self._dialect.is_foreign(path):
                name = Unquoted(name)
            if name in mapping:
                raise YamlError("duplicate_key", line, value=name)
            self.lines[*path, name] = line
            mapping[name] = self._value(value, (*path, name), line)
        return _merged(mapping, self.lines[*path, _MERGE]) if _MERGE in mapping else mapping

    def _has_piles(self, start: NodeEvent, path: Path) -> bool:
        """Whether its commas may stand between cards, as well as between values."""
        return getattr(start, "flow_style", False) and not self._dialect.is_foreign(path)

    def _lone_key(self, key: ScalarEvent, value: NodeEvent) -> str:
        """Its text, if no colon follows it."""
        return "" if ":" in self._text[_start(key).index : _end(value).index] else _plain(key)

    def _joined(self, earlier: object, rest: NodeEvent, path: Path) -> str:
        """Put back the comma that YAML took for the end of a value."""
        assert isinstance(rest, ScalarEvent)
        self._count_value(_start(rest).line)
        self._scalar(rest, path)
        comma = "," if self._text[_start(rest).index - 1] == "," else ", "
        return f"{earlier}{comma}{unmasked(rest.value)}"

    def _scalar(self, event: ScalarEvent, path: Path) -> object:
        text = unmasked(event.value)
        if event.style or event.tag == f"{_CORE_TAG}str":
            return text
        if lost := cut_off(text, self._text, _end(event).index):
            self.doubts.append(YamlError("hash_cuts_text", _end(event).line, value=unmasked(lost)))
        if self._dialect.is_foreign(path):
            return Unquoted(text)
        if "?" in text and is_pile(pile := text.strip(_CURLY_QUOTES)):
            code = "unquoted_filler" if pile == text else "curly_quotes"
            raise YamlError(code, _start(event).line, pile=pile)
        if _INTEGER.fullmatch(text):
            return int(text)
        if _BASED_INTEGER.fullmatch(text):
            return int(text, 0)
        return _WORDS.get(text.lower(), text)

    def _count_value(self, line: int) -> None:
        self._values += 1
        if (most := self._dialect.most_values) and self._values + self._aliased > most:
            raise YamlError("too_many_values", line, most=most)

    def _copy(self, value: object, depth: int, line: int) -> object:
        size = 1 + (len(value) // _CHARACTERS_TO_A_VALUE if isinstance(value, str) else 0)
        self._aliased += size
        self._allowance.aliased_values -= size
        if self._allowance.aliased_values < 0:
            raise YamlError("too_many_aliases_in_file", line)
        if self._aliased > MOST_ALIASED_VALUES:
            raise YamlError("too_many_aliases", line, most=MOST_ALIASED_VALUES)
        if depth > MOST_DEPTH:
            raise YamlError("too_deep", line, most=MOST_DEPTH)
        if isinstance(value, dict):
            return {key: self._copy(inner, depth + 1, line) for key, inner in value.items()}
        if isinstance(value, list):
            return [self._copy(inner, depth + 1, line) for inner in value]
        return value


def _merged(mapping: dict[str, object], line: int) -> dict[str, object]:
    sources, merged = mapping.pop(_MERGE), {}
    for source in reversed(sources) if isinstance(sources, list) else [sources]:
        if not isinstance(source, dict):
            raise YamlError("bad_merge", line)
        merged.update(source)
    return merged | mapping


def _plain(event: NodeEvent) -> str:
    """Empty for all but a scalar without quotes."""
    return event.value if isinstance(event, ScalarEvent) and not event.style else ""


def _start(event: Event) -> Any:
    """PyYAML's types say that a mark may be missing, which holds only when it writes."""
    return event.start_mark


def _end(event: Event) -> Any:
    return event.end_mark
