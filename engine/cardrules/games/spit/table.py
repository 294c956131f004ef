"""How the Spit table is laid out, and what a player can try on it."""

from collections.abc import Iterator

from cardrules.games.spit.position import SpitPosition, is_stuck, reserve, row
from cardrules.kit import Box, Carry, Gesture, Layout, Place, Tap
from cardrules.kit.racing import CENTRES, other

_FAR, _MIDDLE, _NEAR = 0.48, 2.3, 4.2


def layout(position: SpitPosition, seat: int, dealing: bool = False) -> Layout:
    opponent = other(seat)
    # Each reserve lies beside the centre pile that it is turned onto.
    reserves = {
        owner: Place(reserve(owner), "pile", Box(x, _MIDDLE)) for owner, x in ((1, 0.4), (2, 5.5))
    }
    own = _row(seat, _NEAR)
    if not dealing:  # Dealing labels each pile.
        own[2] = own[2]._replace(labelled=True, label="row")
    return Layout(
        width=6.9,
        height=7.1,
        places=(
            *_row(opponent, _FAR),
            reserves[1],
            Place(CENTRES[0], "pile", Box(2.2, _MIDDLE), labelled=not dealing),
            Place(CENTRES[1], "pile", Box(3.7, _MIDDLE), labelled=not dealing),
            reserves[2],
            *own,
        ),
        nameplates={opponent: Box(1.6, 0.06, 3.7, 0.36)},
        buttons=Box(0.25, 6.02, 6.4, 0.92),
        deck=reserves[seat],
    )


def gestures(position: SpitPosition, seat: int) -> Iterator[Gesture]:
    for source in row(seat) + row(other(seat)):
        for pile in CENTRES:
            yield Carry(source, pile, f"play {{cards}} {pile.number}")
    for source in row(seat):
        for target in row(seat):
            if target != source:
                action = f"shift {{cards}} {target.number}"
                takes_it = not position[target] or position.can_stack(source, target)
                yield Carry(source, target, action, drag_only=not takes_it)
    if position.round_ended:
        for pile in CENTRES:
            yield Tap(pile, f"claim {pile.number}", grace=True)
    if position.started and position.seats_with_reserve() == [seat]:
        for pile in CENTRES:
            yield Carry(reserve(seat), pile, f"flip {pile.number}")
    else:
        for owner in (seat, other(seat)):
            yield Tap(reserve(owner), "flip")


def status(position: SpitPosition, seat: int) -> str | None:
    return "stuck" if is_stuck(position, seat) and not position.round_ended else None


def _row(seat: int, y: float) -> list[Place]:
    return [
        Place(zone, "pile", Box(0.4 + 1.275 * column, y), labelled=False)
        for column, zone in enumerate(row(seat))
    ]
