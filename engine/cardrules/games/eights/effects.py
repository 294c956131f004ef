"""What an accepted move does in Vri åtter, before the turn moves on."""

from cardrules.games.eights.position import HAND, PILE, STOCK, EightsPosition
from cardrules.kit import Changes, Move, shuffled

Table = Changes[EightsPosition]


def carry_out(table: Table, move: Move) -> None:
    _EFFECTS[move.verb](table, move)


def _play(table: Table, move: Move) -> None:
    if len(move.cards) > 1:
        rule = "eights.several"
    else:
        rule = "eights.eight" if move.choice or table.before.suit else "eights.match"
    spots = table.find(move.cards, HAND.of(move.seat))
    table.record("played", rule, move.seat, [(spot, PILE) for spot in spots])
    if move.choice:
        table.record("named", "eights.eight", move.seat, suit=move.choice)
    table.mark(suit=move.choice, drawn=0)


def _draw(table: Table, move: Move) -> None:
    position = table.before
    if not position[STOCK]:
        pack = shuffled(position[PILE][:-1], position.seed)
        routes = [(spot, STOCK) for spot in table.find(pack, PILE)]
        table.record("shuffled", "eights.reshuffle", None, routes)
        table.mark(seed=position.seed + 1)
    table.record("drew", "eights.draw", move.seat, [(table.top(STOCK), HAND.of(move.seat))])
    table.mark(drawn=position.drawn + 1)


def _pass(table: Table, move: Move) -> None:
    table.record("passed", "eights.pass", move.seat)
    table.mark(drawn=0)


_EFFECTS = {"play": _play, "draw": _draw, "pass": _pass}
