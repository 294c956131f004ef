"""A layout for games with tricks: the players round the table, each behind their own card."""

from typing import NamedTuple

from cardrules.core.position import Position, Zone
from cardrules.core.view import CARD_HEIGHT, Box, Layout, Place
from cardrules.kit.areas import REST
from cardrules.kit.seating import (
    HAND,
    INNER,
    MARGIN,
    WIDTH,
    Furniture,
    Slot,
    abreast,
    own_hand,
    slots_of,
    spread,
)

MOST_SEATS = 6
"""Two at each side and one across. A phone has room for no more."""
_CENTRE = 3.15
"""Of the trick, from the top."""
_NEAR = 4.72
_SMALL, _SMALLEST = 0.6, 0.45
"""The size of the others' cards, and where two sit at a side."""
_SIDE, _CORNER = 1.9, 2.15
_GAP = 0.08


class _Chair(NamedTuple):
    cards: Box
    nameplate: Box
    played: Box
    """Its place in the trick."""


def trick_seating(furniture: Furniture, position: Position, seat: int, dealing: bool) -> Layout:
    tricks = [] if dealing else [area for area in furniture.seat_areas if area.in_trick]
    areas = [area for area in furniture.seat_areas if not area.in_trick]

    def slots(owner: int) -> list[Slot]:
        """A dealer is not shown the places that get no cards."""
        found = slots_of(areas, position, owner)
        return [each for each in found if not dealing or each.area.dealt or position[each.zone]]

    others = [*position.seats[seat:], *position.seats[: seat - 1]]
    places, nameplates, played = [], {}, {}
    for other, chair in zip(others, _chairs(len(others)), strict=True):
        held = slots(other)
        scale = min(chair.cards.height / CARD_HEIGHT, chair.cards.width / (1.15 * len(held) + 0.6))
        places += spread(held, chair.cards, scale, labelled=False)
        nameplates[other], played[other] = chair.nameplate, chair.played
    played[seat] = _card_at(0, (CARD_HEIGHT + _GAP) / 2, 1)

    middle = slots_of(furniture.table_areas, position, None)
    deck = next((slot.zone for slot in middle if slot.area.dealt == REST), Zone("deck"))
    places += spread(middle, Box(MARGIN, 0.15, _CORNER), min(1, 2 / max(1, len(middle))))
    places += (
        Place(area.of(player), "pile", box, box.width, labelled=False, towards=player)
        for player, box in played.items()
        for area in tricks
    )
    undealt = next((place for place in places if place.zone == deck), None)
    undealt = undealt or Place(deck, "pile", _card_at(0, 0, 1))

    own = slots(seat)
    hand = next((slot for slot in own if slot.area.shape == "hand"), None)
    beside = [slot for slot in own if slot is not hand]
    # What cannot be touched is small, which leaves a phone that is held sideways room for it all.
    is_touched = dealing or any(slot.area.shape != "pile" for slot in beside)
    scale, room = (1, min(1.15 * len(beside), 3)) if is_touched else (_SMALL, 0.75 * len(beside))
    places += spread(beside, Box(WIDTH - MARGIN - room, _NEAR, room), scale, labelled=False)
    strip = Box(MARGIN, _NEAR, INNER - room)
    nameplates[seat], buttons = abreast(strip, 0 if dealing else max(1, furniture.buttons))
    if not (furniture.buttons or dealing):
        # The result and the tutor's one button lie in line with the trick, where there is room.
        left = MARGIN + 1.9
        nameplates[seat] = nameplates[seat]._replace(width=left - MARGIN)
        buttons = buttons._replace(x=left, width=WIDTH - left - max(left, MARGIN + room))
    y = max(buttons.y + buttons.height, _NEAR + CARD_HEIGHT * scale * bool(beside)) + 0.1
    if hand:
        places.append(own_hand(hand.zone, position, y, dealing))
        y += HAND
    facts = Box(WIDTH - MARGIN - _CORNER, MARGIN, _CORNER, 1.6) if furniture.has_facts else None
    height = round(y + 0.05, 2)
    return Layout(WIDTH, height, tuple(places), nameplates, buttons, undealt, facts=facts)


def _chairs(count: int) -> list[_Chair]:
    """The opponents', clockwise from the reader's left."""
    rows = count // 2
    left = [_at_side(-1, row, rows) for row in reversed(range(rows))]
    right = [_at_side(1, row, rows) for row in range(rows)]
    x = MARGIN + _CORNER + _GAP
    cards = Box(x + MARGIN, MARGIN / 2, WIDTH - 2 * (x + MARGIN), CARD_HEIGHT * _SMALL)
    nameplate = Box(x, cards.y + cards.height + _GAP, WIDTH - 2 * x, 0.75)
    across = _Chair(cards, nameplate, _card_at(0, -(CARD_HEIGHT + _GAP) / 2 + 0.04, 0.95))
    return [*left, *[across] * (count % 2), *right]


def _at_side(side: int, row: int, rows: int) -> _Chair:
    """A nameplate holds a name, a score and a status: in three lines, or two that are wider."""
    if rows == 1:
        width, scale, plate, top = _SIDE, _SMALL, 1.2, _CENTRE - 0.85
        played = _card_at(side * (0.975 + _GAP), 0, 0.95)
    else:
        width, scale, plate, top = 2.2, _SMALLEST, 0.72, 2 + 1.36 * row
        played = _card_at(side * (0.9 + _GAP), 1.3 * (row - 0.5), 0.8)
    x = MARGIN / 2 if side < 0 else WIDTH - MARGIN / 2 - width
    cards = Box(x + (width - _SIDE) / 2, top, _SIDE, CARD_HEIGHT * scale)
    return _Chair(cards, Box(x, top + cards.height, width, plate), played)


def _card_at(right: float, down: float, size: float) -> Box:
    """By how far its middle is from the trick's."""
    x, y = (WIDTH - size) / 2 + right, _CENTRE - CARD_HEIGHT * size / 2 + down
    return Box(x, y, size, CARD_HEIGHT * size)
