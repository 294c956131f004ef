"""What an accepted move does in Stress."""

from itertools import cycle

from cardrules.games.speed.position import RESERVES, SpeedPosition, draw_pile, hand, outcome
from cardrules.kit import Changes, Move, Rank, shuffled
from cardrules.kit.racing import CENTRES, centre

Table = Changes[SpeedPosition]


def carry_out(table: Table, move: Move) -> None:
    _EFFECTS[move.verb](table, move)
    if result := outcome(table.position):
        if result["winner"]:
            table.record("won", "speed.win", result["winner"], count=result["points"])
        else:
            table.record("blocked", "speed.blocked", None)


def _play(table: Table, move: Move) -> None:
    pile = centre(move.number)
    card, top = move.cards[0], table[pile][-1]
    if card.rank == top.rank:
        rule = "speed.same-rank"
    elif Rank.ACE in (card.rank, top.rank):
        rule = "speed.ace"
    else:
        rule = "speed.one-rank"
    [spot] = table.find([card], hand(move.seat))
    table.record("played", rule, move.seat, [(spot, pile)], top=top)


def _draw(table: Table, move: Move) -> None:
    route = (table.top(draw_pile(move.seat)), hand(move.seat))
    table.record("drew", "speed.refill", move.seat, [route])


def _flip(table: Table, move: Move) -> None:
    if not table.before.started:
        table.record("turned", "speed.start", None, [(table.top(pile), pile) for pile in CENTRES])
        table.mark(started=True)
        return
    if not any(table[reserve] for reserve in RESERVES):
        _reshuffle(table)
    pairs = zip(RESERVES, CENTRES, strict=True)
    if routes := [(table.top(reserve), pile) for reserve, pile in pairs if table[reserve]]:
        table.record("turned", "speed.stall", None, routes)


def _reshuffle(table: Table) -> None:
    seed = table.before.seed
    pack = shuffled([card for pile in CENTRES for card in table[pile][:-1]], seed)
    routes = list(zip(table.find(reversed(pack), *CENTRES), cycle(RESERVES)))
    table.record("shuffled", "speed.reshuffle", None, routes)
    table.mark(seed=seed + 1)


def _call(table: Table, move: Move) -> None:
    table.record("called", "speed.call", move.seat)
    table.mark(called=move.seat)


_EFFECTS = {"play": _play, "draw": _draw, "flip": _flip, "call": _call}
