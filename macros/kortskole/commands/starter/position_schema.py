"""A JSON Schema of one game's positions."""

from collections.abc import Iterable

from cardrules.core.cards import Rank, Suit
from cardrules.core.game import AnyGame
from cardrules.core.marks import Kind, mark_kinds
from cardrules.core.position import Position
from cardrules.core.position_format import PileKey
from cardrules.core.values import write_value
from kortskole.commands.starter.schema_parts import (
    DESCRIPTIONS,
    FLAG,
    INTEGER,
    Schema,
    defined,
    described,
    mapping,
)


def position_schema(game: AnyGame, table: Position) -> Schema:
    written, counts = game.format, game.seat_counts
    player = {**mapping(_piles(written.seat_keys)), "type": ["object", "null"]}
    players = {"type": "array", "items": player, "minItems": counts[0], "maxItems": counts[-1]}
    marks, kinds = table.marks(), mark_kinds(type(table))
    keys = {"fill": FLAG, "players": players, "seed": INTEGER}
    position = mapping(keys, "position", required=["players"])
    position["properties"] |= _piles(written.table_keys) | {
        name: described(
            (name in kinds and kind_schema(kinds[name])) or _like(marks.get(name)),
            DESCRIPTIONS["marks"].get(name, ""),
        )
        for name in written.marks
    }
    return position


def _piles(keys: Iterable[PileKey]) -> Schema:
    words, pile = DESCRIPTIONS["position"], defined("pile")
    return {
        key.name: described(
            {"type": "array", "items": pile, "minItems": key.row, "maxItems": key.row},
            words["row"].format(count=key.row),
        )
        if key.row
        else described(pile, words["pile"])
        for key in keys
    }


def kind_schema(kind: Kind) -> Schema:
    """The values to offer, where they are few."""
    values = kind.item if kind.item in (Suit, Rank) or isinstance(kind.item, tuple) else ()
    return {"examples": write_value([*values])} if values and not kind.is_several else {}


def _like(mark: object) -> Schema:
    """The other marks are told from a fresh deal."""
    if isinstance(mark, bool):
        return FLAG
    if isinstance(mark, list):
        return {"type": "array"}
    return {"examples": [mark]} if isinstance(mark, str) else {}
