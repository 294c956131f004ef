"""What an accepted move does in Spit."""

from cardrules.games.spit.position import SLOTS, SpitPosition, laid_out, outcome, reserve, row, slot
from cardrules.kit import Changes, Move, Spot, Zone, shuffled
from cardrules.kit.racing import centre, other

Table = Changes[SpitPosition]


def carry_out(table: Table, move: Move) -> None:
    _EFFECTS[move.verb](table, move)
    position = table.position
    if position.round_ended:
        table.record("round_ended", "spit.few-cards" if position.only_pile() else "spit.slap", None)
    elif result := outcome(position):
        table.record("won" if result["winner"] else "blocked", "spit.win", result["winner"])


def _play(table: Table, move: Move) -> None:
    pile = centre(move.number)
    _move_top_card(table, move, "played", "spit.one-rank", pile, top=table[pile][-1])


def _shift(table: Table, move: Move) -> None:
    if pile := table[target := slot(move.seat, move.number)]:
        _move_top_card(table, move, "shifted", "spit.stack", target, top=pile[-1])
    else:
        _move_top_card(table, move, "shifted", "spit.spaces", target)


def _move_top_card(
    table: Table, move: Move, kind: str, rule: str, target: Zone, **facts: object
) -> None:
    source = table.before.top_cards(move.seat)[move.cards[0]]
    table.record(kind, rule, move.seat, [(table.top(source), target)], **facts)
    if table[source]:
        table.record("uncovered", "spit.own-cards", move.seat, [(table.top(source), source)])


def _flip(table: Table, move: Move) -> None:
    if move.number:
        route = (table.top(reserve(move.seat)), centre(move.number))
        table.record("turned", "spit.last-reserve", move.seat, [route])
        table.mark(lone_pile=move.number)
        return
    seats = table.before.seats_with_reserve()
    routes = [(table.top(reserve(seat)), centre(seat)) for seat in seats]
    table.record("turned", "spit.stall" if table.before.started else "spit.start", None, routes)
    table.mark(started=True)


def _claim(table: Table, move: Move) -> None:
    assert move.number
    rule = "spit.few-cards" if table.before.only_pile() else "spit.slap"
    for seat, number in ((move.seat, move.number), (other(move.seat), other(move.number))):
        if routes := [(spot, reserve(seat)) for spot in table.spots(centre(number))]:
            table.record("claimed", rule, seat, routes)
    table.mark(started=False, lone_pile=None)
    if all(map(table.position.cards_of, table.before.seats)):
        _lay_out(table)


def _lay_out(table: Table) -> None:
    position = table.position
    routes: list[tuple[Spot, Spot | Zone]] = []
    for seed, seat in enumerate(position.seats, start=position.seed):
        piles = laid_out(seat, shuffled(position.cards_of(seat), seed))
        cards = [card for pile in piles.values() for card in pile]
        targets = [zone for zone, pile in piles.items() for _ in pile]
        routes += zip(table.find(cards, *row(seat), reserve(seat)), targets, strict=True)
    few_cards = any(len(position.cards_of(seat)) <= sum(SLOTS) for seat in position.seats)
    table.record("laid_out", "spit.few-cards" if few_cards else "spit.slap", None, routes)
    table.mark(seed=position.seed + len(position.seats))


_EFFECTS = {"play": _play, "shift": _shift, "flip": _flip, "claim": _claim}
