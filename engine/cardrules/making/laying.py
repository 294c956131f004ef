"""Laying out a table: the one to start from, and each change to it."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from cardrules.bots import computer_move
from cardrules.core.cards import Card
from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move, read_pile
from cardrules.core.position import Position, Zone
from cardrules.core.view import Sight, Tap, View
from cardrules.making.draft import Draft
from cardrules.making.limits import MOST_CANDIDATES, check_candidates
from cardrules.making.spread import Laid, Spread
from cardrules.tutor import READER

_MOST_PREPARING_MOVES = 200
_DEALS = 30


def blank(game: AnyGame, house: HouseRules, seats: int, seed: int) -> Spread:
    """As the table is when play has begun, with every card still to be dealt for the teacher."""
    *_, begun = dealt, *_ = [*_preparations(game, game.deal(seats, seed, house))]
    for position in (begun, dealt):
        spread = Spread.of(game, position).plainest(house)._replace(seed=seed)
        spread = spread.with_piles({zone: (None,) * len(p) for zone, p in spread.piles.items()})
        for each in (spread.without_mark("turn"), spread):
            if found := _playable(each, house):
                return found
    return Spread.of(game, dealt)


def _preparations(game: AnyGame, position: Position) -> Iterator[Position]:
    def next_move() -> Move | None:
        seats = (seat for seat in position.seats if game.preparing_rule(position, seat))
        wishes = (computer_move(game, position, seat) for seat in seats)
        return game.starting_move(position) or next(filter(None, wishes), None)

    yield position
    for move in islice(iter(next_move, None), _MOST_PREPARING_MOVES):
        position = getattr(game.play(position, move), "position", position)
        yield position


def _playable(spread: Spread, house: HouseRules) -> Spread | None:
    """The rest of the cards must not be what makes a table impossible."""
    for seed in range(spread.seed, spread.seed + _DEALS):
        position = spread._replace(seed=seed).possible(house)
        if position and not spread.game.outcome(position):
            return spread._replace(seed=seed)
    return None


def opening(draft: Draft) -> Position:
    """Raises InputError, unless there can be a task at this table."""
    position = draft.spread.position(draft.house)
    if draft.game.outcome(position):
        raise InputError("game_over")
    check_candidates(draft.game, position, position.seats, MOST_CANDIDATES)
    return position


def changed(draft: Draft, change: Field) -> Draft:
    """After a `card` is put in a `place`, one is taken `out`, or `more` are dealt there."""
    spread = draft.spread
    zones = {str(zone): zone for zone in spread.piles}
    zone, deck = zones[change["place"].choice(zones)], _deck(draft)
    pile = spread.piles[zone]
    if change["card"].given:
        [card] = read_pile(Field(change["card"].choice(map(str, deck))))
        spread = _with_card(spread, zone, card, deck[card])
    elif change["out"].given:
        at = change["out"].at_least(0)
        spread = spread.with_piles({zone: _with_a_filler_at(pile, at)})
    elif change["more"].integer() > 0:
        spread = spread.with_piles({zone: (None, *pile)})
    elif pile:
        spread = spread.with_piles({zone: _without_a_filler(pile) if None in pile else pile[1:]})
    return relaid(draft, spread, kept=zone)


def relaid(draft: Draft, spread: Spread, kept: Zone | None = None) -> Draft:
    """With another table. What was played at the old one goes, and what was typed stays."""
    spread = _within_the_deck(spread, _deck(draft._replace(spread=spread)), kept)
    if kept:
        spread = _without_stale_marks(spread, draft.house)
    spread = _playable(spread, draft.house) or spread
    return draft._replace(spread=spread, moves=(), goal="", reveal=False)


def _deck(draft: Draft) -> Counter[Card]:
    return Counter(draft.game.deck_under(draft.spread.seats, draft.house))


def _with_card(spread: Spread, zone: Zone, card: Card, copies: int) -> Spread:
    """It goes on top, in place of a filler. With no copy to spare it moves here, or from here."""
    holders = [each for each, pile in spread.piles.items() for _ in range(pile.count(card))]
    if len(holders) >= copies:
        holder = next((each for each in holders if each != zone), zone)
        pile = spread.piles[holder]
        spread = spread.with_piles({holder: _with_a_filler_at(pile, pile.index(card))})
        if holder == zone:
            return spread
    return spread.with_piles({zone: (*_without_a_filler(spread.piles[zone]), card)})


def _with_a_filler_at(pile: Laid, at: int) -> Laid:
    """The filler goes under the chosen cards, which keep their order on top."""
    return (None, *pile[:at], *pile[at + 1 :]) if at < len(pile) else pile


def _without_a_filler(pile: Laid) -> Laid:
    at = pile.index(None) if None in pile else len(pile)
    return (*pile[:at], *pile[at + 1 :])


def _within_the_deck(spread: Spread, deck: Counter[Card], kept: Zone | None) -> Spread:
    """A card too many becomes a filler, and a filler too many leaves the pile that has most."""
    left = Counter(deck)

    def drawn(card: Card | None) -> Card | None:
        if not card or not left[card]:
            return None
        left[card] -= 1
        return card

    piles = {zone: tuple(map(drawn, pile)) for zone, pile in spread.piles.items()}
    for _ in range(sum(map(len, piles.values())) - deck.total()):
        spare = (zone for zone in piles if None in piles[zone])
        zone = max(spare, key=lambda each: (each != kept, piles[each].count(None)))
        piles[zone] = _without_a_filler(piles[zone])
    return spread.with_piles(piles)


def _without_stale_marks(spread: Spread, house: HouseRules) -> Spread:
    """Such as a suit that was named with a card which is no longer on top."""
    if spread.possible(house):
        return spread
    plainer = map(spread.without_mark, spread.marks)
    return next((each for each in plainer if each.possible(house)), spread)


def laying_view(draft: Draft) -> View:
    """The chosen cards lie face up wherever they are, and those to be dealt lie face down."""
    game, spread = draft.game, draft.spread
    position = spread.possible(draft.house) or game.deal(spread.seats, 0, draft.house)
    view = game.view(position, READER)
    # A hand shows either faces or backs.
    places = tuple(
        place._replace(shape="row")
        if place.shape == "hand" and None in (pile := spread.piles[place.zone]) and any(pile)
        else place
        for place in view.layout.places
    )
    taps = tuple(Tap(place.zone, str(place.zone)) for place in places)
    sight = Sight(READER, spread.piles, (), draft.house, view.sight.facts)
    statuses = {seat: word for seat, word in view.statuses.items() if word == "turn"}
    return View(sight, view.layout._replace(places=places), taps, statuses, order=game.hand_order)
