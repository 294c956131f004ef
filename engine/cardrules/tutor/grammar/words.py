"""The values that only a game and its table can judge: rules, zones, seats, cards and moves."""

from functools import partial
from typing import Literal

from cardrules.core.cards import Pile
from cardrules.core.fields import Field
from cardrules.core.marks import Kind, mark_kinds
from cardrules.core.notation import Move, read_pile, read_rank
from cardrules.core.position import Zone
from cardrules.tutor import READER, WAIT
from cardrules.tutor.grammar.terms import Scope, Word


def dealt_zones(scope: Scope) -> dict[str, Zone]:
    """The places that are dealt to, by name."""
    deck = scope.game.layout(scope.position, READER, dealing=True).deck.zone
    dealt = scope.game.setup_under(len(scope.position.seats), scope.position.house)
    return {str(zone): zone for zone in dealt if zone != deck}


def _rule(field: Field, scope: Scope) -> str:
    field.text()  # A list or a number is not to be told as an unknown name.
    return field.choice(scope.game.rules, "unknown_rule")


def _dealt_zone(field: Field, scope: Scope) -> Zone:
    zones = dealt_zones(scope)
    return zones[field.choice(zones, "not_dealt")]


def _zone(field: Field, scope: Scope) -> Zone:
    zones = {str(zone): zone for zone in scope.position.piles}
    return zones[field.choice(zones, "unknown_zone")]


def _seat(field: Field, scope: Scope) -> int:
    return field.numbered("seat", len(scope.position.seats))


def _any_seat(field: Field, scope: Scope) -> int | None:
    return None if field.word() == "any" else _seat(field, scope)


def _seat_in_turn(field: Field, scope: Scope) -> int:
    if scope.game.is_race:
        raise field.error("no_turns")
    return _seat(field, scope)


def _some_cards(field: Field, scope: Scope) -> Pile:
    if not (cards := read_pile(field)):
        raise field.error("missing")
    return cards


def _move(field: Field, scope: Scope) -> Move:
    return scope.game.read_move(field, scope.position, READER)


def _action(field: Field, scope: Scope) -> Move | Literal["wait"]:
    if field.word() == WAIT:
        return WAIT
    if (move := _move(field, scope)).seat != READER:
        raise field.error("not_the_reader", value=field.value)
    return move


def _opponents_move(field: Field, scope: Scope) -> Move:
    if (move := scope.game.read_move(field, scope.position)).seat == READER:
        raise field.error("reader_in_script", value=field.value)
    return move


def _outcome(field: Field, scope: Scope) -> dict[str, object]:
    def read(part: Field) -> object:
        is_list = part.path[-1] == "scores" and not isinstance(part.value, int)
        return [each.integer() for each in part.names()] if is_list else part.integer()

    return {key: field[key].optional(read) for key in field.only(scope.game.outcome_keys).mapping()}


def _marks(field: Field, scope: Scope) -> dict[str, object]:
    kinds = mark_kinds(type(scope.position))
    if not (names := field.only(kinds).mapping()):
        raise field.error("needs_one_of", known=tuple(kinds))
    read = {name: partial(kinds[name].read, seats=len(scope.position.seats)) for name in names}
    return {name: field[name].optional(read[name]) for name in names}


def value_of(kind: Kind) -> Word[object]:
    return Word("value", lambda field, scope: kind.read(field, len(scope.position.seats)))


TEXT = Word("text", lambda field, scope: scope.read_text(field))
RULE = Word("rule", _rule)
ZONE = Word("zone", _zone)
DEALT_ZONE = Word("zone", _dealt_zone)
SEAT = Word("seat", _seat)
ANY_SEAT = Word("any_seat", _any_seat)
SEAT_IN_TURN = Word("seat", _seat_in_turn)
RANK = Word("rank", lambda field, _: read_rank(field))
CARDS = Word("cards", lambda field, _: read_pile(field))
SOME_CARDS = Word("cards", _some_cards)
MOVE = Word("move", _move)
"""The reader's, unless it names another seat."""
ACTION = Word("move", _action)
"""The reader's move, or `wait`."""
OPPONENTS_MOVE = Word("move", _opponents_move)
MARKS = Word("marks", _marks)
OUTCOME = Word("outcome", _outcome)

# The scope is made from these, so they are sound by the time that there is one.
KIND = Word("kind", lambda field, _: field.word())
GAME = Word("game", lambda _, scope: scope.game)
HOUSE_RULES = Word("rules", lambda _, scope: scope.position.house)
POSITION = Word("position", lambda _, scope: scope.position)
SEATS = Word("seats", lambda _, scope: len(scope.position.seats))
VERSIONS = Word("versions", lambda field, _: field.mapping())
"""Each is laid over the lesson, and read with a table of its own."""
