"""What every game in the registry must do, checked along random playouts."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise, product
from random import Random

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from cardrules.cards import DECK
from cardrules.fields import Field, InputError
from cardrules.game import Refusal
from cardrules.notation import Move
from cardrules.registry import MODULES, load_game
from cardrules.wording import Wording
from kortskole.catalogues import load_catalogue

LONGEST_PLAYOUT = 80
MOST_WORDS_IN_A_REFUSAL = 15

pytestmark = pytest.mark.parametrize("name", MODULES)


@dataclass(frozen=True)
class Playout:
    """Random legal moves from a deal. Its four fields are enough to repeat a failure."""

    name: str
    seats: int
    seed: int
    switched: frozenset

    @property
    def game(self):
        return load_game(self.name)

    def opening(self, random):
        house = self.game.house_rules()
        for switch in self.switched:
            house = house.flipped(switch)
        position = self.game.deal(self.seats, self.seed, house)
        # Short decks reach the endgames within a few moves.
        kept = random.choice([1, 0.6, 0.3, 0.1])
        for zone in reversed(list(position.piles)) if kept < 1 else ():
            pile = tuple(card for card in position[zone] if random.random() < kept)
            try:
                position = reread(self.game, position.with_piles({zone: pile}))
            except InputError:
                position = position.with_piles({zone: position[zone][:1]})
        return position

    def steps(self):
        """Each position, with the events that led to it."""
        random = Random(self.seed)
        position, events = self.opening(random), ()
        for _ in range(LONGEST_PLAYOUT):
            yield position, events
            if not (legal := self.game.legal_moves(position)):
                return
            # A verb first, or the many ways to swap would crowd out the one way to be ready.
            verb = random.choice(sorted({move.verb for move in legal}))
            move = random.choice([move for move in legal if move.verb == verb])
            accepted = self.game.play(position, move)
            position, events = accepted.position, accepted.events

    def positions(self):
        return [position for position, _ in steps_of(self)]

    def sample(self):
        """A few positions, the last two among them, for checks that cost more."""
        positions = self.positions()
        return positions[:-2][:: max(1, len(positions) // 4)] + positions[-2:]


@cache
def steps_of(playout):
    return list(playout.steps())


def along_playouts(examples):
    def decorate(test):
        # One seed for all the tests, so that they share their playouts.
        @seed(0)
        @settings(
            database=None,
            derandomize=True,
            deadline=None,
            max_examples=examples,
            suppress_health_check=list(HealthCheck),
        )
        @given(data=st.data())
        def run(name, data):
            game = load_game(name)
            switches = st.frozensets(st.sampled_from(list(game.house_rules().switches())))
            seats, seeds = st.sampled_from(game.seat_counts), st.integers(0, 2**32)
            test(game, data.draw(st.builds(Playout, st.just(name), seats, seeds, switches)))

        return run

    return decorate


def reread(game, position):
    written = json.loads(json.dumps(game.write_position(position)))
    return game.read_position(Field(written), position.house)


def all_cards(position):
    return Counter(card for pile in position.piles.values() for card in pile)


def well_formed_moves(game, position):
    """Every verb, number and seat, with all the seat's own cards and a few of the others."""
    tops = [pile[-1] for pile in position.piles.values() if pile]
    for seat, (name, verb) in product(position.seats, game.verbs.items()):
        own = sorted(position.cards_of(seat))
        cards = sorted({*own, *tops[-3:], DECK[0]})
        choices = set(product(cards, repeat=verb.cards))
        if verb.more_cards:
            choices |= set(pairwise(own))
            for rank in {card.rank for card in own}:
                alike = [card for card in own if card.rank == rank]
                choices |= {s for n in range(len(alike)) for s in combinations(alike, n + 1)}
        numbers = [] if verb.number and not verb.number_optional else [None]
        if verb.number:
            numbers += range(1, verb.most + 1) if verb.most else range(5)
        for chosen, number in product(sorted(choices), numbers):
            yield Move(seat, name, chosen, number)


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
    for language, reader in product(("en", "nb"), (None, *position.seats)):
        yield Wording(load_catalogue(language), game.name, reader, len(position.seats))


@along_playouts(20)
def test_no_card_is_lost_or_doubled(game, playout):
    first, *later = playout.positions()
    assert all_cards(first) <= Counter(game.deck(playout.seats))
    assert all(all_cards(position) == all_cards(first) for position in later)


