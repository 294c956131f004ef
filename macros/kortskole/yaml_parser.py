"""One YAML 1.2 document as plain values, with the line of each.

The values are built here from the parser's events. That is where the lines are known, and where
limits can be kept before an alias has been expanded a million times.
"""

import re
from collections.abc import Iterator

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, StreamMark
from ruamel.yaml.events import (
    AliasEvent,
    CollectionEndEvent,
    Event,
    MappingStartEvent,
    NodeEvent,
    ScalarEvent,
)
from ruamel.yaml.reader import ReaderError

from cardrules.fields import InputError, Path

MOST_DEPTH = 50
MOST_ALIASED_VALUES = 100_000

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,1000}")
_BASED_INTEGER = re.compile(r"0x[0-9a-fA-F]{1,100}|0o[0-7]{1,100}")
_CORE_TAG = "tag:yaml.org,2002:"
_CORE_TYPES = ("str", "int", "bool", "null", "seq", "map")
_MERGE = "<<"

_PILE_WORD = r"(?:\?(?:[x×][0-9]+)?|(?:10|[2-9TJQKA])[SHDC♠♥♦♣][\ufe0e\ufe0f]?)"
_PILE = re.compile(rf"{_PILE_WORD}(?:[ ,]+{_PILE_WORD})*", re.IGNORECASE)
_CURLY_QUOTES = "“”„«»\u2018’"
_REST_OF_PILE = re.compile(r"[^,\]}#\n]*")
_INNER_TAB = re.compile(r"(?<=\S) *\t[ \t]*")


class YamlError(InputError):
    """A fault in the text itself, so it has a line (counted from 0) instead of a path."""

    def __init__(self, code: str, line: int, /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.line = line


def parse_document(text: str) -> tuple[object, dict[Path, int]]:
    """The value, and the line (counted from 0) of each path in it. Raises YamlError.

    Keys are always text, and so are dates and fractions.
    """
    if "\t" in text:
        # YAML allows a tab between words, but the parser does not.
        text = _INNER_TAB.sub(" ", text)
    try:
        builder = _Builder(text)
        return builder.document(), builder.lines
    except ReaderError as error:
        raise YamlError("control_character", text.count("\n", 0, error.position)) from None
    except MarkedYAMLError as error:
        _refuse_filler(text, error.problem_mark)
        raise _syntax_error(error, text.rstrip("\n").split("\n")) from None
    except YamlError:
        raise
    except (ValueError, OverflowError):
        # The parser lets these through from an escape that names no character.
        raise YamlError("bad_escape", text.count("\n", 0, max(0, text.find("\\U")))) from None


class _Builder:
    def __init__(self, text: str) -> None:
        self.lines: dict[Path, int] = {}
        self._text = text
        self._events: Iterator[Event] = YAML(typ="safe", pure=True).parse(text)
        self._anchors: dict[str, object] = {}
        self._aliased = 0

    def document(self) -> object:
        # Reading on to the end lets the parser object to whatever follows the value.
        roots = [self._value(event, ()) for event in self._events if isinstance(event, NodeEvent)]
        return roots[0] if roots else None

    def _value(self, event: NodeEvent, path: Path) -> object:
        line = event.start_mark.line
        self.lines.setdefault(path, line)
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
            value = _scalar(event)
        elif isinstance(event, MappingStartEvent):
            value = self._mapping(event, path)
        else:
            value = [self._value(item, (*path, n)) for n, item in enumerate(self._children())]
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _children(self) -> Iterator[NodeEvent]:
        while not isinstance(event := next(self._events), CollectionEndEvent):
            assert isinstance(event, NodeEvent)
            yield event

    def _mapping(self, start: MappingStartEvent, path: Path) -> dict[str, object]:
        # To YAML a `?` opens a mapping, so `[?x5]` would quietly become `[{x5: null}]`.
        _refuse_filler(self._text, start.start_mark)
        mapping: dict[str, object] = {}
        children = self._children()
        for key in children:
            line = key.start_mark.line
            if not isinstance(key, ScalarEvent):
                raise YamlError("key_not_text", line)
            name = _text(key)
            if name in mapping:
                raise YamlError("duplicate_key", line, value=name)
            self.lines[*path, name] = line
            mapping[name] = self._value(next(children), (*path, name))
        return _merged(mapping, self.lines[*path, _MERGE]) if _MERGE in mapping else mapping

    def _copy(self, value: object, depth: int, line: int) -> object:
        self._aliased += 1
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
    sources = mapping.pop(_MERGE)
    for source in sources if isinstance(sources, list) else [sources]:
        if not isinstance(source, dict):
            raise YamlError("bad_merge", line)
        mapping = source | mapping
    return mapping


def _scalar(event: ScalarEvent) -> object:
    text = _text(event)
    if event.style or event.tag == f"{_CORE_TAG}str":
        return text
    if "?" in text and _PILE.fullmatch(pile := text.strip(_CURLY_QUOTES)):
        code = "unquoted_filler" if pile == text else "curly_quotes"
        raise YamlError(code, event.start_mark.line, pile=pile)
    if _INTEGER.fullmatch(text):
        return int(text)
    if _BASED_INTEGER.fullmatch(text):
        return int(text, 0)
    return _WORDS.get(text.lower(), text)


def _text(event: ScalarEvent) -> str:
    text: str = event.value
    if text.isascii():
        return text
    # JSON escapes an emoji as two halves, which cannot be printed until they are joined.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _refuse_filler(text: str, mark: StreamMark) -> None:
    if text.startswith("?", mark.index) and (pile := _REST_OF_PILE.match(text, mark.index)):
        raise YamlError("unquoted_filler", mark.line, pile=pile[0].rstrip())


def _syntax_error(error: MarkedYAMLError, lines: list[str]) -> YamlError:
    """The likeliest cause of the parser's complaint."""
    at = min(error.problem_mark.line, len(lines) - 1)
    opened = min(error.context_mark.line, at) if error.context_mark else at
    for line in (at, max(0, at - 1)):
        if lines[line].lstrip().startswith("//"):
            return YamlError("slash_comment", line)
    if lines[at].lstrip(" ").startswith("\t") and "'\\t'" in error.problem:
        return YamlError("tab_indentation", at)
    if error.context == "while scanning a quoted scalar":
        return YamlError("unclosed_quote", opened)
    if error.context in ("while parsing a flow sequence", "while parsing a flow mapping"):
        return YamlError("unclosed_bracket", opened)
    if error.context == "while scanning a simple key":
        return YamlError("no_colon", opened)
    if error.problem == "mapping values are not allowed here":
        return YamlError("stray_colon", at)
    if "<document start>" in error.problem:
        return YamlError("after_the_end", at)
    return YamlError("bad_yaml", at, cause=error.problem)
