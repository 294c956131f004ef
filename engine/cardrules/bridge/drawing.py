"""Views and movements as the JSON that the page draws. Only a `Sight` gives it faces."""

from collections.abc import Sequence
from typing import Any

from cardrules.core.position import Spot
from cardrules.core.view import Box, Button, Carry, Layout, Outcome, Pick, Place, Sight, Tap, View
from cardrules.core.wording import Wording
from cardrules.tutor.directions import button_label
from cardrules.tutor.exercise import Played
from cardrules.tutor.viewpoint import Viewpoint

Json = dict[str, Any]
_MOST_FANNED = 3
_MOST_BACKS = 7
_ROOM_FOR_A_NAME = 2.5
"""The width that a nameplate needs for both a name and a status."""


def view_json(view: View, wording: Wording) -> Json:
    layout, gestures = view.layout, view.gestures
    return {
        "width": layout.width,
        "height": layout.height,
        "zones": [_zone(place, view.sight, wording) for place in layout.places],
        "nameplates": [
            _nameplate(view, seat, box, wording) for seat, box in layout.nameplates.items()
        ],
        "buttonBox": _box(layout.buttons),
        "farButtonBox": layout.far_buttons and _box(layout.far_buttons),
        "result": view.outcome and _result(view.outcome, wording),
        "buttons": [
            {
                "action": button.action,
                "label": button_label(button.action, wording),
                "far": button.far,
                **({"idle": True} if button.idle else {}),
            }
            for button in gestures
            if isinstance(button, Button) and not view.outcome
        ],
        "taps": [
            {
                "zone": str(tap.zone),
                "action": tap.action,
                "index": tap.index,
                "grace": tap.grace,
                "repeats": tap.repeats,
                "far": tap.far,
            }
            for tap in gestures
            if isinstance(tap, Tap)
        ],
        "carries": [
            {
                "source": str(carry.source),
                "target": str(carry.target),
                "action": carry.action,
                "several": carry.several,
                "dragOnly": carry.drag_only,
            }
            for carry in gestures
            if isinstance(carry, Carry)
        ],
        "picks": [str(pick.zone) for pick in gestures if isinstance(pick, Pick)],
    }


def frames_json(viewpoint: Viewpoint, layout: Layout, played: Sequence[Played]) -> list[Json]:
    """For each event that changes what is seen: the zones after it, and the cards that fly."""
    frames = []
    for move in played:
        for event, (before, after) in zip(move.events, viewpoint.sights(move), strict=True):
            zones = [
                _zone(place, after, viewpoint.wording)
                for place in layout.places
                if before.cards[place.zone] != after.cards[place.zone]
            ]
            flights = [
                {"source": spot_json(each.source), "target": spot_json(each.target)}
                for each in event.transfers
            ]
            if zones:
                frames.append({"zones": zones, "flights": flights})
    return frames


def spot_json(spot: Spot) -> Json:
    return {"zone": str(spot.zone), "index": spot.index}


def _zone(place: Place, sight: Sight, wording: Wording) -> Json:
    zone, cards = place.zone, list(enumerate(sight.cards[place.zone]))
    count = len(cards)
    if place.shape == "pile":
        cards = [(index, card) for index, card in cards[-_MOST_FANNED:] if card] or cards[-1:]
    elif place.shape == "hand":
        faces = sorted((card.rank, card, index) for index, card in cards if card)
        cards = [(index, card) for _, card, index in faces] or cards[-_MOST_BACKS:]
    label = wording.label(zone._replace(kind=place.label or zone.kind)) if place.labelled else None
    return {
        "id": str(zone),
        "shape": place.shape,
        "box": _box(place.box),
        "scale": round(place.scale, 3),
        "label": label,
        "spent": place.spent,
        "far": place.far,
        "name": wording.say("holds" if count else "holds_nothing", zone=zone, count=count),
        "count": count,
        "cards": [
            {"index": index, "code": str(card), "group": card.rank} if card else {"index": index}
            for index, card in cards
        ],
    }


def _nameplate(view: View, seat: int, box: Box, wording: Wording) -> Json:
    status = view.statuses.get(seat)
    name = "" if seat == wording.reader else wording.nameplate(seat)
    if status and box.width < _ROOM_FOR_A_NAME:
        name = str(seat)
    return {
        "box": _box(box),
        "name": name,
        "status": status and wording.say(f"statuses.{status}", seat=seat),
    }


def _result(outcome: Outcome, wording: Wording) -> str:
    winner = outcome["winner"]
    return wording.say("result.won", seat=winner) if winner else wording.say("result.drawn")


def _box(box: Box) -> list[float]:
    return [round(length, 3) for length in (box.x, box.y, box.width, box.height)]
