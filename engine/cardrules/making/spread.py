"""A table as a teacher lays it out. It may yet be impossible, which a `Position` never is."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from cardrules.core.cards import Card
from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import read_pile_with_fillers
from cardrules.core.position import Position, Zone
from cardrules.core.position_format import PileKey
from cardrules.making.limits import TOO_LARGE, at_most, check_value

Laid = tuple[Card | None, ...]
"""A pile, with None for each card that is dealt for the teacher."""


class Spread(NamedTuple):
    game: AnyGame
    seats: int
    piles: Mapping[Zone, Laid]
    marks: Mapping[str, object]
    seed: int

    @staticmethod
    def of(game: AnyGame, position: Position) -> "Spread":
        piles = position.piles.thaw()
        return Spread(game, len(position.seats), piles, position.marks(), position.seed)

    def written(self) -> dict[str, object]:
        def write(keys: Iterable[PileKey], seat: int | None) -> dict[str, object]:
            piles = {key: [_write(self.piles[zone]) for zone in key.zones(seat)] for key in keys}
            return {key.name: each if key.row else each[0] for key, each in piles.items()}

        form = self.game.format
        players = [write(form.seat_keys, seat) for seat in range(1, self.seats + 1)]
        return {"players": players, **write(form.table_keys, None), **self.marks, "seed": self.seed}

    def position(self, house: HouseRules) -> Position:
        """Raises InputError."""
        position: Position = self.game.read_position(Field(self.written()), house)
        return position

    def possible(self, house: HouseRules) -> Position | None:
        with suppress(InputError):
            return self.position(house)
        return None

    def with_piles(self, piles: Mapping[Zone, Laid]) -> "Spread":
        return self._replace(piles={**self.piles, **piles})

    def without_mark(self, name: str) -> "Spread":
        return self._replace(marks={k: value for k, value in self.marks.items() if k != name})

    def plainest(self, house: HouseRules) -> "Spread":
        """The same position, without the marks that go without saying."""
        plain, position = self, self.position(house)
        for name in self.marks:
            if plain.without_mark(name).possible(house) == position:
                plain = plain.without_mark(name)
        return plain


def read_spread(game: AnyGame, source: Field) -> Spread:
    """From a written position, in which a zone that is left out is empty."""
    players = source["players"].items()
    if len(players) not in game.seat_counts:
        raise source["players"].error("seat_count")
    piles = {}
    for zone, field in game.format.pile_fields(source).items():
        if isinstance(field.value, str):
            at_most(1_000, field.value, field)
        piles[zone] = tuple(read_pile_with_fillers(field))
    marks = {name: source[name] for name in game.format.marks if name in source}
    for field in (*marks.values(), source["seed"]):
        check_value(field)
    if (seed := source["seed"].optional(Field.integer) or 0) < 0:
        raise source["seed"].error(TOO_LARGE)
    return Spread(game, len(players), piles, {k: each.value for k, each in marks.items()}, seed)


def _write(pile: Laid) -> str:
    words: list[str] = []
    for card, alike in groupby(pile):
        count = len([*alike])
        words += [str(card)] * count if card else ["?" if count == 1 else f"?x{count}"]
    return " ".join(words)
