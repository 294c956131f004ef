"""Running a match for the people at the table: what they see, and what they are told."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardrules.bots import computer_move
from cardrules.core.fields import Field
from cardrules.core.game import Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.view import Button, Sight, View
from cardrules.core.wording import Catalogue, Wording
from cardrules.matches.face_to_face import shared_sight, shared_view
from cardrules.matches.match import MOST_IDLE, Match, Setup, are_scores
from cardrules.tutor import READER, WAIT
from cardrules.tutor.exercise import Played
from cardrules.tutor.imagining import imagined
from cardrules.tutor.lesson import Hint
from cardrules.tutor.viewpoint import Answer, Viewpoint


class Turn(NamedTuple):
    match: Match
    answer: Answer | None = None
    moves: Sequence[Move] = ()
    played: Sequence[Played] = ()


class Host(Viewpoint):
    def __init__(self, setup: Setup, catalogue: Catalogue) -> None:
        self.setup, self.game, self.house = setup, setup.game, setup.house
        self.face_to_face = setup.people > 1
        reader = None if self.face_to_face else READER
        self.wording = Wording(catalogue, setup.game.name, reader, setup.seats, setup.house)

    def sight(self, position: Position) -> Sight:
        return shared_sight(self.game, position) if self.face_to_face else super().sight(position)

    def table(self, match: Match) -> View:
        position = match.on_the_table
        view = shared_view(self.game, position) if self.face_to_face else self.view(position)
        if self._offers_waiting:
            view = view._replace(gestures=(Button(WAIT), *view.gestures))
        outcome, winners = match.outcome, match.winners
        return view._replace(outcome=outcome and {**outcome, "winner": next(iter(winners), None)})

    def resume(self, moves: Sequence[Field]) -> Turn:
        """The round after the moves that were saved."""
        match = Match.dealt(self.setup)
        for field in moves:
            made = match.make(self.game.read_move(field, match.position))
            if isinstance(made, Refusal):
                raise field.error("illegal_move", value=field.value, rule=made.rule)
            match, _ = made
        return Turn(match, Answer("solved", [self.ending(match)]) if match.outcome else None)

    def story(self, moves: Sequence[Field]) -> list[str]:
        """What was said of these moves as they were made."""
        match, told = Match.dealt(self.setup), 0
        lines = []
        while told < len(moves):
            turn = self._make(match, self.game.read_move(moves[told], match.position))
            if isinstance(turn, Refusal) or not turn.answer:
                break
            lines.append(" ".join(turn.answer.sentences))
            match, told = turn.match, told + len(turn.moves)
        return lines

    def act(self, match: Match, action: Field, seen: Sequence[Match]) -> Turn:
        """A person's move. `seen` has the tables that they may still have had in mind."""
        if match.is_agreed_draw or match.ending or (match.outcome and action.value == WAIT):
            return Turn(match, self.note("refusals.game_over"))
        if action.value == WAIT:
            return self._wait(match)
        move = self.game.read_move(action, match.position, READER)
        if move.seat > self.setup.people:
            raise action.error("not_the_reader", value=action.value)
        turn = self._make(match, move)
        if not isinstance(turn, Refusal):
            return turn
        # A card that has left the hand since was played twice over, not beaten to a pile.
        still_held = all(card in match.position.cards_of(move.seat) for card in move.cards)
        if (
            still_held
            and self.game.is_race
            and any(not self.game.check(each.position, move) for each in seen)
        ):
            return Turn(match, self.note("match.raced") if move.number else None)
        sentence = replace(self.wording, reader=move.seat).refusal(turn)
        if self.face_to_face:  # Both ends read it.
            sentence = self.wording.say("match.to", seat=move.seat, text=sentence)
        return Turn(match, Answer("refused", [sentence], turn.rule, turn))

    def computer_acts(self, match: Match, seen: Match) -> Turn:
        """The computer makes the move that it chose at `seen`, and may lose a race with it too."""
        move = seen.computer_wish()
        turn = self._make(match, move) if move and not match.outcome else None
        return turn if isinstance(turn, Turn) else Turn(match)

    def hint(self, match: Match) -> Hint:
        """What the sharp computer player would do with the reader's view."""
        move = computer_move(self.game, match.position, READER, idle=match.idle)
        if not move:
            return Hint(self.game.waiting_rule, WAIT if self._offers_waiting else None)
        [world] = imagined(self.game, match.position, self.sight(match.position), 1)
        verdict = self.game.play(world, move)
        rule = verdict.rule if isinstance(verdict, Refusal) else verdict.events[0].rule
        return Hint(rule, move.action, move.cards)

    def task(self, match: Match) -> str | None:
        rule = self.game.preparing_rule(match.position, READER)
        return rule and self.wording.rule(rule)

    def standing(self, match: Match) -> list[str]:
        """The score of a match, in parts."""
        if not self.setup.target:
            return []
        scores = enumerate(match.scores, start=1)
        parts = [self.wording.say("match.score", seat=seat, count=score) for seat, score in scores]
        target = "match.target_lowest" if self.game.lowest_wins else "match.target"
        return [*parts, self.wording.say(target, count=self.setup.target)]

    def points(self, match: Match) -> list[str]:
        """What a round has scored. A first game is not played for points."""
        outcome, say = match.outcome or {}, self.wording.say
        if self.setup.first:
            return []
        if are_scores(outcome.get("scores"), self.setup.seats):
            scores = enumerate(match.round_scores, start=1)
            each = [
                self.wording.phrase("match.gets", seat=seat, count=n) for seat, n in scores if n
            ]
            return [say("match.counted", scores=each)] if each else []
        winner, points = outcome.get("winner"), outcome.get("points")
        return (
            [say("match.scored", seat=winner, count=points)]
            if winner and points is not None
            else []
        )

    def ending(self, match: Match) -> str:
        say, verdict, points = self.wording.say, self._verdict(match), self.points(match)
        if not self.setup.target:
            return " ".join([*verdict, *points])
        winner = (match.outcome or {}).get("winner")
        others = [each for each in verdict if not winner or each != say("events.won", seat=winner)]
        if match.next_round:
            won = [say("match.round_won", seat=winner)] if winner else []
            return " ".join([*others, *won, *points])
        first, *sharing = match.winners
        names = [self.wording.player(seat) for seat in match.winners]
        last = say("match.shared", names=names) if sharing else say("match.won", seat=first)
        return " ".join([*others, *points, last])

    @property
    def _offers_waiting(self) -> bool:
        return self.game.is_race and not self.setup.clock and not self.face_to_face

    def _wait(self, match: Match) -> Turn:
        position = match.position
        if self.game.can_move(position, READER) and not self.game.is_stuck(position, READER):
            return Turn(match, self.note("tutor.not_stuck")._replace(rule=self.game.waiting_rule))
        waiting = match._replace(waiting=True)
        if not waiting.computer_wish():
            return Turn(match, self.waited_in_vain(position))
        return Turn(waiting, self.note("events.waited"))

    def _make(self, match: Match, first: Move) -> Turn | Refusal:
        """A move, and the refills that follow it."""
        moves: list[Move] = []
        played: list[Played] = []
        move: Move | None = first
        while move:
            if isinstance(made := match.make(move), Refusal):
                return made
            match = made[0]
            moves.append(move)
            played.append(made[1])
            move = match.refill_move(first.seat)
        if match.outcome:
            # The events may tell the outcome too, and the ending tells it whole.
            verdict = self._verdict(match)
            news = [sentence for sentence in self.narrate(played) if sentence not in verdict]
            answer = Answer("solved", [*news, self.ending(match)])
        else:
            by_person = first.seat <= self.setup.people
            answer = Answer("good" if by_person else "note", self.narrate(played))
        return Turn(match, answer, moves, played)

    def _verdict(self, match: Match) -> list[str]:
        say, outcome = self.wording.say, match.outcome or {}
        if match.ending:
            winner = outcome["winner"]
            return [say("match.round_won", seat=winner) if winner else say("match.round_drawn")]
        sentences = [say("match.no_progress", count=MOST_IDLE)] if match.is_agreed_draw else []
        if winner := outcome.get("winner"):
            sentences.append(say("events.won", seat=winner))
        elif not sentences:
            sentences.append(say("events.blocked"))
        if loser := outcome.get("loser"):
            sentences.append(say("events.lost", seat=loser))
        return sentences
