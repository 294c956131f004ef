"""The tasks of Practice as replay documents, for an author to read."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice

import yaml

from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.shuffle import Dice
from cardrules.core.wording import Catalogue
from cardrules.practice.examiner import Task
from cardrules.practice.forms import find_task
from cardrules.practice.mining import mine
from kortskole.commands.replay.playthrough import play_through
from kortskole.project.additions import Additions

_TRIES = 20
"""For a task that has not been printed yet."""


def practice_documents(
    additions: Additions, name: str, rule: str | None, count: int, seed: int
) -> Iterator[str]:
    """In YAML. With no rule given, the rules take turns. Raises InputError before the first."""
    game = additions.games.read(Field(name))
    if rule is not None:
        in_full = f"{game.name}.{rule}"
        rule = Field(in_full if in_full in game.rules else rule).choice(game.rules, "unknown_rule")
    supply = _Supply(game, additions.texts.naming(game.name), seed)
    usual = game.house_rules()
    houses = {each: usual for each in game.rules if supply.has_tasks(each, usual)}
    if rule:
        # Some rules hold only with a house rule.
        tried = [usual, *map(usual.flipped, usual.switches())]
        if not (house := next((each for each in tried if supply.has_tasks(rule, each)), None)):
            raise InputError("no_tasks_for_rule", value=rule, others=tuple(houses) or "none")
        houses = {rule: house}
    if not houses:
        raise InputError("no_tasks", value=game.name)
    for each, house in islice(cycle(supply.dice.mixed(houses.items())), count):
        yield _as_yaml(_document(game, each, supply.fresh_task(each, house)))


class _Supply:
    def __init__(self, game: AnyGame, catalogue: Catalogue, seed: int) -> None:
        self.game, self.dice, self.catalogue = game, Dice(seed), catalogue
        self.stocks = mine(game)
        self._given: set[object] = set()
        self._first: dict[tuple[str, HouseRules], Task] = {}

    def has_tasks(self, rule: str, house: HouseRules) -> bool:
        if task := self._task(rule, house, seed=0):
            self._first[rule, house] = task
        return bool(task)

    def fresh_task(self, rule: str, house: HouseRules) -> Task:
        """One that looks unlike the earlier ones, as long as the rule has such."""
        task = self._first[rule, house]
        for _ in range(_TRIES):
            task = self._task(rule, house, self.dice.below(2**31)) or task
            look = task.lesson["task"], *self.game.sight(task.position, 1).cards.values()
            if look not in self._given:
                self._given.add(look)
                break
        return task

    def _task(self, rule: str, house: HouseRules, seed: int) -> Task | None:
        stock = Field(self.stocks.get(rule, {}))
        return find_task(self.game, house, rule, stock, seed, self.catalogue)


def _document(game: AnyGame, rule: str, task: Task) -> dict[str, object]:
    position, usual = task.position, game.house_rules().switches()
    played, before = play_through(game, position, task.moves), game.write_position(position)
    expect: dict[str, object] = {"verdicts": played.verdicts} if task.moves else {}
    if task.form == "fits" or (task.form == "move" and played.position == position):
        expect["legal"] = [str(move) for move in played.legal]
    if task.form in ("sequel", "goal"):
        expect["position"] = _changed(before, game.write_position(played.position))
        expect["outcome"] = played.outcome and dict(played.outcome)
    if task.form == "deal":
        [zone] = (zone for zone in position.piles if str(zone) == task.lesson["deal"])
        without = game.write_position(position.with_piles({zone: ()}))
        expect["position"] = _changed(without, before)
    choices = [choice["text"].text() for choice in Field(task.lesson)["choices"].items()]
    rules = {name: on for name, on in position.house.switches().items() if on != usual[name]}
    return {
        "name": f"{rule} - {task.lesson['task']}"
        + (f" ({' / '.join(choices)})" if choices else ""),
        "game": game.name,
        **({"rules": rules} if rules else {}),
        "position": before,
        "moves": [str(move) for move in task.moves],
        "expect": expect,
    }


def _changed(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    """The keys of a written position that differ."""
    changed = {key: value for key, value in after.items() if value != before[key]}
    if "players" in changed:
        seats = zip(*(Field(each["players"]).items() for each in (before, after)), strict=True)
        changed["players"] = [_changed(old.mapping(), new.mapping()) for old, new in seats]
    return changed


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _as_yaml(document: Mapping[str, object]) -> str:
    return yaml.dump(
        document,
        Dumper=_Dumper,
        explicit_start=True,
        width=4096,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
    )
