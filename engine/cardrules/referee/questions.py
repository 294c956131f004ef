"""Finding a game's questions, and reading what the reader has told."""

from collections.abc import Mapping

from cardrules.core.cards import Rank
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.registry import Registry
from cardrules.referee.hearing import Hearing, Question
from cardrules.referee.inputs import Ranks


def questions_of(games: Registry, game: str) -> Mapping[str, Question]:
    """By name: any `QUESTIONS` in the game's `referee.py`, or else in its own module."""
    name = f"{games.modules[game]}.referee"
    try:
        module = games.import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        module = games.import_module(games.modules[game])
    return {question.name: question for question in getattr(module, "QUESTIONS", ())}


def read_hearing(game: AnyGame, house: HouseRules, question: Question, given: Field) -> Hearing:
    given.only([each.name for each in question.inputs])
    ranks: dict[str, tuple[Rank, ...]] = {}
    choices: dict[str, str] = {}
    for each in question.inputs:
        if any(choices.get(name, given[name].value) in them for name, them in each.unless.items()):
            continue
        if isinstance(each, Ranks):
            ranks[each.name] = each.read(given[each.name])
        else:
            choices[each.name] = each.read(given[each.name])
    return Hearing(game, house, ranks, choices)
