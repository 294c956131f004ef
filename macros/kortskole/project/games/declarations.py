"""Checking what a game declares, before anything relies on it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, Field, fields
from functools import partial
from inspect import get_annotations
from pathlib import Path
from types import ModuleType
from typing import Any

from cardrules.core.cards import Rank
from cardrules.core.fields import InputError
from cardrules.core.game import AnyGame, Game
from cardrules.core.house_rules import HouseRules, Setting, named_ways
from cardrules.core.marks import mark_kinds
from cardrules.core.notation import Verb
from cardrules.core.position import Position
from cardrules.core.position_format import PositionFormat
from cardrules.kit import RaceGame, RacePosition, TurnGame, TurnPosition
from cardrules.kit.area_game import AreaGame
from cardrules.tutor import WAIT
from kortskole.files.near_match import near_match
from kortskole.files.problems import Problem, problem_at
from kortskole.project.games.blame import place_in, place_of
from kortskole.project.games.extras import Slip, choice_slips, member_slips
from kortskole.project.games.sources import GameCode

_ANCHOR = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_WORD = re.compile(r"[a-z][a-z0-9_]*")


def declaration_faults(own: GameCode, module: ModuleType, name: str) -> Iterator[Problem]:
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        yield problem_at(Path(module.__file__ or ""), 1, "no_game_object")
        return
    wanted = {"name": lambda value: value == name, **_SHAPES}
    base = RacePosition if isinstance(game, RaceGame) else TurnPosition
    if isinstance(game, AreaGame):
        is_completed = type(game).complete not in (AreaGame.complete, TurnGame.complete)
        wanted["position_type"] = partial(_is_position_type, base, is_completed)
    problems = []
    for declaration, is_right in wanted.items():
        place = place_of(own, game, declaration)
        if not hasattr(game, declaration):
            known = [each for each in vars(type(game)) if each not in wanted]
            near = near_match(declaration, known)
            code = "declaration_misspelt" if near else "declaration_missing"
            problems.append(
                problem_at(*place_of(own, game, near or ""), code, name=declaration, near=near)
            )
        elif not is_right(getattr(game, declaration)):
            closer = list(_unusable_defaults(own, game)) if declaration == "house_rules" else []
            facts = {"game": name, "base": base.__name__}
            problems += closer or [problem_at(*place, f"declare_{declaration}", **facts)]
    # A nameless TurnGame lacks the rule that is named after it, too.
    yield from problems[:1] if not hasattr(game, "name") else problems or _mismatches(own, game)


def _mismatches(own: GameCode, game: AnyGame) -> Iterator[Problem]:
    for rule in game.rules:
        scope, _, anchor = rule.partition(".")
        if scope != game.name or not _ANCHOR.fullmatch(anchor):
            yield problem_at(
                *place_of(own, game, "rules"), "bad_rule_id", value=rule, game=game.name
            )
            return
    for declaration in ("waiting_rule", "ending_rule"):
        if (rule := getattr(game, declaration, game.rules[0])) not in game.rules:
            is_stall = declaration == "waiting_rule" and isinstance(game, RaceGame)
            code = "no_stall_rule" if is_stall else f"no_{declaration}"
            yield problem_at(*place_of(own, game, declaration, "rules"), code, value=rule)
    for member, slip in (*member_slips(game), *choice_slips(game), *_race_slips(game)):
        yield Problem.of(*place_of(own, game, member), slip)
    yield from _house_rule_faults(own, game.house_rules)
    if isinstance(game, AreaGame):
        yield from _area_faults(own, game)
    if type(game).candidates is AreaGame.candidates:
        for name in (name for name, verb in game.verbs.items() if verb.number and not verb.most):
            yield problem_at(*place_of(own, game, "verbs"), "number_without_most", value=name)
    keys = [key.name for key in game.format.table_keys]
    keys += ["players", "seed", "fill", *game.format.marks]
    for names in (keys, [key.name for key in game.format.seat_keys]):
        for name in sorted({name for name in names if names.count(name) > 1}):
            yield problem_at(*place_of(own, game, "table_areas", "format"), "key_taken", value=name)


def _house_rule_faults(own: GameCode, rules: type[HouseRules]) -> Iterator[Problem]:
    """What they declare besides the switches must name those."""
    named = {each.name: [each.metadata.get("jokers")] for each in fields(rules)}
    flags = [each.name for each in fields(rules) if "values" not in each.metadata]
    for member, switches in {**named, "may_be_set_aside": rules.may_be_set_aside}.items():
        known = flags if member in named else [*named]
        for switch in (each for each in switches if each and each not in known):
            place = place_in(own, rules, member)
            yield problem_at(*place, "unknown_house_rule", value=switch, known=known)
    try:
        named_ways(rules)
    except InputError as error:
        yield Problem.of(*place_in(own, rules, "named_ways"), error)


def _race_slips(game: AnyGame) -> Iterator[Slip]:
    if not isinstance(game, RaceGame):
        return
    if [*game.seat_counts] != [2]:
        yield "seat_counts", InputError("race_for_two")
    if not game.is_race:
        yield "is_race", InputError("race_with_turns")
    if (verb := game.refill_verb) not in (None, *game.verbs):
        yield "refill_verb", InputError("refill_not_a_verb", value=verb, known=tuple(game.verbs))


def _area_faults(own: GameCode, game: AreaGame[Any]) -> Iterator[Problem]:
    if any(area.in_trick for area in game.table_areas):
        yield problem_at(*place_of(own, game, "table_areas"), "trick_among_table_areas")
    if any(area.in_trick and area.row for area in game.seat_areas):
        yield problem_at(*place_of(own, game, "seat_areas"), "trick_with_a_row")
    kinds = mark_kinds(game.position_type)
    for name, default in game.position_type.mark_defaults().items():
        if isinstance(default, tuple) and not kinds[name].fits(default):
            facts = {"value": name, "types": InputError("kit_types")}
            yield problem_at(*place_in(own, game.position_type, name), "mark_unwritable", **facts)


def _unusable_defaults(own: GameCode, game: AnyGame) -> Iterator[Problem]:
    for field in fields(game.house_rules) if _is_dataclass_of(HouseRules, game.house_rules) else ():
        values = field.metadata.get("values", ())
        if len(values) > 1 and all(map(_is_a_value, values)) and not _is_offered(field, values):
            facts = {"name": field.name, "found": repr(field.default), "among": repr(values)}
            place = place_in(own, game.house_rules, field.name)
            yield problem_at(*place, "default_not_among_values", **facts)


def _are_words(value: object) -> bool:
    return isinstance(value, tuple | list) and bool(value) and all(type(v) is str for v in value)


def _are_seat_counts(value: object) -> bool:
    return isinstance(value, range) and bool(value) and 1 <= value[0] <= value[-1]


def _are_verbs(value: object) -> bool:
    if not isinstance(value, Mapping) or not value:
        return False
    named_well = all(_WORD.fullmatch(str(name)) and name != WAIT for name in value)
    return named_well and all(isinstance(verb, Verb) for verb in value.values())


def _is_dataclass_of(base: Any, value: Any) -> bool:
    """Without its own decorator a subclass is still a dataclass, but with none of its fields."""
    if not (isinstance(value, type) and issubclass(value, base)):
        return False
    kind: Any = value
    return set(get_annotations(kind)) <= set(kind.__dataclass_fields__)


def _are_house_rules(value: Any) -> bool:
    if not _is_dataclass_of(HouseRules, value):
        return False
    return all(_WORD.fullmatch(each.name) and _is_a_switch(each) for each in fields(value))


def _is_a_switch(field: Field[Any]) -> bool:
    if (values := field.metadata.get("values")) is None:
        return type(field.default) is bool
    if (ranks := field.metadata.get("ranks")) is not None:
        return all(isinstance(rank, Rank) for rank in ranks) and len({*ranks}) == len(ranks) > 0
    words = {str(Setting("", each)) for each in values}
    are_plain = all(each is not True and _is_a_value(each) for each in values)
    return are_plain and len(words) == len(values) > 1 and _is_offered(field, values)


def _is_offered(field: Field[Any], values: tuple[Any, ...]) -> bool:
    """Python holds 0 and False to be equal, and "Q" is written as the queen is."""
    return any(type(each) is type(field.default) and each == field.default for each in values)


def _is_a_value(value: object) -> bool:
    is_word = isinstance(value, str) and bool(_WORD.fullmatch(value)) and value not in ("on", "off")
    return is_word or isinstance(value, int)


def _is_position_type(base: type, is_completed: bool, value: Any) -> bool:
    """A game that writes `complete` may fill in a mark there, as Stress does."""
    if not _is_dataclass_of(base, value):
        return False
    marks = fields(value)[len(fields(Position)) :]
    return all(
        isinstance(mark.default, int | str | tuple | None)
        or (is_completed and mark.default is MISSING and mark.default_factory is MISSING)
        for mark in marks
    )


_SHAPES: Mapping[str, Callable[[Any], bool]] = {
    "rules": lambda value: _are_words(value) and len(set(value)) == len(value),
    "house_rules": _are_house_rules,
    "seat_counts": _are_seat_counts,
    "format": lambda value: (
        isinstance(value, PositionFormat) and bool(value.seat_keys or value.table_keys)
    ),
    "verbs": _are_verbs,
    "event_kinds": _are_words,
    "outcome_keys": lambda value: _are_words(value) and "winner" in value,
    "is_race": lambda value: isinstance(value, bool),
    "waiting_rule": lambda value: isinstance(value, str),
    "setup_marks": lambda value: isinstance(value, Mapping),
}
