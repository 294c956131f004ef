"""Finding the file and line behind a sentence that could not be made."""

from collections.abc import Iterator

from cardrules.core.wording import MissingTextError, PlaceholderError
from kortskole.files.messages import ENGLISH
from kortskole.files.near_match import near_match
from kortskole.files.problems import Problem, problem_at
from kortskole.project.texts.catalogues import Texts
from kortskole.project.texts.entries import Entry
from kortskole.project.texts.fallback import without_variants

_REFEREE = "referee."
"""The referee's `Words` puts this before the keys of its own files."""


def missing_text(
    texts: Texts, error: MissingTextError, language: str | None = None
) -> Iterator[Problem]:
    """In this language, or else in each that the project has worded the game in."""
    tried = [
        ".".join(_filed(scope, key)) + variant
        for key in error.keys
        for scope in (error.game, "common")
        for variant in error.variants
    ]
    widest = [key for key in error.keys if key.startswith(_REFEREE)] or error.keys
    worded = [each for each in texts.languages if f"{error.game}.name" in texts.entries(each)]
    is_ours = error.game == "common" or f"{error.game}.name" in texts.shipped(ENGLISH)
    if not (worded or is_ours):
        worded = [ENGLISH]
    for each in [language] if language else worded:
        if texts.catalogue(each).keys().isdisjoint(tried):
            yield _lack(texts, each, *_filed(error.game, widest[-1]), error)


def unknown_placeholder(texts: Texts, error: PlaceholderError) -> Iterator[Problem]:
    for language in texts.languages:
        for entry in texts.entries(language).values():
            if entry.text == error.template:
                yield placeholder_problem(entry, error.name, list(error.offered))


def placeholder_problem(entry: Entry, name: str, offered: list[str]) -> Problem:
    code = "unknown_placeholder" if offered else "no_placeholders"
    return problem_at(entry.file, entry.line, code, value=name, known=sorted(offered))


def _filed(scope: str, key: str) -> tuple[str, str]:
    """The name of the key's file, and the key within it."""
    if not key.startswith(_REFEREE):
        return scope, key
    return "referee" if scope == "common" else f"referee-{scope}", key.removeprefix(_REFEREE)


def _lack(texts: Texts, language: str, scope: str, key: str, error: MissingTextError) -> Problem:
    written = {
        name.removeprefix(f"{scope}."): entry
        for name, entry in texts.entries(language).items()
        if name.startswith(f"{scope}.")
    }
    if others := [name for name in written if without_variants(name) == key]:
        # Some variants are there, so ask for the one that is written as they are.
        both, person, number, _ = error.variants
        suffix = others[0].removeprefix(key)
        by_person = suffix.startswith((".you", ".other"))
        variant = both if suffix.count(".") > 1 else person if by_person else number
        entry = written[others[0]]
        return problem_at(entry.file, entry.line, "text_missing", name=key + variant)
    file = texts.file_for(language, scope)
    section, _, last = key.rpartition(".")
    beside = {
        stem.rpartition(".")[2]: entry
        for name, entry in written.items()
        if (stem := without_variants(name)).rpartition(".")[0] == section
    }
    if near := near_match(last, beside):
        return problem_at(file, beside[near].line, "text_misspelt", name=key, near=near)
    line = min((entry.line for entry in beside.values()), default=1) if section else 1
    return problem_at(file, line, "text_missing", name=key)
