"""Comparing a playthrough with a document's `expect`, as values and not as text."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardrules.core.cards import Card, Pile
from cardrules.core.fields import Faults, Field, Path, read_each
from cardrules.core.marks import mark_kinds
from cardrules.core.notation import Move, read_pile_with_fillers, write_pile
from cardrules.core.position import Position
from cardrules.core.position_format import PileKey
from cardrules.core.values import write_value
from kortskole.commands.replay.playthrough import OK, Playthrough

_UNORDERED = ("hand", "open", "burned", "ready")


class Difference(NamedTuple):
    path: Path
    message: str


def differences(expect: Field, played: Playthrough) -> list[Difference]:
    """Each expectation that is not met. Raises InputError for one that cannot be read."""

    def compare(key: str) -> list[Difference]:
        Field({key: None}, expect.path).only(_COMPARISONS)
        return list(_COMPARISONS[key](expect[key], played))

    return [each for found in read_each(compare, expect.mapping()) for each in found]


def _verdicts(field: Field, played: Playthrough) -> Iterator[Difference]:
    items = field.names()
    verdicts = read_each(Field.text, items)
    if len(items) != len(played.moves):
        yield _differs(field, "the number of verdicts", len(items), len(played.moves))
    compared = zip(items, verdicts, played.moves, played.verdicts, strict=False)
    for number, (item, expected, move, found) in enumerate(compared, start=1):
        if item.word() != found:
            if item.word() not in (OK, *played.game.rules):
                expected += " (which is no rule of this game)"
            yield _differs(item, f"move {number} ({move})", expected, found)


def _position(field: Field, played: Playthrough) -> Iterator[Difference]:
    position, written = played.position, played.game.format
    marks = position.marks() | {"seed": position.seed}
    faults = Faults()
    faults.read(field.only, ["players", *(key.name for key in written.table_keys), *marks])
    players = field["players"].items()
    if "players" in field and len(players) != len(position.seats):
        yield _differs(field["players"], "the number of players", len(players), len(position.seats))
    comparisons = []
    for seat, player in enumerate(players, start=1):
        faults.read(player.only, [key.name for key in written.seat_keys])
        if seat in position.seats:
            comparisons += [_piles(player, key, seat, position) for key in written.seat_keys]
    comparisons += [_piles(field, key, None, position) for key in written.table_keys]
    for comparison in (*comparisons, _marks(field, marks, position)):
        yield from faults.read(list, comparison) or ()
    faults.raise_any()


def _piles(
    holder: Field, key: PileKey, seat: int | None, position: Position
) -> Iterator[Difference]:
    if key.name not in holder:
        return
    name = f"seat {seat}'s {key.name}" if seat else key.name
    for zone, field in key.read(holder, seat):
        expected, found = read_pile_with_fillers(field), position[zone]
        if not _pile_matches(expected, found, ordered=key.name not in _UNORDERED):
            shown = " ".join(str(card or "?") for card in expected)
            what = f"{name} {zone.number}" if zone.number else name
            yield _differs(field, what, shown or "no cards", write_pile(found) or "no cards")


def _pile_matches(expected: Sequence[Card | None], found: Pile, ordered: bool) -> bool:
    """A filler stands for any one card."""
    if len(expected) != len(found):
        return False
    if ordered:
        return all(card in (None, real) for card, real in zip(expected, found, strict=True))
    return Counter(filter(None, expected)) <= Counter(found)


def _marks(
    holder: Field, marks: Mapping[str, object], position: Position | None = None
) -> Iterator[Difference]:
    kinds = mark_kinds(type(position)) if position else {}
    for key, found in marks.items():
        if key not in holder:
            continue
        kind = kinds.get(key)
        if position and kind and kind.item not in (bool, int, str) and holder[key].given:
            expected = kind.write(kind.read(holder[key], len(position.seats)))
        else:
            expected = _mark(holder[key], like=found)
        if key in _UNORDERED and isinstance(expected, list) and isinstance(found, list):
            expected, found = sorted(expected), sorted(found)
        if expected != found:
            yield _differs(holder[key], key, json.dumps(expected), json.dumps(found))


def _mark(field: Field, like: object) -> object:
    """An expected value, read as the kind of thing that it will be compared with."""
    if isinstance(like, list):
        return [item.integer() for item in field.names()]
    if not field.given:
        return None
    if isinstance(like, bool):
        return field.flag()
    return field.word() if isinstance(field.value, str) else field.integer()


def _legal(field: Field, played: Playthrough) -> Iterator[Difference]:
    expected = Counter(read_each(lambda item: _listed_move(item, played), field.items()))
    found = Counter(played.legal)
    for moves, what in (
        (expected - found, "expected, but not found"),
        (found - expected, "found, but not expected"),
    ):
        if moves:
            yield Difference(field.path, f"legal moves {what}: {', '.join(map(str, moves))}")


def _listed_move(field: Field, played: Playthrough) -> Move:
    """A move as `legal` lists it, where a set of cards is in suit order."""
    move = played.game.read_move(field, played.position)
    verb = played.game.verbs[move.verb]
    is_set = verb.more_cards and not verb.order_matters
    return move._replace(cards=tuple(sorted(move.cards))) if is_set else move


def _outcome(field: Field, played: Playthrough) -> Iterator[Difference]:
    field.only(played.game.outcome_keys)
    outcome = played.outcome
    if field.given and outcome:
        yield from _marks(field, {key: write_value(each) for key, each in outcome.items()})
    elif field.given or outcome:
        expected, found = (
            json.dumps(value) if value is not None else "a game that goes on"
            for value in (field.value, outcome)
        )
        yield _differs(field, "outcome", expected, found)


def _differs(field: Field, what: str, expected: object, found: object) -> Difference:
    return Difference(field.path, f"{what}: expected {expected}, found {found}")


_COMPARISONS = {"verdicts": _verdicts, "position": _position, "legal": _legal, "outcome": _outcome}
