"""Reading and writing the piles of a position, for any game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardrules.core.cards import Card, Pile
from cardrules.core.fields import Faults, Field, read_each
from cardrules.core.notation import read_pile_with_fillers, write_pile
from cardrules.core.position import Piles, Position, Zone
from cardrules.core.shuffle import shuffled


@dataclass(frozen=True)
class PileKey:
    """A key of a written position that holds one pile, or a row of them."""

    name: str
    row: int | None = None
    kind: str | None = None
    """The zones' kind, where it is not the key's name."""
    in_trick: bool = False
    """It is written with a seat, but lies in the middle: the seat is its zone's number."""

    def zones(self, seat: int | None) -> list[Zone]:
        if self.in_trick:
            return [Zone(self.kind or self.name, number=seat)]
        numbers = range(1, self.row + 1) if self.row else [None]
        return [Zone(self.kind or self.name, seat, number) for number in numbers]

    def read(self, holder: Field, seat: int | None) -> Iterator[tuple[Zone, Field]]:
        field, zones = holder[self.name], self.zones(seat)
        piles = _row(field) if self.row and field.given else [field] * len(zones)
        if len(piles) != len(zones):
            raise field.error("wrong_row", key=self.name, found=len(piles), wanted=len(zones))
        return zip(zones, piles, strict=True)

    def write(self, position: Position, seat: int | None) -> str | list[str]:
        piles = [write_pile(position[zone]) for zone in self.zones(seat)]
        return piles if self.row else piles[0]


@dataclass(frozen=True)
class PositionFormat:
    """A game's Position line. Fillers are dealt in the order of its keys."""

    seat_keys: tuple[PileKey, ...]
    table_keys: tuple[PileKey, ...]
    marks: tuple[str, ...]

    def pile_fields(self, source: Field) -> dict[Zone, Field]:
        """Where each zone's cards are written."""
        found: dict[Zone, Field] = {}
        faults = Faults()

        def find(holder: Field, keys: Sequence[PileKey], seat: int | None, *others: str) -> None:
            faults.read(holder.only, [*(key.name for key in keys), *others])
            for key in keys if isinstance(holder.value, Mapping | None) else ():
                found.update(faults.read(key.read, holder, seat) or ())

        for seat, player in enumerate(source["players"].items(), start=1):
            find(player, self.seat_keys, seat)
        find(source, self.table_keys, None, "players", *self.marks, "seed")
        faults.raise_any()
        return found

    def write(self, position: Position) -> dict[str, object]:
        players = [
            {key.name: key.write(position, seat) for key in self.seat_keys}
            for seat in position.seats
        ]
        table = {key.name: key.write(position, None) for key in self.table_keys}
        return {"players": players, **table, **position.marks(), "seed": position.seed}


def read_piles(
    fields: Mapping[Zone, Field], deck: Pile, seed: int, fill: Mapping[Zone, int]
) -> Piles:
    """The piles with their fillers dealt. An omitted zone gets as many as `fill` says."""
    written = dict(zip(fields, read_each(read_pile_with_fillers, fields.values()), strict=True))
    unnamed = _unnamed_cards(written, fields, deck)

    left = len(unnamed)
    for zone, pile in written.items():
        if (wanted := pile.count(None)) > left:
            raise fields[zone].error("too_many_fillers", wanted=wanted, left=left)
        left -= wanted
    omitted = {zone: size for zone, size in fill.items() if not fields[zone].given}
    while sum(omitted.values()) > left:
        omitted[max(omitted, key=omitted.__getitem__)] -= 1
    written |= {zone: [None] * size for zone, size in omitted.items()}

    pack = shuffled(unnamed, seed) if any(None in pile for pile in written.values()) else []
    return Piles(
        {zone: tuple(card or pack.pop() for card in pile) for zone, pile in written.items()}
    )


def _unnamed_cards(
    written: Mapping[Zone, list[Card | None]], fields: Mapping[Zone, Field], deck: Pile
) -> list[Card]:
    unnamed, faults = Counter(deck), Faults()
    for zone, pile in written.items():
        for card in filter(None, pile):
            unnamed[card] -= 1
            if unnamed[card] == -1:
                code = "card_too_often" if card in deck else "card_not_in_deck"
                faults.add(fields[zone].error(code, card=card, count=deck.count(card)))
    faults.raise_any()
    return list(unnamed.elements())


def _row(field: Field) -> list[Field]:
    """The piles of a row. Without brackets, commas divide them."""
    if isinstance(field.value, str) and "," in field.value:
        return [Field(pile, field.path) for pile in field.value.split(",")]
    return field.items()
