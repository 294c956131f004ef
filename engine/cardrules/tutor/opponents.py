"""How the other seats behave in a lesson."""

from dataclasses import dataclass

from cardrules.core.fields import Faults, Field, read_each
from cardrules.core.game import AnyGame
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.tutor import READER


@dataclass(frozen=True)
class Cue:
    when: str
    """`wait` for when the reader waits, `move` for after a move, `race` for just ahead of one."""
    moves: tuple[Move, ...]

    def beats(self, move: Move) -> bool:
        """Whether this cue races the reader's move to the same pile."""
        first = self.moves[0]
        return self.when == "race" and (first.verb, first.number) == (move.verb, move.number)


@dataclass(frozen=True)
class Opponents:
    """They stand still, follow a script, or are computer players.

    Where a script does not apply, the computer plays for them when the reader waits.
    """

    still: bool = False
    script: tuple[Cue, ...] = ()

    def cue(self, cues_done: int) -> Cue | None:
        return self.script[cues_done] if cues_done < len(self.script) else None


def read_opponents(field: Field, game: AnyGame, position: Position) -> Opponents:
    if not field.given:
        return Opponents(still=True)
    if isinstance(field.value, str):
        return Opponents(still=field.choice(("still", "computer")) == "still")
    cues = read_each(lambda item: _read_cue(item, game, position), field.items())
    return Opponents(script=tuple(cues))


def _read_cue(field: Field, game: AnyGame, position: Position) -> Cue:
    def read_move(item: Field) -> Move:
        if (move := game.read_move(item, position)).seat == READER:
            raise item.error("reader_in_script", value=item.value)
        return move

    faults = Faults()
    faults.read(field.only, ("when", "do"))
    when = faults.read(field["when"].choice, ("wait", "move", "race"))
    moves = faults.read(read_each, read_move, field["do"].one_or_more())
    faults.raise_any()
    if not when or not moves:
        raise field["do"].error("missing")
    return Cue(when, tuple(moves))
