"""From a file to its replays. An error in one document does not stop the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardrules.fields import Field, InputError
from cardrules.registry import read_game
from kortskole.problems import Problem
from kortskole.replay.expectations import differences
from kortskole.replay.playthrough import Playthrough, play_through
from kortskole.yaml_file import Document, each_document

_KEYS = ("name", "game", "rules", "position", "moves", "expect")


@dataclass(frozen=True)
class Replay:
    name: str | None
    played: Playthrough
    unmet: tuple[Problem, ...]
    """Where the document's `expect` differs from what happened."""


def replay_file(file: Path) -> Iterator[Replay | Problem]:
    """A replay for each document, or the problem that keeps it from being read."""
    for document in each_document(file):
        yield document if isinstance(document, Problem) else replay_document(document)


def replay_document(document: Document) -> Replay | Problem:
    script, game = Field(document.data), None
    try:
        game = read_game(script.only(_KEYS)["game"])
        name = script["name"].optional(_name)
        played = play_through(game, script)
        found = differences(script["expect"], played)
    except InputError as error:
        return document.problem(error, game.name if game else None)
    unmet = (Problem(document.file, document.line(path), message) for path, message in found)
    return Replay(name, played, tuple(unmet))


def _name(field: Field) -> str:
    # YAML reads the name in `name: 12` as a number.
    return str(field.value) if isinstance(field.value, int) else field.text()
