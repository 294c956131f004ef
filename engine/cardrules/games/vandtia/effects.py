"""What an accepted move does in Vändtia."""

from collections.abc import Sequence

from cardrules.games.vandtia.position import (
    BURNED,
    FOUR_OF_A_KIND,
    PILE,
    ROW_SIZE,
    STOCK,
    VandtiaPosition,
    hand,
    hidden_cards,
    open_cards,
    outcome,
)
from cardrules.kit import Card, Changes, Event, Move, Rank, Spot, Suit

Table = Changes[VandtiaPosition]


def carry_out(table: Table, move: Move) -> None:
    _EFFECTS[move.verb](table, move)


def is_progress(event: Event) -> bool:
    """Whether cards left the stock, a player's table cards or the game. Swaps count too."""
    sources = {transfer.source.zone.kind for transfer in event.transfers}
    return event.kind in ("burned", "won", "went_out") or bool(sources - {"hand", "pile"})


def _swap(table: Table, move: Move) -> None:
    [held] = table.find(move.cards[:1], hand(move.seat))
    [shown] = table.find(move.cards[1:], open_cards(move.seat))
    table.record("swapped", "vandtia.swap", move.seat, [(held, shown), (shown, held)])


def _ready(table: Table, move: Move) -> None:
    position = table.before
    table.record("readied", "vandtia.swap", move.seat)
    if len(ready := (*position.ready, move.seat)) < len(position.seats):
        table.mark(ready=ready)
        return

    def lowness(card: Card) -> tuple[int, bool]:
        counts_high = position.house.start_from_three and card.rank in (Rank.TWO, Rank.TEN)
        return Rank.ACE + 1 if counts_high else card.rank, card.suit != Suit.HEARTS

    first = min(position.seats, key=lambda seat: min(map(lowness, table[hand(seat)])))
    table.record("began", "vandtia.start", first)
    table.mark(ready=(), turn=first)


def _play(table: Table, move: Move) -> None:
    spots = table.find(move.cards, table.before.playing_from(move.seat))
    _land(table, move.seat, spots, _rule_of_play(table.before, move))


def _rule_of_play(position: VandtiaPosition, move: Move) -> str:
    house, rank = position.house, move.cards[0].rank
    top, to_beat = position.top(PILE), position.card_to_beat
    if house.goes_on_anything(rank):
        return house.rule_of(rank)
    if to_beat and to_beat.rank == house.lower:
        return "vandtia.lower"
    # The top card is see-through, or has reset the pile.
    if top and (top != to_beat or rank < top.rank):
        return house.rule_of(top.rank)
    if len(move.cards) > 1:
        return "vandtia.several"
    if not position[hand(move.seat)]:
        return "vandtia.open-cards"
    return "vandtia.ace" if rank == Rank.ACE else "vandtia.equal-or-higher"


def _chance(table: Table, move: Move) -> None:
    fits = table.before.house.fits(table[STOCK][-1].rank, table.before.card_to_beat)
    _turn_up(table, move.seat, table.top(STOCK), "vandtia.chance", fits)


def _blind(table: Table, move: Move) -> None:
    assert move.number
    position, spot = table.before, Spot(hidden_cards(move.seat), move.number - 1)
    house, rank, top = position.house, table[spot.zone][spot.index].rank, position.card_to_beat
    if position.cards_left(move.seat) == 1 and house.is_barred(rank):
        table.record("turned", "vandtia.hidden-cards", move.seat, [(spot, PILE)])
        _take_pile(table, move.seat, "vandtia.last-card")
        return
    only_equal = top is not None and rank == top.rank and not house.goes_on_anything(rank)
    fits = house.fits(rank, top) and not (house.hidden_must_beat and only_equal)
    _turn_up(table, move.seat, spot, "vandtia.hidden-cards", fits)


def _pickup(table: Table, move: Move) -> None:
    position = table.before
    cards = position[position.playing_from(move.seat)]
    is_last = position.cards_left(move.seat) == 1 and not position[STOCK]
    barred_last = is_last and position.house.is_barred(cards[0].rank)
    _take_pile(table, move.seat, "vandtia.last-card" if barred_last else "vandtia.pick-up")


def _turn_up(table: Table, seat: int, spot: Spot, rule: str, fits: bool) -> None:
    table.record("turned", rule, seat, [(spot, PILE)])
    if fits:
        _land(table, seat, [table.top(PILE)], rule)
    else:
        _take_pile(table, seat, rule)


def _land(table: Table, seat: int, spots: Sequence[Spot], rule: str) -> None:
    """Play cards on the pile, with all that follows from it."""
    table.record("played", rule, seat, [(spot, PILE) for spot in spots])
    house, rank, skips = table.before.house, table[PILE][-1].rank, 0
    if again := _burning_rule(table, len(spots)):
        table.record("burned", again, seat, [(spot, BURNED) for spot in table.spots(PILE)])
    elif rank == Rank.TWO and house.two_plays_again:
        again = "vandtia.two"
    elif rank == house.skip:
        skips = len(spots)
    elif rank == house.reverse:
        table.record("reversed", "vandtia.reverse", seat)
        table.mark(clockwise=not table.before.clockwise)
    wanted = max(0, ROW_SIZE - len(table[hand(seat)]))
    if drawn := table.spots(STOCK)[::-1][:wanted]:
        table.record("drew", "vandtia.refill", seat, [(spot, hand(seat)) for spot in drawn])
    if not table.position.cards_left(seat):
        out = (*table.before.out, seat)
        table.record("won" if len(out) == 1 else "went_out", "vandtia.win", seat)
        table.mark(out=out)
        again = None
    _end_turn(table, seat, again, skips)


def _burning_rule(table: Table, played: int) -> str | None:
    if table[PILE][-1].rank == Rank.TEN:
        return "vandtia.ten"
    alike = table.position.alike_on_top if table.before.house.four_across_turns else played
    return "vandtia.four-of-a-kind" if alike >= FOUR_OF_A_KIND else None


def _take_pile(table: Table, seat: int, rule: str) -> None:
    routes = [(spot, hand(seat)) for spot in table.spots(PILE)]
    table.record("picked_up" if routes else "passed", rule, seat, routes)
    _end_turn(table, seat, again=None)


def _end_turn(table: Table, seat: int, again: str | None, skips: int = 0) -> None:
    """Pass the turn on, unless the game is over or the rule `again` lets the seat keep it."""
    position = table.position
    if result := outcome(position):
        if result["loser"]:
            table.record("lost", "vandtia.win", result["loser"])
        elif position.house.play_to_last or not position.out:
            table.record("blocked", "vandtia.blocked", None)
        table.mark(turn=None)
    elif again:
        table.record("kept_turn", again, seat)
    else:
        _pass_turn(table, seat, skips)


def _pass_turn(table: Table, seat: int, skips: int) -> None:
    others = table.position.seats_after(seat)
    is_out = seat in table.position.out
    if skips >= len(others) and is_out:
        skips = 0  # With all skipped, the next follows a player who has gone out.
    for skipped in others[:skips]:
        table.record("skipped", "vandtia.skip", skipped)
    if skips < len(others):
        table.mark(turn=others[skips])
    else:
        table.record("kept_turn", "vandtia.skip", seat)


_EFFECTS = {
    "swap": _swap,
    "ready": _ready,
    "play": _play,
    "chance": _chance,
    "blind": _blind,
    "pickup": _pickup,
}
