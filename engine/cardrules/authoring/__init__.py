"""Checking and proving a written lesson. A reader's page imports none of it."""

from collections.abc import Mapping
from typing import NamedTuple

from cardrules.authoring.proof import Proof, Solution
from cardrules.authoring.written import read_written
from cardrules.core.fields import InputError
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue


class Review(NamedTuple):
    """It has either a solution or faults."""

    solution: Solution = ()
    faults: tuple[InputError, ...] = ()


def review(games: Registry, lesson: object, languages: Mapping[str, Catalogue]) -> Review:
    """Check and prove a lesson, given as JSON-like data, with texts in each of the languages."""
    first, *_ = languages
    try:
        written = read_written(games, lesson, tuple(languages))
        return Review(Proof(written, first, languages[first]).solution())
    except InputError as error:
        return Review(faults=error.each())
