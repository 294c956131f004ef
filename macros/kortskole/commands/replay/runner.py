"""From a file to its replays. An error in one document does not stop the others."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardrules.core.fields import Field, InputError, read_each
from cardrules.core.game import AnyGame
from cardrules.core.registry import Registry
from kortskole.commands.replay.expectations import differences
from kortskole.commands.replay.playthrough import Playthrough, play_through
from kortskole.files.documents import Document, each_document
from kortskole.files.problems import Problem, problem_at
from kortskole.files.yaml_parser import Dialect
from kortskole.project.lessons.review import named_game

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
    try:
        script = Field(document.data).only(_KEYS)
        name, played = script["name"].optional(_name), _play(games.read(script["game"]), script)
        found = differences(script["expect"], played)
    except InputError as error:
        return document.problem(error, named_game(document))
    unmet = (Problem(document.file, document.line(path), message) for path, message in found)
    return Replay(name, played, tuple(unmet))


def _play(game: AnyGame, script: Field) -> Playthrough:
    if not script["position"].given:
        raise script["position"].error("missing")
    position = game.read_position(script["position"], game.read_house_rules(script["rules"]))
    moves = read_each(lambda move: game.read_move(move, position), script["moves"].items())
    return play_through(game, position, moves)


def _name(field: Field) -> str:
    # YAML reads the name in `name: 12` as a number.
    return str(field.value) if isinstance(field.value, int) else field.text()
