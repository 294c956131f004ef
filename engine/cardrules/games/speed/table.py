"""How the Stress table is laid out, and what a player can try on it."""

from collections.abc import Iterator

from cardrules.games.speed.position import RESERVES, SpeedPosition, draw_pile, hand
from cardrules.kit import Box, Button, Carry, Gesture, Layout, Place, Tap, Zone
from cardrules.kit.racing import CENTRES, other

_FAR, _MIDDLE, _NEAR = 0.25, 2.2, 4.15


def layout(position: SpeedPosition, seat: int, dealing: bool = False) -> Layout:
    opponent = other(seat)
    # While dealing, the other player's hand closes up to make room for the deck.
    far_hand = Box(1.6, _FAR, 2.6 if dealing else 5.05)
    return Layout(
        width=6.9,
        height=7.1,
        places=(
            Place(draw_pile(opponent), "pile", Box(0.25, _FAR)),
            Place(hand(opponent), "hand", far_hand, labelled=False),
            Place(RESERVES[0], "pile", Box(0.45, _MIDDLE)),
            Place(CENTRES[0], "pile", Box(2.2, _MIDDLE), labelled=dealing),
            Place(CENTRES[1], "pile", Box(3.7, _MIDDLE), labelled=dealing),
            Place(RESERVES[1], "pile", Box(5.45, _MIDDLE)),
            Place(hand(seat), "hand", Box(0.2, _NEAR, 5.25)),
            Place(draw_pile(seat), "pile", Box(5.65, _NEAR)),
        ),
        nameplates={opponent: Box(far_hand.x, _FAR + 1.42, far_hand.width, 0.36)},
        buttons=Box(0.25, 6.02, 6.4, 0.92),
        deck=Place(Zone("deck"), "pile", Box(5.45, _FAR)),
    )


def gestures(position: SpeedPosition, seat: int) -> Iterator[Gesture]:
    for pile in CENTRES:
        yield Carry(hand(seat), pile, f"play {{cards}} {pile.number}")
        if not position.started:
            yield Tap(pile, "flip")
    for reserve in RESERVES:
        yield Tap(reserve, "flip")
    yield Tap(draw_pile(seat), "draw")
    yield Button("call", idle=not position.house.victory_call)
