"""Checking a page's macro calls before the page runs, when a fault can still be given its line."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from inspect import signature

from jinja2 import nodes

from cardrules.core.fields import Field, InputError
from cardrules.core.notation import read_pile
from cardrules.core.registry import Registry


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple[object, ...]
    options: Mapping[str, object]


def read_call(games: Registry, name: str, node: nodes.Call) -> Call:
    """Raises InputError unless the arguments are plain values that the macro takes."""
    usage, check = _MACROS[name]
    wrong = InputError("macro_arguments", name=name, usage=usage)
    if node.dyn_args or node.dyn_kwargs:
        raise wrong
    try:
        arguments = tuple(argument.as_const() for argument in node.args)
        options = {option.key: option.value.as_const() for option in node.kwargs}
        signature(check).bind(games, *arguments, **options)
    except (nodes.Impossible, TypeError):
        raise wrong from None
    if not all(isinstance(argument, str) for argument in arguments):
        raise wrong
    if not all(isinstance(option, bool) for option in options.values()):
        raise wrong
    check(games, *arguments, **options)
    return Call(name, arguments, options)


def unknown_names(
    template: nodes.Template, undefined: set[str]
) -> Iterator[tuple[int, InputError]]:
    """The line and fault of each name that the project leaves `undefined`, and that is not ours."""
    unknown = undefined - {*NAMES}
    # A word among a macro's arguments has only lost its quotes, which `read_call` says.
    calls = template.find_all(nodes.Call)
    ours = (call for call in calls if getattr(call.node, "name", "") in NAMES)
    arguments = {id(name) for call in ours for name in call.find_all(nodes.Name)}
    for node in template.find_all(nodes.Name):
        if node.name in unknown and id(node) not in arguments:
            yield node.lineno, InputError("unknown_macro", value=node.name, known=NAMES)


def _nothing(games: Registry, /) -> None:
    """The macro takes no arguments."""


def _scenarios(
    games: Registry, first: str, /, *ids: str, aside: bool = False, pointer: bool = False
) -> None:
    """The ids are checked with the project as a whole."""


def _game(games: Registry, game: str, /) -> None:
    _exactly(game, games, "unknown_game")


def _learn(games: Registry, game: str, /, *opening: str) -> None:
    """The ids are checked with the project as a whole."""
    _game(games, game)


def _switch(games: Registry, game: str, name: str, /) -> None:
    _game(games, game)
    _exactly(name, games[game].house_rules().switches(), "unknown_house_rule")


def _switches(games: Registry, game: str, /, *names: str) -> None:
    _game(games, game)
    for name in names:
        _switch(games, game, name)


def _cards(games: Registry, pile: str, /) -> None:
    if not read_pile(Field(pile)):
        raise InputError("not_a_pile", value=pile)


def _exactly(name: str, known: Collection[str], code: str) -> None:
    if name not in known:
        raise InputError(code, value=name, known=tuple(known))


_MACROS: Mapping[str, tuple[str, Callable[..., None]]] = {
    "scenarios": ('"id", "another-id", aside=true, pointer=true', _scenarios),
    "lesson_path": ('"game"', _game),
    "learn": ('"game", "id", "another-id"', _learn),
    "practice": ('"game"', _game),
    "house_rules": ('"game"', _game),
    "house_rule": ('"game", "switch"', _switch),
    "rules_in_force": ('"game", "switch", "another-switch"', _switches),
    "cards": ('"KS AH 2D"', _cards),
    "game_table": ('"game"', _game),
    "referee": ("", _nothing),
    "task_maker": ("", _nothing),
    "own_task": ("", _nothing),
    "projector": ("", _nothing),
    "embed": ("", _nothing),
    "assignment": ("", _nothing),
    "assignment_form": ("", _nothing),
    "class_results": ("", _nothing),
    "class_kit": ("", _nothing),
    "rule_sheet": ('"game"', _game),
    "worksheet": ('"game"', _game),
    "question": ("", _nothing),
    "questions": ("", _nothing),
}
NAMES = tuple(_MACROS)
