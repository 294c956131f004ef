"""Views and movements as the JSON that the page draws. Only a `Sight` gives it faces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardrules.core.cards import Pile, Rank, Suit
from cardrules.core.game import AnyGame
from cardrules.core.position import Spot
from cardrules.core.values import write_value
from cardrules.core.view import Box, Button, Carry, Outcome, Pick, Place, Sight, Tap, View
from cardrules.core.wording import Wording
from cardrules.tutor.directions import button_label
from cardrules.tutor.exercise import Played
from cardrules.tutor.viewpoint import Viewpoint

Json = dict[str, Any]
_MOST_BACKS = 7
_ROOM_FOR_A_NAME = 2.5
"""The width that a nameplate needs for both a name and a status."""
_TWO_LINES = 0.7


def view_json(view: View, wording: Wording) -> Json:
    layout, gestures = view.layout, view.gestures
    return {
        "width": layout.width,
        "height": layout.height,
        "zones": [_zone(place, view.sight, view, wording) for place in layout.places],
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
        **_facts(view, wording),
        **_choosers(view, wording),
    }


def frames_json(viewpoint: Viewpoint, view: View, played: Sequence[Played]) -> list[Json]:
    """For each event that changes what is seen: the zones after it, and the cards that fly."""
    frames: list[Json] = []
    trick = {place.zone for place in view.layout.places if place.towards}
    for move in played:
        for event, (before, after) in zip(move.events, viewpoint.sights(move), strict=True):
            zones = [
                _zone(place, after, view, viewpoint.wording)
                for place in view.layout.places
                if before.cards[place.zone] != after.cards[place.zone]
            ]
            flights = [
                {"source": spot_json(each.source), "target": spot_json(each.target)}
                for each in event.transfers
            ]
            if frames and any(each.source.zone in trick for each in event.transfers):
                frames[-1]["fullTrick"] = True
            if zones:
                frames.append({"zones": zones, "flights": flights})
    return frames


def spot_json(spot: Spot) -> Json:
    return {"zone": str(spot.zone), "index": spot.index}


def _zone(place: Place, sight: Sight, view: View, wording: Wording) -> Json:
    zone, cards = place.zone, list(enumerate(sight.cards[place.zone]))
    count = len(cards)
    if place.shape == "pile":
        cards = [(index, card) for index, card in cards[-place.fanned :] if card] or cards[-1:]
    elif place.shape == "hand":
        faces = sorted((view.order(card), card, index) for index, card in cards if card)
        cards = [(index, card) for _, card, index in faces] or cards[-_MOST_BACKS:]
    label = wording.label(zone._replace(kind=place.label or zone.kind)) if place.labelled else None
    whose = wording.phrase("played_by", zone=zone, seat=place.towards) if place.towards else zone
    return {
        "id": str(zone),
        "shape": place.shape,
        "box": _box(place.box),
        "scale": round(place.scale, 3),
        "label": label,
        "spent": place.spent,
        "far": place.far,
        "name": wording.say("holds" if count else "holds_nothing", zone=whose, count=count),
        "count": count,
        "cards": [
            {"index": index, "code": str(card), "group": card.rank} if card else {"index": index}
            for index, card in cards
        ],
    }


def _nameplate(view: View, seat: int, box: Box, wording: Wording) -> Json:
    status = view.statuses.get(seat)
    name = "" if seat == wording.reader else wording.nameplate(seat)
    if status and box.width < _ROOM_FOR_A_NAME and box.height < _TWO_LINES:
        name = str(seat)
    own = (
        wording.fact(fact, each)
        for fact, value in view.sight.facts.items()
        if _is_for_each_seat(value)
        for each in value[seat - 1 : seat]
    )
    score = " ".join(filter(None, own))
    return {
        "box": _box(box),
        "name": name,
        "status": status and wording.say(f"statuses.{status}", seat=seat),
        **({"score": score} if score else {}),
    }


def _is_for_each_seat(value: object) -> bool:
    return type(value) is tuple and all(type(each) is int for each in value)


def _facts(view: View, wording: Wording) -> Json:
    if not view.layout.facts:
        return {}
    shown = [
        {"name": name, "text": text, **_sign(name, value)}
        for name, value in view.sight.facts.items()
        if not _is_for_each_seat(value) and (text := wording.fact(name, value))
    ]
    return {"factBox": _box(view.layout.facts), "facts": shown}


def _choosers(view: View, wording: Wording) -> Json:
    choosers = [
        {
            "action": action,
            "prompt": wording.say(f"choose.{verb}", "choose.any"),
            "cancel": wording.say("choose.cancel"),
            "options": [
                {"word": str(write_value(each)), "label": wording.choice(verb, each)}
                | _sign(verb, each)
                for each in choices
            ],
        }
        for action, (verb, choices) in view.choosers.items()
    ]
    return {"choosers": choosers} if choosers and view.gestures else {}


def _sign(name: str, value: object) -> Json:
    """Its picture in the deck's sprite."""
    if isinstance(value, Suit):
        return {"sign": value.letter} if value else {}
    return {"sign": "clockwise" if value else "anticlockwise"} if name == "clockwise" else {}


def strip_json(
    game: AnyGame, deck: Pile, ranks: Sequence[Rank], suits: Sequence[Suit], wording: Wording
) -> Json | None:
    """What would have fitted, among the suits and the ranks of the deck, in the game's order."""
    if not (ranks or suits):
        return None
    all_suits, all_ranks = _in_order(game, tuple(deck))
    strip = [
        {"label": each.symbol, "fits": each in suits, "suit": each.letter} for each in all_suits
    ]
    strip *= bool(suits)
    strip += [{"label": each.label, "fits": each in ranks} for each in all_ranks if ranks]
    return {"name": wording.say("would_fit", ranks=(*suits, *ranks)), "strip": strip}


@lru_cache(maxsize=8)
def _in_order(game: AnyGame, deck: Pile) -> tuple[list[Suit], list[Rank]]:
    cards = sorted(deck, key=game.hand_order)
    suits = [*dict.fromkeys(card.suit for card in cards if card.suit)]
    # One suit shows the order of the ranks, wherever the game puts the others.
    cards.sort(key=lambda card: card.suit != suits[0])
    return suits, [*dict.fromkeys(card.rank for card in cards)]


def _result(outcome: Outcome, wording: Wording) -> str:
    winner = outcome["winner"]
    return wording.say("result.won", seat=winner) if winner else wording.say("result.drawn")


def _box(box: Box) -> list[float]:
    return [round(length, 3) for length in (box.x, box.y, box.width, box.height)]
