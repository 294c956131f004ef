"""A task that is being made. The page stores it, so it is written in public notation."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame, Refusal
from cardrules.core.house_rules import HouseRules, unusual_switches
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.registry import Registry
from cardrules.making import limits
from cardrules.making.spread import Spread, read_spread
from cardrules.tutor.exercise import Played

ASKS = FITS, ALLOWED, TURN, GOAL, EXAMPLE = ("fits", "allowed", "turn", "goal", "example")


class Step(NamedTuple):
    do: tuple[str, ...]
    say: str = ""


class Story(NamedTuple):
    """A game that has been played. A worked example runs from the table after step `first`."""

    spread: Spread
    steps: tuple[Step, ...]
    first: int
    last: int

    @staticmethod
    def of(spread: Spread, moves: Sequence[Move]) -> "Story":
        """A step for each move. Refills go with the move before them."""
        steps: list[list[str]] = []
        for _, alike in groupby(moves, key=lambda move: move.seat):
            for at, move in enumerate(alike):
                if at == 0 or move.verb != spread.game.refill_verb:
                    steps.append([])
                steps[-1].append(str(move))
        return Story(spread, tuple(Step(tuple(step)) for step in steps), 0, len(steps))

    def played(self, house: HouseRules) -> list[Played]:
        """Raises InputError."""
        moves = [move for step in self.steps for move in step.do]
        return replayed(self.spread.game, self.spread.position(house), moves)

    def stretch(self, house: HouseRules) -> "Story":
        """Just the steps from `first` to `last`."""
        spread, steps = self.spread, self.steps[self.first : self.last]
        if earlier := self._replace(steps=self.steps[: self.first]).played(house):
            spread = Spread.of(spread.game, earlier[-1].after)
        return Story(spread, steps, 0, len(steps))


class Draft(NamedTuple):
    """Where a text or the rule is empty, the task has the one that the engine suggests."""

    house: HouseRules
    spread: Spread
    ask: str = ""
    moves: tuple[str, ...] = ()
    """The reader's: the one that is asked about, or a goal's solution."""
    goal: str = ""
    teaches: str = ""
    task: str = ""
    solved: str = ""
    reveal: bool = False
    """Whether the other hands lie face up."""
    story: Story | None = None

    @property
    def game(self) -> AnyGame:
        return self.spread.game

    def written(self) -> dict[str, Any]:
        keys = ("ask", "moves", "goal", "teaches", "task", "solved", "reveal")
        return {
            "game": self.game.name,
            "rules": unusual_switches(self.house),
            "position": self.spread.written(),
            **{key: getattr(self, key) for key in keys},
            "story": self.story and write_story(self.story),
        }


def write_story(story: Story) -> dict[str, object]:
    steps = [step._asdict() for step in story.steps]
    table = story.spread.written()
    return {"position": table, "steps": steps, "first": story.first, "last": story.last}


def read_draft(games: Registry, source: Field) -> Draft:
    """Raises InputError, unless it has a draft's shape and size."""
    game = games.read(source["game"])
    ask = source["ask"].choice(ASKS) if source["ask"].value else ""
    moves = source["moves"].items()
    most = limits.MOST_EXAMPLE_MOVES if ask == EXAMPLE else limits.MOST_SOLUTION_MOVES
    limits.at_most(most, moves, source["moves"])
    return Draft(
        game.read_house_rules(source["rules"]),
        read_spread(game, source["position"]),
        ask,
        tuple(map(limits.read_word, moves)),
        limits.read_word(source["goal"]),
        source["teaches"].choice(game.rules) if source["teaches"].value else "",
        limits.read_words(source["task"], "task"),
        limits.read_words(source["solved"], "solved"),
        source["reveal"].flag(),
        source["story"].optional(lambda story: _read_story(game, story)),
    )


def _read_story(game: AnyGame, source: Field) -> Story:
    fields = source["steps"].items()
    moves = [move for step in fields for move in step["do"].items() or [step["do"]]]
    limits.at_most(limits.MOST_EXAMPLE_MOVES, moves, source["steps"])
    steps = tuple(
        Step(
            tuple(map(limits.read_word, step["do"].items())), limits.read_words(step["say"], "say")
        )
        for step in fields
    )
    first, last = source["first"].at_least(0), source["last"].integer()
    if not first < last <= len(steps) or not all(step.do for step in steps):
        raise source["steps"].error("missing")
    return Story(read_spread(game, source["position"]), steps, first, last)


def replayed(game: AnyGame, position: Position, moves: Sequence[str]) -> list[Played]:
    """Raises InputError at a move that is not legal."""
    played = []
    for field in map(Field, moves):
        move = game.read_move(field, position)
        if isinstance(verdict := game.play(position, move), Refusal):
            raise field.error("illegal_move", value=field.value, rule=verdict.rule)
        played.append(Played(move.seat, position, verdict.position, verdict.events))
        position = verdict.position
    return played
