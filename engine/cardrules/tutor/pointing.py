"""Finding the gesture that makes a move, so that it can be shown."""

from typing import Any, NamedTuple

from cardrules.core.cards import Card, Pile
from cardrules.core.notation import write_pile
from cardrules.core.position import Spot, Zone
from cardrules.core.values import write_value
from cardrules.core.view import Button, Carry, Chooser, Pick, Tap, View


class Pointer(NamedTuple):
    """Pick or tap the `sources`, then tap the `target` or press the `button`, if there is one."""

    sources: tuple[Spot, ...] = ()
    target: Spot | None = None
    button: str | None = None
    choice: Any = None
    """What to choose after that, from those of the `verb`."""
    verb: str = ""


def point_at(view: View, action: str, cards: Pile = ()) -> Pointer | None:
    """How to make the action, which names `cards`. None if this table offers no way."""
    bare, _, last = action.rpartition(" ")
    if chooser := _chooser(view, bare):
        for choice in chooser.choices:
            if str(write_value(choice)) == last and (pointer := _gesture(view, bare, cards)):
                return pointer._replace(choice=choice, verb=chooser.verb)
    return _gesture(view, action, cards)


def _chooser(view: View, action: str) -> Chooser | None:
    """As `web/table/chooser.js` finds it: one card's serves for several that hold that card."""
    words = set(action.split())
    return next((each for key, each in view.choosers.items() if words >= set(key.split())), None)


def _gesture(view: View, action: str, cards: Pile) -> Pointer | None:
    for gesture in view.gestures:
        if (
            isinstance(gesture, Button)
            and not view.outcome
            and _filled(gesture.action, cards) == action
        ):
            zones = [pick.zone for pick in view.gestures if isinstance(pick, Pick)]
            return Pointer(_spots(view, zones, cards), button=gesture.action)
        if isinstance(gesture, Tap) and gesture.action == action:
            top = _top(view, gesture.zone)
            return Pointer((top if gesture.index is None else Spot(gesture.zone, gesture.index),))
        if isinstance(gesture, Carry) and (pointer := _carrying(view, gesture, action, cards)):
            return pointer
    return None


def _carrying(view: View, carry: Carry, action: str, cards: Pile) -> Pointer | None:
    target = _top(view, carry.target)
    if not cards:
        return Pointer((_top(view, carry.source),), target) if carry.action == action else None
    picked, onto = cards, None
    if "{onto}" in carry.action:
        picked, onto = cards[:-1], cards[-1]
        if not (under := _spots(view, [carry.target], (onto,))):
            return None
        target = under[0]
    sources = _spots(view, [carry.source], picked)
    possible = len(sources) == len(picked) and (carry.several or len(picked) == 1)
    one_rank = len({card.rank for card in picked}) == 1
    if possible and one_rank and _filled(carry.action, picked, onto) == action:
        return Pointer(sources, target)
    return None


def _filled(template: str, cards: Pile, onto: Card | None = None) -> str:
    return template.format(cards=write_pile(cards), onto=onto).strip()


def _top(view: View, zone: Zone) -> Spot:
    return Spot(zone, len(view.sight.cards[zone]) - 1)


def _spots(view: View, zones: list[Zone], cards: Pile) -> tuple[Spot, ...]:
    """A different spot for each of the cards that can be seen in these zones."""
    free = [
        (card, Spot(zone, index))
        for zone in zones
        for index, card in enumerate(view.sight.cards[zone])
    ]
    spots = []
    for wanted in cards:
        if found := next((pair for pair in free if pair[0] == wanted), None):
            free.remove(found)
            spots.append(found[1])
    return tuple(spots)
