"""Checking the declarations and methods that a game can do without."""

import re
from collections.abc import Collection, Iterator, Mapping, Set
from inspect import signature
from typing import Any

from cardrules.core.fields import Field, InputError
from cardrules.core.game import AnyGame, Game
from cardrules.core.marks import kind_of, mark_kinds
from cardrules.core.values import find_value, write_value
from cardrules.kit import Rank, Suit
from cardrules.kit.area_game import AreaGame
from cardrules.tutor import FACTS
from cardrules.tutor.grammar import FILTERS

Slip = tuple[str, InputError]
"""The name of a member of the game, and what is wrong with it."""
_FLAGS = ("remembers_moves", "lowest_wins", "lead_moves_on")
_METHODS = (
    "choices_for", "choosers", "deal_to", "deck_at", "deck_under", "ended", "first_game_outcome",
    "hand_order", "seat_scores", "setup_under",
)  # fmt: skip
_HIGHEST_TARGET = 999
"""What the form before a game takes."""
_TAKEN_FACTS = (*FILTERS.terms, "kind", FACTS)
_CHOICE = re.compile(r"\w[\w-]*")


def member_slips(game: AnyGame) -> Iterator[Slip]:
    """Of the members that the first release lacked, so an older game may mean something else."""
    for name in _FLAGS:
        if not isinstance(getattr(game, name), bool):
            yield name, InputError("declare_a_flag", name=name)
    if game.lead_moves_on is True and (game.is_race or "turn" not in game.format.marks):
        yield "lead_moves_on", InputError("lead_without_turns")
    if type(game.match_target) is not int or not 1 <= game.match_target <= _HIGHEST_TARGET:
        yield "match_target", InputError("declare_match_target", most=_HIGHEST_TARGET)
    if isinstance(game, AreaGame) and (rule := game.own_cards_rule) not in (None, *game.rules):
        yield "own_cards_rule", InputError("rule_not_declared", value=rule, known=game.rules)
    if not _are_optional_rules(game):
        yield "optional_rules", InputError("declare_optional_rules")
    yield from (("public_facts", each) for each in _public_fact_slips(game))
    yield from (("event_facts", each) for each in _event_fact_slips(game.event_facts))
    yield from _method_slips(game)


def choice_slips(game: AnyGame) -> Iterator[Slip]:
    for name, verb in game.verbs.items():
        choices: object = verb.choices
        # A set has no order to show, and a generator is spent at its first use.
        if isinstance(choices, str | Set) or not isinstance(choices, Collection):
            yield "verbs", InputError("choices_not_a_tuple", verb=name)
        elif strays := [each for each in choices if not _is_a_choice(each)]:
            yield "verbs", InputError("choice_unwritable", verb=name, found=repr(strays[0]))
        elif twins := list(_twins([*choices])):
            yield "verbs", InputError("choice_repeated", verb=name, value=write_value(twins[0]))


def _are_optional_rules(game: AnyGame) -> bool:
    declared: object = game.optional_rules
    switches = [*game.house_rules().switches()]
    return isinstance(declared, Mapping) and all(
        rule in game.rules and switch in switches for rule, switch in declared.items()
    )


def _public_fact_slips(game: AnyGame) -> Iterator[InputError]:
    names: object = game.public_facts
    if not (isinstance(names, tuple | list) and all(isinstance(each, str) for each in names)):
        yield InputError("declare_public_facts")
        return
    marks = [*(mark_kinds(game.position_type) if isinstance(game, AreaGame) else game.format.marks)]
    for name in names:
        if name not in marks:
            yield InputError("public_fact_without_mark", value=name, known=marks)


def _event_fact_slips(facts: object) -> Iterator[InputError]:
    if not (isinstance(facts, Mapping) and all(str(name).isidentifier() for name in facts)):
        yield InputError("declare_event_facts")
        return
    for name, declared in facts.items():
        if name in _TAKEN_FACTS:
            yield InputError("event_fact_taken", value=name, taken=_TAKEN_FACTS)
        elif not kind_of(declared):
            yield InputError("event_fact_unwritable", value=name, types=InputError("kit_types"))


def _method_slips(game: AnyGame) -> Iterator[Slip]:
    for name in _METHODS:
        if not hasattr(AreaGame if isinstance(game, AreaGame) else Game, name):
            continue
        wanted = [*signature(getattr(AreaGame, name)).parameters]
        try:
            signature(getattr(game, name)).bind(*wanted[1:])
        except TypeError:
            yield name, InputError("method_parameters", name=name, wanted=wanted)
        except ValueError:
            pass  # Some of Python's own functions have no signature.


def _is_a_choice(value: object) -> bool:
    if isinstance(value, str):
        return bool(_CHOICE.fullmatch(value))
    return type(value) is int or isinstance(value, Suit | Rank)


def _twins(choices: list[Any]) -> Iterator[Any]:
    """Those that are equal to an earlier one, or would be read as it."""
    for at, each in enumerate(choices):
        if each in choices[:at] or find_value(Field(write_value(each)), choices[:at]):
            yield each
