"""What the kinds of lesson share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from cardrules.core.cards import Pile
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame, Game, Refusal
from cardrules.core.house_rules import HouseRules, Setting, settings_of
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.view import View
from cardrules.core.wording import Catalogue, Wording
from cardrules.tutor import READER
from cardrules.tutor.exercise import Played
from cardrules.tutor.grammar import REVEAL
from cardrules.tutor.grammar.terms import Scope
from cardrules.tutor.grammar.words import MOVE
from cardrules.tutor.viewpoint import Answer, Viewpoint

State = TypeVar("State")
_TAKEAWAY = 80
"""The characters that fit beside the praise and the link to the rule."""


class Response(NamedTuple, Generic[State]):
    state: State
    answer: Answer
    played: Sequence[Played] = ()


class Scene(NamedTuple):
    view: View
    task: str
    solved: bool = False
    tally: tuple[int, int] = (0, 0)
    choices: Sequence[str] = ()
    """Answers to pick from. The action for the first is `choose 1`."""
    step: tuple[int, int] | None = None
    """In a worked example, the step shown and the last step."""


class Hint(NamedTuple):
    rule: str
    action: str | None = None
    cards: Pile = ()
    text: str | None = None
    """Said in place of the rule."""


class Rules(NamedTuple):
    house: HouseRules
    """What the table plays by."""
    chosen: HouseRules
    """The reader's."""
    own: HouseRules
    """What the lesson's texts are written for."""

    @property
    def imposed(self) -> list[Setting]:
        """Where the table departs from the reader's rules."""
        return [each for each in settings_of(self.house) if each not in settings_of(self.chosen)]


class Lesson(Viewpoint, ABC, Generic[State]):
    """A scenario in one language, under one set of house rules. It keeps nothing of the reader."""

    def __init__(self, game: AnyGame, source: Field, rules: Rules, catalogue: Catalogue) -> None:
        self.game, self.source, self.rules, self.house = game, source, rules, rules.house
        self.teaches = source["teaches"].choice(self.game.rules, "unknown_rule")
        self.position = read_opening(game, source, self.house)
        self.scope = Scope(game, self.position)
        self.revealed = REVEAL.read(source["reveal"], self.scope)
        self.wording = Wording(catalogue, game.name, READER, len(self.position.seats), self.house)

    @abstractmethod
    def opening(self) -> State: ...

    @abstractmethod
    def read_state(self, source: Field) -> State: ...

    @abstractmethod
    def write_state(self, state: State) -> Mapping[str, object]: ...

    @abstractmethod
    def scene(self, state: State) -> Scene: ...

    @abstractmethod
    def act(self, state: State, action: Field) -> Response[State]: ...

    def hint(self, state: State) -> Hint | None:
        """None when no move can lead to the goal."""
        return Hint(self.teaches)

    def reach(self, state: State, action: Field) -> Answer | None:
        """What to say if this action, though allowed, puts the goal out of reach."""
        return None

    def in_charge(self, state: State) -> "AnyLesson":
        """The lesson that decides what the reader may see in this state."""
        return self

    def solved(self, sentences: Sequence[str] = ()) -> Answer:
        if self.source["solved"].given:
            return Answer("solved", [*sentences, self._takeaway()])
        # A task that the engine made has no takeaway, so what happened is told in its place.
        told = list(sentences)
        while len(told) > 1 and len(" ".join(told)) > _TAKEAWAY:
            told.pop(-2)
        return Answer("solved", [" ".join([self.wording.say("tutor.right"), *told])], self.teaches)

    def _takeaway(self) -> str:
        """The author's, unless the reader's house rules have changed the rule that it sums up."""
        if self.house != self.rules.own:
            rule = self.wording.rule(self.teaches)
            if rule != replace(self.wording, house=self.rules.own).rule(self.teaches):
                return rule
        return self.source["solved"].text()

    def read_move(self, field: Field) -> Move:
        """A move, which is the reader's unless it names another seat."""
        return MOVE.read(field, self.scope)

    def play_through(self, position: Position, moves: Sequence[Field]) -> list[Played]:
        """Make moves that the author has written, all of which must be legal."""
        played = []
        for field in moves:
            move = self.read_move(field)
            verdict = self.game.play(position, move)
            if isinstance(verdict, Refusal):
                raise field.error("illegal_move", value=field.value, rule=verdict.rule)
            played.append(Played(move.seat, position, verdict.position, verdict.events))
            position = verdict.position
        return played


AnyLesson = Lesson[Any]


def read_opening(game: Game[Position], source: Field, house: HouseRules) -> Position:
    """The written position, or else a fresh deal."""
    field, seats = source["position"], source["seats"]
    if field.given:
        for key in ("seats", "seed"):
            if source[key].given:
                raise source[key].error("beside_position")
        written = {key: value for key, value in field.mapping().items() if key != "fill"}
        return game.read_position(Field(written, field.path), house, field["fill"].flag())
    if seats.given and seats.integer() not in game.seat_counts:
        raise seats.error("unknown_choice", value=seats.value, known=tuple(game.seat_counts))
    seed = source["seed"].optional(Field.integer) or 0
    return game.deal(seats.optional(Field.integer) or game.seat_counts[0], seed, house)
