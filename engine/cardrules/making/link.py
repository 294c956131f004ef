"""A task as a link holds it, before it is packed. Version 1 must stay readable for good.

It is a JSON list of the `_PARTS`, less the empty ones at its end. `making-tasks.md` describes it.
"""

import json
import re
from itertools import groupby
from typing import Any

from cardrules.core.cards import DECK, JOKER
from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import unusual_switches
from cardrules.core.position import Zone
from cardrules.core.registry import Registry
from cardrules.core.wording import anchor
from cardrules.making import limits
from cardrules.making.draft import EXAMPLE, Draft, read_draft
from cardrules.making.spread import Laid, Spread

DAMAGED = "damaged_link"

_PARTS: dict[str, Any] = {
    "game": "",
    "teaches": "",
    "ask": "",
    "table": "",
    "seed": 0,
    "task": "",
    "solved": "",
    "moves": [],
    "goal": "",
    "marks": {},
    "rules": {},
    "notes": [],
    "reveal": False,
}
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_CARDS = dict(zip(f"{_ALPHABET}{_ALPHABET.upper()}*", (*DECK, JOKER), strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_IN_A_PILE = re.compile(r"[0-9]+|.", re.DOTALL)
_MOST_IN_A_TABLE = 400
_BETWEEN_MOVES = ","


def write_link(draft: Draft) -> str:
    """An example's story must have been cut to its stretch."""
    spread, steps = draft.spread, draft.story.steps if draft.story else ()
    notes = [step.say for step in steps]
    while notes and not notes[-1]:
        notes.pop()
    piles = ((_write_pile(spread.piles[z]) for z in row) for row in _rows(draft.game, spread.seats))
    parts = {
        **draft.written(),
        "teaches": anchor(draft.teaches),
        "table": "/".join(map(",".join, piles)),
        "seed": spread.seed,
        "moves": [_BETWEEN_MOVES.join(step.do) for step in steps] or [*draft.moves],
        "marks": dict(spread.marks),
        "rules": unusual_switches(draft.house),
        "notes": notes,
    }
    values = [parts[name] for name in _PARTS]
    while not values[-1]:
        values.pop()
    return json.dumps(values, ensure_ascii=False, separators=(",", ":"))


def read_link(games: Registry, text: str) -> Draft:
    """Raises InputError. The draft may yet hold an impossible table or move."""
    if len(text.encode(errors="replace")) > limits.MOST_BYTES:
        raise InputError(limits.TOO_LARGE)
    try:
        values = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(DAMAGED) from error
    if not isinstance(values, list) or len(values) > len(_PARTS):
        raise InputError(DAMAGED)
    parts = _PARTS | dict(zip(_PARTS, values, strict=False))
    if any(type(parts[name]) is not type(empty) for name, empty in _PARTS.items()):
        raise InputError(DAMAGED)
    if not parts["ask"] or not all(type(each) is str for each in parts["moves"] + parts["notes"]):
        raise InputError(DAMAGED)
    game = games.read(Field(parts["game"]))
    Field(parts["marks"]).only(game.format.marks)
    for value in parts["rules"].values():
        limits.check_value(Field(value))
    position = _read_table(game, parts["table"])._replace(marks=parts["marks"], seed=parts["seed"])
    parts |= {"position": position.written(), "teaches": f"{game.name}.{parts['teaches']}"}
    if parts["ask"] == EXAMPLE:
        notes = dict(enumerate(parts["notes"]))
        steps = [
            {"do": moves.split(_BETWEEN_MOVES), "say": notes.get(at)}
            for at, moves in enumerate(parts["moves"])
        ]
        story = {"position": parts["position"], "steps": steps, "first": 0, "last": len(steps)}
        parts |= {"story": story, "moves": []}
    return read_draft(games, Field(parts))


def _rows(game: AnyGame, seats: int) -> list[list[Zone]]:
    """Each seat's zones and then the table's, in the order of a written position."""
    form = game.format
    owners = [*((form.seat_keys, seat) for seat in range(1, seats + 1)), (form.table_keys, None)]
    return [[zone for key in keys for zone in key.zones(seat)] for keys, seat in owners]


def _write_pile(pile: Laid) -> str:
    runs = ((card, len([*alike])) for card, alike in groupby(pile))
    return "".join(_LETTERS[card] * count if card else str(count) for card, count in runs)


def _read_table(game: AnyGame, table: str) -> Spread:
    limits.at_most(_MOST_IN_A_TABLE, table, Field(table))
    *seats, _ = written = table.split("/")
    if len(seats) not in game.seat_counts:
        raise InputError("seat_count")
    piles: dict[Zone, Laid] = {}
    for zones, row in zip(_rows(game, len(seats)), written, strict=True):
        texts = row.split(",") if row or zones else []
        if len(texts) != len(zones):
            raise InputError("wrong_row")
        piles |= zip(zones, map(_read_pile, texts), strict=True)
    return Spread(game, len(seats), piles, {}, 0)


def _read_pile(text: str) -> Laid:
    pile: Laid = ()
    for word in _IN_A_PILE.findall(text):
        if word in _CARDS:
            pile += (_CARDS[word],)
        elif not (word.isascii() and word.isdecimal()):
            raise InputError(DAMAGED)
        elif int(word) > _MOST_IN_A_TABLE:
            raise InputError(limits.TOO_LARGE)
        else:
            pile += (None,) * int(word)
    return pile
