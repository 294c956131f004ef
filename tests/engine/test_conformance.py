"""Our games pass the check that a project's own must, also from short decks, and more besides."""

from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from cardrules.core.fields import InputError
from cardrules.core.game import Accepted, Refusal
from cardrules.core.house_rules import suggested_settings, turned
from cardrules.core.registry import SHIPPED
from cardrules.core.wording import Wording
from kortskole.checks.conformance.game_texts import check_texts
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.checks.conformance.play import check_playout, reread
from kortskole.checks.conformance.playouts import Playout, random_move, well_formed_moves
from tests.ours import OURS

LANGUAGES = ("en", "nb")
PLAYOUTS, LONGEST_PLAYOUT = 20, 80
MOST_WORDS_IN_A_REFUSAL = 15

pytestmark = pytest.mark.parametrize("name", SHIPPED)


class ShortDeck(Playout):
    """Short decks reach the endgames within a few moves."""

    def opening(self, game):
        position, random = super().opening(game), Random(self.seed)
        kept = random.choice([1, 0.6, 0.3, 0.1])
        for zone in reversed(list(position.piles)) if kept < 1 else ():
            pile = tuple(card for card in position[zone] if random.random() < kept)
            try:
                position = reread(game, position.with_piles({zone: pile}))
            except InputError:
                position = position.with_piles({zone: position[zone][:1]})
        return position


def playout(game, seed, seat_counts):
    random = Random(seed)
    switched = tuple(switch for switch in game.house_rules().switches() if random.random() < 0.5)
    return ShortDeck(random.choice(seat_counts), seed, switched, LONGEST_PLAYOUT)


@cache
def steps(name, seed, most_seats=None):
    """Each position, with the events that led to it."""
    game, random = SHIPPED[name], Random(seed)
    found = [(playout(game, seed, game.seat_counts[:most_seats]).opening(game), ())]
    while len(found) < LONGEST_PLAYOUT and (legal := game.legal_moves(found[-1][0])):
        found.append(tuple(game.play(found[-1][0], random_move(legal, random))))
    return found


def samples(name, playouts=PLAYOUTS):
    """A few positions of each playout, its last two among them."""
    for seed in range(playouts):
        positions = [position for position, _ in steps(name, seed)]
        yield from positions[:-2][:: max(1, len(positions) // 4)] + positions[-2:]


def is_secret(position, seat, zone, index):
    """Whether the card lies face down, or in another player's hand, at a real table."""
    match zone.kind:
        case "hand":
            return zone.seat != seat
        case "layout":
            return index < len(position[zone]) - 1
        case "centre":
            return not position.started
        case "open" | "pile":
            return False
    return True


def wordings(game, position):
    for language, reader in product(LANGUAGES, (None, *position.seats)):
        yield Wording(OURS.texts.catalogue(language), game.name, reader, len(position.seats))


def test_the_game_conforms(name):
    game = SHIPPED[name]
    inquiry = Inquiry(OURS, name, LANGUAGES)
    check_texts(inquiry)
    for seed in range(PLAYOUTS):
        assert check_playout(inquiry, playout(game, seed, game.seat_counts))
    assert [str(problem) for problem in inquiry.problems] == []


def test_only_legal_moves_are_made_and_a_refusal_names_the_switches_that_would_help(name):
    game, seen = SHIPPED[name], set()
    for position in samples(name, playouts=5):
        house, legal = position.house, game.legal_moves(position)
        legal_with = {
            setting: game.legal_moves(replace(position, house=turned(house, setting)))
            for setting in suggested_settings(house)
        }
        others = [move for moves in legal_with.values() for move in moves]
        for move in {*list(well_formed_moves(game, position))[::5], *others}:
            verdict = game.play(position, move)
            assert isinstance(verdict, Accepted) == (move in legal), move
            if isinstance(verdict, Refusal):
                helpful = {each.switch: 0 for each, moves in legal_with.items() if move in moves}
                assert verdict.allowed_by == tuple(helpful), move
                seen.add(bool(helpful))
    assert seen == {False, True}


def test_the_transfers_lead_from_the_old_piles_to_the_new(name):
    for seed in range(PLAYOUTS):
        for (before, _), (after, events) in pairwise(steps(name, seed)):
            piles = {zone: list(pile) for zone, pile in before.piles.items()}
            for event in events:
                for moved in sorted(event.transfers, key=lambda moved: -moved.source.index):
                    assert piles[moved.source.zone].pop(moved.source.index) == moved.card
                for moved in sorted(event.transfers, key=lambda moved: moved.target.index):
                    assert moved.target.index <= len(piles[moved.target.zone])
                    piles[moved.target.zone].insert(moved.target.index, moved.card)
            assert piles == {zone: list(pile) for zone, pile in after.piles.items()}


def test_a_view_holds_no_secret_face(name):
    for position in samples(name):
        for seat in position.seats:
            for zone, seen in SHIPPED[name].view(position, seat).sight.cards.items():
                for index, (face, card) in enumerate(zip(seen, position[zone], strict=True)):
                    allowed = [None] if is_secret(position, seat, zone, index) else [None, card]
                    assert face in allowed


def test_every_refusal_is_worded_briefly_for_every_seat(name):
    game = SHIPPED[name]
    for position in samples(name, playouts=12):
        checked = (game.check(position, move) for move in well_formed_moves(game, position))
        refusals = {(r.reason, r.facts.get("count")): r for r in checked if r}
        for wording, refusal in product(wordings(game, position), refusals.values()):
            assert 0 < len(wording.refusal(refusal).split()) <= MOST_WORDS_IN_A_REFUSAL


def test_every_event_is_worded_for_every_seat(name):
    for seed in range(PLAYOUTS):
        played = steps(name, seed)
        kinds = {(e.kind, e.rule, len(e.cards) == 1): e for _, events in played for e in events}
        for wording, event in product(wordings(SHIPPED[name], played[0][0]), kinds.values()):
            assert wording.event(event, event.cards).strip()
            assert wording.event(event, ()).strip()


def test_playouts_reach_every_kind_of_event(name):
    """Otherwise the checks above could pass without ever seeing an endgame.

    A blocked game is too rare to wait for, and has tests of its own.
    """
    unmet = set(SHIPPED[name].event_kinds) - {"blocked"}
    for seed in range(200):
        unmet -= {event.kind for _, events in steps(name, seed, 2) for event in events}
        if not unmet:
            break
    assert unmet == set()
