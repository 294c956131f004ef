"""The boundary with the browser: one stateless call, JSON in and JSON out.

A request has `call` and `language`. The `_MODULES` list each call's other keys.
"""

from collections.abc import Callable, Mapping
from importlib import import_module

from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json
from cardrules.bridge.text import read_json, write_json
from cardrules.core.fields import Field, InputError
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue

_MODULES = {
    "lessons": "open openings act reach hint",
    "making": "task_read task_new task_seize task_lay task_rehearse task_story task_prove "
    "task_file",
    "matches": "deal move computer advise coach story record",
    "practice": "practise",
    "referee": "referee",
}
"""Each is imported at its first call, since a page seldom needs more than one."""
_CALLS = {name: module for module, names in _MODULES.items() for name in names.split()}


def call(games: Registry, catalogues: Mapping[str, Catalogue], request: str) -> str:
    try:
        reply = reply_to(games, catalogues, read_json(request))
    except InputError as error:
        facts = {name: str(value) for name, value in error.facts.items()}
        reply = {"error": {"code": error.code, "path": error.path, "facts": facts}}
    return write_json(reply)


def reply_to(games: Registry, catalogues: Mapping[str, Catalogue], request: Field) -> Json:
    name = request["call"].choice(_CALLS)
    answer: Callable[[Field, Context], Json] = import_module(f"{__name__}.{_CALLS[name]}").CALLS[
        name
    ]
    return answer(request, Context(games, catalogues[request["language"].choice(catalogues)]))
