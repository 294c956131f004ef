"""One table for two people, who sit at its two ends."""

from collections.abc import Iterator

from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.core.view import Box, Button, Carry, Gesture, Sight, Tap, View

_NEAR, _FAR = 1, 2
_NAME = 1.8
"""The width of a nameplate."""


def shared_sight(game: AnyGame, position: Position) -> Sight:
    """Both see whatever either may see, since they look at one screen."""
    near, far = game.sight(position, _NEAR), game.sight(position, _FAR)
    cards = {
        zone: tuple(mine or theirs for mine, theirs in zip(pile, far.cards[zone], strict=True))
        for zone, pile in near.cards.items()
    }
    return near._replace(cards=cards)


def shared_view(game: AnyGame, position: Position) -> View:
    view = game.view(position, _NEAR)
    gestures = (*_own_gestures(game, position, _NEAR), *_own_gestures(game, position, _FAR))
    layout = view.layout
    # The far end needs a strip of buttons like the near one's.
    drop = layout.buttons.height + 0.1
    places = tuple(
        place._replace(box=_lowered(place.box, drop), far=place.zone.seat == _FAR, labelled=False)
        for place in layout.places
    )
    near, far = _lowered(layout.buttons, drop), layout.buttons._replace(y=0.15)
    layout = layout._replace(
        height=layout.height + drop,
        places=places,
        # Each has their name at their own left hand.
        nameplates={
            _FAR: far._replace(x=far.x + far.width - _NAME, width=_NAME),
            _NEAR: near._replace(width=_NAME),
        },
        buttons=near,
        far_buttons=far,
        facts=layout.facts and _lowered(layout.facts, drop),
    )
    sight = shared_sight(game, position)
    choosers = game.choosers(position, sight, gestures)
    return view._replace(sight=sight, layout=layout, gestures=gestures, choosers=choosers)


def _own_gestures(game: AnyGame, position: Position, seat: int) -> Iterator[Gesture]:
    """A card is moved by its owner, and a shared pile is tapped by the end nearest the finger."""
    for gesture in game.gestures(position, seat):
        if isinstance(gesture, Carry) and gesture.source.seat == seat:
            yield gesture._replace(action=f"{seat} {gesture.action}")
        elif isinstance(gesture, Tap) and gesture.zone.seat in (seat, None):
            half = None if gesture.zone.seat else seat == _FAR
            yield gesture._replace(action=f"{seat} {gesture.action}", far=half)
        elif isinstance(gesture, Button):
            yield Button(f"{seat} {gesture.action}", far=seat == _FAR)


def _lowered(box: Box, drop: float) -> Box:
    return box._replace(y=box.y + drop)
