"""From a file to its replays. An error in one document does not stop the others."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardrules.core.fields import Faults, Field, read_each
from cardrules.core.registry import Registry
from kortskole.commands.replay.expectations import differences
from kortskole.commands.replay.playthrough import Playthrough, play_through
from kortskole.files.documents import Document, each_document
from kortskole.files.problems import Problem, problem_at
from kortskole.files.yaml_parser import Dialect
from kortskole.project.lessons.tables import likely_game, read_table

MOST_VALUES = 150_000
"""In one document, each move being one. They are counted while the file is parsed."""
_KEYS = ("name", "game", "rules", "position", "moves", "expect")


@dataclass(frozen=True)
class Replay:
    name: str | None
    played: Playthrough
    unmet: tuple[Problem, ...]
    """Where the document's `expect` differs from what happened."""


def replay_file(games: Registry, file: Path) -> Iterator[Replay | Problem]:
    """A replay for each document, or the problems that keep it from being read."""
    with suppress(MemoryError):
        for document in each_document(file, Dialect(small_keys=True, most_values=MOST_VALUES)):
            yield document if isinstance(document, Problem) else replay_document(games, document)
        return
    yield problem_at(file, None, "out_of_memory")


def replay_document(games: Registry, document: Document) -> Replay | Problem:
    script, faults = Field(document.data), Faults()
    faults.read(script.only, _KEYS)
    if not isinstance(script.value, dict) or not (game := likely_game(games, script, faults)):
        return document.problem_of(faults.found)
    name = faults.read(script["name"].optional, _name)
    if not script["position"].given:
        faults.add(script["position"].error("missing"))
    position = read_table(game, script, faults)
    written = faults.read(script["moves"].items) or []
    moves = faults.read(read_each, lambda move: game.read_move(move, position), written)
    # After a fault no move is played, but `expect` is still read for its own.
    played = play_through(game, position, moves if moves and not faults.found else [])
    found = faults.read(differences, script["expect"], played) or []
    if faults.found:
        return document.problem_of(faults.found, game.name)
    unmet = (Problem(document.file, document.line(path), message) for path, message in found)
    return Replay(name, played, tuple(unmet))


def _name(field: Field) -> str:
    # YAML reads the name in `name: 12` as a number.
    return str(field.value) if isinstance(field.value, int) else field.text()
