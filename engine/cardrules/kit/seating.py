"""A layout for any areas: the others at the top, the middle below them, and the reader nearest."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cardrules.core.position import Position, Zone
from cardrules.core.view import CARD_HEIGHT, Box, Layout, Place
from cardrules.kit.areas import REST, Area

_WIDTH, _MARGIN = 7.4, 0.2
_INNER = _WIDTH - 2 * _MARGIN
_MIDDLE = 2.2
_LINE = 1.8
"""The height of a card with its label. Two lines and a hand fit a phone that is held sideways."""
_NAMEPLATE, _BUTTONS = 0.4, 0.95
_GAP, _WIDEST_GAP = 0.15, 1.1
_THREE_CARDS = 3.2
_FAN = 2.2
"""The least width of an opponent's row or hand."""
_MOST_IN_ONE_ROW = 4


class _Slot(NamedTuple):
    area: Area
    zone: Zone
    width: float
    """What it would like. A row or a hand makes do with less."""


def seating(
    seat_areas: Sequence[Area],
    table_areas: Sequence[Area],
    position: Position,
    seat: int,
    has_buttons: bool,
    dealing: bool,
) -> Layout:
    middle, own = _slots(table_areas, position, None), _slots(seat_areas, position, seat)
    deck = next((slot.zone for slot in middle if slot.area.dealt == REST), Zone("deck"))
    if dealing and deck not in position.piles:
        middle.insert(0, _Slot(Area(deck.kind), deck, 1))
    hand = next((slot for slot in own if slot.area.shape == "hand"), None)
    beside = [slot for slot in own if slot is not hand]
    others = [*position.seats[seat:], *position.seats[: seat - 1]]

    places, nameplates = _opponents(seat_areas, position, others)
    y = _MIDDLE if others else _MARGIN
    shares_a_line = bool(beside) and _least_width(beside) <= _INNER / 2
    for line in (*_lines(middle), *_lines([] if shares_a_line else beside)):
        places += _spread(line, Box(_MARGIN, y, _INNER))
        y += _LINE
    if shares_a_line:
        places += _spread(beside, Box(_MARGIN, y, _INNER / 2))
        nameplates[seat], buttons = _stacked(Box(_WIDTH / 2 + _GAP, y, _INNER / 2 - _GAP), dealing)
        y += buttons.height if dealing else _LINE
    else:
        nameplates[seat], buttons = _abreast(y, has_buttons and not dealing)
        y += _BUTTONS + 0.1
    if hand:
        # A hand that needs two rows takes the room of its label.
        two_rows = len(position[hand.zone]) > _INNER and not dealing
        box = Box(_MARGIN, y, _INNER, 2.12 if two_rows else 1.72)
        places.append(Place(hand.zone, "hand", box, labelled=not two_rows))
        y += 2.15
    undealt = next((place for place in places if place.zone == deck), None)
    undealt = undealt or Place(deck, "pile", Box(_MARGIN, _MIDDLE))
    return Layout(_WIDTH, round(y + 0.05, 2), tuple(places), nameplates, buttons, undealt)


def _abreast(y: float, has_buttons: bool) -> tuple[Box, Box]:
    """The reader's nameplate and buttons, in a strip across the table."""
    strip = Box(_MARGIN, y, _INNER, _BUTTONS)
    if not has_buttons:
        # The tutor's own buttons come only while the nameplate is blank.
        return strip, strip
    return strip._replace(width=2.5), strip._replace(x=_MARGIN + 2.5, width=_INNER - 2.5)


def _stacked(box: Box, dealing: bool) -> tuple[Box, Box]:
    """The reader's nameplate above the buttons. The dealer's two need all the room."""
    if dealing:
        return box._replace(height=2.15), box._replace(height=2.15)
    return box._replace(height=_NAMEPLATE), box._replace(y=box.y + _NAMEPLATE, height=1.1)


def _slots(areas: Sequence[Area], position: Position, seat: int | None) -> list[_Slot]:
    def width(area: Area, zone: Zone) -> float:
        return 1 if area.shape == "pile" else 1.1 * max(3, area.dealt, len(position[zone])) - 0.1

    return [_Slot(area, zone, width(area, zone)) for area in areas for zone in area.zones(seat)]


def _least_width(slots: Sequence[_Slot], spread: float = _THREE_CARDS) -> float:
    return sum(min(slot.width, spread) + _GAP for slot in slots) - _GAP


def _lines(slots: Sequence[_Slot]) -> list[Sequence[_Slot]]:
    """Lines of even length that hold the slots at full size, so that every card can be touched."""
    for count in range(1, len(slots) + 1):
        size = ceil(len(slots) / count)
        lines = [slots[start : start + size] for start in range(0, len(slots), size)]
        if all(_least_width(line) <= _INNER for line in lines):
            return lines
    return []


def _spread(
    slots: Sequence[_Slot], box: Box, scale: float = 1, labelled: bool = True
) -> list[Place]:
    """Side by side in the middle of the box. Rows and hands share the room that piles leave."""
    piles = sum(slot.area.shape == "pile" for slot in slots)
    room = (box.width / scale - piles - _GAP * (len(slots) - 1)) / max(1, len(slots) - piles)
    widths = [max(1, min(slot.width, room)) * scale for slot in slots]
    gap = min((box.width - sum(widths)) / max(1, len(slots) - 1), _WIDEST_GAP * scale**2)
    x = box.x + (box.width - sum(widths) - gap * (len(slots) - 1)) / 2
    places = []
    for slot, width in zip(slots, widths, strict=True):
        at = Box(x, box.y, width, CARD_HEIGHT * scale)
        places.append(Place(slot.zone, slot.area.shape, at, scale, labelled))
        x += width + gap
    return places


def _opponents(
    areas: Sequence[Area], position: Position, seats: Sequence[int]
) -> tuple[list[Place], dict[int, Box]]:
    """Clockwise from the left, in one or two rows. Their cards shrink to fit."""
    if not seats:
        return [], {}
    needed = max(1, _least_width(_slots(areas, position, seats[0]), _FAN))
    is_crowded = len(seats) > _MOST_IN_ONE_ROW or len(seats) * needed > 2.5 * _INNER
    rows = 2 if is_crowded and len(seats) > 1 else 1
    columns = ceil(len(seats) / rows)
    width, height = _INNER / columns, (_MIDDLE - _MARGIN - 0.05) / rows
    scale = min(1, (width - 2 * _MARGIN) / needed, (height - _NAMEPLATE) / CARD_HEIGHT)
    places, nameplates = [], {}
    for index, seat in enumerate(seats):
        left, top = _MARGIN + width * (index % columns), _MARGIN + height * (index // columns)
        box = Box(left + _MARGIN, top, width - 2 * _MARGIN)
        places += _spread(_slots(areas, position, seat), box, scale, labelled=False)
        below = min(top + CARD_HEIGHT * scale + 0.08, top + height - _NAMEPLATE)
        nameplates[seat] = Box(left, below, width, _NAMEPLATE)
    return places, nameplates
