"""Checking the table that a reader is shown, and what can be done on it."""

from collections.abc import Iterator
from dataclasses import replace

from cardrules.bridge.answers import ladder_json
from cardrules.bridge.drawing import view_json
from cardrules.core.cards import DECK
from cardrules.core.fields import Field, InputError
from cardrules.core.notation import read_move
from cardrules.core.position import Position, Zone
from cardrules.core.view import Button, Carry, Gesture, Layout, Pick, Tap, View
from cardrules.matches.host import Host
from cardrules.matches.match import Match, Setup
from cardrules.tutor import READER
from cardrules.tutor.imagining import imagined
from cardrules.tutor.pointing import point_at
from kortskole.checks.conformance.inquiry import Inquiry

_SLACK = 0.01


def check_table(inquiry: Inquiry, position: Position) -> None:
    game = inquiry.game
    with inquiry.running("gestures"):
        for seat in position.seats:
            view = game.view(position, seat)
            is_sound = _check_layout(inquiry, position, view.layout)
            if not (is_sound and _check_gestures(inquiry, position, view)):
                return
            for move in game.legal_moves(position, seat):
                if not point_at(view, move.action, move.cards):
                    inquiry.fault("gestures", "no_gesture", move.verb, move=move.action)
        _check_secrets(inquiry, position)
        with inquiry.running("layout"):
            game.layout(position, READER, dealing=True)
        for language in inquiry.languages:
            with inquiry.running("layout gestures", language):
                _draw(inquiry, position, language)


def _check_layout(inquiry: Inquiry, position: Position, layout: Layout) -> bool:
    for zone, _, box, *_ in layout.places:
        if zone not in position.piles:
            known = [str(each) for each in position.piles]
            inquiry.fault("layout", "zone_not_in_game", value=str(zone), known=known)
            return False
        room = (box.x, box.y, layout.width - box.x - box.width, layout.height - box.y - box.height)
        if min(room) < -_SLACK:
            inquiry.fault("layout", "off_the_table", value=str(zone))
    return True


def _check_gestures(inquiry: Inquiry, position: Position, view: View) -> bool:
    placed = [place.zone for place in view.layout.places]
    for gesture in view.gestures:
        if not isinstance(gesture, Gesture):
            inquiry.fault("gestures", "not_a_gesture", found=repr(gesture))
            return False
        for zone in _zones(gesture):
            if zone not in placed:
                known = [str(each) for each in placed]
                inquiry.fault("gestures", "zone_not_on_table", value=str(zone), known=known)
                return False
        if not isinstance(gesture, Pick) and (cause := _unreadable(inquiry, position, gesture)):
            inquiry.fault("gestures", "bad_action", action=gesture.action, cause=cause)
            return False
    return True


def _zones(gesture: Gesture) -> Iterator[Zone]:
    if isinstance(gesture, Carry):
        yield from (gesture.source, gesture.target)
    elif isinstance(gesture, Tap | Pick):
        yield gesture.zone


def _unreadable(inquiry: Inquiry, position: Position, gesture: Tap | Carry | Button) -> str | None:
    """Why the gesture's action is no move, with any number of cards that might be picked."""
    counts = range(len(DECK) // 4, 0, -1) if isinstance(gesture, Button) else [1]
    cause = None
    # The chooser adds what a gesture's action lacks.
    verbs = {name: replace(verb, choice_optional=True) for name, verb in inquiry.game.verbs.items()}
    for count in counts:
        action = gesture.action
        if not isinstance(gesture, Tap):
            action = action.replace("{cards}", " ".join(map(str, DECK[:count])))
        try:
            whole = Field(action.replace("{onto}", str(DECK[-1])))
            read_move(whole, verbs, len(position.seats), READER)
        except InputError as error:
            cause = inquiry.texts.explain(error, inquiry.game.name)
        else:
            return None
    return cause


def _check_secrets(inquiry: Inquiry, position: Position) -> None:
    """The table must look the same however the unseen cards lie."""
    game = inquiry.game
    view = game.view(position, READER)
    for world in imagined(game, position, view.sight, 2):
        other = game.view(world, READER)
        if view.outcome or other.outcome or other.sight != view.sight:
            continue
        for part, method in (
            ("layout", "layout"),
            ("gestures", "gestures"),
            ("statuses", "status"),
            ("choosers", "choices_for"),
        ):
            if getattr(other, part) != getattr(view, part):
                inquiry.fault(method, "secret_shown", method, method=method)
                return


def _draw(inquiry: Inquiry, position: Position, language: str) -> None:
    """As a whole game does, with its hint."""
    game, seats = inquiry.game, len(position.seats)
    for people in (1, 2) if game.is_race and seats == 2 else (1,):
        setup = Setup(game, position.house, seed=0, seats=seats, people=people)
        host, match = Host(setup, inquiry.texts.catalogue(language)), Match(setup, position)
        view_json(view := host.table(match), host.wording)
        if people == 1 and not any(map(inquiry.has_found, ("illegal_strategy", "no_events"))):
            ladder_json(host.hint(match), view, host.wording)
