"""A round that has been played, as a worked example and as a replay file."""

import json
from collections.abc import Sequence
from itertools import groupby

from cardrules.core.notation import Move
from cardrules.core.wording import Wording
from cardrules.matches.match import Match, Setup


def as_example(
    setup: Setup, moves: Sequence[Move], wording: Wording, points: Sequence[str] = ()
) -> dict[str, object]:
    """A lesson with a step for each move. Refills go with the move before them.

    It has no takeaway, which would take the place of the last move.
    """
    steps: list[list[str]] = []
    for _, alike in groupby(moves, key=lambda move: move.seat):
        for at, move in enumerate(alike):
            if at == 0 or move.verb != setup.game.refill_verb:
                steps.append([])
            steps[-1].append(str(move))
    closing = " ".join([*points, wording.say("match.reviewed")])
    # A fresh deal is begun by the first seat.
    table: dict[str, object] = {"seats": setup.seats, "seed": setup.round_seed}
    if setup.round_lead != 1:
        table = {"position": setup.game.write_position(Match.dealt(setup).position)}
    return {
        "kind": "example",
        "game": setup.game.name,
        "teaches": setup.game.rules[0],
        "rules": setup.house.switches(),
        **table,
        "task": wording.say("match.review_two" if setup.people > 1 else "match.review"),
        "steps": [{"do": step, "say": closing if step is steps[-1] else None} for step in steps],
    }


def as_replay_file(setup: Setup, moves: Sequence[Move]) -> str:
    """YAML with JSON values, which needs no library to write."""
    position = setup.game.write_position(Match.dealt(setup).position)
    lines = [
        f"game: {setup.game.name}",
        f"rules: {json.dumps(setup.house.switches())}",
        "position:",
        *(f"  {key}: {json.dumps(value)}" for key, value in position.items()),
        "moves:",
        *(f"  - {move}" for move in moves),
    ]
    return "\n".join(lines) + "\n"
