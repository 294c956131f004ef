"""The questions that every race to two centre piles has. The game supplies the table."""

from collections.abc import Callable
from dataclasses import dataclass

from cardrules.core.cards import Pile, Rank
from cardrules.core.game import Accepted, Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.referee.finding import Finding, Line, line, refusal_line, refused
from cardrules.referee.hearing import Hearing, Question
from cardrules.referee.inputs import Ranks


@dataclass(frozen=True)
class RaceQuestions:
    table: Callable[[Hearing, Pile, Pile, Pile], Position]
    """A game in full swing, given centre pile 1 and the cards that each seat has to play."""
    no_turns: str
    """The rule that lets both play at once."""

    def fits(self) -> Question:
        return Question("fits", (Ranks("top"), Ranks("card")), self._fits)

    def same_time(self) -> Question:
        return Question("race", (Ranks("top"), Ranks("first"), Ranks("second")), self._same_time)

    def next_player(self) -> Question:
        return Question("next", (), self._next_player)

    def _fits(self, hearing: Hearing) -> Finding:
        top, card = hearing.cards("top", "card")
        position, move = self.table(hearing, top, card, ()), _play(1, card)
        result = hearing.game.play(position, move)
        if isinstance(result, Refusal):
            return refused(result, line("then.take_back"))
        if top[0].rank == card[0].rank:
            why = line("why.same_rank")
        else:
            with_ace = Rank.ACE in (top[0].rank, card[0].rank)
            why = line("why.ace" if with_ace else "why.neighbours", card=card[0], top=top[0])
        follows = tuple(rank for rank in Rank if self._takes(hearing, card[0].rank, rank))
        return Finding("yes", result.events[0].rule, why, (line("then.stays"),), follows=follows)

    def _takes(self, hearing: Hearing, top: Rank, rank: Rank) -> bool:
        pile, card = hearing.cards([top], [rank])
        return not hearing.game.check(self.table(hearing, pile, card, ()), _play(1, card))

    def _same_time(self, hearing: Hearing) -> Finding:
        top, *cards = hearing.cards("top", "first", "second")
        position = self.table(hearing, top, *cards)
        stays, why = [], line("why.both_fit", card=cards[1][0], top=cards[0][0])
        for seat, name in enumerate(("first", "second"), start=1):
            result = hearing.game.play(position, _play(seat, cards[seat - 1]))
            if isinstance(result, Accepted):
                position = result.position
                stays.append(name)
            else:
                why = refusal_line(result)
        which = "_and_".join(stays) or "neither"
        return Finding(
            "who", self.no_turns, why, (line(f"then.{which}"),), line(f"answers.{which}")
        )

    def _next_player(self, hearing: Hearing) -> Finding:
        top, mine, theirs = hearing.cards([Rank.SEVEN], [Rank.EIGHT, Rank.NINE], [Rank.NINE])
        after = hearing.accepted(self.table(hearing, top, mine, theirs), _play(1, mine[:1]))
        answer = self.who_may_play(hearing, after.position)
        return Finding("who", self.no_turns, line("why.no_turns"), (line("then.race"),), answer)

    @staticmethod
    def who_may_play(hearing: Hearing, position: Position) -> Line:
        """At a table where each holds a card that fits."""
        first, *others = sorted({move.seat for move in _plays(hearing, position)})
        return line("answers.both") if others else line("answers.player", seat=first)

    @staticmethod
    def shared_out(hearing: Hearing) -> list[Pile]:
        """The inputs `tops`, and `cards` split between the seats. Neither is left empty."""
        ranks = hearing.ranks["cards"]
        return hearing.cards("tops", ranks[::2], ranks[1::2] or ranks)

    @staticmethod
    def no_turning(hearing: Hearing, position: Position, refusal: Refusal) -> Finding:
        """Why new cards may not be turned. The reader did not say whose the cards are."""
        if refusal.reason == "can_play":
            why = line("why.still_fits", card=_plays(hearing, position)[0].cards[0])
            return Finding("no", refusal.rule, why, (line("then.play_first"),))
        why = line(f"why.{refusal.reason}")
        return Finding("no", refusal.rule, why, (line(f"then.{refusal.reason}"),))


def _play(seat: int, cards: Pile) -> Move:
    return Move(seat, "play", cards, 1)


def _plays(hearing: Hearing, position: Position) -> list[Move]:
    return [move for move in hearing.game.legal_moves(position) if move.verb == "play"]
