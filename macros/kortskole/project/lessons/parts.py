"""Reading each part of a lesson on its own, since the engine stops at the first that is wrong."""

from collections.abc import Iterator, Mapping

from cardrules.core.fields import Faults, Field, read_each
from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.tutor import READER
from cardrules.tutor.conditions import read_zone
from cardrules.tutor.exercise import WAIT
from cardrules.tutor.goals import read_goal
from cardrules.tutor.opponents import read_opponents
from cardrules.tutor.quizzes import ASKS
from kortskole.project.lessons.tables import read_table


def read_parts(game: AnyGame, lesson: Field, faults: Faults) -> None:
    """Note every word that the engine does not know. Shapes are judged elsewhere."""
    table = _read_opening(game, lesson, faults)

    def rule(field: Field) -> None:
        field.choice(game.rules, "unknown_rule")

    def goal(field: Field) -> None:
        read_goal(field, game, table)

    def moves(field: Field) -> None:
        read_each(lambda move: game.read_move(move, table, READER), field.one_or_more())

    def actions(field: Field) -> None:
        read_each(moves, (each for each in field.one_or_more() if each.word() != WAIT))

    def dealt_zones(field: Field) -> None:
        deck = game.layout(table, READER, dealing=True).deck.zone
        zones = [str(zone) for zone in game.setup(len(table.seats)) if zone != deck]
        read_each(lambda name: name.choice(zones, "not_dealt"), field.names())

    readers = {
        ("teaches",): rule,
        ("goal",): goal,
        ("steps", "goal"): goal,
        ("steps", "do"): moves,
        ("opponent",): lambda field: read_opponents(field, game, table),
        ("mistakes", "after"): actions,
        ("mistakes", "try"): actions,
        ("mistakes", "refused"): rule,
        ("deal",): dealt_zones,
        ("ask",): lambda field: field.choice(ASKS),
        ("moves",): moves,
        ("choices", "if"): goal,
        ("reveal",): lambda field: read_each(lambda name: read_zone(name, table), field.names()),
    }
    for keys, read in readers.items():
        for field in _given(lesson, *keys):
            faults.read(read, field)


def _read_opening(game: AnyGame, lesson: Field, faults: Faults) -> Position:
    written, seats = lesson["position"], lesson["seats"]
    if written.given:
        for key in ("seats", "seed"):
            if lesson[key].given:
                faults.add(lesson[key].error("beside_position"))
    elif not seats.given or seats.value in game.seat_counts:
        count = seats.optional(Field.integer) or game.seat_counts[0]
        deal: Position = game.deal(count, 0, read_table(game, lesson, faults).house)
        return deal
    else:
        faults.add(seats.error("unknown_choice", value=seats.value, known=tuple(game.seat_counts)))
    if not isinstance(written.value, Mapping):
        return read_table(game, lesson, faults)
    fill = faults.read(written["fill"].flag) is not False
    position_alone = {key: value for key, value in written.value.items() if key != "fill"}
    return read_table(game, Field({**lesson.mapping(), "position": position_alone}), faults, fill)


def _given(lesson: Field, key: str, inner: str | None = None) -> Iterator[Field]:
    """The value at a key or, with `inner`, that key's value in each item of the list there."""
    fields = [lesson[key]]
    if inner:
        items = lesson[key].items() if isinstance(lesson[key].value, list) else []
        fields = [item[inner] for item in items if isinstance(item.value, Mapping)]
    return (field for field in fields if field.given)
