"""Checking the rules along a game of random moves."""

import json
from collections import Counter
from random import Random

from cardrules.core.cards import Card, Pile
from cardrules.core.fields import Field
from cardrules.core.game import Accepted, AnyGame, Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.kit import RaceGame
from cardrules.tutor.exercise import Played
from kortskole.checks.conformance.facts import PublicFacts, check_event_facts, check_fact_texts
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.checks.conformance.playouts import (
    Playout,
    playouts_of,
    random_move,
    well_formed_moves,
)
from kortskole.checks.conformance.scoring import check_leads, check_scores
from kortskole.checks.conformance.seats import PlainNumbers
from kortskole.checks.conformance.sentences import check_narration, check_refusal
from kortskole.checks.conformance.table import check_table
from kortskole.project.games.decks import deck_fault

_SAMPLES = 3
"""The positions of a playout, besides its last two, that get the checks which cost more."""
_UNWRITABLE = ("choice_not_the_verbs", "mark_of_another_type", "fact_not_for_each_seat")


def check_play(inquiry: Inquiry) -> None:
    numbers = PlainNumbers(inquiry)
    games = [check_playout(inquiry, playout, numbers) for playout in playouts_of(inquiry.game)]
    numbers.note_seats()
    with inquiry.running("outcome"):
        if all(len(each) == 1 and inquiry.game.outcome(each[0]) for each in games):
            inquiry.fault("winner outcome candidates objection check", "over_at_the_deal")


