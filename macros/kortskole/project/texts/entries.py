"""Reading a project's `messages/` folder, as forgivingly as its lessons."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from string import Formatter

from cardrules.core import fields
from kortskole.files.documents import Document, each_document
from kortskole.files.problems import Problem, problem_at


@dataclass(frozen=True)
class Entry:
    text: str
    file: Path
    line: int


def read_entries(folder: Path) -> tuple[dict[str, dict[str, Entry]], list[Problem], list[Problem]]:
    """By the name of their folder, and then by dotted key. With the faults, and the notices."""
    entries: dict[str, dict[str, Entry]] = {}
    problems: list[Problem] = []
    notices: list[Problem] = []
    for language in sorted(each for each in folder.glob("[!.]*") if each.is_dir()):
        found = entries[language.name] = {}
        files = (file for file in language.glob("[!.]*") if file.suffix in (".yml", ".yaml"))
        for document in chain.from_iterable(map(each_document, sorted(files))):
            if isinstance(document, Problem):
                problems.append(document)
            elif not isinstance(document.data, Mapping):
                problems.append(
                    problem_at(document.file, document.line(), "messages_not_a_mapping")
                )
            else:
                problems += _read_value(document, (), document.data, found)
                notices += document.notices
    return entries, problems, notices


def placeholders(template: str) -> set[str]:
    """The names in braces. Raises ValueError for braces that hold anything else."""
    found = set()
    for _, name, specification, conversion in Formatter().parse(template):
        if name is not None:
            if specification or conversion or not name.isidentifier():
                raise ValueError(template)
            found.add(name)
    return found


def _read_value(
    document: Document, path: fields.Path, value: object, found: dict[str, Entry]
) -> Iterator[Problem]:
    file, line, name = document.file, document.line(path), ".".join(map(str, path))
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _read_value(document, (*path, key), inner, found)
    elif isinstance(value, bool) or not isinstance(value, str | int):
        yield problem_at(file, line, "message_not_text", name=name)
    elif other := found.get(key := f"{file.stem}.{name}"):
        yield problem_at(file, line, "message_twice", name=name, file=other.file, line=other.line)
    else:
        try:
            placeholders(str(value))
        except ValueError:
            yield problem_at(file, line, "message_braces", name=name)
        else:
            found[key] = Entry(str(value), file, line)
