"""How the Vändtia table is laid out, and what a player can try on it."""

from collections.abc import Iterator
from math import ceil

from cardrules.games.vandtia.legality import is_stuck
from cardrules.games.vandtia.position import (
    BURNED,
    PILE,
    STOCK,
    SWAP,
    VandtiaPosition,
    hand,
    hidden_cards,
    open_cards,
)
from cardrules.kit import CARD_HEIGHT, Box, Button, Carry, Gesture, Layout, Place, Tap

_WIDTH, _HEIGHT = 7.5, 8.0
"""At this height a phone that is held sideways has room for cards of 44 px."""
_MARGIN, _FAR = 0.2, 0.12
_ROW_WIDTH = 3.2
_PEEK = 0.2
"""How much of a hidden card shows from under the open one."""
_MIDDLE, _NEAR = 2.05, 3.85
_MOST_IN_ONE_ROW = 3


def layout(position: VandtiaPosition, seat: int, dealing: bool = False) -> Layout:
    clockwise = [*position.seats[seat:], *position.seats[: seat - 1]]
    far, nameplates = _opposite(*clockwise) if len(clockwise) == 1 else _crowd(clockwise)
    middle = [
        Place(STOCK, "pile", Box(0.9, _MIDDLE)),
        Place(PILE, "pile", Box(3.25, _MIDDLE)),
        Place(BURNED, "pile", Box(5.6, _MIDDLE), spent=True),
    ]
    if dealing:
        # Each row needs room of its own, to be tapped.
        middle = [Place(STOCK, "pile", Box(5.25, _MIDDLE))]
        near = [
            Place(hidden_cards(seat), "row", Box(0.4, _MIDDLE + 0.1, _ROW_WIDTH)),
            Place(open_cards(seat), "row", Box(0.4, _MIDDLE + 2.05, _ROW_WIDTH)),
            Place(hand(seat), "hand", Box(0.4, _MIDDLE + 4, _ROW_WIDTH)),
        ]
        buttons = Box(4.2, _MIDDLE + 3.2, 3.1, 2.2)
        return Layout(_WIDTH, _HEIGHT, (*far, *middle, *near), nameplates, buttons, middle[0])
    nameplates[seat] = Box(3.45, _NEAR + 0.05, 3.95, 0.4)
    buttons = Box(3.45, _NEAR + 0.5, 3.95, 1.05)
    facts = None
    if shown_facts(position):
        middle, facts = _middle_with_facts(), Box(3.8, _MIDDLE, 2.4)
    places = (*far, *middle, *_near(position, seat))
    return Layout(_WIDTH, _HEIGHT, places, nameplates, buttons, middle[0], facts=facts)


def shown_facts(position: VandtiaPosition) -> dict[str, object]:
    """What house rules make worth writing on the felt. The keys stay the same all game."""
    house, to_beat = position.house, position.card_to_beat
    facts: dict[str, object] = {}
    if house.see_through or house.jokers:
        facts["counts"] = to_beat if to_beat != position.top(PILE) else None
    if house.reverse or not position.clockwise:
        facts["clockwise"] = position.clockwise
    return facts


def gestures(position: VandtiaPosition, seat: int) -> Iterator[Gesture]:
    swapping = position.turn == SWAP
    # At a bigger table the others' cards are drawn too small to touch.
    in_reach = position.seats if len(position.seats) == 2 else [seat]
    for source in (hand(seat), *map(open_cards, in_reach)):
        yield Carry(source, PILE, "play {cards}", several=not swapping)
    for owner in in_reach:
        yield Carry(hand(seat), open_cards(owner), "swap {cards} {onto}", drag_only=not swapping)
    yield Carry(open_cards(seat), hand(seat), "swap {onto} {cards}", drag_only=not swapping)
    yield Tap(STOCK, "chance")
    for index in range(len(position[hidden_cards(seat)])):
        yield Tap(hidden_cards(seat), f"blind {index + 1}", index)
    yield Button("ready" if swapping else "pickup")