@along_playouts(5)
def test_a_refusal_changes_nothing_and_names_a_rule(game, playout):
    for position in playout.sample():
        before = game.write_position(position)
        for move in list(well_formed_moves(game, position))[::5]:
            result = game.play(position, move)
            assert not isinstance(result, Refusal) or result.rule in game.rules
        assert game.write_position(position) == before


@along_playouts(20)
def test_the_legal_moves_are_exactly_the_accepted_ones(game, playout):
    for position in playout.sample():
        moves = well_formed_moves(game, position)
        accepted = [move for move in moves if game.check(position, move) is None]
        assert Counter(game.legal_moves(position)) == Counter(accepted)


@along_playouts(20)
def test_there_is_a_legal_move_until_the_game_is_over(game, playout):
    for position in playout.positions():
        outcome = game.outcome(position)
        assert bool(game.legal_moves(position)) == (outcome is None)
        assert outcome is None or tuple(outcome) == game.outcome_keys


@along_playouts(12)
def test_a_position_written_and_read_back_is_the_same(game, playout):
    for position in playout.positions():
        assert reread(game, position) == position


@along_playouts(20)
def test_the_transfers_lead_from_the_old_piles_to_the_new(game, playout):
    for (before, _), (after, events) in pairwise(steps_of(playout)):
        piles = {zone: list(pile) for zone, pile in before.piles.items()}
        for event in events:
            assert event.kind in game.event_kinds
            assert event.rule in game.rules
            for moved in sorted(event.transfers, key=lambda moved: -moved.source.index):
                assert piles[moved.source.zone].pop(moved.source.index) == moved.card
            for moved in sorted(event.transfers, key=lambda moved: moved.target.index):
                assert moved.target.index <= len(piles[moved.target.zone])
                piles[moved.target.zone].insert(moved.target.index, moved.card)
        assert piles == {zone: list(pile) for zone, pile in after.piles.items()}


@along_playouts(20)
def test_a_view_holds_no_secret_face(game, playout):
    for position in playout.sample():
        for seat in position.seats:
            for zone, seen in game.view(position, seat).sight.cards.items():
                for index, (face, card) in enumerate(zip(seen, position[zone], strict=True)):
                    allowed = [None] if is_secret(position, seat, zone, index) else [None, card]
                    assert face in allowed


@along_playouts(20)
def test_the_strategy_picks_a_legal_move(game, playout):
    for position in playout.positions():
        for seat in position.seats:
            if legal := game.legal_moves(position, seat):
                choice = game.strategy(game.sight(position, seat), legal)
                # A player may wait, as one who is ready does, but only for somebody else's move.
                assert choice in legal or (choice is None and game.legal_moves(position) != legal)


@along_playouts(12)
def test_every_refusal_is_worded_briefly_for_every_seat(game, playout):
    for position in playout.sample():
        checked = (game.check(position, move) for move in well_formed_moves(game, position))
        refusals = {(r.reason, r.facts.get("count")): r for r in checked if r}
        for wording, refusal in product(wordings(game, position), refusals.values()):
            assert 0 < len(wording.refusal(refusal).split()) <= MOST_WORDS_IN_A_REFUSAL


@along_playouts(20)
def test_every_event_is_worded_for_every_seat(game, playout):
    steps = steps_of(playout)
    kinds = {(e.kind, e.rule, len(e.cards) == 1): e for _, events in steps for e in events}
    for wording, event in product(wordings(game, steps[0][0]), kinds.values()):
        assert wording.event(event, event.cards).strip()
        assert wording.event(event, ()).strip()


def test_playouts_reach_every_kind_of_event(name):
    """Otherwise the checks above could pass without ever seeing an endgame.

    A blocked game is too rare to wait for, and has tests of its own.
    """
    game = load_game(name)
    switches, unmet = list(game.house_rules().switches()), set(game.event_kinds) - {"blocked"}
    for number in range(200):
        random = Random(number)
        switched = frozenset(switch for switch in switches if random.random() < 0.5)
        playout = Playout(name, random.choice(game.seat_counts[:2]), number, switched)
        unmet -= {event.kind for _, events in playout.steps() for event in events}
        if not unmet:
            break
    assert unmet == set()
