"""The settings file, which gives a project its name, languages and games."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from cardrules.core.fields import Faults, Field, InputError
from kortskole.files.documents import Document, read_documents
from kortskole.files.messages import ERRORS
from kortskole.files.near_match import near_match
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.project.additions import Additions, read_additions
from kortskole.project.site_rules import read_site_rules, site_rules_schema
from kortskole.project.texts.catalogues import Texts

FILE_NAME = "kortskole.yml"
WATCHED = (FILE_NAME, "published.txt", "games", "messages")
"""What a build reads in a project, besides what `mkdocs.yml` names."""
_MARKS = (FILE_NAME, "mkdocs.yml", "mkdocs.yaml")
_KEYS = ("name", "languages", "games", "rules", "checks")
CHECKS = 2
"""The latest edition of the checks. One that is newer than a project's only gives notices."""
LANGUAGE_CODE = re.compile(r"[a-z]{2}(-[A-Z][a-z]{3})?(-[A-Z]{2})?")
"""What the i18n plugin takes."""
LANGUAGE_NAMES = {
    **dict.fromkeys(("english", "engelsk"), "en"),
    **dict.fromkeys(("no", "norsk", "norwegian", "bokmål", "nb-no", "nb_no"), "nb"),
}
_GAME_NAMES = {
    "stress": "speed",
    **dict.fromkeys(("vändtia", "vendtia"), "vandtia"),
    **dict.fromkeys(("crazy eights", "crazy-eights", "olsen", "vändåtta"), "eights"),
    **dict.fromkeys(("vri åtter", "vri-åtter", "vriåtter", "vri atter"), "eights"),
}


@dataclass(frozen=True)
class Settings:
    """What is None is left to `mkdocs.yml` and to the pages that there are."""

    root: Path
    additions: Additions
    """The games and languages to choose among."""
    name: str | None = None
    languages: tuple[str, ...] | None = None
    games: tuple[str, ...] | None = None
    document: Document | None = None
    slips: tuple[Problem, ...] = ()
    """Faults that leave it clear which languages and games were meant."""
    unused_games: frozenset[str] = frozenset()
    """Later games of ours that the project has nothing of. A survey of its files finds them."""
    checks: int = 1

    @property
    def kept_games(self) -> tuple[str, ...]:
        return self.games or tuple(g for g in self.additions.games if g not in self.unused_games)

    @property
    def known_games(self) -> list[str]:
        """With any that failed to load, which has had its own message."""
        files = (*self.root.glob("games/[!_.]*.py"), *self.root.glob("games/[!_.]*/"))
        return list(dict.fromkeys([*self.additions.games, *sorted(file.stem for file in files)]))

    def problem(self, key: str, value: str, code: str, **facts: object) -> Problem:
        """A fault at the line where `key` lists this value."""
        assert self.document
        place = (key, getattr(self, key).index(value))
        return self.document.problem(InputError(code, place, value=value, **facts))

    @contextmanager
    def slips_first(self) -> Iterator[None]:
        """Put the slips ahead of any problems that this block raises."""
        try:
            yield
        except ProblemsError as error:
            raise ProblemsError([*self.slips, *error.problems]) from error


def open_project(root: Path, coming: str | None = None) -> Settings:
    """The project's settings, games and texts. Raises ProblemsError.

    A `coming` language may be listed though it has no texts yet, and any that it has must be sound.
    """
    settings = open_as_meant(root, coming)
    if settings.slips:
        raise ProblemsError(settings.slips)
    return settings


def open_as_meant(root: Path, coming: str | None = None) -> Settings:
    """The same, but the caller tells the slips, along with the faults that it goes on to find."""
    additions, added = read_additions(root)
    if coming:
        old = additions.texts
        texts = Texts(old.folder, {coming: {}, **old.own}, old.replaced)
        additions = replace(additions, texts=texts)
    try:
        settings = _read(Settings(root, additions))
    except ProblemsError as error:
        raise ProblemsError([*additions.worded(error.problems), *added]) from error
    if problems := [each for each in added if not _is_left_out(each.file, settings, coming)]:
        raise ProblemsError([*settings.slips, *problems])
    return settings


def find_root(start: Path, marks: Collection[str] = _MARKS) -> Path | None:
    """The nearest folder, at or above this one, that holds a project."""
    folders = (start.resolve(), *start.resolve().parents)
    return next((folder for folder in folders if is_project(folder, marks)), None)


def is_project(folder: Path, marks: Collection[str] = _MARKS) -> bool:
    return any((folder / name).exists() for name in marks)


