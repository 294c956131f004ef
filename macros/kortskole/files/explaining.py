"""A fault in English, from `messages/errors/`."""

from collections.abc import Mapping

from cardrules.core.cards import DECK, JOKER, Card
from cardrules.core.fields import InputError
from cardrules.core.house_rules import Setting
from cardrules.core.registry import SHIPPED
from cardrules.core.wording import Catalogue
from kortskole.files.messages import ERRORS, shipped_catalogue
from kortskole.files.near_match import near_match

_LONGEST_QUOTE = 60


def explain(error: InputError, game: str | None = None, errors: Catalogue | None = None) -> str:
    """The error's cause and its fix, in our words unless a project's `errors` are given.

    A template may use the error's facts, of which `{value}` comes in quotes, and `{key}`, which
    is the last key on the way to the fault. A fact that is a fault itself is explained in turn.
    """
    catalogue = errors or shipped_catalogue(ERRORS)
    shared = {key.partition(".")[0] for key in shipped_catalogue(ERRORS)}.difference(SHIPPED)
    keys = [f"{scope}.{error.code}" for scope in (game, *sorted(shared))]
    template = next((catalogue[key] for key in keys if key in catalogue), None)
    words = {"key": next((key for key in reversed(error.path) if isinstance(key, str)), "document")}
    words |= {
        name: explain(fact, game, errors) if isinstance(fact, InputError) else _word(fact)
        for name, fact in error.facts.items()
    }
    if "value" in error.facts:
        words["value"] = _quoted(error.facts["value"])
    try:
        message = (template or "").format_map(words)
    except (LookupError, ValueError):
        message = ""  # A project's own message may ask for a fact that its game does not give.
    if not message:
        return catalogue["common.unworded"].format(code=error.code, facts=words)
    known = (*DECK, JOKER) if error.code == "unknown_card" else error.facts.get("known")
    if near := near_match(error.facts.get("value"), known):
        return catalogue["common.did_you_mean"].format(message=message, near=near)
    return message


def _word(fact: object) -> str:
    if isinstance(fact, list | tuple) and not isinstance(fact, Card | Setting):
        return ", ".join(map(_word, fact))
    return str(fact)


def _quoted(value: object) -> str:
    """A value as its author would recognise it."""
    if isinstance(value, Mapping):
        return "a mapping"
    if isinstance(value, list):
        return "a list"
    if value is None or isinstance(value, bool):
        return {None: "nothing", True: "true", False: "false"}[value]
    if isinstance(value, int):
        return str(value)
    text = " ".join(_word(value).split())
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE]}…”"