def check_playout(
    inquiry: Inquiry, playout: Playout, numbers: PlainNumbers | None = None
) -> list[Position]:
    """Gives the positions that were reached."""
    game, random = inquiry.game, Random(playout.seed)
    positions: list[Position] = []
    told: set[object] = set()
    numbers, public = numbers or PlainNumbers(inquiry), PublicFacts(inquiry)
    with inquiry.running("setup seat_areas"):
        if _check_deal(inquiry, playout):
            positions.append(playout.opening(game))
            check_fact_texts(inquiry, positions[0])
            check_leads(inquiry, playout)
    with inquiry.running("carry_out"):
        while positions and len(positions) < playout.longest:
            public.check(positions[-1])
            _check_choices(inquiry, positions[-1])
            # Any further fault would only be an echo of these.
            if any(map(inquiry.has_found, _UNWRITABLE)):
                return []
            if not (legal := _check_position(inquiry, positions[-1])):
                break
            played = _check_move(inquiry, positions[-1], move := random_move(legal, random))
            for event in played.events:
                check_event_facts(inquiry, event)
                numbers.add(f"events.{event.kind}", event.facts, move, played.after.seats)
            if inquiry.has_found("cards_not_kept"):
                break
            positions.append(played.after)
            kinds = {(e.kind, e.rule, e.seat == 1, min(len(e.cards), 2)) for e in played.events}
            if not kinds <= told:
                told |= kinds
                check_narration(inquiry, played)
    for position in positions[:-2][:: max(1, len(positions) // _SAMPLES)] + positions[-2:]:
        with inquiry.running("objection check"):
            _check_verdicts(inquiry, position, numbers)
        check_table(inquiry, position)
    return positions


def reread(game: AnyGame, position: Position) -> Position:
    """As the browser does between any two moves."""
    written = json.loads(json.dumps(game.write_position(position)))
    read: Position = game.read_position(Field(written), position.house)
    return read


def _check_deal(inquiry: Inquiry, playout: Playout) -> bool:
    game, seats, house = inquiry.game, playout.seats, playout.house(inquiry.game)
    if fault := deck_fault(inquiry.code, game, seats, house):
        inquiry.add(fault, (fault.file, fault.line))
        return False
    if not _can_sort(inquiry, game.deck_under(seats, house)):
        return False
    counts, most = game.setup_under(seats, house).values(), len(game.deck_under(seats, house))
    if (dealt := sum(counts)) > most:
        inquiry.fault(
            "setup seat_counts seat_areas", "deal_too_big", seats=seats, dealt=dealt, most=most
        )
    return dealt <= most


def _can_sort(inquiry: Inquiry, deck: Pile) -> bool:
    with inquiry.running("hand_order"):
        return bool(sorted(deck, key=inquiry.game.hand_order))
    return False


def _check_choices(inquiry: Inquiry, position: Position) -> None:
    game = inquiry.game
    if not any(verb.choices for verb in game.verbs.values()):
        return
    for move in (move for seat in position.seats for move in game.candidates(position, seat)):
        choice, known = move.choice, [*game.verbs[move.verb].choices]
        # A suit is equal to its number, but is written otherwise.
        if choice is not None and (type(choice), choice) not in [(type(k), k) for k in known]:
            facts = {"verb": move.verb, "found": repr(choice), "among": repr(tuple(known))}
            inquiry.fault("choices_for candidates", "choice_not_the_verbs", **facts)


def _check_position(inquiry: Inquiry, position: Position) -> list[Move]:
    game = inquiry.game
    legal, outcome = game.legal_moves(position), game.outcome(position)
    if legal and outcome is not None:
        inquiry.fault("carry_out", "moves_after_the_end", move=str(legal[0]))
    if not legal and outcome is None:
        inquiry.fault("outcome carry_out", "no_move_before_the_end")
    if outcome is not None and tuple(outcome) != tuple(game.outcome_keys):
        inquiry.fault("outcome", "wrong_outcome", found=tuple(outcome), wanted=game.outcome_keys)
    elif outcome is not None and outcome["winner"] not in (None, *position.seats):
        inquiry.fault("winner outcome", "wrong_winner", found=outcome["winner"])
    if outcome is not None:
        check_scores(inquiry, position, outcome)
    with inquiry.running("position_type complete carry_out"):
        if (legal or outcome) and not (legal and outcome) and reread(game, position) != position:
            inquiry.fault("position_type complete carry_out", "position_not_kept")
    with inquiry.running("strategy"):
        _check_strategies(inquiry, position, legal)
    return [] if outcome else legal


def _check_strategies(inquiry: Inquiry, position: Position, legal: list[Move]) -> None:
    for seat in position.seats:
        if own := [move for move in legal if move.seat == seat]:
            sight = inquiry.game.sight(position, seat)
            for name in ("strategy", "gentle_strategy"):
                choice = getattr(inquiry.game, name)(sight, own)
                # A player may wait, as one who is ready does, but only for somebody else's move.
                if choice not in own and (choice is not None or own == legal):
                    inquiry.fault(f"{name} strategy", "illegal_strategy", move=str(choice))


def _check_move(inquiry: Inquiry, before: Position, move: Move) -> Played:
    game = inquiry.game
    accepted = game.play(before, move)
    if not isinstance(accepted, Accepted) or game.play(before, move) != accepted:
        inquiry.fault("carry_out", "not_repeatable", move=str(move))
    if isinstance(accepted, Refusal):
        return Played(move.seat, before, before, ())
    after, events = accepted.position, accepted.events
    if not events:
        inquiry.fault("carry_out", "no_events", move=str(move))
    elif isinstance(game, RaceGame):
        is_told = any(e.rule == game.ending_rule or e.kind in ("won", "blocked") for e in events)
        if not is_told and game.outcome(after):
            inquiry.fault("carry_out", "race_end_untold")
    piles = before.piles.thaw()
    for event in events:
        if event.kind not in game.event_kinds:
            facts = {"value": event.kind, "known": game.event_kinds}
            inquiry.fault("carry_out", "unknown_event_kind", event.kind, **facts)
        if event.rule not in game.rules:
            inquiry.fault(
                "carry_out", "rule_not_declared", event.rule, value=event.rule, known=game.rules
            )
        piles |= event.carried_out(piles)
    if _cards(after) != _cards(before) or piles != after.piles.thaw():
        inquiry.fault("carry_out", "cards_not_kept", move=str(move))
    return Played(move.seat, before, after, events)


def _check_verdicts(inquiry: Inquiry, position: Position, numbers: PlainNumbers) -> None:
    game = inquiry.game
    legal, told = Counter(game.legal_moves(position)), set()
    for move in (move for move, count in legal.items() if count > 1):
        inquiry.fault("candidates", "candidate_twice", move=str(move))
    for move in well_formed_moves(game, position):
        inquiry.watchdog.feed()
        verdict = game.check(position, move)
        if verdict is None:
            if move not in legal:
                inquiry.fault("candidates objection check", "not_a_candidate", move=str(move))
        elif not isinstance(verdict, Refusal):
            inquiry.fault("objection check", "not_a_refusal", found=repr(verdict))
        elif (
            kind := (verdict.rule, verdict.reason, move.seat, verdict.facts.get("count"))
        ) not in told:
            told.add(kind)
            game.play(position, move)  # This asks again with each house rule turned.
            check_refusal(inquiry, position, move, verdict)
            numbers.add(f"refusals.{verdict.reason}", verdict.facts, move, position.seats)


def _cards(position: Position) -> Counter[Card]:
    return Counter(card for pile in position.piles.values() for card in pile)
