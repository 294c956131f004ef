"""A replay as one line of JSON, or in words. Both are the all-seeing view."""

import json
from collections.abc import Iterator, Mapping

from cardrules.core.notation import write_pile
from cardrules.core.wording import Wording
from kortskole.commands.replay.playthrough import JudgedMove, Playthrough
from kortskole.commands.replay.runner import Replay
from kortskole.project.texts.catalogues import Texts


def as_json(replay: Replay, number: int) -> str:
    """`number` is the document's place in its file, which tells a reader of any left out."""
    played = replay.played
    return json.dumps(
        {
            "document": number,
            "name": replay.name,
            "game": played.game.name,
            "verdicts": played.verdicts,
            "position": played.game.write_position(played.position),
            "legal": [str(move) for move in played.legal],
            "outcome": played.outcome,
            "unmet": [problem.message for problem in replay.unmet],
        }
    )


def in_words(replay: Replay, number: int, texts: Texts) -> str:
    played, game = replay.played, replay.played.game.name
    seats, house = len(played.position.seats), played.position.house
    wording = Wording(texts.naming(game), game, seats=seats, house=house)
    title = f"Replay {number}, {wording.say('name')}"
    lines = [
        f"{title}: {replay.name}" if replay.name else title,
        *(f"  {judged.move}: {_told(judged, wording)}" for judged in played.judged_moves()),
        "The table at the end, each pile bottom first:",
        *(f"  {line}" for line in _table(played, wording)),
        f"Legal moves: {', '.join(map(str, played.legal)) or 'none'}",
        f"Outcome: {_listed(played.outcome) if played.outcome else 'the game goes on'}",
        *(f"Not as expected, at {problem}" for problem in replay.unmet),
    ]
    return "\n".join(lines) + "\n"


def _told(judged: JudgedMove, wording: Wording) -> str:
    if judged.refusal:
        return f"refused by {judged.verdict}. {wording.refusal(judged.refusal)}"
    return " ".join(["ok.", *(wording.event(event, event.cards) for event in judged.events)])


def _table(played: Playthrough, wording: Wording) -> Iterator[str]:
    position = played.position
    for zone, pile in position.piles.items():
        yield f"{wording.zone(zone)}: {write_pile(pile) or 'empty'}"
    yield _listed(position.marks() | {"seed": position.seed})


def _listed(values: Mapping[str, object]) -> str:
    return "; ".join(f"{key}: {_plain(value)}" for key, value in values.items())


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "none"
    return "none" if value is None else str(value)
