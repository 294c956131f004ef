"""Wording how near a proof came, with the line of each part of the goal."""

from collections.abc import Mapping, Sequence

from cardrules.authoring.nearest import Nearest, Part
from cardrules.core.fields import InputError
from kortskole.files.documents import Document
from kortskole.files.messages import ERRORS, shipped_catalogue

_MOST_LISTED = 8
_MOST_MOVES = 30


def with_nearness_told(fault: InputError, document: Document) -> InputError:
    """The fault, with words for the facts that a message cannot show as they are."""

    def told(name: str, fact: object) -> object:
        if isinstance(fact, InputError):
            return with_nearness_told(fact, document)
        if isinstance(fact, Nearest):
            return _told(fact, document)
        return _say("empty_route") if name == "route" and not fact else fact

    facts = {name: told(name, fact) for name, fact in fault.facts.items()}
    return InputError(fault.code, fault.path, **facts)


def _told(nearest: Nearest, document: Document) -> str:
    route = _listed(nearest.route, _MOST_MOVES)
    sentences = [_say("route", route=route) if route else _say("no_route")]
    for standing in ("met", "unmet", "later", "kept"):
        if goals := [_named(part, document) for part in nearest.parts if part.standing == standing]:
            sentences.append(_say(standing, goals=_listed(goals, _MOST_LISTED, "; ")))
    return " ".join([*sentences, _say(nearest.then, moves=_listed(nearest.moves, _MOST_LISTED))])


def _named(part: Part, document: Document) -> str:
    name = _say("goal", goal=_as_yaml(part.goal), line=document.line(part.path))
    done, total = part.tally
    return _say("times", goal=name, done=done, total=total) if 0 < done < total else name


def _as_yaml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_as_yaml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    return "null" if value is None else str(value)


def _listed(words: Sequence[str], most: int, between: str = ", ") -> str:
    return between.join(words if len(words) <= most else [*words[:most], "…"])


def _say(key: str, **facts: object) -> str:
    return shipped_catalogue(ERRORS)[f"tutor.nearest.{key}"].format(**facts)