def preparing_rule(position: VandtiaPosition, seat: int) -> str | None:
    return "vandtia.swap" if position.turn == SWAP and seat not in position.ready else None


def status(position: VandtiaPosition, seat: int) -> str | None:
    if seat in position.out:
        return "out"
    if seat in position.ready:
        return "ready"
    if position.turn == seat:
        return "turn_stuck" if is_stuck(position, seat) else "turn"
    return None


def _middle_with_facts() -> list[Place]:
    """The pile fans wider, since see-through cards may lie among four of a kind."""
    return [
        Place(STOCK, "pile", Box(0.3, _MIDDLE)),
        Place(PILE, "pile", Box(2.1, _MIDDLE), fanned=5),
        Place(BURNED, "pile", Box(6.25, _MIDDLE), spent=True),
    ]


def _table_cards(
    seat: int, x: float, y: float, scale: float = 1, row_width: float = _ROW_WIDTH
) -> list[Place]:
    width, height = row_width * scale, CARD_HEIGHT * scale
    rows = ((hidden_cards(seat), y), (open_cards(seat), y + _PEEK * scale))
    return [
        Place(zone, "row", Box(x, top, width, height), scale, labelled=False) for zone, top in rows
    ]


def _near(position: VandtiaPosition, seat: int) -> list[Place]:
    """The seat's own cards. A hand that needs two rows takes the room of the labels."""
    hidden, shown = _table_cards(seat, _MARGIN, _NEAR)
    width, held = _WIDTH - 2 * _MARGIN, len(position[hand(seat)])
    if held > width:
        return [
            hidden,
            shown,
            Place(hand(seat), "hand", Box(_MARGIN, 5.58, width, 2.34), labelled=False),
        ]
    has_open = bool(position[shown.zone])
    return [
        hidden._replace(labelled=not has_open and bool(position[hidden.zone])),
        shown._replace(labelled=has_open),
        Place(hand(seat), "hand", Box(_MARGIN, 5.88, width, 1.65), labelled=held > 0),
    ]


def _opposite(seat: int) -> tuple[list[Place], dict[int, Box]]:
    """A single opponent, with full-size cards."""
    places = [
        Place(hand(seat), "hand", Box(_MARGIN, _FAR, 3.5), labelled=False),
        *_table_cards(seat, _WIDTH - _MARGIN - _ROW_WIDTH, _FAR),
    ]
    return places, {seat: Box(_MARGIN, _FAR + CARD_HEIGHT + 0.04, 3.5, 0.4)}


def _crowd(seats: list[int]) -> tuple[list[Place], dict[int, Box]]:
    """Several opponents in one or two rows, clockwise from the left, with small cards."""
    rows = 1 if len(seats) <= _MOST_IN_ONE_ROW else 2
    columns = ceil(len(seats) / rows)
    width, height = (_WIDTH - 2 * _MARGIN) / columns, (_MIDDLE - _FAR) / rows
    row_width = _ROW_WIDTH if columns < 4 else 2.7  # In a crowd the cards overlap a little.
    scale = min(width / (row_width + 1.4), (height - 0.4) / (CARD_HEIGHT + _PEEK))
    places, nameplates = [], {}
    for index, seat in enumerate(seats):
        left, top = _MARGIN + width * (index % columns), _FAR / 2 + height * (index // columns)
        top += 0.25 if rows == 1 else 0
        nameplates[seat] = Box(left, top, width, 0.36)
        x, y = left + (width - (row_width + 1.1) * scale) / 2, top + 0.4
        held = Box(x, y + _PEEK * scale, scale, CARD_HEIGHT * scale)
        places.append(Place(hand(seat), "pile", held, scale, labelled=False))
        places += _table_cards(seat, x + 1.1 * scale, y, scale, row_width)
    return places, nameplates
