"""One YAML 1.2 document as plain values, with the line of each.

The values are built here from the parser's events. That is where the lines are known, and where
limits can be kept before an alias has been expanded a million times.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import (
    AliasEvent,
    CollectionEndEvent,
    Event,
    MappingStartEvent,
    NodeEvent,
    ScalarEvent,
)
from ruamel.yaml.reader import ReaderError

from cardrules.core.fields import MOST_FAULTS, Path
from cardrules.core.notation import PILE_WORD
from kortskole.files.yaml_census import line_of_excess
from kortskole.files.yaml_syntax import UnquotedFillerError, YamlError, refuse_filler, syntax_error

MOST_DEPTH = 50
MOST_ALIASED_VALUES = 100_000
_CHARACTERS_TO_A_VALUE = 100
"""An aliased text counts as one value more for each so many characters."""

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,1000}")
_BASED_INTEGER = re.compile(r"0x[0-9a-fA-F]{1,100}|0o[0-7]{1,100}")
_CORE_TAG = "tag:yaml.org,2002:"
_CORE_TYPES = ("str", "int", "bool", "null", "seq", "map")
_MERGE = "<<"

_CARDS = rf"{PILE_WORD}(?:[ ,]+{PILE_WORD})*"
_PILE = re.compile(_CARDS)
_MOVE_WITH_CARDS = re.compile(rf"(?:[0-9]+ +)?[A-Za-z_]{{3,}} +{_CARDS}")
_REST_OF_MOVE = re.compile(rf"{_CARDS}(?: +[0-9]+)?|[0-9]+")
_LONGEST_PILE = 1_000
_CURLY_QUOTES = "“”„«»\u2018’"
_INNER_TAB = re.compile(r"(?<=\S) *\t[ \t]*")


class Dialect(NamedTuple):
    """How one kind of file is read."""

    small_keys: bool = False
    """Whether keys are read in small letters, however they are typed."""
    most_values: int | None = None


@dataclass
class Allowance:
    """The work that a whole file may cause beyond its own length, however many its documents."""

    aliased_values: int
    reread_characters: int = 200_000
    """For getting past faults that stop the parser."""

    @classmethod
    def of(cls, text: str) -> "Allowance":
        return cls(10 * MOST_ALIASED_VALUES + 5 * len(text))


class Parsed(NamedTuple):
    value: object
    lines: dict[Path, int]
    """Counted from 0. A path on the same line as what holds it may be left out."""
    faults: list[YamlError]
    """Those that the reading could go on past."""


def parse_document(text: str, dialect: Dialect, allowance: Allowance) -> Parsed:
    """Keys are always text, and so are dates and fractions. Raises YamlError."""
    if "\t" in text:
        # YAML allows a tab between words, but the parser does not.
        text = _INNER_TAB.sub(" ", text)
    most = dialect.most_values
    if most and (line := line_of_excess(text, most, MOST_DEPTH)) is not None:
        raise YamlError("too_many_values", line, most=most)
    unquoted: list[YamlError] = []
    while True:
        try:
            parsed = _parse(text, dialect, allowance)
            return parsed._replace(faults=[*unquoted, *parsed.faults])
        except YamlError as error:
            affordable = len(unquoted) < MOST_FAULTS and len(text) <= allowance.reread_characters
            if not (affordable and isinstance(error, UnquotedFillerError)):
                error.further = tuple(unquoted)
                raise
            unquoted.append(error)
            allowance.reread_characters -= len(text)
            text = error.mended(text)


def _parse(text: str, dialect: Dialect, allowance: Allowance) -> Parsed:
    try:
        builder = _Builder(text, dialect, allowance)
        return Parsed(builder.document(), builder.lines, builder.faults)
    except ReaderError as error:
        raise YamlError("control_character", text.count("\n", 0, error.position)) from None
    except MarkedYAMLError as error:
        refuse_filler(text, error.problem_mark)
        raise syntax_error(error, text) from None
    except YamlError:
        raise
    except (ValueError, OverflowError):
        # The parser lets these through from an escape that names no character.
        raise YamlError("bad_escape", text.count("\n", 0, max(0, text.find("\\U")))) from None


class _Builder:
    def __init__(self, text: str, dialect: Dialect, allowance: Allowance) -> None:
        self.lines: dict[Path, int] = {}
        self.faults: list[YamlError] = []
        self._text = text
        self._dialect = dialect
        self._allowance = allowance
        self._events: Iterator[Event] = YAML(typ="safe", pure=True).parse(text)
        self._anchors: dict[str, object] = {}
        self._values = self._aliased = 0

    def document(self) -> object:
        # Reading on to the end lets the parser object to whatever follows the value.
        roots = [
            self._value(event, (), None) for event in self._events if isinstance(event, NodeEvent)
        ]
        return roots[0] if roots else None

    def _value(self, event: NodeEvent, path: Path, outer_line: int | None) -> object:
        line = event.start_mark.line
        if line != outer_line:
            self.lines.setdefault(path, line)
        self._count_value(line)
        if len(path) > MOST_DEPTH:
            raise YamlError("too_deep", line, most=MOST_DEPTH)
        if isinstance(event, AliasEvent):
            if event.anchor not in self._anchors:
                raise YamlError("unknown_alias", line, value=f"*{event.anchor}")
            return self._copy(self._anchors[event.anchor], len(path), line)
        if (tag := getattr(event, "tag", None)) and tag.removeprefix(_CORE_TAG) not in _CORE_TYPES:
            raise YamlError("unknown_tag", line, value=tag)
        value: object
        if isinstance(event, ScalarEvent):
            value = self._scalar(event)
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
        line = self.lines.get(path, start.start_mark.line)
        bracketed = getattr(start, "flow_style", False)
        for event in self._children():
            if bracketed and items and _goes_on_move(items[-1], event):
                items[-1] = self._joined(items[-1], event)
            else:
                items.append(self._value(event, (*path, len(items)), line))
        return items

    def _mapping(self, start: MappingStartEvent, path: Path) -> dict[str, object]:
        # To YAML a `?` opens a mapping, so `[?x5]` would quietly become `[{x5: null}]`.
        refuse_filler(self._text, start.start_mark)
        mapping: dict[str, object] = {}
        children, name = self._children(), ""
        for key in children:
            line = key.start_mark.line
            if not isinstance(key, ScalarEvent):
                raise YamlError("key_not_text", line)
            value = next(children)
            if start.flow_style and self._goes_on_value(mapping.get(name), key, value):
                mapping[name] = self._joined(mapping[name], key)
                continue
            name = _text(key).lower() if self._dialect.small_keys else _text(key)
            if name in mapping:
                self._note(YamlError("duplicate_key", line, value=name))
            self.lines[*path, name] = line
            mapping[name] = self._value(value, (*path, name), line)
        return _merged(mapping, self.lines[*path, _MERGE]) if _MERGE in mapping else mapping

    def _goes_on_value(self, earlier: object, key: ScalarEvent, value: NodeEvent) -> bool:
        """To YAML, `{hand: 7S, 8S}` has a key `8S` with no value."""
        if not isinstance(earlier, str) or len(earlier) > _LONGEST_PILE or key.style:
            return False
        has_colon = ":" in self._text[key.start_mark.index : value.end_mark.index]
        return not has_colon and bool(key.value[:1].isdigit() or _is_pile(key.value))

    def _joined(self, earlier: object, rest: NodeEvent) -> str:
        """Put back the comma that YAML took for the end of a value."""
        assert isinstance(rest, ScalarEvent)
        self._count_value(rest.start_mark.line)
        self._scalar(rest)
        comma = "," if self._text[rest.start_mark.index - 1] == "," else ", "
        return f"{earlier}{comma}{_text(rest)}"

    def _scalar(self, event: ScalarEvent) -> object:
        text = _text(event)
        if event.style or event.tag == f"{_CORE_TAG}str":
            return text
        if "?" in text and _is_pile(pile := text.strip(_CURLY_QUOTES)):
            code = "unquoted_filler" if pile == text else "curly_quotes"
            self._note(YamlError(code, event.start_mark.line, pile=pile))
            return pile
        if _INTEGER.fullmatch(text):
            return int(text)
        if _BASED_INTEGER.fullmatch(text):
            return int(text, 0)
        return _WORDS.get(text.lower(), text)

    def _note(self, fault: YamlError) -> None:
        if len(self.faults) == MOST_FAULTS:
            fault.further = tuple(self.faults)
            raise fault
        self.faults.append(fault)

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


def _goes_on_move(earlier: object, item: NodeEvent) -> bool:
    """To YAML, `[1 play 8S, 8H]` has a second move, `8H`."""
    if not isinstance(earlier, str) or not isinstance(item, ScalarEvent) or item.style:
        return False
    short = len(earlier) + len(item.value) <= _LONGEST_PILE
    return bool(
        short and _REST_OF_MOVE.fullmatch(item.value) and _MOVE_WITH_CARDS.fullmatch(earlier)
    )


def _is_pile(text: str) -> bool:
    return len(text) <= _LONGEST_PILE and bool(_PILE.fullmatch(text))


def _text(event: ScalarEvent) -> str:
    text: str = event.value
    if text.isascii():
        return text
    # JSON escapes an emoji as two halves, which cannot be printed until they are joined.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
