"""What the forms of task share: finding a situation, varying it, and making a lesson of it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, unusual_settings
from cardrules.core.notation import Move
from cardrules.core.position import Position, Zone
from cardrules.core.shuffle import Dice
from cardrules.core.wording import Catalogue, Wording
from cardrules.practice.situations import Situation, Table, read_situations
from cardrules.practice.uses import ANY_RULE, USES, Trait, shelf
from cardrules.practice.varying import varied
from cardrules.tutor import READER
from cardrules.tutor.imagining import imagined
from cardrules.tutor.pointing import Pointer

_WORLDS = 6
_OPPOSITES = {"allowed": "refused", "near_miss": "follows"}
"""A house rule may turn a situation of the second use into one of the first."""


class Task(NamedTuple):
    form: str
    lesson: dict[str, object]
    position: Position
    moves: Sequence[Move]
    """Those that show the answer when they are replayed: any wrong ones, and then a right one."""
    chance: float
    """Of a right guess."""
    look: Pointer | None = None
    """The cards and places that the question is about."""


class Found(NamedTuple):
    situation: Situation
    trait: Trait
    use: str


class Examiner:
    """Sets tasks about one rule, under the reader's house rules."""

    def __init__(
        self,
        game: AnyGame,
        house: HouseRules,
        rule: str,
        stock: Field,
        dice: Dice,
        catalogue: Catalogue,
    ) -> None:
        self.game, self.house, self.rule, self.stock, self.dice = game, house, rule, stock, dice
        self.seats = game.seat_counts[0]
        self.wording = Wording(catalogue, game.name, READER, self.seats, house)

    def kinds(self, use: str) -> list[str]:
        """The kinds of event that the stock has situations of this use for, in any order."""
        kinds = (key.partition(" ") for key in sorted(self.stock.mapping()))
        return self.dice.mixed(kind for each, _, kind in kinds if each == use)

    def found(self, use: str, kind: str = "") -> Iterator[Found]:
        """The stock's situations that serve this use under these house rules, in any order."""
        wanted = (ANY_RULE, "") if use == "near_miss" else (self.rule, kind)
        sources = [*self.stock[shelf(use, kind)].items()]
        if use in _OPPOSITES and unusual_settings(self.house):
            sources += self.stock[shelf(_OPPOSITES[use], kind)].items()
        for source in self.dice.mixed(sources):
            for situation in read_situations(source, self.game, self.house, self.rule):
                for trait in USES[use](situation):
                    if (trait.rule, trait.kind) == wanted:
                        yield Found(situation, trait, use)

    def varied(self, found: Found, also: Callable[[Situation], object] = bool) -> Situation:
        situation, trait, use = found

        def holds(each: Situation) -> bool:
            return trait in USES[use](each) and bool(also(each))

        return varied(situation, holds, self.dice)

    def task(
        self,
        form: str,
        table: Table,
        keys: Mapping[str, object],
        moves: Sequence[Move],
        chance: float,
        *,
        answer: Callable[[Table], Hashable],
        look: Pointer | None = None,
        reveal: Sequence[Zone] = (),
    ) -> Task | None:
        """None if the answer could be another, were the unseen cards dealt anew."""
        game, position, right = self.game, table.position, answer(table)
        sight = table.seen._replace(cards={**table.seen.cards, **{z: position[z] for z in reveal}})
        worlds = imagined(game, position, sight, _WORLDS)
        if any(answer(Table(game, world, None)) != right for world in worlds):
            return None
        lesson = self.lesson(position, {**keys, "reveal": [str(zone) for zone in reveal]})
        return Task(form, lesson, position, moves, chance, look)

    def lesson(self, position: Position, keys: Mapping[str, object]) -> dict[str, object]:
        written, rules = self.game.write_position(position), self.house.switches()
        common = {"game": self.game.name, "teaches": self.rule, "rules": rules, "position": written}
        return {**common, **keys}
