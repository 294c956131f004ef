"""The lesson format: which keys there are, which are required, and what each holds.

A written lesson is checked against it, the tutor reads goals and opponents through it, and the
editors' JSON Schema is made from it. The tutor gets a lesson's keys in the order they have here.
"""

from collections.abc import Mapping
from typing import Any

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.marks import kind_of
from cardrules.tutor import FACTS, WAITED
from cardrules.tutor.grammar import words
from cardrules.tutor.grammar.terms import (
    Among,
    Keys,
    ListOf,
    Names,
    Number,
    OneOrMore,
    Scope,
    Stepwise,
    Term,
    Word,
)
from cardrules.tutor.grammar.words import ACTION, CARDS, MOVE, RANK, RULE, TEXT, ZONE

# Goals

EVENT = "event"
WrittenGoal = tuple[str, Any]
"""A word of `GOALS` and what it holds, or else `EVENT` and the filters, with the event's `kind`."""


def events(game: AnyGame) -> tuple[str, ...]:
    return (*game.event_kinds, WAITED)


def _goal(field: Field, scope: Scope) -> WrittenGoal:
    """A mapping with one key. An event with no filters may be written as its name."""
    if isinstance(field.value, str):
        return EVENT, {"kind": field.choice(events(scope.game), "unknown_goal")}
    if not field.given:
        raise field.error("missing")
    keys = field.only((*events(scope.game), *GOALS), "unknown_goal").mapping()
    if len(keys) != 1:
        raise field.error("one_goal", found=len(keys))
    [word] = keys
    if word in GOALS:
        return word, GOALS[word].read(field[word], scope)
    given = filters_of(scope.game).read(field[word], scope)
    facts = {name: given.pop(name) for name in [*given] if name not in FILTERS.terms}
    return EVENT, {"kind": word, **given, FACTS: facts}


def filters_of(game: AnyGame) -> Keys:
    """Those that every game has, and the facts of this game's events."""
    kinds = {name: kind_of(declared) for name, declared in game.event_facts.items()}
    own = {name: words.value_of(kind) for name, kind in kinds.items() if kind}
    return Keys({**FILTERS.terms, **own, **FILTERS.terms})


GOAL = Word("goal", _goal)
FILTERS = Keys(
    {
        "seat": words.ANY_SEAT,
        "card": CARDS,
        "rank": RANK,
        "count": Number(least=0),
        "by": RULE,
        "from": ZONE,
        "to": ZONE,
        "times": Number(least=1),
    }
)
_SIZES = dict.fromkeys(("is", "at_least", "at_most"), Number())
GOALS: Mapping[str, Term[Any]] = {
    "count": Keys({"zone": ZONE, **_SIZES}, required=["zone"], one_of=tuple(_SIZES)),
    "top": Keys({"zone": ZONE, "card": CARDS, "rank": RANK}, ["zone"], one_of=("card", "rank")),
    "has": Keys({"zone": ZONE, "card": words.SOME_CARDS}, required=["zone", "card"]),
    "turn": words.SEAT_IN_TURN,
    "fact": words.MARKS,
    "stuck": words.SEAT,
    "outcome": words.OUTCOME,
    **dict.fromkeys(("all", "any", "in_order"), ListOf(GOAL, may_be_empty=False)),
    "never": GOAL,
    "within": Keys({"moves": Number(least=1), "goal": GOAL}, required=["moves", "goal"]),
}

# Opponents

MANNER = Among("opponents", ("still", "computer"))
_WHEN = Among("cues", ("wait", "move", "race"))
_DO = OneOrMore(words.OPPONENTS_MOVE, may_be_empty=False)
SCRIPT = ListOf(Keys({"when": _WHEN, "do": _DO}, required=["when", "do"]))


def _opponent(field: Field, scope: Scope) -> str | tuple[dict[str, Any], ...]:
    return (MANNER if isinstance(field.value, str) else SCRIPT).read(field, scope)


OPPONENT = Word("opponent", _opponent)

# Lessons

ASKS = {"fits": ["pile"], "allowed": ["moves"], "turn": ["moves"], "choices": ["moves", "choices"]}
"""What a predict lesson can ask, and the keys that go with each question."""
DEAL = Names(words.DEALT_ZONE)
REVEAL = Names(ZONE)

_STEP = Keys({"task": TEXT, "goal": GOAL}, required=["task", "goal"])
_MISTAKE = Keys({"after": OneOrMore(ACTION), "try": ACTION, "refused": RULE}, ["try", "refused"])
_CHOICE = Keys({"text": TEXT, "if": GOAL}, required=["text", "if"])
_SHOWN = Keys({"do": OneOrMore(MOVE), "say": TEXT}, one_of=("do", "say"))
_LESSON: Mapping[str, Term[Any]] = {
    "kind": words.KIND,
    "game": words.GAME,
    "teaches": RULE,
    "rules": words.HOUSE_RULES,
    "position": words.POSITION,
    "seats": words.SEATS,
    "seed": Number(),
    "solved": TEXT,
    "task": TEXT,
    "under": words.VERSIONS,
}
SAME_IN_EVERY_VERSION = ("kind", "game", "under")
_REQUIRED = ("game", "teaches", "solved")

USUAL_KIND = "play"
KINDS: Mapping[str, Keys] = {
    "play": Stepwise(
        {
            **_LESSON,
            **_STEP.terms,
            "steps": ListOf(_STEP),
            "opponent": OPPONENT,
            "mistakes": ListOf(_MISTAKE),
        },
        required=_REQUIRED,
        step=_STEP,
    ),
    "deal": Keys({**_LESSON, "deal": DEAL}, required=[*_REQUIRED, "task"]),
    "predict": Keys(
        {
            **_LESSON,
            "ask": Among("asks", ASKS),
            "pile": ZONE,
            "moves": OneOrMore(MOVE),
            "choices": ListOf(_CHOICE),
            "reveal": REVEAL,
        },
        required=[*_REQUIRED, "task", "ask"],
    ),
    "example": Keys(
        {**_LESSON, "steps": ListOf(_SHOWN, may_be_empty=False), "reveal": REVEAL},
        required=[*_REQUIRED, "task", "steps"],
    ),
}
