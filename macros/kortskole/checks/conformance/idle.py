"""Noting declarations that have no effect, or another than the one that they seem to have."""

from contextlib import suppress
from typing import Any, get_type_hints

from cardrules.core.fields import InputError
from cardrules.core.game import Game
from cardrules.core.marks import kind_of
from cardrules.kit.area_game import AreaGame
from cardrules.matches.match import is_scored
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.project.games.blame import place_in, place_of


def note_idle_declarations(inquiry: Inquiry) -> None:
    game = inquiry.game
    for name in ("match_target", "lowest_wins", "lead_moves_on"):
        if not is_scored(game) and getattr(game, name) != getattr(Game, name):
            inquiry.note(place_of(inquiry.code, game, name), "match_without_scores", name=name)
    if isinstance(game, AreaGame):
        if has_seat_scores(game) and "scores" not in game.outcome_keys:
            inquiry.note(place_of(inquiry.code, game, "seat_scores"), "scores_not_asked_for")
        _note_marks(inquiry, game.position_type)


def has_seat_scores(game: object) -> bool:
    return isinstance(game, AreaGame) and type(game).seat_scores is not AreaGame.seat_scores


def _note_marks(inquiry: Inquiry, position_type: Any) -> None:
    hints = {}
    # The first release never looked at these, so they may be anything.
    with suppress(Exception):
        hints = get_type_hints(position_type)
    for name in position_type.mark_defaults():
        if name in hints and not kind_of(hints[name]):
            place, types = place_in(inquiry.code, position_type, name), InputError("kit_types")
            inquiry.note(place, "mark_unwritable", name, value=name, types=types)
