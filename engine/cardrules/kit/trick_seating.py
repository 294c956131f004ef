"""A layout for games with tricks: the players round the table, each behind their own card."""

from math import cos, pi, sin

from cardrules.core.position import Position, Zone
from cardrules.core.view import CARD_HEIGHT, Box, Layout, Place
from cardrules.kit.areas import REST
from cardrules.kit.seating import (
    HAND,
    INNER,
    MARGIN,
    WIDTH,
    Furniture,
    abreast,
    own_hand,
    slots_of,
    spread,
)

_CENTRE = 3.15
"""Of the trick, from the top."""
_NEAR = 4.72
_SIDE, _SMALL = 1.8, 0.6
"""The width of a player at the side, and the size of the others' cards."""
_CORNER = 1.9
_PLATE = 0.4


def trick_seating(furniture: Furniture, position: Position, seat: int, dealing: bool) -> Layout:
    own_areas = [area for area in furniture.seat_areas if not area.in_trick]
    others = [*position.seats[seat:], *position.seats[: seat - 1]]
    places, nameplates = [], {}
    for other, (box, plate) in zip(others, _chairs(len(others)), strict=True):
        slots = slots_of(own_areas, position, other)
        scale = min(_SMALL, box.width / (1.15 * len(slots) + 0.6))
        places += spread(slots, box, scale, labelled=False)
        nameplates[other] = plate

    middle = slots_of(furniture.table_areas, position, None)
    deck = next((slot.zone for slot in middle if slot.area.dealt == REST), Zone("deck"))
    corner = Box(MARGIN, MARGIN, _CORNER + 0.25)
    places += spread(middle, corner, min(1, 2 / max(1, len(middle))))
    if not dealing:
        places += _trick(furniture, position, seat)
    undealt = next((place for place in places if place.zone == deck), None)
    undealt = undealt or Place(deck, "pile", Box((WIDTH - 1) / 2, _CENTRE - CARD_HEIGHT / 2))

    own = slots_of(own_areas, position, seat)
    hand = next((slot for slot in own if slot.area.shape == "hand"), None)
    beside = [slot for slot in own if slot is not hand]
    # What cannot be touched is small, which leaves a phone that is held sideways room for it all.
    is_touched = dealing or any(slot.area.shape != "pile" for slot in beside)
    scale, room = (1, min(1.15 * len(beside), 3)) if is_touched else (_SMALL, 0.75 * len(beside))
    places += spread(beside, Box(WIDTH - MARGIN - room, _NEAR, room), scale, labelled=False)
    inset = 0 if furniture.buttons or dealing else room
    strip = Box(MARGIN + inset, _NEAR, INNER - room - inset)
    nameplates[seat], buttons = abreast(strip, 0 if dealing else furniture.buttons)
    y = max(buttons.y + buttons.height, _NEAR + CARD_HEIGHT * scale * bool(beside)) + 0.1
    if hand:
        places.append(own_hand(hand.zone, position, y, dealing))
        y += HAND
    facts = Box(WIDTH - MARGIN - _CORNER, MARGIN, _CORNER) if furniture.has_facts else None
    height = round(y + 0.05, 2)
    return Layout(WIDTH, height, tuple(places), nameplates, buttons, undealt, facts=facts)


def _chairs(count: int) -> list[tuple[Box, Box]]:
    """The cards and the nameplate of each opponent, clockwise from the reader's left."""
    each_side = count // 2
    height = CARD_HEIGHT * _SMALL + 2 * _PLATE
    first = _CENTRE - height * each_side / 2 + 0.1

    def at_side(x: float, row: int) -> tuple[Box, Box]:
        y = first + height * row
        return Box(x, y, _SIDE), Box(x, y + CARD_HEIGHT * _SMALL + 0.05, _SIDE, 2 * _PLATE - 0.05)

    left = [at_side(MARGIN / 2, row) for row in reversed(range(each_side))]
    right = [at_side(WIDTH - MARGIN / 2 - _SIDE, row) for row in range(each_side)]
    x, width = MARGIN + _CORNER + 0.3, INNER - 2 * _CORNER - 0.6
    plate = Box(x - 0.3, MARGIN + CARD_HEIGHT * _SMALL + 0.08, width + 0.6, _PLATE)
    return [*left, *[(Box(x, MARGIN, width), plate)] * (count % 2), *right]


def _trick(furniture: Furniture, position: Position, reader: int) -> list[Place]:
    """Round a ring, with the reader's place nearest and on top."""
    seats = len(position.seats)
    scale = 1 if seats <= 4 else 0.8
    places: list[Place] = []
    for later in (*range(1, seats), 0):
        seat, angle = (reader - 1 + later) % seats + 1, 2 * pi * later / seats
        size = scale if later else 1
        x = (WIDTH - size) / 2 - 1.12 * sin(angle)
        y = _CENTRE - CARD_HEIGHT * size / 2 + 0.76 * cos(angle)
        box = Box(round(x, 3), round(y, 3), size, CARD_HEIGHT * size)
        places += (
            Place(area.of(seat), "pile", box, size, labelled=False, towards=seat)
            for area in furniture.seat_areas
            if area.in_trick
        )
    return places
