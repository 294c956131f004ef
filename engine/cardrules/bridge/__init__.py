"""The boundary with the browser: one stateless call, JSON in and JSON out.

A request has `call` and `language`. The modules in `_CALLS` list each call's other keys.
"""

from collections.abc import Callable, Mapping

from cardrules.bridge import lessons, matches, practice, referee
from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json
from cardrules.bridge.text import read_json, write_json
from cardrules.core.fields import Field, InputError
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue

_CALLS: Mapping[str, Callable[[Field, Context], Json]] = {
    **lessons.CALLS,
    **matches.CALLS,
    **practice.CALLS,
    **referee.CALLS,
}


def call(games: Registry, catalogues: Mapping[str, Catalogue], request: str) -> str:
    try:
        reply = reply_to(games, catalogues, read_json(request))
    except InputError as error:
        facts = {name: str(value) for name, value in error.facts.items()}
        reply = {"error": {"code": error.code, "path": error.path, "facts": facts}}
    return write_json(reply)


def reply_to(games: Registry, catalogues: Mapping[str, Catalogue], request: Field) -> Json:
    answer = _CALLS[request["call"].choice(_CALLS)]
    return answer(request, Context(games, catalogues[request["language"].choice(catalogues)]))
