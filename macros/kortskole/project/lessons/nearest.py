"""Wording how near a proof came, with the line of each part of the goal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardrules.authoring.nearest import Nearest, Part
from cardrules.core.fields import InputError
from cardrules.core.wording import Catalogue
from kortskole.files.documents import Document

_MOST_LISTED = 8
_MOST_MOVES = 30


@dataclass(frozen=True)
class Nearness:
    document: Document
    errors: Catalogue

    def told_in(self, fault: InputError) -> InputError:
        """The fault, with words for the facts that a message cannot show as they are."""
        facts = {name: self._fact(name, fact) for name, fact in fault.facts.items()}
        return InputError(fault.code, fault.path, **facts)

    def _fact(self, name: str, fact: object) -> object:
        if isinstance(fact, InputError):
            return self.told_in(fact)
        if isinstance(fact, Nearest):
            return self._told(fact)
        return self._say("empty_route") if name == "route" and not fact else fact

    def _told(self, nearest: Nearest) -> str:
        route = _listed(nearest.route, _MOST_MOVES)
        sentences = [self._say("route", route=route) if route else self._say("no_route")]
        for standing in ("met", "unmet", "later", "kept"):
            if goals := [self._named(part) for part in nearest.parts if part.standing == standing]:
                sentences.append(self._say(standing, goals=_listed(goals, _MOST_LISTED, "; ")))
        then = self._say(nearest.then, moves=_listed(nearest.moves, _MOST_LISTED))
        return " ".join([*sentences, then])

    def _named(self, part: Part) -> str:
        name = self._say("goal", goal=_as_yaml(part.goal), line=self.document.line(part.path))
        done, total = part.tally
        return self._say("times", goal=name, done=done, total=total) if 0 < done < total else name

    def _say(self, key: str, **facts: object) -> str:
        return self.errors[f"tutor.nearest.{key}"].format(**facts)


def _as_yaml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_as_yaml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    return "null" if value is None else str(value)


def _listed(words: Sequence[str], most: int, between: str = ", ") -> str:
    return between.join(words if len(words) <= most else [*words[:most], "…"])
