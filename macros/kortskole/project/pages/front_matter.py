"""A page's front matter, read as lessons are, but with the types that MkDocs gives its values."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from kortskole.files.documents import Document, documents_in
from kortskole.files.problems import Problem, ProblemsError
from kortskole.files.text import tidied
from kortskole.files.yaml_parser import Dialect, Unquoted

_SHOWN = ("title", "description")
_TEXTS = (*_SHOWN, "tags")
_KNOWN = (*_TEXTS, "hide", "search", "needs", "rule", "move", "outcome", "house_rules", "first")
_WITH_CARDS = ("move", "outcome")
_DIALECT = Dialect(is_foreign=lambda path: not path or str(path[0]).lower() not in _WITH_CARDS)

_BLANK = r"(?:[^\S\n]|[\ufeff\u200b\u200e\u200f\u2060])"
# Below blank lines, dashes with no key right under them are a rule across the page.
_DASHED = re.compile(
    rf"(?:(?:{_BLANK}*+\n)++(?=[^\n]*\n\w+:))?---{_BLANK}*\n.*?\n(?:---|\.\.\.){_BLANK}*(?:\n|\Z)",
    re.DOTALL,
)
_KEY = re.compile(r"^\w+:", re.MULTILINE)
_BARE_ENTRY = re.compile(r" {0,3}([\w-]+):(.*(?:\n(?: {4}|\t).*\S.*)*)\n?", re.ASCII)
_JINJA_TAG = re.compile(r"\{[{%][^{}]*")


def read_dashed(file: Path, text: str) -> tuple[Document, int] | None:
    """The YAML that a page opens with, and where it ends. Raises ProblemsError."""
    if not (found := _DASHED.match(text)):
        return None
    source = tidied(found[0])
    document = next(documents_in(file, source, _DIALECT))
    if isinstance(document, Problem) and _KEY.search(source):
        raise ProblemsError([document])
    if isinstance(document, Problem) or not isinstance(document.data, dict):
        return None  # It is prose between two rules.
    data = {key: _typed(value, key.lower() in _TEXTS) for key, value in document.data.items()}
    return replace(document, data=data), found.end()


def read_bare(text: str) -> tuple[dict[str, Any], int]:
    """The same for MultiMarkdown's `Key: value` lines, which MkDocs reads with no dashes."""
    entries: dict[str, list[str]] = {}
    end = 0
    while entry := _BARE_ENTRY.match(text, end):
        entries.setdefault(entry[1].lower(), []).extend(map(str.strip, entry[2].split("\n")))
        end = entry.end()
    return {key: " ".join(lines) for key, lines in entries.items()}, end


def small_names(keys: Collection[str], body: str) -> dict[str, str]:
    """For known keys typed with capitals. One that the page's Jinja uses is its own variable."""
    used = {word for tag in _JINJA_TAG.findall(body) for word in re.findall(r"\w+", tag)}
    return {
        key: name
        for key in keys
        if (name := key.lower()) in _KNOWN and name not in keys
        if name in _SHOWN or key not in used
    }


def _typed(value: object, is_text: bool) -> object:
    """By the rules of YAML 1.1, in which `no` is false and `2024-05-17` is a date."""
    if isinstance(value, dict):
        return {_typed(key, is_text): _typed(inner, is_text) for key, inner in value.items()}
    if isinstance(value, list):
        return [_typed(inner, is_text) for inner in value]
    if not isinstance(value, Unquoted):
        return value
    text = str(value)
    if text and is_text:
        return text
    loader: Any = yaml.SafeLoader("")
    tag = loader.resolve(yaml.ScalarNode, text, (True, False))
    try:
        return loader.construct_object(yaml.ScalarNode(tag, text))
    except (ValueError, yaml.YAMLError):  # Such as the 30th of February.
        return text
