"""A layout for any areas: the others at the top, the middle below them, and the reader nearest."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cardrules.core.position import Position, Zone
from cardrules.core.view import CARD_HEIGHT, Box, Layout, Place
from cardrules.kit.areas import REST, Area

WIDTH, MARGIN = 7.4, 0.2
INNER = WIDTH - 2 * MARGIN
_MIDDLE = 2.2
_LINE = 1.8
"""The height of a card with its label. Two lines and a hand fit a phone that is held sideways."""
_NAMEPLATE, _BUTTONS, _FACT_LINE = 0.4, 0.95, 0.7
_GAP, _WIDEST_GAP = 0.15, 1.1
HAND = 2.15
"""The height of the reader's hand."""
_THREE_CARDS = 3.2
_FAN = 2.2
"""The least width of an opponent's row or hand."""
_MOST_IN_ONE_ROW = 4
_BUTTONS_ABREAST = 4
_FACTS = 1.85
"""The width that the facts have beside two piles."""


class Furniture(NamedTuple):
    """What a table must have room for."""

    seat_areas: Sequence[Area]
    table_areas: Sequence[Area]
    buttons: int
    has_facts: bool
    has_scores: bool
    """On the nameplates. The reader's is then never blank."""


class Slot(NamedTuple):
    area: Area
    zone: Zone
    width: float
    """What it would like. A row or a hand makes do with less."""


def seating(furniture: Furniture, position: Position, seat: int, dealing: bool) -> Layout:
    seat_areas, table_areas, button_count, has_facts, has_scores = furniture
    button_count = max(button_count, has_scores)
    middle, own = slots_of(table_areas, position, None), slots_of(seat_areas, position, seat)
    deck = next((slot.zone for slot in middle if slot.area.dealt == REST), Zone("deck"))
    if dealing and deck not in position.piles:
        middle.insert(0, Slot(Area(deck.kind), deck, 1))
    hand = next((slot for slot in own if slot.area.shape == "hand"), None)
    beside = [slot for slot in own if slot is not hand]
    others = [*position.seats[seat:], *position.seats[: seat - 1]]

    places, nameplates = _opponents(seat_areas, position, others)
    y = _MIDDLE if others else MARGIN
    facts = None
    if has_facts and _least_width(middle) <= INNER - 2 * (_FACTS + 2 * _GAP):
        facts = Box(WIDTH - MARGIN - _FACTS, y, _FACTS)
    is_roomy = button_count <= 2 or dealing
    shares_a_line = bool(beside) and _least_width(beside) <= INNER / 2 and is_roomy
    for at, line in enumerate((*_lines(middle), *_lines([] if shares_a_line else beside))):
        inset = _FACTS + 2 * _GAP if facts and middle and at == 0 else 0
        places += spread(line, Box(MARGIN + inset, y, INNER - 2 * inset))
        y += _LINE
    if has_facts and not (facts and middle):
        facts = Box(MARGIN, y, INNER, _FACT_LINE)
        y += _FACT_LINE
    if shares_a_line:
        places += spread(beside, Box(MARGIN, y, INNER / 2))
        nameplates[seat], buttons = _stacked(Box(WIDTH / 2 + _GAP, y, INNER / 2 - _GAP), dealing)
        y += buttons.height if dealing else _LINE
    else:
        nameplates[seat], buttons = abreast(Box(MARGIN, y, INNER), 0 if dealing else button_count)
        y = buttons.y + buttons.height + 0.1
    if hand:
        places.append(own_hand(hand.zone, position, y, dealing))
        y += HAND
    undealt = next((place for place in places if place.zone == deck), None)
    undealt = undealt or Place(deck, "pile", Box(MARGIN, _MIDDLE))
    height = round(y + 0.05, 2)
    return Layout(WIDTH, height, tuple(places), nameplates, buttons, undealt, facts=facts)


def own_hand(zone: Zone, position: Position, y: float, dealing: bool) -> Place:
    """A hand that needs two rows takes the room of its label."""
    two_rows = len(position[zone]) > INNER and not dealing
    box = Box(MARGIN, y, INNER, 2.12 if two_rows else 1.72)
    return Place(zone, "hand", box, labelled=not two_rows)


def abreast(strip: Box, buttons: int) -> tuple[Box, Box]:
    """The reader's nameplate and buttons. More than two buttons get rows of their own."""
    strip = strip._replace(height=_BUTTONS)
    if not buttons:
        # The tutor's own buttons come only while the nameplate is blank.
        return strip, strip
    if buttons <= 2:
        return strip._replace(width=2.5), strip._replace(x=strip.x + 2.5, width=strip.width - 2.5)
    height = (_BUTTONS + _GAP) * ceil(buttons / _BUTTONS_ABREAST)
    return strip._replace(height=_NAMEPLATE), strip._replace(y=strip.y + _NAMEPLATE, height=height)


def _stacked(box: Box, dealing: bool) -> tuple[Box, Box]:
    """The reader's nameplate above the buttons. The dealer's two need all the room."""
    if dealing:
        return box._replace(height=2.15), box._replace(height=2.15)
    return box._replace(height=_NAMEPLATE), box._replace(y=box.y + _NAMEPLATE, height=1.1)


def slots_of(areas: Sequence[Area], position: Position, seat: int | None) -> list[Slot]:
    def width(area: Area, zone: Zone) -> float:
        return 1 if area.shape == "pile" else 1.1 * max(3, area.dealt, len(position[zone])) - 0.1

    return [Slot(area, zone, width(area, zone)) for area in areas for zone in area.zones(seat)]


def _least_width(slots: Sequence[Slot], most: float = _THREE_CARDS) -> float:
    return sum(min(slot.width, most) + _GAP for slot in slots) - _GAP


def _lines(slots: Sequence[Slot]) -> list[Sequence[Slot]]:
    """Lines of even length that hold the slots at full size, so that every card can be touched."""
    for count in range(1, len(slots) + 1):
        size = ceil(len(slots) / count)
        lines = [slots[start : start + size] for start in range(0, len(slots), size)]
        if all(_least_width(line) <= INNER for line in lines):
            return lines
    return []


def spread(slots: Sequence[Slot], box: Box, scale: float = 1, labelled: bool = True) -> list[Place]:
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
    needed = max(1, _least_width(slots_of(areas, position, seats[0]), _FAN))
    is_crowded = len(seats) > _MOST_IN_ONE_ROW or len(seats) * needed > 2.5 * INNER
    rows = 2 if is_crowded and len(seats) > 1 else 1
    columns = ceil(len(seats) / rows)
    width, height = INNER / columns, (_MIDDLE - MARGIN - 0.05) / rows
    scale = min(1, (width - 2 * MARGIN) / needed, (height - _NAMEPLATE) / CARD_HEIGHT)
    places, nameplates = [], {}
    for index, seat in enumerate(seats):
        left, top = MARGIN + width * (index % columns), MARGIN + height * (index // columns)
        box = Box(left + MARGIN, top, width - 2 * MARGIN)
        places += spread(slots_of(areas, position, seat), box, scale, labelled=False)
        below = min(top + CARD_HEIGHT * scale + 0.08, top + height - _NAMEPLATE)
        nameplates[seat] = Box(left, below, width, _NAMEPLATE)
    return places, nameplates
