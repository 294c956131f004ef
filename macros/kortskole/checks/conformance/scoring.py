"""Checking what a match asks of a game: its scores, and a deal that any seat can lead."""

from collections.abc import Mapping, Set

from cardrules.core.fields import InputError
from cardrules.core.position import Position
from cardrules.core.view import Outcome
from cardrules.kit.area_game import AreaGame
from cardrules.matches.match import are_scores, is_scored
from kortskole.checks.conformance.idle import has_seat_scores
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.checks.conformance.playouts import Playout
from kortskole.project.games.blame import place_of


def check_scores(inquiry: Inquiry, position: Position, outcome: Outcome) -> None:
    game, seats = inquiry.game, len(position.seats)
    if "scores" not in outcome:
        return
    if isinstance(game, AreaGame) and has_seat_scores(game):
        given: object = game.seat_scores(position)
        # Of a dictionary the kit would take the keys, which look like scores.
        if isinstance(given, Mapping | Set) or not are_scores(outcome["scores"], seats):
            found = given if isinstance(given, Mapping | Set) else outcome["scores"]
            inquiry.fault("seat_scores", "not_a_score_each", found=repr(found), seats=seats)
    elif not are_scores(outcome["scores"], seats):
        place = place_of(inquiry.code, game, "outcome")
        inquiry.note(place, "not_a_score_each", found=repr(outcome["scores"]), seats=seats)


def check_leads(inquiry: Inquiry, playout: Playout) -> None:
    game = inquiry.game
    if not (game.lead_moves_on and is_scored(game)):
        return
    for lead in range(2, playout.seats + 1):
        try:
            game.deal_to(lead, playout.seats, playout.seed, playout.house(game))
        except InputError:
            inquiry.fault("lead_moves_on", "lead_refused", seat=lead)