def settings_schema(settings: Settings) -> dict[str, Any]:
    """A JSON Schema, for completion in editors."""

    def one_or_more(description: str, choices: Collection[str]) -> dict[str, Any]:
        one = {"enum": list(choices)}
        several = {"type": "array", "items": one, "minItems": 1, "uniqueItems": True}
        return {"description": description, "anyOf": [several, one]}

    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Kortskole settings",
        "type": "object",
        "additionalProperties": False,
        "properties": {
            "name": {"description": "The site's name.", "type": ["string", "integer"]},
            "languages": one_or_more(
                "The languages to keep. The first is at the site's root.",
                settings.additions.texts.languages,
            ),
            "games": one_or_more("The games to keep, in the menu's order.", settings.known_games),
            "rules": site_rules_schema(settings.additions.games),
            "checks": {
                "description": "The edition of the checks. Newer ones only give notices.",
                "enum": [*range(1, CHECKS + 1)],
            },
        },
    }


def _read(unset: Settings) -> Settings:
    if not (file := unset.root / FILE_NAME).exists():
        if (misnamed := file.with_suffix(".yaml")).exists():
            raise ProblemsError([problem_at(misnamed, 1, "settings_misnamed", name=FILE_NAME)])
        return unset
    document, *others = read_documents(file)
    if others:
        raise ProblemsError([problem_at(file, others[0].line(), "settings_in_parts")])
    if not isinstance(document.data, dict):
        raise ProblemsError([problem_at(file, document.line(), "settings_not_a_mapping")])
    source, faults = Field(document.data), Faults()
    faults.read(source.only, _KEYS)
    fields = {near_match(key, _KEYS): source[key] for key in source.mapping()}
    fields |= {key: source[key] for key in _KEYS if key in source}
    name = faults.read(_name, fields["name"]) if "name" in fields else None
    languages = _listed(fields.get("languages"), partial(_language, unset), faults)
    games = _listed(fields.get("games"), partial(_game, unset), faults)
    rules = faults.read(read_site_rules, fields.get("rules", Field({})), unset.additions.games)
    checks = faults.read(_checks, fields["checks"]) if "checks" in fields else None
    problems = tuple(unset.additions.worded(map(document.problem, faults.found)))
    if () in (languages, games):
        raise ProblemsError(problems)
    additions = replace(unset.additions, site_rules=rules or {})
    found = Settings(unset.root, additions, name, languages, games, document, problems)
    return replace(found, checks=checks or found.checks)


def _checks(field: Field) -> int:
    if not 1 <= field.integer() <= CHECKS:
        raise field.error("unknown_checks", value=field.value, most=CHECKS)
    return field.integer()


def _listed(
    field: Field | None, read: Callable[[Field], str], faults: Faults
) -> tuple[str, ...] | None:
    """What a list was meant to hold. It is empty if that cannot be told."""
    if field is None:
        return None
    # A list may be written without its brackets.
    if not (items := field.names()):
        faults.add(field.error("keeps_nothing"))
    meant: list[str] = []
    for item in items:
        try:
            if (value := read(item)) in meant:
                faults.add(item.error("listed_twice", value=value))
        except InputError as error:
            faults.add(error)
            near = near_match(item.value, error.facts.get("known"))
            value = str(error.facts.get("meant") or near or "")
        meant.append(value)
    return tuple(dict.fromkeys(meant)) if all(meant) else ()


def _name(field: Field) -> str:
    text = str(field.value) if type(field.value) is int else field.text()
    if not (name := " ".join(text.split())):
        raise field.error("missing")
    return name


def _language(unset: Settings, field: Field) -> str:
    code = _choice(
        field, unset.additions.texts.languages, LANGUAGE_NAMES, "language_lacks_messages"
    )
    if not LANGUAGE_CODE.fullmatch(code):
        raise field.error("bad_language_code", value=code)
    return code


def _game(unset: Settings, field: Field) -> str:
    return _choice(field, unset.known_games, _GAME_NAMES, "unknown_game")


def _choice(field: Field, known: Collection[str], other_names: dict[str, str], code: str) -> str:
    typed = str(field.value).lower()
    if typed in other_names and typed not in known:
        raise field.error("called_otherwise", value=field.value, meant=other_names[typed])
    return field.choice(known, code)


def _is_left_out(file: Path, settings: Settings, coming: str | None) -> bool:
    """Whether this file belongs to a game or a language that the site does not keep."""
    root = settings.root.absolute()
    dropped_games = set(settings.known_games) - set(settings.games or settings.known_games)
    match file.absolute().is_relative_to(root) and file.absolute().relative_to(root).parts:
        case ("games", name, *_):
            return name.removesuffix(".py") in dropped_games
        case ("messages", folder, _):
            is_kept = not settings.languages or folder in (*settings.languages, coming, ERRORS)
            return not is_kept or file.stem in dropped_games
    return False
