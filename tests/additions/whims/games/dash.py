"""A race that takes all that it can from the kit."""

from typing import ClassVar

from cardrules.kit import REST, Area, Carry, RaceGame, Refusal, Tap, Verb, Zone, racing

HAND, SPARE = Area("hand", dealt=4, faces="owner"), Zone("stock")


class Dash(RaceGame):
    name = "dash"
    rules = ("dash.one-rank", "dash.stall", "dash.win")
    seat_areas = (HAND,)
    table_areas = (Area("centre", dealt=1, faces="top", row=2), Area("stock", dealt=REST))
    verbs: ClassVar = {
        "play": Verb("play CARD PILE", cards=1, number="pile", most=2),
        "flip": Verb("flip"),
    }

    def objection(self, position, move):
        if move.verb == "flip":
            is_due = position[SPARE] and all(self.is_stuck(position, s) for s in position.seats)
            return None if is_due else Refusal("dash.stall", "no_flip")
        card, top = move.cards[0], position.top(racing.centre(move.number))
        if not card.rank.is_next_to(top.rank):
            return Refusal("dash.one-rank", "does_not_fit", {"card": card, "top": top})
        return None

    def carry_out(self, table, move):
        if move.verb == "flip":
            table.record("turned", "dash.stall", None, [(table.top(SPARE), racing.centre(1))])
        else:
            [spot] = table.find(move.cards, HAND.of(move.seat))
            table.record("played", "dash.one-rank", move.seat, [(spot, racing.centre(move.number))])
        self.end_move(table)

    def gestures(self, position, seat):
        yield from (Carry(HAND.of(seat), p, f"play {{cards}} {p.number}") for p in racing.CENTRES)
        yield Tap(SPARE, "flip")


GAME = Dash()
