"""How the other seats behave in a lesson."""

from dataclasses import dataclass

from cardrules.core.fields import Field
from cardrules.core.notation import Move
from cardrules.tutor.grammar import OPPONENT
from cardrules.tutor.grammar.terms import Scope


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


def read_opponents(field: Field, scope: Scope) -> Opponents:
    written = OPPONENT.read(field, scope) if field.given else "still"
    if isinstance(written, str):
        return Opponents(still=written == "still")
    return Opponents(script=tuple(Cue(cue["when"], cue["do"]) for cue in written))
