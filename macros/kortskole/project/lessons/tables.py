"""Reading the game, house rules and position of a lesson or a replay, past their faults.

A part that cannot be read gets a stand-in, so that the rest of the file can still be checked.
"""

from collections.abc import Mapping

from cardrules.core.fields import Faults, Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.core.registry import Registry
from kortskole.files.near_match import near_match


def likely_game(games: Registry, source: Field, faults: Faults) -> AnyGame | None:
    """The game that is written, or that a slip of the finger was meant to be."""
    if game := faults.read(games.read, source["game"]):
        return game
    name = near_match(source["game"].value, games)
    return games[name] if name else None


def read_table(game: AnyGame, source: Field, faults: Faults, fill: bool = False) -> Position:
    """The `position` under its `rules`, or else a fresh deal for as many seats."""
    written = source["position"]
    house = faults.read(source["rules"].key_by_key, game.read_house_rules)
    stand_in: Position = game.deal(_seats(game, written), 0, house or game.house_rules())
    if not written.given:
        return stand_in
    own = Faults()
    position: Position | None = own.read(game.read_position, written, stand_in.house, fill)
    if not position and isinstance(written.value, Mapping):
        own.found += _misread_marks(game, written, stand_in)
    # What is possible depends on the house rules.
    faults.found += [fault for fault in own.found if house or fault.is_misreading]
    return position or stand_in


def _seats(game: AnyGame, written: Field) -> int:
    """If their number cannot be told, any seat may be meant."""
    players = written["players"].value if isinstance(written.value, Mapping) else None
    seats = len(players) if isinstance(players, list) else 0
    return seats if seats in game.seat_counts else game.seat_counts[-1]


def _misread_marks(game: AnyGame, written: Field, stand_in: Position) -> list[InputError]:
    """A game reads its marks last, so a fault in a pile hides theirs."""
    table, faults = game.write_position(stand_in), Faults()
    marks = {key: written[key].value for key in (*game.format.marks, "seed") if key in written}

    def read(keys: Field) -> None:
        game.read_position(Field({**table, **keys.mapping()}, keys.path), stand_in.house)

    faults.read(Field(marks, written.path).key_by_key, read)
    return [fault for fault in faults.found if fault.is_misreading]
