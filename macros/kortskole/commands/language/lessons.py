"""Giving each text of each lesson its line in a language."""

from collections.abc import Callable, Iterator
from functools import cache, partial, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from kortskole.commands.language.plan import Change, Job
from kortskole.commands.starter.sample import sample_files
from kortskole.files.editing import Editor
from kortskole.files.problems import Problem, ProblemsError
from kortskole.files.yaml_places import Node
from kortskole.project.lessons.review import DIALECT, read_document
from kortskole.project.lessons.texts import lesson_texts

_Translate = Callable[[str, str], str | None]
"""From a language's code and a text in it."""


def lesson_changes(job: Job) -> Iterator[Change]:
    """Raises ProblemsError, with the faults of all the files that cannot be read."""
    problems: list[Problem] = []
    # A file that is linked to under two names is changed once.
    for file in {each.resolve(): each for each in job.project.lesson_files}.values():
        try:
            if change := _change(job, file, partial(_ours, job.ours, file.stem)):
                yield change
        except ProblemsError as error:
            problems += error.problems
    if problems:
        raise ProblemsError(problems)


def _change(job: Job, file: Path, translate: _Translate) -> Change | None:
    meant: Any = read_document(file).data
    code = job.code.lower()
    # A site with one language may leave its code out, and is then the first that is kept.
    unnamed = next((each for each in job.kept if each != job.code), job.code)
    lacking = {
        path: lines
        for path, text in lesson_texts(meant).items()
        if (lines := _lines(text, unnamed)) and code not in lines
    }
    if not lacking:
        return None
    editor, is_copy = Editor(file, before := file.read_bytes(), DIALECT), False
    added: dict[Node, str] = {}
    for path, lines in lacking.items():
        ranked = (each.lower() for each in (*job.project.languages, *lines))
        source = next(each for each in ranked if each in lines)
        ours = translate(source, lines[source])
        is_copy |= not ours and job.is_foreign(source)
        line, holder = ours or lines[source], reduce(getitem, path[:-1], meant)
        if not (node := editor.root and editor.root.at(path)):
            raise editor.refusal()
        if isinstance(text := holder[path[-1]], str):
            text = {unnamed.lower(): text}
        else:
            node = node.meant
        if node not in added:
            added[node] = line
            _add(editor, node, unnamed, job.code, line)
        holder[path[-1]] = text | {code: added[node]}
    return Change(file, editor.result(meant)[0], before, len(added), is_copy)


def _add(editor: Editor, text: Node, unnamed: str, code: str, line: str) -> None:
    if not text.is_mapping:
        editor.nest(text, unnamed, code, line)
    elif blank := next((each for key, each in text.pairs() if key.lower() == code.lower()), None):
        editor.fill(blank, line)
    else:
        editor.add_entry(text, code, line)


def _lines(text: str | dict[str, object], unnamed: str) -> dict[str, str]:
    """Those that say something, by their language in small letters."""
    lines = {unnamed.lower(): text} if isinstance(text, str) else text
    words = {code: str(line).split() for code, line in lines.items() if line is not None}
    return {code: " ".join(each) for code, each in words.items() if each}


def _ours(language: str | None, lesson: str, source: str, line: str) -> str | None:
    """Our translation of a text of ours. That of the same lesson fits best."""
    if not language or source == language:
        return None
    known = _translations(source, language)
    return known.get((lesson, line)) or known.get((None, line))


@cache
def _translations(source: str, language: str) -> dict[tuple[str | None, str], str]:
    files = (file for name, file in sample_files() if name.startswith("tutorials/"))
    return {
        (lesson, lines[source]): lines[language]
        for file in files
        for text in lesson_texts(read_document(file).data).values()
        if {source, language} <= (lines := _lines(text, source)).keys()
        for lesson in (file.stem, None)
    }
