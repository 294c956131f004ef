"""Telling how much of each language is still to translate."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardrules.core.fields import InputError
from kortskole.checks.copies import Comparison, Copy
from kortskole.files.messages import ENGLISH, shipped_catalogue
from kortskole.files.problems import Problem
from kortskole.jobs import progress
from kortskole.project.model import Project
from kortskole.project.texts.kinship import base_language

_LEAST_ENGLISH = 0.4
"""The share of an English text's words that our own English texts have too."""


def tell_of_copies(project: Project) -> None:
    """It is no fault, so that a site can be published while it is being translated."""
    for language, source, copies in _unfinished(project):
        counts = {
            "texts": sum(each.kind == "texts" for each in copies),
            "pages": sum(each.kind == "pages" for each in copies),
            "lessons": len({each.file for each in copies if each.kind == "lessons"}),
        }
        facts = {
            "language": language,
            "source": source,
            "all_pages": len(project.pages[language]),
            "all_lessons": len(project.scenarios),
        }
        code = "still_english" if source == ENGLISH else "still_copied"
        progress.notice(project.texts.explain(InputError(code, (), **counts, **facts)))
        for file, group in groupby(copies, key=lambda each: each.file):
            found = sorted(group, key=lambda each: each.line)
            code = "page_copied" if found[0].kind == "pages" else "texts_copied"
            fault = InputError(code, source=source, names=[each.name for each in found])
            detail = Problem.of(file, found[0].line, fault)
            progress.detail(str(detail.worded_by(project.texts.errors)))


def _unfinished(project: Project) -> Iterator[tuple[str, str, Sequence[Copy]]]:
    """A language, the one that it is a copy of, and where."""
    languages = project.languages
    for language in languages:
        if base_language(language) == ENGLISH:
            continue
        english = Comparison(project, language, ENGLISH).copies()
        if english and ENGLISH in languages[1:] and not _is_english(english):
            # English was started from this language, so it has the work to do.
            if copies := Comparison(project, ENGLISH, language).copies():
                yield ENGLISH, language, copies
        elif english:
            yield language, ENGLISH, english
        # A site without English starts a language from its first.
        if ENGLISH not in languages and base_language(language) != base_language(languages[0]):
            told = {(each.file, each.name) for each in english}
            same = Comparison(project, language, languages[0]).copies()
            if copies := [each for each in same if (each.file, each.name) not in told]:
                yield language, languages[0], copies


def _is_english(copies: Sequence[Copy]) -> bool:
    known = set(re.findall(r"\w+", " ".join(shipped_catalogue(ENGLISH).values()).lower()))
    words = [word.lower() for each in copies for word in each.words]
    return sum(word in known for word in words) >= _LEAST_ENGLISH * len(words)
