"""Telling the reader where to look, and what to tap."""

from collections.abc import Sequence
from itertools import dropwhile

from cardrules.core.cards import Card
from cardrules.core.position import Spot
from cardrules.core.view import View
from cardrules.core.wording import Wording
from cardrules.tutor.pointing import Pointer


def button_label(action: str, wording: Wording) -> str:
    verb, *arguments = dropwhile(str.isdecimal, action.split())
    return wording.say(f"buttons.{verb}", number=next(filter(str.isdecimal, arguments), ""))


def directions(view: View, pointer: Pointer, wording: Wording) -> tuple[str, str]:
    """Where to look, and what to do."""
    look, do = _gesture(view, pointer, wording)
    if pointer.choice is None:
        return look, do
    return look, wording.say(
        "hints.choose", do=do, choice=wording.choice(pointer.verb, pointer.choice)
    )


def _gesture(view: View, pointer: Pointer, wording: Wording) -> tuple[str, str]:
    say, cards = wording.say, _faces(view, pointer.sources)
    if pointer.button:
        label = button_label(pointer.button, wording)
        if cards:
            return say("hints.look", at=cards[:1]), say("hints.pick", cards=cards, label=label)
        look = say("hints.look_at_button", "hints.look_at_buttons", label=label)
        return look, say("hints.press", label=label)
    zone = pointer.sources[0].zone
    if not pointer.target:
        return say("hints.look", at=zone), say("hints.tap", zone=zone)
    if not cards:
        return say("hints.look", at=zone), say("hints.carry_top", zone=zone, to=pointer.target.zone)
    onto = _faces(view, [pointer.target]) or pointer.target.zone
    return say("hints.look", at=cards), say("hints.carry", cards=cards, to=onto)


def _faces(view: View, spots: Sequence[Spot]) -> tuple[Card, ...]:
    cards = (view.sight.cards[spot.zone][spot.index] for spot in spots if spot.index >= 0)
    return tuple(filter(None, cards))
