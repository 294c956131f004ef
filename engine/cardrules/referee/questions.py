"""Finding a game's questions, and reading what the reader has told."""

from collections.abc import Mapping

from cardrules.core.cards import Pile, Rank
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, settings_of
from cardrules.core.registry import Registry
from cardrules.referee.hearing import Hearing, Question
from cardrules.referee.inputs import EMPTY, Cards, Ranks, is_asked, write_rank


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
    cards: dict[str, Pile] = {}
    choices: dict[str, str] = {}
    written = {each.name: str(given[each.name].value) for each in question.inputs}
    settings = [*map(str, settings_of(house))]
    for each in question.inputs:
        name = each.name
        if not is_asked(each, written, settings):
            del written[name]
        elif isinstance(each, Ranks):
            ranks[name] = each.read(given[name])
            written[name] = ",".join(map(write_rank, ranks[name])) or EMPTY
        elif isinstance(each, Cards):
            cards[name] = each.read(given[name])
            ranks[name] = tuple(card.rank for card in cards[name])
            written[name] = ",".join(map(str, cards[name])) or EMPTY
        else:
            written[name] = choices[name] = each.read(given[name])
    return Hearing(game, house, ranks, choices, cards)
